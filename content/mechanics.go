package content

import "github.com/fraysim/fray/components"

// Formula is a sum or a test, such as "attack + roll(0, 4)" or "hp < max_hp * 50%". "" is left out.
//
// Some keys of a file have two fields in Go, such as Damage and DamageFormula. A plain number goes to the
// first, and anything else to the second. It is an error to set both. Elsewhere a Formula may be a plain number.
type Formula string

// Resource is the definition of a pool that every character has.
type Resource struct {
	Max     Formula           `json:"max"`
	Start   *components.Fixed `json:"start,omitempty"` // nil is Max
	Regen   Formula           `json:"regen,omitempty"` // a tick
	Absorbs bool              `json:"absorbs,omitempty"`
}

// Reaction is the effects with which a condition's holder answers an event.
type Reaction struct {
	Event    components.Occurrence `json:"event"`
	Within   Formula               `json:"within,omitempty"` // hexes, for what happens nearby
	If       Formula               `json:"if,omitempty"`
	Chance   Formula               `json:"chance,omitempty"`
	Cooldown Formula               `json:"cooldown,omitempty"` // ticks
	Effects  []Effect              `json:"effects"`
}

// Effect is something that happens to characters. It has one verb: Damage, Heal, Gain, Apply, Remove,
// RemoveTagged, Push, Jump, Spawn, Use or Leave.
type Effect struct {
	Damage       Formula            `json:"damage,omitempty"`
	Heal         Formula            `json:"heal,omitempty"`
	Gain         map[string]Formula `json:"gain,omitempty"` // by resource, or "stamina"
	Apply        string             `json:"apply,omitempty"`
	Remove       string             `json:"remove,omitempty"`
	RemoveTagged string             `json:"-"` // a file's remove: {tagged: …}
	Push         Formula            `json:"push,omitempty"`
	Jump         components.Landing `json:"jump,omitempty"`
	Spawn        string             `json:"spawn,omitempty"`
	Use          string             `json:"use,omitempty"`
	Leave        bool               `json:"leave,omitempty"`

	Ticks     Formula `json:"ticks,omitempty"`     // with Apply
	Permanent bool    `json:"permanent,omitempty"` // with Apply
	Stacks    Formula `json:"stacks,omitempty"`    // with Apply or Remove
	Count     Formula `json:"count,omitempty"`     // with Spawn

	To     components.Recipient `json:"to,omitempty"`     // "" is the other party, or self if the event has none
	Within Formula              `json:"within,omitempty"` // hexes, for a group
	Around components.Recipient `json:"around,omitempty"` // "" is self
	Most   Formula              `json:"most,omitempty"`
	If     Formula              `json:"if,omitempty"`
	Chance Formula              `json:"chance,omitempty"`
}
