// Package state is a battle as the systems see it: the columns of its Arche components, the lookups
// by id and by hex, and the events. Its methods keep the lookups right, and know no game rules.
package state

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// World is one battle.
type World struct {
	Columns
	Header
	Book    *rules.Book
	Catalog *rules.Catalog
	Grid    *grid.Grid
	Log     Log
	Pool    Pool
	// Version changes whenever something that a target search reads has changed.
	Version uint64

	renumbered []int32
}

// Columns are the results of the archetype queries: Arche's own memory, a slice for each component.
// They cover the whole pool of entities, and the Header says how many are in use. Any call that adds
// a character, a card or an engagement may move them.
//
// Character rows are in id order, so nothing needs sorting. A row stays put until Compact.
type Columns struct {
	Identity   []layout.Identity
	Status     []layout.Status
	Position   []layout.Position
	Health     []layout.Health
	Stamina    []layout.Stamina
	Balance    []layout.Balance
	SkillList  []layout.SkillList
	Conditions []layout.Conditions
	Timeline   []layout.Timeline
	Engaged    []layout.Engaged
	Cooldowns  []uint16 // Book.MaxSlots for each row
	Durations  []uint16 // one for each of Book.Conditions, for each row

	WholeCards  []layout.Card // one for each row
	TimedCards  []layout.Card
	Engagements []layout.Engagement

	// Custom has a slice of T for each of a game's own components.
	Custom []any
	// Raw has every column that has a row for each character, as bytes, and ends with those of Custom.
	Raw []RawColumn
}

// RawColumn is a column as bytes.
type RawColumn struct {
	Bytes []byte
	Size  int // of one row
}

// Pool owns the entities. Each method makes sure that there are at least count, and binds the columns again if they moved.
type Pool interface {
	ReserveCharacters(count int)
	ReserveCards(count int)
	ReserveEngagements(count int)
}

// Row returns the row of a living character, or layout.None.
func (w *World) Row(id components.CharacterID) int32 { return w.Living(w.LastRow(id)) }

// LastRow is Row, but it also finds a character that has died since the last compaction.
func (w *World) LastRow(id components.CharacterID) int32 {
	if id < 1 || int64(id) >= int64(w.NextID) {
		return layout.None
	}
	row := min(int(id), int(w.Rows)) - 1 // Until the first compaction, that is its row.
	if row < 0 || int(w.Identity[row].ID) != int(id) {
		var found bool
		row, found = slices.BinarySearchFunc(w.Identity[:row+1], int(id), func(have layout.Identity, want int) int { return int(have.ID) - want })
		if !found {
			return layout.None
		}
	}
	return int32(row)
}

// Living returns a row if it holds a living character, and layout.None if not.
func (w *World) Living(row int32) int32 {
	if row < 0 || !w.Status[row].Alive() {
		return layout.None
	}
	return row
}

// ID returns the id of a row, even one that has died since the last compaction. It is 0 for layout.None.
func (w *World) ID(row int32) components.CharacterID {
	if row < 0 {
		return 0
	}
	return components.CharacterID(w.Identity[row].ID)
}

// List returns a character's skill list.
func (w *World) List(row int32) *rules.List { return w.Catalog.Lists[w.SkillList[row].List] }

// Profile returns a character's name, tags and data.
func (w *World) Profile(row int32) *rules.Profile {
	return &w.Catalog.Profiles[w.Identity[row].Profile]
}

// CooldownsOf returns a character's cooldowns, by place in its list.
func (w *World) CooldownsOf(row int32) []uint16 {
	return w.Cooldowns[int(row)*w.Book.MaxSlots:][:w.Book.MaxSlots]
}

// DurationsOf returns the durations of a character's stored conditions, by condition.
func (w *World) DurationsOf(row int32) []uint16 {
	return w.Durations[int(row)*len(w.Book.Conditions):][:len(w.Book.Conditions)]
}

// EngagementsOf returns a character's engagement entities, from its first.
func (w *World) EngagementsOf(row int32) []int32 { return w.Engaged[row][:w.Status[row].Engagements] }

// CustomOf returns the bytes of one of a game's own components.
func (w *World) CustomOf(component int, row int32) []byte {
	column := w.Raw[len(w.Raw)-len(w.Custom)+component]
	return column.Bytes[int(row)*column.Size:][:column.Size]
}
