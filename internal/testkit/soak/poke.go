package soak

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// poke looks for a cache that misses one small change, which any other change in the same tick would hide.
// It asks what a character will do, changes one thing about it or its target, and asks again.
func (m *match) poke() error {
	if m.Losses == 0 {
		return nil
	}
	pokes := 4
	if population := m.watched.Population(); population > 32 && population <= crowd { // It has indexes, and a poke is cheap.
		pokes = 16
	}
	for _, id := range m.sample(pokes) {
		before, err := m.watched.Explain(id)
		if err != nil {
			continue // An earlier poke has killed it.
		}
		subject, _ := m.watched.Character(id)
		if target, found := m.watched.Character(targetOf(before)); found && m.rng.IntN(4) > 0 {
			subject = target
		}
		command := m.smallChange(subject)
		if _, err = m.give(command); err == nil {
			err = m.explainOne(id)
		}
		if err != nil {
			return fmt.Errorf("after %T%s: %w", command, show(command), err)
		}
	}
	return nil
}

func targetOf(explanation sim.Explanation) (target components.CharacterID) {
	for _, verdict := range explanation.Slots {
		if verdict.Card != nil {
			target = cmp.Or(target, verdict.Card.Target)
		}
	}
	return target
}

func (m *match) smallChange(subject sim.Character) sim.Command {
	switch m.rng.IntN(12) {
	case 0:
		return sim.Damage{Character: subject.ID, Amount: subject.HP}
	case 1, 8:
		return sim.Damage{Character: subject.ID, Amount: subject.HP * 2 / 3}
	case 2, 9:
		return sim.Heal{Character: subject.ID, Amount: subject.MaxHP}
	case 3, 4:
		return randombattle.Affliction(m.rng, m.watched, subject.ID)
	case 5, 6, 7: // into the way of a wind-up
		missing := slices.DeleteFunc(slices.Collect(m.watched.Cards()), func(card sim.Card) bool { return !m.watched.Free(card.At) })
		if len(missing) > 0 {
			return sim.Teleport{Character: subject.ID, To: missing[m.rng.IntN(len(missing))].At}
		}
	}
	return sim.Teleport{Character: subject.ID, To: subject.At.Add(hex.At(m.rng.IntN(13)-6, m.rng.IntN(13)-6))}
}
