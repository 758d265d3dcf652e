package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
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

// Event is an event as the engine records it. Source and Target are rows, which hold until the next tick begins.
type Event struct {
	Source, Target int32
	From, To       grid.Point
	Amount         int32 // damage, healing, cards cancelled, the due tick, or the previous range
	Chance         int32
	Slot           int32
	Skill          uint16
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

// Clear forgets the events.
func (l *Log) Clear() { l.Events = l.Events[:0] }

// Append adds the events of another log.
func (l *Log) Append(other *Log) { l.Events = append(l.Events, other.Events...) }

// Add records an event, and returns it for the caller to fill in. It returns nil if the kind isn't wanted.
func (l *Log) Add(kind Kind, source, target int32) *Event {
	if !l.Wanted.Has(kind) {
		return nil
	}
	l.Events = append(l.Events, Event{})
	event := &l.Events[len(l.Events)-1]
	event.Kind, event.Source, event.Target = kind, source, target
	return event
}

// Extend returns room for some events. It still holds old ones, so the caller sets every field that their kind has, and both hexes.
func (l *Log) Extend(count int) []Event {
	first := len(l.Events)
	l.Events = slices.Grow(l.Events, count)[:first+count]
	return l.Events[first:]
}

// AddFor is Add for an event of a card.
func (l *Log) AddFor(kind Kind, card *components.Card, target int32) *Event {
	event := l.Add(kind, card.Owner, target)
	if event != nil {
		event.Skill, event.Slot, event.Beat = card.Skill, card.Slot, card.Start
	}
	return event
}

// Note records an event that has a detail at most.
func (l *Log) Note(kind Kind, source, target int32, detail uint16) {
	if event := l.Add(kind, source, target); event != nil {
		event.Detail = detail
	}
}

// Between sets an event's hexes, and like With does nothing to nil. A hex that it doesn't have is 0.
func (e *Event) Between(from, to grid.Point) *Event {
	if e != nil {
		e.From, e.To = from, to
	}
	return e
}

// With sets an event's amount and detail.
func (e *Event) With(amount int32, detail uint16) *Event {
	if e != nil {
		e.Amount, e.Detail = amount, detail
	}
	return e
}
