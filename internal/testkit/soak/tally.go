package soak

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

type slotKey struct {
	character components.CharacterID
	slot      components.SlotID
	skill     string
}

func (m *match) tally(events []sim.Event) {
	for _, event := range events {
		if event.Skill == "" || event.Wave > 0 || event.Type == sim.EventTerrain { // A tally is of cards.
			continue
		}
		key := slotKey{event.Source, event.Slot, event.Skill}
		sum := m.tallies[key]
		sum.Character, sum.Slot, sum.Skill, sum.Damage = key.character, key.slot, key.skill, sum.Damage+int64(event.Damage)
		if event.Type == sim.EventCardPlayed {
			sum.Played++
		}
		m.tallies[key] = sum
	}
}

// compareTallies holds the engine's own counts to the reference's events.
func (m *match) compareTallies() error {
	for tally := range m.watched.Tally() {
		key := slotKey{tally.Character, tally.Slot, tally.Skill}
		if want := m.tallies[key]; tally != want {
			return same("tally", tally, want)
		}
		delete(m.tallies, key)
	}
	return same("slots with no tally", len(m.tallies), 0)
}
