package compare

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// Match says who is who in two versions of a battle. Adding or removing a character shifts the ids
// of all who come after it.
type Match struct {
	ids           map[components.CharacterID]components.CharacterID
	before, after []sim.Character
}

// NewMatch pairs the characters of two battles that haven't begun: by name, then by where they stand,
// then by id. Those who share a name are told apart by where they stand, and then taken in order.
func NewMatch(before, after *sim.Battle) *Match {
	type place struct {
		name, faction string
		at            hex.Hex
	}
	type number struct {
		faction string
		id      components.CharacterID
	}
	match := &Match{
		ids:    map[components.CharacterID]components.CharacterID{},
		before: slices.Collect(before.Characters()), after: slices.Collect(after.Characters()),
	}
	taken := map[components.CharacterID]bool{}
	pair(match, taken, func(who sim.Character) place {
		if who.Name == "" {
			return place{}
		}
		return place{who.Name, who.Faction, who.At}
	})
	pair(match, taken, func(who sim.Character) string { return who.Name })
	if len(match.before) != len(match.after) {
		pair(match, taken, func(who sim.Character) place { return place{"", who.Faction, who.At} })
	}
	pair(match, taken, func(who sim.Character) number { return number{who.Faction, who.ID} })
	pair(match, taken, func(who sim.Character) place { return place{name: "anyone", at: who.At} }) // It has changed sides.
	return match
}

// pair matches the characters still unmatched whose keys are equal and not zero.
func pair[Key comparable](match *Match, taken map[components.CharacterID]bool, keyOf func(sim.Character) Key) {
	var none Key
	free := map[Key][]components.CharacterID{}
	for _, character := range match.after {
		if key := keyOf(character); key != none && !taken[character.ID] {
			free[key] = append(free[key], character.ID)
		}
	}
	for _, character := range match.before {
		if key := keyOf(character); len(free[key]) > 0 && match.ids[character.ID] == 0 {
			id := free[key][0]
			match.ids[character.ID], taken[id], free[key] = id, true, free[key][1:]
		}
	}
}

// After returns the new id of a character. It is 0 for nobody, and negative for one that is gone.
func (m *Match) After(id components.CharacterID) components.CharacterID {
	if int(id) > len(m.before) {
		return id + components.CharacterID(len(m.after)-len(m.before)) // It arrives later.
	}
	if matched := m.ids[id]; matched != 0 {
		return matched
	}
	return -id
}
