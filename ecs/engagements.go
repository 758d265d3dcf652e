package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
)

// EngagementsOf returns a character's engagement entities, from its first.
func (w *World) EngagementsOf(row int32) []int32 {
	return w.Engaged[row].Entities[:w.Status[row].Engagements]
}

// Rung returns the range at which two characters are engaged, or -1.
func (w *World) Rung(row, other int32) int32 {
	if entity := w.Between(row, other); entity != None {
		return int32(w.Engagements[entity].Range)
	}
	return -1
}

// Between returns the engagement entity of two characters, or None.
func (w *World) Between(row, other int32) int32 {
	for _, entity := range w.EngagementsOf(row) {
		if w.Engagements[entity].Other(row) == other {
			return entity
		}
	}
	return None
}

// Open engages two adjacent enemies that aren't engaged, and returns the entity.
func (w *World) Open(row, other int32, opened int) int32 {
	entity := w.freeEngagement
	if entity != None {
		w.freeEngagement = w.Engagements[entity].B
	} else {
		entity = w.EngagementRows
		w.EngagementRows++
		w.engagements.reserve(int(w.EngagementRows))
	}
	const even = int32(components.One / 2)
	w.Engagements[entity] = components.Engagement{
		A: min(row, other), B: max(row, other), Opened: int32(opened), Pressure: even, Control: even, Range: w.Book.OpeningRange,
	}
	w.link(row, other, entity)
	w.link(other, row, entity)
	w.Caches.Changed(cache.Engagements)
	return entity
}

// link keeps a character's engagements by age, then by opponent.
func (w *World) link(row, other, entity int32) {
	engaged, place, opened := &w.Engaged[row].Entities, w.Status[row].Engagements, w.Engagements[entity].Opened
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
	*engagement = components.Engagement{A: None, B: w.freeEngagement}
	w.freeEngagement = entity
	w.Caches.Changed(cache.Engagements)
}
