package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
)

// Condition is the definition of a condition. It is computed if it has a When. Any condition can be stored.
type Condition struct {
	When            *When               `json:"when,omitempty"`
	ToHit           components.Fixed    `json:"to_hit,omitempty"`
	Exposed         components.Fixed    `json:"exposed,omitempty"`
	DamageMult      *components.Fixed   `json:"damage_mult,omitempty"`
	GuardMult       *components.Fixed   `json:"guard_mult,omitempty"`
	DamageTakenMult *components.Fixed   `json:"damage_taken_mult,omitempty"`
	HPPerTick       int                 `json:"hp_per_tick,omitempty"` // negative hurts
	Prevents        []components.Action `json:"prevents,omitempty"`
	Data            json.RawMessage     `json:"data,omitempty"`
}

// When holds while a measure is strictly below Below and strictly above Above, where those are given.
type When struct {
	Measure components.Measure `json:"measure"`
	Below   *components.Fixed  `json:"below,omitempty"`
	Above   *components.Fixed  `json:"above,omitempty"`
}

// StoredCondition is a condition that a character has, or is given, for some ticks or for good.
type StoredCondition struct {
	Condition string `json:"condition"`
	Ticks     int    `json:"ticks,omitempty"`
	Permanent bool   `json:"permanent,omitempty"`
}

// Outcome is the shifts that one result of a rolled attack causes.
type Outcome struct {
	Pressure      components.Fixed `json:"pressure,omitempty"`
	Control       components.Fixed `json:"control,omitempty"`
	SelfBalance   components.Fixed `json:"self_balance,omitempty"`
	TargetBalance components.Fixed `json:"target_balance,omitempty"`
	Data          json.RawMessage  `json:"data,omitempty"`
}
