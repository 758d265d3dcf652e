package ecs

import (
	"reflect"
	"slices"
	"sync/atomic"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/arena"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/fields"
	"github.com/fraysim/fray/internal/rules"
)

// None is the row of nobody, and the entity of no engagement.
const None int32 = -1

// World is one battle.
type World struct {
	Columns
	Header
	Book    *rules.Book
	Catalog *rules.Catalog
	Grid    *grid.Grid
	Log     Log
	Caches  cache.Registry
	// The declarations of the engine's components that this content uses, and of the game's own.
	Declarations, CustomDeclarations []*Declaration

	arche                                           arche.World
	characters, wholeCards, timedCards, engagements archetype
	byType                                          map[reflect.Type]*column
	rowColumns                                      []*column // those with an entity for each character

	holds             arena.Arena[Hold]
	reactionCooldowns arena.Arena[ReactionCooldown]
	census            census
	neighbours        []neighbours // by counted tag
	ground            ground
	squads            squads
	drew              atomic.Bool
	renumbered        []int32
	catalogKept       int // entries, when it was last renewed
}

// NewWorld returns an empty world for some content. Every character also has each of a game's own components.
func NewWorld(book *rules.Book, custom []*fields.Type) *World {
	// Arche doubles its capacity, so start with a small one that doubling takes to just above the population.
	capacity := max(book.Population, 16)
	for capacity > 64 {
		capacity = (capacity + 1) / 2
	}
	w := &World{
		Book: book, Catalog: book.NewCatalog(), Grid: grid.New(book.FirstTerrain, book.Population), Caches: cache.NewRegistry(&book.CachesOff),
		arche: arche.NewWorld(capacity), byType: map[reflect.Type]*column{}, neighbours: make([]neighbours, len(book.CountedTags)),
	}
	w.characters.world, w.wholeCards.world, w.timedCards.world, w.engagements.world = &w.arche, &w.arche, &w.arche, &w.arche
	w.declareAll(custom)
	w.rowColumns = slices.Concat(w.wholeCards.columns, w.characters.columns)
	w.characters.grow(1)
	if len(book.Squads) > 0 {
		w.addMembers() // Now there is next to nothing to move.
	}
	if book.Population > 1 {
		w.characters.grow(book.Population)
	}
	w.wholeCards.grow(w.characters.count)
	w.Clear(book.Seed)
	return w
}

// ReserveCharacters makes room for some characters. Each has a whole-tick card in the same row.
func (w *World) ReserveCharacters(count int) {
	w.characters.reserve(count)
	w.wholeCards.reserve(count)
}

// ReserveCards makes room for some timed cards.
func (w *World) ReserveCards(count int) { w.timedCards.reserve(count) }

// NoteDraw records that a draw could have gone more than one way. Workers may call it.
func (w *World) NoteDraw() {
	if !w.drew.Load() {
		w.drew.Store(true)
	}
}

// Drew reports whether the seed has had a say since the world was last cleared.
func (w *World) Drew() bool { return w.drew.Load() }

// Row returns the row of a living character, or None.
func (w *World) Row(id components.CharacterID) int32 { return w.Living(w.LastRow(id)) }

// LastRow is Row, but it also finds a character that has been removed since the last compaction.
func (w *World) LastRow(id components.CharacterID) int32 {
	if id < 1 || int64(id) >= int64(w.NextID) {
		return None
	}
	row := min(int(id), int(w.Rows)) - 1 // Until the first compaction, that is its row.
	if row < 0 || int(w.Identity[row].ID) != int(id) {
		var found bool
		row, found = slices.BinarySearchFunc(w.Identity[:row+1], int(id), func(have components.Identity, want int) int { return int(have.ID) - want })
		if !found {
			return None
		}
	}
	return int32(row)
}

// Living returns a row if it holds a living character, and None if not.
func (w *World) Living(row int32) int32 {
	if row < 0 || !w.Status[row].Alive() {
		return None
	}
	return row
}

// ID returns the id of a row, even one that has been removed since the last compaction. It is 0 for None.
func (w *World) ID(row int32) components.CharacterID {
	if row < 0 {
		return 0
	}
	return components.CharacterID(w.Identity[row].ID)
}
