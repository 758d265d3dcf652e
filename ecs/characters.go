package ecs

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Clear empties the world for a new battle, and keeps its entities pooled. It has no factions yet.
func (w *World) Clear(seed uint64) {
	w.vacateAll()
	w.Header = Header{Seed: seed, NextID: 1, freeEngagement: None, Winner: -1}
	w.holds.Clear()
	w.reactionCooldowns.Clear()
	w.drew.Store(false)
	w.restoreGround(&ground{})
	w.clearSquads()
}

func (w *World) vacateAll() {
	for row, status := range w.Status[:w.Rows] {
		if status.Alive() {
			w.Grid.Vacate(w.Position[row].At)
		}
	}
	w.Log.Clear()
	w.Caches.Changed(cache.Characters | cache.Numbering)
}

// Add creates a character on a free hex, with the id NextID, and returns its row. It has the passives
// of the rules and its archetype, what its hex grants, and no other condition or engagement yet.
func (w *World) Add(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	row, team := w.Rows, w.Factions[faction].Team
	w.ReserveCharacters(int(row) + 1)
	for _, column := range w.characters.columns[firstSized:] {
		clear(column.bytes[int(row)*column.size:][:column.size])
	}
	w.Identity[row] = components.Identity{ID: w.NextID, Profile: recruit.Profile}
	w.Status[row] = components.Status{Faction: faction, Team: team}
	w.Status[row].SetPlayer(recruit.Player)
	w.Position[row].At, w.Health[row], w.Stamina[row], w.Balance[row] = at, recruit.Health, recruit.Stamina, recruit.Balance
	w.SkillList[row], w.Conditions[row], w.Timeline[row] = components.SkillList{List: recruit.List}, components.Conditions{}, components.Timeline{}
	w.Grid.Place(at, grid.NewCell(row, team))
	w.NextID++
	w.Rows++
	w.count(row, 1)
	for _, condition := range w.Book.Passives(w.Profile(row).Archetype) {
		w.EditHold(row, condition, func(hold *Hold) { hold.Passives++ })
	}
	if w.Book.Grants != nil {
		w.Regrant(row)
	}
	w.Face(row, recruit.Facing)
	if recruit.Squad != "" {
		w.SetSquad(row, recruit.Squad)
	}
	return row
}

// Remove takes a character off the board, with its cards, engagements and holds. Its row keeps its id and profile.
func (w *World) Remove(row int32) {
	for w.Status[row].Engagements > 0 {
		w.Close(w.Engaged[row].Entities[0])
	}
	w.Grid.Vacate(w.Position[row].At)
	w.ClearCards(row)
	w.holds.Release(&w.Conditions[row].Holds)
	if w.reactionRuns != nil {
		w.reactionCooldowns.Release(&w.reactionRuns[row])
	}
	w.SetSquad(row, "")
	w.Status[row].Remove()
	w.count(row, -1)
}

func (w *World) count(row, change int32) {
	status := w.Status[row]
	if w.Health[row].Current > 0 {
		w.updateCensus(row, change)
	}
	w.Population += change
	w.Factions[status.Faction].Survivors += change
	w.Teams[status.Team].Survivors += change
	w.Caches.ChangedRow(row, cache.Characters)
}

// Relocate puts a character on a free hex. It leaves the engagements to the caller.
func (w *World) Relocate(row int32, to grid.Point) {
	w.Grid.Vacate(w.Position[row].At)
	w.Grid.Place(to, grid.NewCell(row, w.Status[row].Team))
	w.Position[row].At = to
	w.Caches.ChangedRow(row, cache.Positions)
}

// Hurt takes HP from a character, and returns how much it took.
func (w *World) Hurt(row, amount int32) int32 {
	w.Caches.ChangedRow(row, cache.Health)
	taken := w.Health[row].Hurt(amount)
	if w.Health[row].Current == 0 && taken > 0 {
		w.updateCensus(row, -1)
	}
	return taken
}

// Heal restores a character's HP, and returns how much it restored.
func (w *World) Heal(row, amount int32) int32 {
	w.Caches.ChangedRow(row, cache.Health)
	if w.Health[row].Current == 0 && amount > 0 {
		w.updateCensus(row, 1)
	}
	return w.Health[row].Heal(amount)
}
