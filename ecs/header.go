package ecs

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Header is the state that belongs to no entity. Copying it copies all of it.
type Header struct {
	Seed     uint64
	Tick     int
	NextID   int32
	Commands int  // those since the last Upkeep that may draw
	InPlay   bool // Decision has run, and Upkeep hasn't

	Rows           int32 // of characters, the dead too
	Population     int32
	TimedRows      int32 // of timed cards
	SpentRows      int32 // those of them that the last tick played; the rest are commanded
	EngagementRows int32
	freeEngagement int32 // the first entity that isn't in use, or None

	Factions     [limit.Factions]Faction // in faction order
	Teams        [limit.Factions]Team    // in team order
	FactionCount int
	TeamCount    int

	Ended  bool // by a command
	Winner int  // the team that the command named, or -1
}

// Faction is one faction of a battle.
type Faction struct {
	Name      string
	Team      uint8
	Survivors int32
}

// Team is one team of a battle.
type Team struct {
	Name        string
	Survivors   int32
	LastArrival int // the tick of its last army
}

// FindFaction returns a faction's number, or -1.
func (h *Header) FindFaction(name string) int {
	return slices.IndexFunc(h.Factions[:h.FactionCount], func(faction Faction) bool { return faction.Name == name })
}

// FindTeam returns a team's number, or -1.
func (h *Header) FindTeam(name string) int {
	return slices.IndexFunc(h.Teams[:h.TeamCount], func(team Team) bool { return team.Name == name })
}

// Enlist returns a faction's number, and adds the faction and its team if they are new. There must be room.
func (w *World) Enlist(name string) uint8 {
	if number := w.FindFaction(name); number >= 0 {
		return uint8(number)
	}
	team := w.FindTeam(w.Book.Team(name))
	if team < 0 {
		team = w.TeamCount
		w.Teams[team] = Team{Name: w.Book.Team(name)}
		w.TeamCount++
	}
	for index := range w.Book.Armies {
		if army := &w.Book.Armies[index]; army.Faction == name && army.Count > 0 {
			w.Teams[team].LastArrival = max(w.Teams[team].LastArrival, army.Arrives)
		}
	}
	w.Factions[w.FactionCount] = Faction{Name: name, Team: uint8(team)}
	w.FactionCount++
	return uint8(w.FactionCount - 1)
}

// Order returns the order that settles a team's ties.
func (w *World) Order(team uint8) grid.Order {
	if w.Book.AlternatingTies && team&1 == 1 {
		return grid.Reversed
	}
	return w.ground.order
}
