package rules

import "slices"

// Action is a place in enum.Actions.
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
)

// Target is a place in enum.Targets.
type Target uint8

// The targets.
const (
	Enemy Target = iota
	Ally
	Self
	Focal
	Hex
)

// Criterion is a place in enum.Criteria.
type Criterion uint8

// The criteria.
const (
	Nearest Criterion = iota
	Furthest
	LowestHP
	HighestHP
	MostEnemiesNearby
	Criteria // how many there are
)

// Rungs is the length of the range ladder.
const Rungs = 9

// number returns the place of a checked value in its list.
func number[T comparable](values []T, value T) uint8 {
	return uint8(max(slices.Index(values, value), 0))
}
