package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// resolutionSystem rolls every blow against the state as it stands, and only then applies the results.
type resolutionSystem struct {
	world   *ecs.World
	chunks  *chunks
	landing *landing

	query       *ecs.Query
	timeline    []components.Timeline
	balance     []components.Balance
	engagements []components.Engagement

	assessors []padded[assessor] // by worker
	pushes    pushes
	roll      task
}

func newResolution(world *ecs.World, chunks *chunks, ranges *rangeSystem, landing *landing) *resolutionSystem {
	s := &resolutionSystem{world: world, chunks: chunks, landing: landing, query: world.Query(), pushes: pushes{world: world, ranges: ranges}}
	ecs.Read(s.query, &s.timeline)
	ecs.Write(s.query, &s.balance)
	ecs.Write(s.query, &s.engagements)
	s.roll = s.rollChunk
	return s
}

func (s *resolutionSystem) update() {
	s.assessors = sized(s.assessors, s.chunks.activeWorkers())
	s.chunks.each(s.roll)
	shifted := false
	for _, chunk := range s.chunks.visits {
		for index := range chunk.blows.list {
			shifted = s.apply(&chunk.blows.list[index]) || shifted
		}
	}
	for number := 0; shifted && number < len(s.chunks.visits); number++ {
		blows := s.chunks.visits[number].blows.list
		for index := range blows {
			s.clampShifts(&blows[index])
		}
	}
	s.pushes.play()
	s.query.Finish()
}

func (s *resolutionSystem) rollChunk(worker int, chunk *chunk) {
	if len(chunk.blows.list) == 0 {
		return
	}
	world, sums := s.world, &s.assessors[worker].own
	stream := draw.For(world.Seed, world.Tick, draw.Hit)
	sums.world = world
	for index := range chunk.blows.list {
		blow := &chunk.blows.list[index]
		card := world.Card(blow.card)
		if blow.target == ecs.None {
			whiff(chunk.log, world, card)
			continue
		}
		sums.begin(blow, &chunk.blows, &s.timeline[blow.source], &s.timeline[blow.target])
		sums.assessChance(blow)
		rollBlow(world, blow, stream, cardKey(card, world.Skill(card)))
		if blow.outcome == rules.Hit || blow.terms > 0 {
			sums.assessDamage(blow)
		}
		if chunk.log.Wanted.Has(ecs.Attacked) {
			event := chunk.log.AddFor(ecs.Attacked, card, blow.target).Between(world.At(blow.source), world.At(blow.target))
			event.Chance, event.Detail = blow.chance, blow.outcome
			if blow.outcome == rules.Hit {
				event.Amount = blow.damage
			}
		}
	}
}

// rollBlow sets the outcome of a blow that has been assessed.
func rollBlow(world *ecs.World, b *blow, stream draw.Stream, key uint64) {
	chance := components.Fixed(b.chance)
	if chance == components.One {
		return
	}
	if chance > 0 {
		world.NoteDraw()
	}
	if stream.Roll(world.ID(b.source), key, world.ID(b.target)) >= chance {
		b.outcome = rules.Missed
		if b.guard >= 0 {
			b.outcome = world.Book.Skills[b.guard].Outcome
		}
	}
}

func cardKey(card *components.Card, skill *rules.Skill) uint64 {
	return draw.Card(components.SlotID(card.Slot), int(card.Start), int(skill.FirstChannel))
}

// apply reports whether the blow shifted anything, which then needs clamping.
func (s *resolutionSystem) apply(b *blow) bool {
	if b.target == ecs.None {
		return false
	}
	card := s.world.Card(b.card)
	skill := s.world.Skill(card)
	if b.outcome == rules.Hit {
		s.landing.hit(card, b.target, b.damage)
		if skill.Push > 0 && b.target != b.source {
			s.pushes.add(card, skill, b.target)
		}
	}
	if !skill.Rolls {
		return false
	}
	shifts := &s.world.Book.Outcomes[b.outcome]
	s.balance[b.source].Value += shifts.SelfBalance
	s.balance[b.target].Value += shifts.TargetBalance
	if b.engagement != ecs.None {
		s.engagements[b.engagement].Shift(b.source, shifts.Pressure, shifts.Control)
	}
	return true
}

func (s *resolutionSystem) clampShifts(b *blow) {
	if b.target == ecs.None {
		return
	}
	s.balance[b.source].Value, s.balance[b.target].Value = share(s.balance[b.source].Value), share(s.balance[b.target].Value)
	if b.engagement != ecs.None {
		engagement := &s.engagements[b.engagement]
		engagement.Pressure, engagement.Control = share(engagement.Pressure), share(engagement.Control)
	}
}

// share clamps a value between 0 and 1.
func share[T int32 | components.Fixed](value T) T { return min(max(value, 0), T(components.One)) }
