package sim

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// Status is what Decision does with a slot.
type Status string

// The statuses.
const (
	Selected Status = "selected"
	Rejected Status = "rejected"
	Skipped  Status = "skipped"
)

// Explanation is what a character will decide in the coming tick, and why.
type Explanation struct {
	Character components.CharacterID `json:"character"`
	Reason    Reason                 `json:"reason,omitempty"` // set if it doesn't decide at all; every slot is then skipped
	Text      string                 `json:"text,omitempty"`
	Slots     []Verdict              `json:"slots"`
}

// Verdict is Decision's answer for one slot.
type Verdict struct {
	Slot   components.SlotID `json:"slot"`
	Skill  string            `json:"skill"`
	Status Status            `json:"status"`
	Reason Reason            `json:"reason,omitempty"` // if rejected
	// Text gives the actual values, as in "nearest enemy is 4 away, range is 2". The wording may change.
	Text      string                 `json:"text"`
	Card      *Card                  `json:"card,omitempty"`      // if selected
	Trigger   *content.Trigger       `json:"trigger,omitempty"`   // the first that failed
	Test      *content.Test          `json:"test,omitempty"`      // the filter's first test that left nobody
	Formula   *Failure               `json:"formula,omitempty"`   // the "if" or "where" that failed
	Candidate components.CharacterID `json:"candidate,omitempty"` // whom the values are of
	// InTheWay is whoever holds the hex that a selected routed move wants next.
	InTheWay components.CharacterID `json:"in_the_way,omitempty"`
	// Actual and Required are the two numbers that were compared, where there were two: ticks of
	// cooldown, stamina, a resource, hexes, a share of a maximum, or places in [components.Ladder].
	Actual   components.Fixed `json:"actual"`
	Required components.Fixed `json:"required"`
}

// Failure is a formula that was false, and the values of the battle that it read.
type Failure struct {
	Formula content.Formula `json:"formula"`
	Values  []Reading       `json:"values"`
}

// Reading is one value that a formula read.
type Reading struct {
	Name   string           `json:"name"` // as the formula has it, such as "other.mana"
	Value  components.Fixed `json:"value"`
	IsTest bool             `json:"is_test,omitempty"` // its value is then 1 or 0
}

// Bounds are the lowest and the highest that a number can come to, whatever is rolled.
type Bounds struct {
	Low  components.Fixed `json:"low"`
	High components.Fixed `json:"high"`
}

// ExpectedEffect is one effect of a card on one recipient, if the card lands. It leaves out the reactions that would follow.
type ExpectedEffect struct {
	Skill   string                 `json:"skill"`
	Slot    components.SlotID      `json:"slot"`
	Verb    string                 `json:"verb"`              // as a file has it, such as "damage" or "apply"
	Subject string                 `json:"subject,omitempty"` // the resource, condition, tag, archetype or skill that the verb names
	Target  components.CharacterID `json:"target"`
	Amount  Bounds                 `json:"amount"` // of damage, healing, the resource, stacks, hexes or spawns
	Chance  Bounds                 `json:"chance"`
	Text    string                 `json:"text"` // the wording may change
}

// Preview is what playing a card would do, if nobody else did anything new.
type Preview struct {
	Card        Card             `json:"card"`
	Stamina     components.Fixed `json:"stamina"` // its cost
	StaminaLeft components.Fixed `json:"stamina_left"`
	Cooldown    int              `json:"cooldown"`
	Ranges      []ProjectedRange `json:"ranges"`            // one for each engagement, from the first
	Overlaps    []Card           `json:"overlaps"`          // the owner's other cards that share a beat with it
	Attacks     []Account        `json:"attacks"`           // every attack of the owner's that would land, this card's or not
	Costs       []Resource       `json:"costs,omitempty"`   // each with the card's cost as its Value
	Effects     []ExpectedEffect `json:"effects,omitempty"` // of every card of the owner's
}

// ProjectedRange is where a character's own cards would leave one engagement.
type ProjectedRange struct {
	Opponent  components.CharacterID `json:"opponent"`
	Present   components.Range       `json:"present"`
	Projected components.Range       `json:"projected"`
}

// Account itemises the blow of an attack or a charge, or the damage of an effect, on one target.
type Account struct {
	Source  components.CharacterID `json:"source"`
	Target  components.CharacterID `json:"target"`
	Skill   string                 `json:"skill"`
	Slot    components.SlotID      `json:"slot"`
	Beat    int                    `json:"beat"`
	Blow    int                    `json:"blow,omitempty"` // a place in the skill's strikes
	Chance  components.Fixed       `json:"chance"`
	Damage  int                    `json:"damage"`            // if it hits
	Outcome string                 `json:"outcome,omitempty"` // empty in a preview
	// In a preview, a formula that rolls has its lowest value. These are then the same with the highest, if they differ.
	MostChance components.Fixed `json:"most_chance,omitempty"`
	MostDamage int              `json:"most_damage,omitempty"`
	// ChanceTerms add up to Chance. DamageTerms are the base damage, then its multipliers in order, each
	// once for each of its stacks, and then each damage_taken.
	ChanceTerms []Term `json:"chance_terms"`
	DamageTerms []Term `json:"damage_terms"`
	// Chain is the effects and reactions that the blow set off, each followed by those that it set off in turn. It
	// has only the types of event that the battle records, and stops at any other. It is empty in a preview.
	Chain []Link `json:"chain,omitempty"`
}

// Link is one event of a chain. The depth is 1 for what the blow itself set off.
type Link struct {
	Event Event `json:"event"`
	Depth int   `json:"depth"`
}

// TermKind is the kind of thing that a [Term] comes from.
type TermKind string

// The kinds of term.
const (
	TermBase        TermKind = "base"
	TermOverlay     TermKind = "overlay"
	TermCondition   TermKind = "condition"
	TermGuard       TermKind = "guard"
	TermRule        TermKind = "rule"         // min_hit or max_hit
	TermDamageTaken TermKind = "damage_taken" // its value replaces the damage so far
)

// Term is one line of an [Account].
type Term struct {
	Kind    TermKind               `json:"kind"`
	Name    string                 `json:"name"`             // the id of the skill, condition or rule
	Holder  components.CharacterID `json:"holder,omitempty"` // whose card or condition it is
	Value   components.Fixed       `json:"value"`
	Stacks  int                    `json:"stacks,omitempty"`  // if there are several
	Formula content.Formula        `json:"formula,omitempty"` // that gave the value
	Values  string                 `json:"values,omitempty"`  // that the formula read, as in "amount is 24 and armour is 4"
	Text    string                 `json:"text"`              // as in "advance ×1.10" or "stationary +10%"
}
