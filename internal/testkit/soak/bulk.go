package soak

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// giveInBulk gives one kind of command to many characters. Every third tick that is their removal, which
// shrinks a battle whose lists might never have done so. A removal renews nearly every cache, so the other
// ticks change one part of the state alone, or nothing.
func (m *match) giveInBulk() error {
	const spared, warmed = 6, 24
	if m.Losses == 0 {
		return nil
	}
	percent, commandFor := m.Losses, func(character sim.Character) sim.Command { return sim.Remove{Character: character.ID} }
	if m.watched.Tick()%3 != 0 {
		percent, commandFor = m.rng.IntN(3)*20, m.narrowChange()
	}
	if turn := m.watched.Tick() % 60; m.Churn && (turn == 2 || turn == 4) { // Between these some are removed, so the second gives the same numbers to other lists.
		if err := m.churnLists(); err != nil {
			return err
		}
	}
	// Only a cache that has been filled can go stale.
	for _, id := range m.sample(warmed) {
		if _, err := m.watched.Explain(id); err != nil {
			return err
		}
	}
	for character := range m.watched.Characters() {
		if m.rng.IntN(100) >= percent || m.watched.Population() <= spared {
			continue
		}
		command := commandFor(character)
		if _, err := m.give(command); err != nil {
			return fmt.Errorf("%T%s: %w", command, show(command), err)
		}
	}
	return nil
}

// churnLists makes so many dead skill lists that the engine frees them, and numbers the rest afresh.
func (m *match) churnLists() error {
	const edits = 1500
	ids := m.sample(60)
	if len(ids) == 0 {
		return nil
	}
	for range edits {
		test := content.Test{Kind: components.TestStaminaBelow, Share: components.Fixed(1 + m.rng.IntN(int(components.One))), Not: true}
		settings := content.Settings{Triggers: []content.Trigger{{Scope: components.TargetSelf, Tests: []content.Test{test}}}}
		command := sim.ChangeSlot{Character: ids[m.rng.IntN(len(ids))], Slot: components.SlotID(1 + m.rng.IntN(2)), Settings: settings}
		if _, err := m.give(command); err != nil {
			return fmt.Errorf("%T%s: %w", command, show(command), err)
		}
	}
	return nil
}

// narrowChange picks a kind of command that changes only health, positions or skill lists, or spawns a few.
func (m *match) narrowChange() func(sim.Character) sim.Command {
	kind, reach := m.rng.IntN(4), 2+20*m.rng.IntN(2)
	return func(character sim.Character) sim.Command {
		switch {
		case kind == 0 && character.HP > character.MaxHP/2:
			return sim.Damage{Character: character.ID, Amount: character.HP / 2}
		case kind == 0:
			return sim.Heal{Character: character.ID, Amount: character.MaxHP / 2}
		case kind == 1:
			return sim.Teleport{Character: character.ID, To: character.At.Add(hex.At(m.rng.IntN(2*reach+1)-reach, m.rng.IntN(2*reach+1)-reach))}
		case kind == 2 && m.rng.IntN(4) == 0:
			name := fmt.Sprint("Recruit ", m.rng.IntN(3))
			return sim.Spawn{Character: content.Character{Name: name, Faction: character.Faction, At: character.At.Add(hex.At(1, 0))}}
		default:
			return sim.ReorderSlot{Character: character.ID, Slot: 2, Index: m.rng.IntN(4)}
		}
	}
}
