package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/state"
)

// resolution rolls every attack against the state as it stands, and only then applies the effects.
func (r *runner) resolution() {
	r.each((*worker).rollChunk)
	shifted := false
	for _, chunk := range r.visits {
		strikes := chunk.strikes
		for index := range strikes {
			shifted = r.applyStrike(&strikes[index]) || shifted
		}
	}
	for number := 0; shifted && number < len(r.visits); number++ {
		strikes := r.visits[number].strikes
		for index := range strikes {
			r.clampShifts(&strikes[index])
		}
	}
	r.playPushes()
}

func (w *worker) rollChunk(chunk *chunk) {
	if len(chunk.strikes) == 0 {
		return
	}
	world := w.world
	stream := draw.For(world.Seed, world.Tick, draw.Hit)
	for index := range chunk.strikes {
		strike := &chunk.strikes[index]
		card := world.Card(strike.card)
		if strike.target == layout.None {
			whiff(w.log, world, card)
			continue
		}
		skill := world.Skill(card)
		strike.observe(world)
		strike.assessChance(w.book, skill, nil)
		if skill.Rolls && stream.Roll(world.ID(strike.source), cardKey(card, skill), world.ID(strike.target)) >= components.Fixed(strike.chance) {
			if strike.outcome = rules.Missed; strike.guard >= 0 {
				strike.outcome = w.book.Skills[strike.guard].Outcome
			}
		} else {
			strike.assessDamage(w.book, skill, nil)
		}
		if w.log.Wanted.Has(state.Attacked) {
			w.reportAttack(strike, card)
		}
	}
}

func cardKey(card *layout.Card, skill *rules.Skill) uint64 {
	return draw.Card(components.SlotID(card.Slot), int(card.Start), int(skill.FirstChannel))
}

func (w *worker) reportAttack(strike *strike, card *layout.Card) {
	event, positions := w.log.AddFor(state.Attacked, card, strike.target), w.world.Position
	event.From, event.To = positions[strike.source], positions[strike.target]
	event.Chance, event.Amount, event.Detail = strike.chance, strike.damage, strike.outcome
}

// applyStrike reports whether it shifted anything, which then needs clamping.
func (r *runner) applyStrike(strike *strike) bool {
	if strike.target == layout.None {
		return false
	}
	world := r.world
	card := world.Card(strike.card)
	skill := world.Skill(card)
	if strike.outcome == rules.Hit {
		r.land(card, strike.target, strike.damage)
		if skill.Push > 0 && strike.target != strike.source {
			r.notePush(card, skill, strike.target)
		}
	}
	if !skill.Rolls {
		return false
	}
	shifts := &r.book.Outcomes[strike.outcome]
	world.Balance[strike.source] += layout.Balance(shifts.SelfBalance)
	world.Balance[strike.target] += layout.Balance(shifts.TargetBalance)
	if strike.engagement != layout.None {
		engagement, side := &world.Engagements[strike.engagement], (strike.target-strike.source)>>31|1
		engagement.Pressure += side * int32(shifts.Pressure)
		engagement.Control += side * int32(shifts.Control)
	}
	return true
}

func (r *runner) clampShifts(strike *strike) {
	if strike.target == layout.None {
		return
	}
	world := r.world
	world.Balance[strike.source], world.Balance[strike.target] = share(world.Balance[strike.source]), share(world.Balance[strike.target])
	if strike.engagement != layout.None {
		engagement := &world.Engagements[strike.engagement]
		engagement.Pressure, engagement.Control = share(engagement.Pressure), share(engagement.Control)
	}
}

// share clamps a value between 0 and 1.
func share[T int32 | int64](value T) T { return min(max(value, 0), T(components.One)) }
