package state

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// Clear empties the world for a new battle, and keeps its entities pooled. It has no factions yet.
func (w *World) Clear(seed uint64) {
	w.vacateAll()
	w.Header = Header{Seed: seed, NextID: 1, freeEngagement: layout.None, Winner: -1}
	w.Log.Events = w.Log.Events[:0]
	w.Version++
}

func (w *World) vacateAll() {
	for row, status := range w.Status[:w.Rows] {
		if status.Alive() {
			w.Grid.Vacate(w.Position[row])
		}
	}
}

// Add creates a character on a free hex, with the id NextID, and returns its row. It opens no engagement.
func (w *World) Add(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	row := w.Rows
	if int(row) == len(w.Status) {
		w.Pool.ReserveCharacters(int(row) + 1)
	}
	team := w.Factions[faction].Team
	w.Identity[row] = layout.Identity{ID: w.NextID, Profile: recruit.Profile}
	w.Status[row] = layout.Status{Faction: faction, Team: team}
	if recruit.Player {
		w.Status[row].Flags = layout.Player
	}
	w.Position[row], w.Health[row], w.Stamina[row], w.Balance[row] = at, recruit.Health, recruit.Stamina, recruit.Balance
	w.SkillList[row], w.Conditions[row], w.Timeline[row] = layout.SkillList{List: recruit.List}, layout.Conditions{}, layout.Timeline{}
	clear(w.CooldownsOf(row))
	for component := range w.Custom {
		clear(w.CustomOf(component, row))
	}
	for _, lasting := range recruit.Conditions {
		w.Store(row, lasting)
	}
	w.Grid.Place(at, grid.NewCell(row, team))
	w.NextID++
	w.Rows++
	w.count(row, 1)
	return row
}

// Remove takes a character off the board, with its cards and engagements. Its row keeps its id and profile.
func (w *World) Remove(row int32) {
	for w.Status[row].Engagements > 0 {
		w.Close(w.Engaged[row][0])
	}
	w.Grid.Vacate(w.Position[row])
	w.ClearCards(row)
	w.Status[row].Flags |= layout.Dead
	w.count(row, -1)
}

func (w *World) count(row, change int32) {
	status := w.Status[row]
	w.Population += change
	w.Factions[status.Faction].Survivors += change
	w.Teams[status.Team].Survivors += change
	w.Version++
}

// Relocate puts a character on a free hex. It leaves the engagements to the caller.
func (w *World) Relocate(row int32, to grid.Point) {
	w.Grid.Vacate(w.Position[row])
	w.Grid.Place(to, grid.NewCell(row, w.Status[row].Team))
	w.Position[row] = to
	w.Version++
}

// Store gives a character a condition from the next tick to be played, keeping the longer if it has it.
func (w *World) Store(row int32, lasting rules.Lasting) {
	w.extend(row, lasting, max(lasting.Ticks, 1)-1)
	w.Conditions[row].Stored |= 1 << lasting.Condition
}

// Apply is Store for a tick in play, whose Conditions system has yet to count the duration down.
func (w *World) Apply(row int32, lasting rules.Lasting) {
	w.extend(row, lasting, lasting.Ticks)
	w.Conditions[row].Applied |= 1 << lasting.Condition
}

func (w *World) extend(row int32, lasting rules.Lasting, ticks uint16) {
	conditions, duration, bit := &w.Conditions[row], &w.DurationsOf(row)[lasting.Condition], uint32(1)<<lasting.Condition
	if (conditions.Stored|conditions.Applied)&bit == 0 || ticks > *duration {
		*duration = ticks
	}
	if lasting.Permanent {
		conditions.Permanent |= bit
	}
}

// SetList gives a character another list. Slots that keep their instance id keep their cooldown.
func (w *World) SetList(row, number int32) {
	before, cooldowns := w.List(row), w.CooldownsOf(row)
	previous := append([]uint16(nil), cooldowns...)
	clear(cooldowns)
	w.SkillList[row] = layout.SkillList{List: number}
	for place, id := range w.List(row).IDs {
		if was := before.Find(int(id)); was >= 0 {
			w.SetCooldown(row, place, previous[was])
		}
	}
}

// SetCooldown starts the cooldown of the slot at one place of a list.
func (w *World) SetCooldown(row int32, place int, ticks uint16) {
	if ticks > 0 {
		w.Cooldowns[int(row)*w.Book.MaxSlots+place] = ticks
		w.SkillList[row].Cooling |= 1 << place
	}
}
