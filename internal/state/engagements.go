package state

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
)

// Between returns the engagement entity of two characters, or layout.None.
func (w *World) Between(row, other int32) int32 {
	for _, entity := range w.EngagementsOf(row) {
		if w.Engagements[entity].Other(row) == other {
			return entity
		}
	}
	return layout.None
}

// Open engages two adjacent enemies that aren't engaged, and returns the entity.
func (w *World) Open(row, other int32, opened int) int32 {
	entity := w.freeEngagement
	if entity != layout.None {
		w.freeEngagement = w.Engagements[entity].B
	} else {
		entity = w.EngagementRows
		if w.EngagementRows++; int(entity) == len(w.Engagements) {
			w.Pool.ReserveEngagements(int(w.EngagementRows))
		}
	}
	const even = int32(components.One / 2)
	w.Engagements[entity] = layout.Engagement{
		A: min(row, other), B: max(row, other), Opened: int32(opened), Pressure: even, Control: even, Range: w.Book.OpeningRange,
	}
	w.link(row, other, entity)
	w.link(other, row, entity)
	return entity
}

// link keeps a character's engagements by age, then by opponent.
func (w *World) link(row, other, entity int32) {
	engaged, place, opened := &w.Engaged[row], w.Status[row].Engagements, w.Engagements[entity].Opened
	for ; place > 0; place-- {
		before := &w.Engagements[engaged[place-1]]
		if before.Opened < opened || before.Opened == opened && before.Other(row) < other {
			break
		}
		engaged[place] = engaged[place-1]
	}
	engaged[place] = entity
	w.Status[row].Engagements++
}

// Close ends an engagement, and pools its entity.
func (w *World) Close(entity int32) {
	engagement := &w.Engagements[entity]
	for _, row := range [2]int32{engagement.A, engagement.B} {
		engaged := w.EngagementsOf(row)
		for place := slices.Index(engaged, entity) + 1; place < len(engaged); place++ {
			engaged[place-1] = engaged[place]
		}
		w.Status[row].Engagements--
	}
	*engagement = layout.Engagement{A: layout.None, B: w.freeEngagement}
	w.freeEngagement = entity
}
