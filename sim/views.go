package sim

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Outcome is how a battle stands.
type Outcome string

// The outcomes.
const (
	Active  Outcome = "active"
	Victory Outcome = "victory"
	Draw    Outcome = "draw"
	Timeout Outcome = "timeout"
)

// Faction is one faction, and how many of it are alive.
type Faction struct {
	Name      string `json:"name"`
	Team      string `json:"team"`
	Survivors int    `json:"survivors"`
}

// Character is a copy of a character's state at one moment.
type Character struct {
	ID           components.CharacterID `json:"id"`
	Name         string                 `json:"name"` // empty for a member of an army
	Faction      string                 `json:"faction"`
	Team         string                 `json:"team"`
	Archetype    string                 `json:"archetype"`
	At           hex.Hex                `json:"at"`
	HP           int                    `json:"hp"`
	MaxHP        int                    `json:"max_hp"`
	Stamina      components.Fixed       `json:"stamina"` // after paying for commanded cards
	MaxStamina   components.Fixed       `json:"max_stamina"`
	StaminaRegen components.Fixed       `json:"stamina_regen"`
	Balance      components.Fixed       `json:"balance"`
	Control      components.Control     `json:"control"`
}

// Stat is one of a character's stats.
type Stat struct {
	Name  string           `json:"name"`
	Base  components.Fixed `json:"base"`
	Value components.Fixed `json:"value"` // with its conditions
}

// Resource is one of a character's resources.
type Resource struct {
	Name  string           `json:"name"`
	Value components.Fixed `json:"value"` // after paying for commanded cards
	Max   components.Fixed `json:"max"`
}

// Slot is a copy of one entry of a character's skill list.
type Slot struct {
	ID       components.SlotID `json:"id"`
	Skill    string            `json:"skill"`
	Cooldown int               `json:"cooldown"` // ticks left
	Settings content.Settings  `json:"settings"` // resolved, as by [content.Set.ResolveSlot]
}

// Engagement is a copy of the duel between two adjacent enemies, as seen from A.
type Engagement struct {
	A        components.CharacterID `json:"a"`
	B        components.CharacterID `json:"b"`
	Range    components.Range       `json:"range"`
	Pressure components.Fixed       `json:"pressure"` // A's share; B has the rest
	Control  components.Fixed       `json:"control"`
}

// Card is a copy of a card on a timeline. An intent line runs from its owner to At.
type Card struct {
	Owner     components.CharacterID `json:"owner"`
	Skill     string                 `json:"skill"`
	Action    components.Action      `json:"action"`
	Slot      components.SlotID      `json:"slot"`
	Target    components.CharacterID `json:"target"` // 0 if it has none, or it has been removed
	At        hex.Hex                `json:"at"`     // the locked hex; for a move, its destination
	Due       int                    `json:"due"`    // the tick in which it acts
	Start     int                    `json:"start"`  // it covers the beats from Start up to End
	End       int                    `json:"end"`
	Commanded bool                   `json:"commanded"` // it can still be withdrawn; hide it from opponents
}

// SlotTally is the use that one slot has had.
type SlotTally struct {
	Character components.CharacterID `json:"character"`
	Slot      components.SlotID      `json:"slot"`
	Skill     string                 `json:"skill"`
	Played    int                    `json:"played"` // cards
	Damage    int64                  `json:"damage"`
}
