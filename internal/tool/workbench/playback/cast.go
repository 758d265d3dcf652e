package playback

import (
	"context"
	"fmt"
	"maps"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// Member is what is remembered of a character, alive or not.
type Member struct {
	ID      components.CharacterID `json:"id"`
	Label   string                 `json:"label"`
	Faction string                 `json:"faction"`
}

// Life is who a character is, and its time in the battle as far as that has been played.
type Life struct {
	Name      string `json:"-"`
	Archetype string `json:"-"`
	Arrives   int    `json:"arrives"`        // the first tick that it is on the board at
	Ends      *int   `json:"ends,omitempty"` // the tick in which it falls or leaves
	Leaves    bool   `json:"leaves,omitempty"`

	faction string
}

// Cast remembers everyone who has been in a battle, since events name the dead too.
type Cast struct {
	battle  *sim.Battle
	known   map[components.CharacterID]Life
	bearers map[string]int // of each name
	speaker *wording.Speaker
}

func newCast(battle *sim.Battle) *Cast {
	cast := &Cast{battle: battle, known: make(map[components.CharacterID]Life, battle.Population()), bearers: map[string]int{}}
	for character := range battle.Characters() {
		cast.admit(character, battle.Tick())
	}
	return cast
}

func (c *Cast) admit(character sim.Character, tick int) {
	if _, known := c.known[character.ID]; !known {
		c.known[character.ID] = Life{Name: character.Name, Archetype: character.Archetype, Arrives: tick, faction: character.Faction}
		c.bearers[character.Name]++
	}
}

// castEvents are those that the cast must hear of.
var castEvents = []sim.EventType{sim.EventSpawn, sim.EventDeath, sim.EventLeave}

// hear takes an event of the tick that a battle has just played.
func (c *Cast) hear(battle *sim.Battle, event *sim.Event) {
	if event.Type == sim.EventSpawn {
		character, _ := battle.Character(event.Source)
		character.ID = event.Source // It may have fallen at once.
		c.admit(character, battle.Tick())
	} else if life, known := c.known[event.Source]; known && (event.Type == sim.EventDeath || event.Type == sim.EventLeave) {
		tick := battle.Tick() - 1
		life.Ends, life.Leaves = &tick, event.Type == sim.EventLeave
		c.known[event.Source] = life
	}
}

// forget drops what was to happen from a tick on.
func (c *Cast) forget(tick int) {
	maps.DeleteFunc(c.known, func(_ components.CharacterID, life Life) bool { return life.Arrives > tick })
	for id, life := range c.known {
		if life.Ends != nil && *life.Ends >= tick {
			life.Ends = nil
			c.known[id] = life
		}
	}
}

// Life returns what is known of a character.
func (c *Cast) Life(id components.CharacterID) (Life, bool) {
	if character, alive := c.battle.Character(id); alive { // A replay's command can bring one with no event.
		c.admit(character, c.battle.Tick())
	}
	life, known := c.known[id]
	return life, known
}

// Best returns whoever ranks lowest, of all who are known. The living go first among equals, and then the lowest id.
func (c *Cast) Best(rank func(components.CharacterID, Life) (cost int, fits bool)) (best components.CharacterID) {
	least := 0
	for id, life := range c.known {
		cost, fits := rank(id, life)
		if !fits {
			continue
		}
		cost *= 2
		if _, alive := c.battle.Character(id); !alive {
			cost++
		}
		if best == 0 || cost < least || cost == least && id < best {
			best, least = id, cost
		}
	}
	return best
}

// mostScouted bounds the agent-ticks that are played in search of a newcomer.
const mostScouted = 20_000_000

// Scout plays the battle apart from the cursor, and tells the cast who arrives, until one of them is wanted.
func (c *Cursor) Scout(ctx context.Context, wanted func(components.CharacterID, Life) (int, bool)) error {
	run, err := NewRun(c.script)
	if err != nil {
		return err
	}
	for work := 0; work < mostScouted && !run.Ended() && ctx.Err() == nil && run.Advance() == nil; work += max(run.Battle.Population(), 200) {
		found := false
		for index := range run.Events {
			event := &run.Events[index]
			c.Cast.hear(run.Battle, event)
			_, fits := wanted(event.Source, c.Cast.known[event.Source])
			found = found || fits
		}
		if found {
			break
		}
	}
	return ctx.Err()
}

// Member returns a character's label and faction. The faction is empty for someone never seen.
func (c *Cast) Member(id components.CharacterID) Member {
	life, _ := c.Life(id)
	member := Member{ID: id, Label: Label(id, life.Name, life.Archetype), Faction: life.faction}
	if id == 0 {
		member.Label = ""
	} else if life.Name != "" && c.bearers[life.Name] > 1 {
		member.Label = Label(id, "", life.Name)
	}
	return member
}

// Label returns what the page calls a character.
func Label(id components.CharacterID, name, archetype string) string {
	switch {
	case name != "":
		return name
	case archetype != "":
		return fmt.Sprintf("%s #%d", archetype, id)
	default:
		return fmt.Sprintf("#%d", id)
	}
}
