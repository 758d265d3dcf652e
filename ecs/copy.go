package ecs

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/arena"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Copy is the bytes of a world's components. Lookups are derived, so it leaves them out.
type Copy struct {
	Header            Header
	Catalog           *rules.Catalog
	holds             arena.Arena[Hold]
	reactionCooldowns arena.Arena[ReactionCooldown]
	characters        []byte
	cards             []components.Card
	engagements       []components.Engagement
	ground            ground
	squads            squads
	hasMembers        bool // as its last column
}

// Save copies the world, reusing the copy's memory.
func (w *World) Save(into *Copy) {
	into.Header, into.Catalog, into.characters = w.Header, w.Catalog, into.characters[:0]
	into.holds.CopyFrom(&w.holds)
	into.reactionCooldowns.CopyFrom(&w.reactionCooldowns)
	for _, column := range w.rowColumns {
		into.characters = append(into.characters, column.bytes[:int(w.Rows)*column.size]...)
	}
	into.ground.copyFrom(&w.ground)
	into.squads.copyFrom(&w.squads)
	into.hasMembers = w.Members != nil
	into.cards = append(into.cards[:0], w.TimedCards[w.SpentRows:w.TimedRows]...)
	into.engagements = append(into.engagements[:0], w.Engagements[:w.EngagementRows]...)
}

// Restore returns to a copy of this world, or of one with the same book and components.
func (w *World) Restore(from *Copy) {
	w.vacateAll()
	if w.Catalog != from.Catalog {
		w.Caches.Changed(cache.Catalog)
	}
	w.Header, w.Catalog = from.Header, from.Catalog
	w.holds.CopyFrom(&from.holds)
	w.reactionCooldowns.CopyFrom(&from.reactionCooldowns)
	w.restoreGround(&from.ground)
	w.squads.copyFrom(&from.squads)
	w.ReserveCharacters(int(w.Rows))
	if from.hasMembers {
		w.addMembers()
	} else {
		clear(w.Members)
	}
	w.ReserveCards(int(w.TimedRows))
	w.engagements.reserve(int(w.EngagementRows))
	rest := from.characters
	for _, column := range w.rowColumns {
		rest = rest[copy(column.bytes[:int(w.Rows)*column.size], rest):]
	}
	copy(w.TimedCards[w.SpentRows:], from.cards)
	copy(w.Engagements, from.engagements)
	for row, status := range w.Status[:w.Rows] {
		if status.Alive() {
			w.Grid.Place(w.Position[row].At, grid.NewCell(int32(row), status.Team))
		}
	}
}
