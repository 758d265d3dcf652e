package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// brackets tell factions apart without color: a pair for each that a battle can have.
var brackets = strings.Fields(`() [] <> {} || // ** ++ == !! :: ~~ ^^ %% $$ &&`)

// colors are ANSI foregrounds. A faction named after one gets it, and the others take those left.
var colors = []struct{ name, code string }{
	{"blue", "94"}, {"red", "91"}, {"yellow", "33"}, {"green", "32"}, {"purple", "95"}, {"cyan", "36"},
}

// actor is a character as last seen. It outlives the character, whom the battle forgets.
type actor struct {
	sim.Character
	letter  rune
	faction int
	gone    bool
}

// cast is everyone who has taken part, in id order.
type cast struct {
	battle   *sim.Battle
	colorful bool
	factions []string
	actors   []*actor
	byID     map[components.CharacterID]*actor
}

func newCast(battle *sim.Battle, colorful bool) *cast {
	c := &cast{battle: battle, colorful: colorful, byID: map[components.CharacterID]*actor{}}
	c.refresh()
	return c
}

// admit adds the characters that are new.
func (c *cast) admit() {
	c.factions = c.factions[:0]
	for faction := range c.battle.Factions() {
		c.factions = append(c.factions, faction.Name)
	}
	for character := range c.battle.Characters() {
		if c.byID[character.ID] == nil {
			next := &actor{Character: character, letter: c.freeLetter(character), faction: slices.Index(c.factions, character.Faction)}
			c.actors, c.byID[character.ID] = append(c.actors, next), next
		}
	}
}

// refresh brings everyone up to date.
func (c *cast) refresh() {
	c.admit()
	for _, actor := range c.actors {
		if character, alive := c.battle.Character(actor.ID); alive {
			actor.Character = character
		} else {
			actor.HP, actor.gone = 0, true
		}
	}
}

// freeLetter prefers a character's initial.
func (c *cast) freeLetter(character sim.Character) rune {
	for _, letter := range strings.ToUpper(character.Name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if letter >= 'A' && letter <= 'Z' && !slices.ContainsFunc(c.actors, func(a *actor) bool { return a.letter == letter }) {
			return letter
		}
	}
	return '?'
}

// of returns an actor. In a replay, one can be spawned and killed before it is ever seen.
func (c *cast) of(id components.CharacterID) *actor {
	if known := c.byID[id]; known != nil {
		return known
	}
	return &actor{Character: sim.Character{ID: id, Archetype: "character"}}
}

func (c *cast) name(id components.CharacterID) string {
	return c.paint(c.of(id), strings.ReplaceAll(Name(c.of(id).Character), " ", unbroken))
}

func (c *cast) names(ids []components.CharacterID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = c.name(id)
	}
	return List(names)
}

// token is an actor's mark on the board, as in (A).
func (c *cast) token(a *actor) string {
	pair := brackets[a.faction%len(brackets)]
	return c.paint(a, fmt.Sprintf("%c%c%c", pair[0], a.letter, pair[1]))
}

func (c *cast) paint(a *actor, text string) string {
	if !c.colorful {
		return text
	}
	return "\x1b[" + c.color(a.faction) + "m" + text + "\x1b[0m"
}

func (c *cast) color(faction int) string {
	var spare []string
	for _, color := range colors {
		if c.factions[faction] == color.name {
			return color.code
		} else if !slices.Contains(c.factions, color.name) {
			spare = append(spare, color.code)
		}
	}
	if len(spare) == 0 {
		return "1"
	}
	return spare[faction%len(spare)]
}
