package playback

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// Member is what is remembered of a character, alive or not.
type Member struct {
	ID      components.CharacterID `json:"id"`
	Label   string                 `json:"label"`
	Faction string                 `json:"faction"`
}

// Cast remembers everyone who has been in a battle, since events name the dead too.
type Cast struct {
	battle *sim.Battle
	known  map[components.CharacterID]identity
}

type identity struct{ name, archetype, faction string }

func newCast(battle *sim.Battle) *Cast {
	cast := &Cast{battle: battle, known: make(map[components.CharacterID]identity, battle.Population())}
	for character := range battle.Characters() {
		cast.known[character.ID] = identity{character.Name, character.Archetype, character.Faction}
	}
	return cast
}

// Member returns a character's label and faction. The faction is empty for someone never seen.
func (c *Cast) Member(id components.CharacterID) Member {
	who, known := c.known[id]
	if !known {
		if character, alive := c.battle.Character(id); alive {
			who = identity{character.Name, character.Archetype, character.Faction}
			c.known[id] = who
		}
	}
	member := Member{ID: id, Label: who.name, Faction: who.faction}
	switch {
	case who.name != "":
	case who.archetype != "":
		member.Label = fmt.Sprintf("%s #%d", who.archetype, id)
	default:
		member.Label = fmt.Sprintf("#%d", id)
	}
	return member
}
