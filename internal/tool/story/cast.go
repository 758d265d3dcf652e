package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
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
	conditions []string
	letter     rune
	faction    int
	stall      stall
	gone       bool
	left       bool // it went alive
}

// cast is everyone who has taken part.
type cast struct {
	battle   *sim.Battle
	colorful bool
	factions []string
	actors   []*actor // in id order, as are those present
	present  []*actor
	byID     map[components.CharacterID]*actor
}

func newCast(battle *sim.Battle, colorful bool) *cast {
	c := &cast{battle: battle, colorful: colorful, byID: map[components.CharacterID]*actor{}}
	c.refresh()
	return c
}

// admit adds the characters that are new, with any that some events spawned and that are already gone.
func (c *cast) admit(events []sim.Event) {
	c.nameFactions()
	for character := range c.battle.Characters() {
		c.add(character)
	}
	for _, e := range events {
		if e.Type == sim.EventSpawn {
			c.add(sim.Character{ID: e.Source, Faction: c.of(e.Target).Faction})
		}
	}
}

func (c *cast) nameFactions() {
	c.factions = c.factions[:0]
	for faction := range c.battle.Factions() {
		c.factions = append(c.factions, faction.Name)
	}
}

func (c *cast) add(character sim.Character) {
	if c.byID[character.ID] == nil {
		next := &actor{Character: character, letter: c.freeLetter(character), faction: max(0, slices.Index(c.factions, character.Faction))}
		c.actors, c.present, c.byID[character.ID] = append(c.actors, next), append(c.present, next), next
	}
}

// refresh brings everyone up to date.
func (c *cast) refresh() {
	c.admit(nil)
	for _, actor := range c.present {
		if character, alive := c.battle.Character(actor.ID); alive {
			actor.Character, actor.conditions = character, slices.Collect(c.battle.ConditionsOf(actor.ID))
		} else {
			actor.HP, actor.gone = 0, true
		}
	}
	c.present = slices.DeleteFunc(c.present, func(a *actor) bool { return a.gone })
}

// freeLetter takes the letters of the gone again, once all have been used.
func (c *cast) freeLetter(character sim.Character) rune {
	holders := c.actors
	if len(holders) >= maxCast {
		holders = c.present
	}
	return initial(character.Name, func(letter rune) bool {
		return slices.ContainsFunc(holders, func(a *actor) bool { return a.letter == letter })
	})
}

// initial returns a capital that isn't taken, from a name if it can.
func initial(name string, taken func(rune) bool) rune {
	for _, letter := range strings.ToUpper(name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if letter >= 'A' && letter <= 'Z' && !taken(letter) {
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
	return &actor{Character: sim.Character{ID: id}}
}

func (c *cast) name(id components.CharacterID) string {
	return c.paint(c.of(id).faction, strings.ReplaceAll(wording.Name(c.of(id).Character), " ", unbroken))
}

func (c *cast) names(ids []components.CharacterID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = c.name(id)
	}
	return wording.List(names)
}

// token is an actor's mark on the board, as in (A).
func (c *cast) token(a *actor) string {
	pair := brackets[a.faction%len(brackets)]
	return c.paint(a.faction, fmt.Sprintf("%c%c%c", pair[0], a.letter, pair[1]))
}

func (c *cast) paint(faction int, text string) string {
	if !c.colorful {
		return text
	}
	return "\x1b[" + c.color(faction) + "m" + text + "\x1b[0m"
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
