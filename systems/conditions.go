package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// conditions plays the pulses, counts the stored conditions down, and publishes the active ones.
func (r *runner) conditions() { r.each((*worker).conditionsChunk) }

func (w *worker) conditionsChunk(chunk *chunk) {
	world, book := w.world, w.book
	report := w.log.Wanted.Has(state.ConditionGained) || w.log.Wanted.Has(state.ConditionLost)
	statuses := world.Status[chunk.first:chunk.end]
	timelines, balances := world.Timeline[chunk.first:][:len(statuses)], world.Balance[chunk.first:][:len(statuses)]
	all, watchesShares := world.Conditions[chunk.first:][:len(statuses)], book.WatchesShares()
	for index := range statuses {
		status, row, conditions := &statuses[index], chunk.first+int32(index), &all[index]
		if !status.Alive() {
			continue
		}
		holding := alone(book, timelines[index].Moving, status.Engagements, balances[index])
		if status.Engagements > 0 {
			holding |= inEngagements(world, row)
		}
		if watchesShares {
			holding |= byShares(world, row, world.Stamina[row].Current)
		}
		if conditions.Stored|conditions.Applied|holding&book.Pulsing != 0 {
			holding = w.playStored(row, holding)
		}
		if before := conditions.Published; report && holding != before {
			w.report(state.ConditionLost, row, before&^holding)
			w.report(state.ConditionGained, row, holding&^before)
		}
		conditions.Published = holding
	}
}

// playStored plays a character's pulses and its count-down, and returns the conditions that are then active.
func (w *worker) playStored(row int32, holding uint32) uint32 {
	world, conditions := w.world, &w.world.Conditions[row]
	if pulsing := (conditions.Stored | holding) & w.book.Pulsing; pulsing != 0 && world.Health[row].Current > 0 {
		w.pulse(row, pulsing)
		holding = computed(world, row)
	}
	countDown(conditions, world.DurationsOf(row))
	return conditions.Stored | holding
}

func (w *worker) pulse(row int32, pulsing uint32) {
	total := int32(0)
	for ; pulsing != 0; pulsing &= pulsing - 1 {
		condition := bits.TrailingZeros32(pulsing)
		amount := w.book.Conditions[condition].HPPerTick
		total += amount
		w.log.Add(state.Pulsed, row, layout.None).With(amount, uint16(condition))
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
		w.log.Note(kind, row, layout.None, uint16(bits.TrailingZeros32(conditions)))
	}
}

// publish is the system's work for a character that has just been created.
func publish(world *state.World, row int32) {
	world.Conditions[row].Published = world.Conditions[row].Stored | computed(world, row)
}

// computed returns the computed conditions that hold for a character, in any of its engagements.
func computed(world *state.World, row int32) uint32 {
	return alone(world.Book, world.Timeline[row].Moving, world.Status[row].Engagements, world.Balance[row]) |
		inEngagements(world, row) | byShares(world, row, world.Stamina[row].Current)
}

func inEngagements(world *state.World, row int32) (holding uint32) {
	for _, entity := range world.EngagementsOf(row) {
		holding |= engaged(world.Book, row, &world.Engagements[entity])
	}
	return holding
}

func alone(book *rules.Book, moving, engagements uint8, balance layout.Balance) uint32 {
	return book.ByFootwork[moving] | book.ByEngagements[engagements] | book.ByBalance[balance]
}

func byShares(world *state.World, row, stamina int32) uint32 {
	return rules.HoldingShare(world.Book.OnHP, world.Health[row].Current, world.Health[row].Maximum) |
		rules.HoldingShare(world.Book.OnStamina, stamina, world.Stamina[row].Maximum)
}

// engaged measures the opponent's shares. The stored ones are A's, so for A it takes them from 1, without a branch.
func engaged(book *rules.Book, row int32, engagement *layout.Engagement) uint32 {
	isA := (row - engagement.B) >> 31
	whole := isA & (int32(components.One) + 1)
	return book.ByPressure[engagement.Pressure^isA+whole] | book.ByControl[engagement.Control^isA+whole]
}
