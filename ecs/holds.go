package ecs

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/cache"
)

// Hold is one character's share in one condition. A character has them only for what it holds.
type Hold struct {
	Applier               int32 // an id, or 0
	Condition             uint16
	Stacks                uint16 // stored
	Ticks                 uint16 // that it is still active for, unless it is permanent
	Passives, OwnPassives uint8  // mentions in all, and in its own traits
	Granted               uint8  // mentions by the terrain that it stands on
	Permanent             bool
	Published             bool // for a condition that has a bit, see components.Conditions instead
	Reapplied             bool // in this tick, so it doesn't end
}

// Held returns its stored, passive and granted stacks.
func (h *Hold) Held() int32 { return int32(h.Stacks) + int32(h.Passives) + int32(h.Granted) }

// HoldsOf returns a character's holds, in the order of their conditions. Any call that adds one may move them.
func (w *World) HoldsOf(row int32) []Hold { return w.holds.Of(w.Conditions[row].Holds) }

// AnyHolds reports whether anyone may have a hold.
func (w *World) AnyHolds() bool { return w.holds.Used() }

func (w *World) findHold(row int32, condition uint16) (place int, found bool) {
	holds := w.HoldsOf(row)
	for place < len(holds) && holds[place].Condition < condition {
		place++
	}
	return place, place < len(holds) && holds[place].Condition == condition
}

// HoldOn returns a character's hold on a condition, or nil.
func (w *World) HoldOn(row int32, condition uint16) *Hold {
	if place, found := w.findHold(row, condition); found {
		return &w.HoldsOf(row)[place]
	}
	return nil
}

// EditHold changes a character's hold on a condition, adding or dropping it as needed. Workers must not call it.
func (w *World) EditHold(row int32, condition uint16, edit func(*Hold)) {
	place, found := w.findHold(row, condition)
	if !found {
		w.holds.Insert(&w.Conditions[row].Holds, place, Hold{Condition: condition})
	}
	hold := &w.HoldsOf(row)[place]
	edit(hold)
	if hold.Held() == 0 && !hold.Published {
		w.holds.Delete(&w.Conditions[row].Holds, place)
	}
	w.summariseHolds(row)
	w.Caches.Changed(cache.Conditions)
}

func (w *World) summariseHolds(row int32) {
	summary, holds := &w.Conditions[row], w.HoldsOf(row)
	summary.Judged, summary.Ticking, summary.Unsettled = 0, false, false
	for index := range holds {
		hold := &holds[index]
		condition := &w.Book.Conditions[hold.Condition]
		summary.Ticking = summary.Ticking || hold.Stacks > 0 && !hold.Permanent || !condition.HPPerTick.Is(0)
		if condition.Computed && hold.Held() == 0 {
			summary.Judged |= condition.JudgedBit
		} else {
			summary.Unsettled = summary.Unsettled || condition.Computed || condition.Suspends || hold.Published != (hold.Held() > 0)
		}
	}
}

// Publishes reports whether a condition was last published for a character.
func (w *World) Publishes(row int32, condition uint16) bool {
	if bit := w.Book.Conditions[condition].Bit; bit != 0 {
		return w.Conditions[row].Measured&bit != 0
	}
	hold := w.HoldOn(row, condition)
	return hold != nil && hold.Published
}

// SetPublished publishes a condition for a character, or withdraws it.
func (w *World) SetPublished(row int32, condition uint16, published bool) {
	bit := w.Book.Conditions[condition].Bit
	if bit == 0 {
		w.EditHold(row, condition, func(hold *Hold) { hold.Published = published })
	}
	w.Conditions[row].Measured &^= bit
	if published {
		w.Conditions[row].Measured |= bit
	}
	w.Caches.Changed(cache.Conditions)
}

// AppendPublished appends the conditions that were last published for a character, in order.
func (w *World) AppendPublished(conditions []uint16, row int32) []uint16 {
	first := len(conditions)
	for mask := w.Conditions[row].Measured; mask != 0; mask &= mask - 1 {
		conditions = append(conditions, w.Book.ByBit[bits.TrailingZeros32(mask)].Number)
	}
	for _, hold := range w.HoldsOf(row) {
		if hold.Published {
			conditions = append(conditions, hold.Condition)
		}
	}
	slices.Sort(conditions[first:])
	return conditions
}

// PublishedNames returns the ids of the conditions that were last published for a character.
func (w *World) PublishedNames(row int32) (names []string) {
	for _, condition := range w.AppendPublished(nil, row) {
		names = append(names, w.Book.Conditions[condition].ID)
	}
	return names
}
