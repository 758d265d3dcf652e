package content

import (
	"encoding/json"

	"github.com/fraysim/fray/components"
)

// Condition is the definition of a condition. It is computed if it has a When or a WhenFormula. Any condition can
// be stored. A field such as ToHitFormula stands in place of the constant before it: see [Formula].
type Condition struct {
	Extends                string                      `json:"extends,omitempty"`
	Tags                   []string                    `json:"tags,omitempty"`
	When                   *When                       `json:"when,omitempty"`
	WhenFormula            Formula                     `json:"-"`
	If                     Formula                     `json:"if,omitempty"`         // suspends it while false
	MaxStacks              int                         `json:"max_stacks,omitempty"` // 0 means 1
	Adds                   map[string]components.Fixed `json:"adds,omitempty"`       // to stats, and max_hp
	Multiplies             map[string]components.Fixed `json:"multiplies,omitempty"`
	ToHit                  components.Fixed            `json:"to_hit,omitempty"`
	ToHitFormula           Formula                     `json:"-"`
	Exposed                components.Fixed            `json:"exposed,omitempty"`
	ExposedFormula         Formula                     `json:"-"`
	DamageMult             *components.Fixed           `json:"damage_mult,omitempty"`
	DamageMultFormula      Formula                     `json:"-"`
	GuardMult              *components.Fixed           `json:"guard_mult,omitempty"`
	GuardMultFormula       Formula                     `json:"-"`
	DamageTakenMult        *components.Fixed           `json:"damage_taken_mult,omitempty"`
	DamageTakenMultFormula Formula                     `json:"-"`
	DamageTaken            Formula                     `json:"damage_taken,omitempty"`
	HPPerTick              int                         `json:"hp_per_tick,omitempty"` // negative hurts
	HPPerTickFormula       Formula                     `json:"-"`
	Prevents               []components.Action         `json:"prevents,omitempty"`
	PreventsTagged         []string                    `json:"prevents_tagged,omitempty"`
	Untargetable           bool                        `json:"untargetable,omitempty"`
	Taunts                 bool                        `json:"taunts,omitempty"`
	Zone                   bool                        `json:"zone,omitempty"`
	Reactions              []Reaction                  `json:"reactions,omitempty"`
	Data                   json.RawMessage             `json:"data,omitempty"`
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
	Stacks    int    `json:"stacks,omitempty"` // 0 means 1
}

// Outcome is the shifts that one result of a rolled attack causes.
type Outcome struct {
	Pressure      components.Fixed `json:"pressure,omitempty"`
	Control       components.Fixed `json:"control,omitempty"`
	SelfBalance   components.Fixed `json:"self_balance,omitempty"`
	TargetBalance components.Fixed `json:"target_balance,omitempty"`
	Data          json.RawMessage  `json:"data,omitempty"`
}
