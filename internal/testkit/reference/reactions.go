package reference

import (
	"slices"
	"strconv"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// occurrence is an event, as the holder of a reaction meets it.
type occurrence struct {
	kind     components.Occurrence
	other    *character
	amount   int
	distance int    // of something that happened nearby
	only     string // the one condition that it concerns, if it isn't for all
	skillID  string
	descent  descent
	key      draw.Key // of its cause
}

func (b *Battle) ownOccurrence(someone *character, kind components.Occurrence) occurrence {
	return occurrence{kind: kind, key: b.tickKey().Character(someone.id)}
}

// reactionID is a condition, and a place among its reactions.
type reactionID struct {
	condition string
	place     int
}

// answer is one holder's reaction to one event, waiting for the next wave.
type answer struct {
	origin
	content.Reaction
	id    reactionID
	held  holding
	event occurrence
}

func (c *character) listensFor(kind components.Occurrence) bool {
	return c.hasStarted && (!c.isDead || slices.Contains([]components.Occurrence{
		components.OccurrenceHit, components.OccurrenceMissed, components.OccurrenceStruck, components.OccurrenceAttacked,
		components.OccurrenceDamaged, components.OccurrenceDeath,
	}, kind))
}

// raise settles which of a character's reactions may answer an event. The character may be nobody.
func (b *Battle) raise(holder *character, event occurrence) {
	if !b.hasEffects || holder == nil || !holder.listensFor(event.kind) {
		return
	}
	for _, held := range b.standing(holder, func(held holding) bool { return held.Reactions != nil }) {
		for place, reaction := range held.Reactions {
			if reaction.Event != event.kind || event.only != "" && event.only != held.id {
				continue
			}
			id := reactionID{held.id, place}
			if within, err := strconv.Atoi(string(reaction.Within)); err == nil && event.distance > within || slices.Contains(event.descent.reactions, id) {
				continue
			}
			b.answers = append(b.answers, answer{Reaction: reaction, id: id, held: held, event: event, origin: origin{
				doer: holder, faction: holder.faction, cause: held.id, key: event.key.Answer(holder.id, draw.Reaction(held.id, place)),
				descent: descent{append(slices.Clone(event.descent.reactions), id), event.descent.dying},
			}})
		}
	}
}

// raiseNearby raises an event for those who pass, by their distance from the nearest of some hexes.
func (b *Battle) raiseNearby(event occurrence, passes func(*character) bool, hexes ...hex.Hex) {
	if !b.hasEffects {
		return
	}
	for _, listener := range keep(b.characters, passes) {
		if event.distance = listener.at.Distance(lowest(hexes, listener.at.Distance)[0]); event.distance <= limit.Distance {
			b.raise(listener, event)
		}
	}
}

// admit returns the effects of the waiting answers that fire, and starts their cooldowns.
func (b *Battle) admit(wave int) (calls []call) {
	for _, each := range inDrawnOrder(drain(&b.answers)) {
		holder, event := each.doer, each.event
		read := reading{
			Battle: b, self: holder, other: event.other, source: each.held.applier,
			skillID: event.skillID, amount: fixed(event.amount), key: each.key, answering: each.held,
		}
		switch count := (firing{holder, each.id}); {
		case holder.reactionCooldowns[each.id] > 0, b.scope.fired[count] == mostFirings:
		case event.distance > read.wholeOr(0, "within", each.Within, 1, limit.Distance), !read.holds("if", each.If), !read.isLucky(each.Chance):
		default:
			b.scope.fired[count]++
			holder.reactionCooldowns[each.id] = read.wholeOr(0, "cooldown", each.Cooldown, 0, limit.Ticks)
			each.wave = wave
			b.emit(each.describe(sim.Event{Type: sim.EventReaction, Target: idOf(event.other), Reaction: event.kind}))
			calls = append(calls, call{origin: each.origin, effects: each.Effects, event: event.kind, read: read})
		}
	}
	return calls
}
