package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// resolutionSystem rolls every blow against the state as it stands, and only then applies the results.
// By beat, it does so once for each beat that has blows.
type resolutionSystem struct {
	world   *ecs.World
	chunks  *chunks
	overlay *overlaySystem
	landing *landing

	query       *ecs.Query
	timeline    []components.Timeline
	status      []components.Status
	balance     []components.Balance
	conditions  []components.Conditions
	engagements []components.Engagement

	workers []padded[roller]
	pushes  pushes
	roll    task
}

// roller is one worker's memory.
type roller struct {
	sums     assessor
	verdicts verdicts
}

func newResolution(world *ecs.World, chunks *chunks, overlay *overlaySystem, landing *landing) *resolutionSystem {
	s := &resolutionSystem{world: world, chunks: chunks, overlay: overlay, landing: landing, query: world.Query()}
	ecs.Read(s.query, &s.timeline)
	ecs.Read(s.query, &s.status)
	ecs.Read(s.query, &s.balance)
	ecs.Read(s.query, &s.conditions)
	ecs.Read(s.query, &s.engagements)
	s.roll, s.pushes = s.rollChunk, pushes{world: world, waves: landing.waves}
	return s
}

func (s *resolutionSystem) update() {
	if !s.chunks.anyDue(vocabulary.AttackStage) {
		return
	}
	if !s.world.Book.ByBeat {
		s.resolve()
		return
	}
	for beats := s.overlay.beats(); beats != 0; beats &= beats - 1 {
		s.overlay.gatherBeat(uint8(bits.TrailingZeros16(beats)))
		s.resolve()
	}
}

// resolve plays the blows that Overlay has just gathered.
func (s *resolutionSystem) resolve() {
	s.workers = sized(s.workers, s.chunks.activeWorkers())
	s.chunks.each(s.roll)
	if s.world.Book.Leaves {
		s.markGround()
	}
	shifted := false
	for _, chunk := range s.chunks.visits {
		shifted = s.apply(chunk.blows.list[chunk.blows.played:]) || shifted
	}
	for _, chunk := range s.chunks.visits {
		if shifted {
			clampShifts(s.world, chunk.blows.list[chunk.blows.played:])
		}
		chunk.blows.played = len(chunk.blows.list)
	}
	s.landing.waves.endStep()
	s.pushes.play()
	s.landing.waves.run()
}

// markGround is for the attacks that leave a terrain, whether or not they strike anyone.
func (s *resolutionSystem) markGround() {
	for _, chunk := range s.chunks.visits {
		blows := chunk.blows.list[chunk.blows.played:]
		for index := range blows {
			card := s.world.Card(blows[index].card)
			if at, found := aimOf(s.world, card, s.world.Skill(card)); found && (index == 0 || blows[index-1].card != blows[index].card) {
				s.landing.waves.marks.add(at, s.world.Skill(card))
			}
		}
	}
}

func (s *resolutionSystem) rollChunk(worker int, chunk *chunk) {
	blows := chunk.blows.list[chunk.blows.played:]
	if len(blows) == 0 {
		return
	}
	world, sums, verdicts := s.world, &s.workers[worker].own.sums, &s.workers[worker].own.verdicts
	verdicts.prepare(world)
	var stream draw.Stream // Many blows can't miss.
	sums.world = world
	for index := range blows {
		blow := &blows[index]
		card := world.Card(blow.card)
		if blow.target == ecs.None {
			whiff(chunk.log, world, card)
			continue
		}
		skill := world.Skill(card)
		assessed := verdicts.assess(s, sums, blow, skill)
		if !assessed {
			sums.begin(blow, &chunk.blows, skill, blowKey(world, card, blow), s.timeline[blow.source].Footwork(), s.timeline[blow.target].Footwork())
			sums.assessChance(blow)
		}
		if blow.chance < int32(components.One) {
			if stream == 0 {
				stream = draw.For(world.Seed, world.Tick, draw.Hit)
			}
			rollBlow(world, blow, stream.Blow(int(blow.place)).Roll(world.ID(blow.source), cardKey(card, skill), world.ID(blow.target)))
		}
		if !assessed && (blow.outcome == rules.Hit || blow.terms > 0) {
			sums.assessDamage(blow)
		}
		if chunk.log.Wanted.Has(ecs.Attacked) {
			blow.describe(world, chunk.log.AddFor(ecs.Attacked, card, blow.target))
		}
	}
}

func (s *resolutionSystem) stance(row int32, b *blow) evaluate.Stance {
	return evaluate.Stance{World: s.world, Row: row, Engagement: b.engagement, Footwork: s.timeline[row].Footwork()}
}

// blowKey returns the key of a blow's formulas, if it can have any.
func blowKey(world *ecs.World, card *components.Card, b *blow) draw.Key {
	if !world.Book.BlowFormulas {
		return 0
	}
	return cardOrigin(world, card).reaching(world, b.target, b.place).key
}

func rollBlow(world *ecs.World, b *blow, roll components.Fixed) {
	if b.chance > 0 {
		world.NoteDraw()
	}
	// Whether it hits is as likely as not, so this takes no branch.
	b.outcome = world.Book.Failures[b.guard+1] & uint16(-count(roll >= components.Fixed(b.chance)))
}

// apply reports whether some blows shifted anything, which then needs clamping.
func (s *resolutionSystem) apply(blows []blow) bool {
	skills := s.world.Book.Skills
	s.landing.strike(blows)
	for index := 0; s.world.Book.Pushes && index < len(blows); index++ {
		if b := &blows[index]; skills[b.skill].Push > 0 && b.outcome == rules.Hit && b.target != b.source && b.target != ecs.None {
			s.pushes.add(b)
		}
	}
	return shift(s.world, blows)
}
