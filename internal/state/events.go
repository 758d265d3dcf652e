package state

import (
	"slices"

	"github.com/fraysim/fray/internal/grid"
)

// Kind is the type of an event.
type Kind uint8

// The kinds of event.
const (
	CardPlayed Kind = iota
	CardCancelled
	Healed
	Interrupted
	Charged
	Moved
	MoveBlocked
	Attacked
	Whiffed
	Pushed // the last kind that is of a card
	EngagementOpened
	EngagementClosed
	RangeChanged
	Pulsed
	ConditionGained
	ConditionLost
	Died
	Spawned
	Teleported
)

// Event is an event in 32 bytes. Source and Target are rows, which hold until the next tick begins.
type Event struct {
	Source, Target int32
	From, To       grid.Point
	Amount         int32 // damage, healing, cards cancelled, the due tick, or the previous range
	Chance         int32
	Skill, Slot    uint16
	Detail         uint16 // the outcome, the condition or the range
	Beat           uint8
	Kind           Kind
}

// Kinds is a set of kinds.
type Kinds uint32

// Has reports whether a kind is in the set.
func (k Kinds) Has(kind Kind) bool { return k&(1<<kind) != 0 }

// Log holds the events of the last tick, of the kinds that were asked for.
type Log struct {
	Wanted Kinds
	Events []Event
}

// Extend returns room for some events, which the caller fills in.
func (l *Log) Extend(count int) []Event {
	first := len(l.Events)
	l.Events = slices.Grow(l.Events, count)[:first+count]
	return l.Events[first:]
}

// Add records an event, if its kind is wanted.
func (l *Log) Add(event Event) {
	if l.Wanted.Has(event.Kind) {
		l.Events = append(l.Events, event)
	}
}
