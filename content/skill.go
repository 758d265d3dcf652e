package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Skill is the definition of a skill. It is timed if it has a Time, and whole-tick if not.
// A field such as DamageFormula stands in place of the constant before it: see [Formula].
type Skill struct {
	Name            string                      `json:"name,omitempty"`
	Extends         string                      `json:"extends,omitempty"`
	Action          components.Action           `json:"action"`
	Tags            []string                    `json:"tags,omitempty"`
	TickCost        int                         `json:"tick_cost,omitempty"` // ticks of wind-up
	TickCostFormula Formula                     `json:"-"`
	Time            components.Fixed            `json:"time,omitempty"` // seconds
	Channels        []components.Channel        `json:"channels,omitempty"`
	Stamina         components.Fixed            `json:"stamina,omitempty"`
	Cost            map[string]components.Fixed `json:"cost,omitempty"`     // by resource
	Cooldown        int                         `json:"cooldown,omitempty"` // ticks
	CooldownFormula Formula                     `json:"-"`
	Range           int                         `json:"range,omitempty"` // hexes
	RangeFormula    Formula                     `json:"-"`
	Reach           []components.Range          `json:"reach,omitempty"` // the closest and the furthest
	LineOfSight     bool                        `json:"line_of_sight,omitempty"`
	Hit             *components.Fixed           `json:"hit,omitempty"` // nil always lands
	HitFormula      Formula                     `json:"-"`
	Damage          int                         `json:"damage,omitempty"`
	DamageFormula   Formula                     `json:"-"`
	Strikes         []components.Fixed          `json:"strikes,omitempty"` // seconds from the start of its card
	Healing         int                         `json:"healing,omitempty"`
	HealingFormula  Formula                     `json:"-"`
	Area            int                         `json:"area,omitempty"` // hexes from the centre
	Shape           components.Shape            `json:"shape,omitempty"`
	FriendlyFire    bool                        `json:"friendly_fire,omitempty"`
	Homing          bool                        `json:"homing,omitempty"`
	Push            int                         `json:"push,omitempty"`     // hexes
	Distance        int                         `json:"distance,omitempty"` // hexes
	DistanceFormula Formula                     `json:"-"`
	IgnoresZones    bool                        `json:"ignores_zones,omitempty"`
	Defense         components.Fixed            `json:"defense,omitempty"`
	Outcome         string                      `json:"outcome,omitempty"`
	Steps           int                         `json:"steps,omitempty"` // rungs of the range ladder; negative closes
	Propagate       *bool                       `json:"propagate,omitempty"`
	Overlay         *Overlay                    `json:"overlay,omitempty"`
	Recover         components.Fixed            `json:"recover,omitempty"` // stamina
	Moves           *bool                       `json:"moves,omitempty"`
	Applies         *StoredCondition            `json:"applies,omitempty"`
	Effects         []Effect                    `json:"effects,omitempty"`
	Leaves          string                      `json:"leaves,omitempty"` // a terrain
	MaxInstances    int                         `json:"max_instances,omitempty"`
	Innate          bool                        `json:"innate,omitempty"`
	AlwaysAvailable bool                        `json:"always_available,omitempty"`
	Data            json.RawMessage             `json:"data,omitempty"`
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
	If        Formula              `json:"if,omitempty"`
	Target    components.Target    `json:"target,omitempty"`
	At        *hex.Hex             `json:"at,omitempty"` // for the target hex
	Criterion components.Criterion `json:"criterion,omitempty"`
	Filter    []Test               `json:"filter,omitempty"`
	Where     Formula              `json:"where,omitempty"`
	Prefer    Formula              `json:"prefer,omitempty"`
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
