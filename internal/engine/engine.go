// Package engine is the contract between package sim and the systems. It is internal, so that neither
// has to export it. Characters are rows throughout.
package engine

import (
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// Engine plays the rules on one world.
type Engine interface {
	// Deploy fills an empty world with its content's characters.
	Deploy() error
	// Step plays one tick.
	Step()

	// Explain returns Decision's answer for each slot that it reaches.
	Explain(row int32) []Attempt
	// Try plans a commanded card, and changes nothing.
	Try(order Order) Attempt
	// Preview works out what a card that Try planned would do.
	Preview(card layout.Card) Preview
	// Account itemises the attack or charge behind an event of the last tick.
	Account(event state.Event) (Account, bool)

	// These carry out commands that have been checked.
	Play(card layout.Card)
	Spawn(recruit *rules.Recruit, faction uint8, at grid.Point) int32
	Remove(row int32)
	Teleport(row int32, to grid.Point)
	Hurt(row, amount int32)
	Heal(row, amount int32)
}

// Config sets up an engine.
type Config struct {
	Workers int
	// Hook, if set, runs a game's own systems of one phase.
	Hook func(Phase)
	// If Now is set, Timed is told how long each system took.
	Now   func() time.Time
	Timed func(system string, took time.Duration)
	// Tally, if set, is told of each card played and each blow dealt.
	Tally interface {
		Played(cards []layout.Card)
		Dealt(card *layout.Card, damage int32)
	}
}

// Phase is a point at which a game's own systems run.
type Phase uint8

// The phases.
const (
	BeforeDecision Phase = iota
	BeforeUpkeep
	AfterUpkeep
)

// Reason is the first check that a slot failed.
type Reason uint8

// The reasons, in the order of the checks.
const (
	Passed Reason = iota
	Disabled
	Prevented
	OnCooldown
	TriggerFailed
	NoStamina
	NoRoom
	NoTarget
	FilterFailed
	OutOfRange
	NoSight
	FullHealth
)

// Order is a commanded card.
type Order struct {
	Row    int32
	Slot   *rules.Slot
	Place  int        // in its list, or -1 for a spare slot
	Target int32      // or layout.None
	At     grid.Point // or 0
	Start  int        // or -1
}

// Attempt is what came of trying one slot.
type Attempt struct {
	Reason    Reason
	Card      layout.Card // if it passed
	Candidate int32       // the pick, or whoever the failed test is best shown on; or layout.None
	Trigger   int         // the one that failed
	Test      int         // the first of that trigger's or the filter's that left nobody, or -1
	Stamina   int32       // left before this card
	Projected uint8       // for a reach
	Condition uint8       // that prevents it
	Travelled bool        // there is no room because the timeline has a move or a charge
}

// Preview is what a timeline with one more card would do.
type Preview struct {
	Projected []uint8 // for each engagement, from the first
	Accounts  []Account
}

// Account is an attack or a charge on one target, with its terms.
type Account struct {
	Card                     layout.Card
	Target                   int32
	Chance                   components.Fixed
	Damage                   int32
	ChanceTerms, DamageTerms []Term
}

// TermKind is the kind of thing that a term comes from.
type TermKind uint8

// The kinds of term.
const (
	Base TermKind = iota
	Overlay
	Condition
	Guard
	Rule
)

// Term is one line of an account.
type Term struct {
	Kind   TermKind
	Name   string
	Holder int32
	Value  components.Fixed
}
