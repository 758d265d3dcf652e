package rules

import (
	"slices"

	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Action is a place in vocabulary.Actions.
type Action uint8

// The actions.
const (
	Attack Action = iota
	Heal
	Move
	Charge
	Interrupt
	Guard
	Manoeuvre
	Cast
)

// Target is a place in vocabulary.Targets.
type Target uint8

// The targets.
const (
	Enemy Target = iota
	Ally
	Self
	Focal
	Hex
	Enemies // the whole group, for a move
	Allies
)

// IsGroup reports whether it is all of a scope, and not one character or hex.
func (t Target) IsGroup() bool { return t >= Enemies }

// Criterion is a place in vocabulary.Criteria.
type Criterion uint8

// The criteria that go by distance. Each of the others has a score.
const (
	Nearest Criterion = iota
	Furthest
)

// Descriptor returns all that is known of a criterion.
func (c Criterion) Descriptor() *vocabulary.Criterion { return vocabulary.CriterionAt(uint8(c)) }

// Rungs is the length of the range ladder.
const Rungs = 9

// number returns the place of a checked value in its list.
func number[T comparable](values []T, value T) uint8 {
	return uint8(max(slices.Index(values, value), 0))
}
