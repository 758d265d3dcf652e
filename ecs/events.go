package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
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
	Pushed
	EngagementOpened
	EngagementClosed
	RangeChanged
	Pulsed
	ConditionGained
	ConditionLost
	Died
	Spawned
	Teleported
	Cast
	Reacted
	Damaged
	Restored
	Absorbed
	Gained
	Applied
	Removed
	Jumped
	Left
	WavesCut
	TerrainChanged
	Ordered
	Arrived
)

// Event is an event as the engine records it. Source and Target are rows, which hold until the next tick begins.
type Event struct {
	Source, Target int32
	From, To       grid.Point
	Amount         int32 // damage, healing, cards cancelled, the due tick, the previous range, or stacks
	Chance         int32 // or ticks
	Slot           int32
	Skill          uint16
	Detail         uint16 // the outcome, the condition, the range, the resource, the occurrence, the terrain or the order
	Beat           uint8
	Blow           uint8
	Kind           Kind
	Cause          int32 // 1 + a place in the log's Causes, for an event that no card's own fields describe
}

// Cause is what an event of an effect or a command has besides.
type Cause struct {
	Skill     *rules.Skill
	Condition *rules.Condition // whose reaction it is
	Squad     string
	Amount    components.Fixed
	Wave      int32
	// The draw key of what happened, and that of what set it off.
	Key, Parent draw.Key
}

// Kinds is a set of kinds.
type Kinds uint64

// Has reports whether a kind is in the set.
func (k Kinds) Has(kind Kind) bool { return k&(1<<kind) != 0 }

// Log holds the events of the last tick, of the kinds that were asked for.
type Log struct {
	Wanted Kinds
	Events []Event
	Causes []Cause // Workers add none.

	byParent map[draw.Key][]int // the places of the first few events, once SetOffBy has been asked
	indexed  int
}

// Clear forgets the events.
func (l *Log) Clear() { l.Events, l.Causes, l.byParent, l.indexed = l.Events[:0], l.Causes[:0], nil, 0 }

// SetOffBy returns the places of the events whose cause has a parent.
func (l *Log) SetOffBy(parent draw.Key) []int {
	if l.byParent == nil {
		l.byParent = map[draw.Key][]int{}
	}
	for ; len(l.Causes) > 0 && l.indexed < len(l.Events); l.indexed++ {
		if cause := l.Events[l.indexed].Cause; cause > 0 {
			key := l.Causes[cause-1].Parent
			l.byParent[key] = append(l.byParent[key], l.indexed)
		}
	}
	return l.byParent[parent]
}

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

// Extend returns room for some events. It still holds old ones, so the caller sets every field that their kind has, both hexes, Blow and Cause.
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

// AddCaused is Add for an event of an effect or a command.
func (l *Log) AddCaused(kind Kind, source, target int32, cause Cause) *Event {
	event := l.Add(kind, source, target)
	if event != nil {
		l.Causes = append(l.Causes, cause)
		event.Cause = int32(len(l.Causes))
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
