package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/state"
)

// conditions plays the pulses, counts the stored conditions down, and publishes the active ones.
func (r *runner) conditions() { r.each((*worker).conditionsChunk) }

func (w *worker) conditionsChunk(chunk *chunk) {
	world, book := w.world, w.book
	report := w.log.Wanted.Has(state.ConditionGained) || w.log.Wanted.Has(state.ConditionLost)
	for row := chunk.first; row < chunk.end; row++ {
		if !world.Status[row].Alive() {
			continue
		}
		conditions, holding := &world.Conditions[row], computed(world, row)
		if pulsing := (conditions.Stored | holding) & book.Pulsing; pulsing != 0 && world.Health[row].Current > 0 {
			w.pulse(row, pulsing)
			holding = computed(world, row)
		}
		if conditions.Stored|conditions.Applied != 0 {
			countDown(conditions, world.DurationsOf(row))
		}
		before := conditions.Published
		if conditions.Published = conditions.Stored | holding; report && conditions.Published != before {
			w.report(state.ConditionLost, row, before&^conditions.Published)
			w.report(state.ConditionGained, row, conditions.Published&^before)
		}
	}
}

func (w *worker) pulse(row int32, pulsing uint32) {
	total := int32(0)
	for ; pulsing != 0; pulsing &= pulsing - 1 {
		condition := bits.TrailingZeros32(pulsing)
		amount := w.book.Conditions[condition].HPPerTick
		total += amount
		w.log.Add(state.Event{Kind: state.Pulsed, Source: row, Target: layout.None, Detail: uint16(condition), Amount: amount})
	}
	if total < 0 {
		hurt(w.world, row, -total)
	} else {
		heal(w.world, row, total)
	}
}

func countDown(conditions *layout.Conditions, durations []uint16) {
	conditions.Stored, conditions.Applied = conditions.Stored|conditions.Applied, 0
	for timed := conditions.Stored &^ conditions.Permanent; timed != 0; timed &= timed - 1 {
		if condition := bits.TrailingZeros32(timed); durations[condition] == 0 {
			conditions.Stored &^= 1 << condition
		} else {
			durations[condition]--
		}
	}
}

func (w *worker) report(kind state.Kind, row int32, conditions uint32) {
	for ; conditions != 0; conditions &= conditions - 1 {
		w.log.Add(state.Event{Kind: kind, Source: row, Target: layout.None, Detail: uint16(bits.TrailingZeros32(conditions))})
	}
}

// publish is the system's work for a character that has just been created.
func publish(world *state.World, row int32) {
	world.Conditions[row].Published = world.Conditions[row].Stored | computed(world, row)
}

// computed returns the computed conditions that hold for a character, in any of its engagements.
func computed(world *state.World, row int32) uint32 {
	holding := alone(world, row, world.Timeline[row].Moving, world.Stamina[row].Current)
	for _, entity := range world.EngagementsOf(row) {
		holding |= engaged(world.Book, row, &world.Engagements[entity])
	}
	return holding
}

// activeAgainst returns a character's active conditions in one engagement, or in none. Its footwork and
// stamina are given, since a preview asks about cards that it hasn't played.
func activeAgainst(world *state.World, row, engagement int32, moving uint8, stamina int32) uint32 {
	active := world.Conditions[row].Stored | alone(world, row, moving, stamina)
	if engagement != layout.None {
		active |= engaged(world.Book, row, &world.Engagements[engagement])
	}
	return active
}

func alone(world *state.World, row int32, moving uint8, stamina int32) uint32 {
	book := world.Book
	holding := book.ByFootwork[moving] | book.ByEngagements[world.Status[row].Engagements] |
		rulebook.Holding(book.OnBalance, components.Fixed(world.Balance[row]))
	if len(book.OnHP)+len(book.OnStamina) > 0 {
		holding |= rulebook.HoldingShare(book.OnHP, world.Health[row].Current, world.Health[row].Maximum) |
			rulebook.HoldingShare(book.OnStamina, stamina, world.Stamina[row].Maximum)
	}
	return holding
}

// engaged measures the opponent's shares.
func engaged(book *rulebook.Book, row int32, engagement *layout.Engagement) uint32 {
	pressure, control := components.Fixed(engagement.Pressure), components.Fixed(engagement.Control)
	if row == engagement.A {
		pressure, control = components.One-pressure, components.One-control
	}
	return rulebook.Holding(book.OnPressure, pressure) | rulebook.Holding(book.OnControl, control)
}
