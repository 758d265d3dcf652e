package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/sim"
)

// origin is who and what lies behind something that happens.
type origin struct {
	doer    *character // or nil
	faction string     // whose side it is done for
	skillID string
	card    *card  // if the skill was played as one
	cause   string // the condition whose reaction does it
	wave    int
	descent descent
	key     draw.Key
}

// descent is what led to something.
type descent struct {
	reactions []reactionID
	dying     *character // whose dying began it, and whom its heals can save
}

func (b *Battle) tickKey() draw.Key { return draw.Tick(b.seed, b.tick) }

func (b *Battle) originOf(played *card) origin {
	owner := played.owner
	return origin{doer: owner, faction: owner.faction, skillID: played.skillID, card: played, key: b.tickKey().Card(owner.id, played.key())}
}

func (o origin) reaching(someone *character, blow int) origin {
	o.key = o.key.Reaching(someone.id, blow)
	return o
}

// describe adds the fields that say where an event came from.
func (o origin) describe(event sim.Event) sim.Event {
	event.Source, event.Skill, event.Cause, event.Wave = idOf(o.doer), o.skillID, o.cause, o.wave
	if o.card != nil {
		return o.card.describe(event)
	}
	return event
}

// occurrence returns an event for reactions, with this as its cause.
func (o origin) occurrence(kind components.Occurrence, other *character, amount int) occurrence {
	return occurrence{kind: kind, other: other, amount: amount, skillID: o.skillID, descent: o.descent, key: o.key}
}

// reading returns that of the doer's formulas.
func (b *Battle) reading(from origin, other *character) reading {
	return reading{Battle: b, self: from.doer, other: other, skillID: from.skillID, key: from.key}
}

func (o origin) drawn() draw.Key { return o.key }

// inDrawnOrder returns a new list, by key.
func inDrawnOrder[T interface{ drawn() draw.Key }](items []T) []T {
	return slices.SortedStableFunc(slices.Values(items), func(one, other T) int { return cmp.Compare(one.drawn(), other.drawn()) })
}

// report is an event that waits for its place in drawn order.
type report struct {
	origin
	event sim.Event
}

func (b *Battle) emitInDrawnOrder(reports []report) {
	for _, each := range inDrawnOrder(reports) {
		b.emit(each.describe(each.event))
	}
}
