package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Skill is the definition of a skill. It is timed if it has a Time, and whole-tick if not.
type Skill struct {
	Name            string               `json:"name,omitempty"`
	Action          components.Action    `json:"action"`
	TickCost        int                  `json:"tick_cost,omitempty"` // ticks of wind-up
	Time            components.Fixed     `json:"time,omitempty"`      // seconds
	Channels        []components.Channel `json:"channels,omitempty"`
	Stamina         components.Fixed     `json:"stamina,omitempty"`
	Cooldown        int                  `json:"cooldown,omitempty"` // ticks
	Range           int                  `json:"range,omitempty"`    // hexes
	Reach           []components.Range   `json:"reach,omitempty"`    // the closest and the furthest
	LineOfSight     bool                 `json:"line_of_sight,omitempty"`
	Hit             *components.Fixed    `json:"hit,omitempty"` // nil always lands
	Damage          int                  `json:"damage,omitempty"`
	Healing         int                  `json:"healing,omitempty"`
	Area            int                  `json:"area,omitempty"` // hexes from the centre
	FriendlyFire    bool                 `json:"friendly_fire,omitempty"`
	Homing          bool                 `json:"homing,omitempty"`
	Push            int                  `json:"push,omitempty"`     // hexes
	Distance        int                  `json:"distance,omitempty"` // hexes
	Defense         components.Fixed     `json:"defense,omitempty"`
	Outcome         string               `json:"outcome,omitempty"`
	Steps           int                  `json:"steps,omitempty"` // rungs of the range ladder; negative closes
	Propagate       *bool                `json:"propagate,omitempty"`
	Overlay         *Overlay             `json:"overlay,omitempty"`
	Recover         components.Fixed     `json:"recover,omitempty"` // stamina
	Moves           *bool                `json:"moves,omitempty"`
	Applies         *StoredCondition     `json:"applies,omitempty"`
	MaxInstances    int                  `json:"max_instances,omitempty"`
	Innate          bool                 `json:"innate,omitempty"`
	AlwaysAvailable bool                 `json:"always_available,omitempty"`
	Data            json.RawMessage      `json:"data,omitempty"`
	// Settings are the defaults of this skill's slots.
	Settings
}

// Overlay is what a manoeuvre does to the attacks that it overlaps.
type Overlay struct {
	ToHit      components.Fixed  `json:"to_hit,omitempty"`
	DamageMult *components.Fixed `json:"damage_mult,omitempty"`
	Defense    components.Fixed  `json:"defense,omitempty"`
}

// Slot is one entry of a skill list. A setting that it leaves out comes from the definition.
type Slot struct {
	Skill string `json:"skill"`
	Settings
}

// Settings say when a slot is used, and on what.
type Settings struct {
	Enabled   *bool                `json:"enabled,omitempty"`
	Triggers  []Trigger            `json:"triggers,omitempty"`
	Target    components.Target    `json:"target,omitempty"`
	At        *hex.Hex             `json:"at,omitempty"` // for the target hex
	Criterion components.Criterion `json:"criterion,omitempty"`
	Filter    []Test               `json:"filter,omitempty"`
	Behavior  components.Behavior  `json:"behavior,omitempty"`
	Start     *components.Fixed    `json:"start,omitempty"` // seconds
}

// Trigger holds if one character in its scope passes all its tests. Not inverts that answer.
type Trigger struct {
	Scope components.Target `json:"scope"`
	Tests []Test            `json:"tests"`
	Not   bool              `json:"not,omitempty"`
}

// Test is one question about a candidate. Its kind decides which field is the file's "value".
type Test struct {
	Kind      components.TestKind
	Distance  int               // in_range
	Share     components.Fixed  // hp_below, hp_above, stamina_below
	Condition string            // has
	Range     components.Range  // range_above, range_below
	Tag       string            // tagged
	Skill     string            // channeling, optional
	Action    components.Action // channeling, optional
	Not       bool
}
