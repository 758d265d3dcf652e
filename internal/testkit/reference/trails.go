package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
)

// trail is the last move that a character tried to make, by routed movement.
type trail struct {
	tick      int
	isBlocked bool
	heading   hex.Hex // one step, or zero if it didn't end straight along any
	seeks     bool    // it was a move towards a character
	from, aim hex.Hex // where it and that character stood
}

type pace int

const (
	atRest pace = iota
	underWay
	waiting
)

func (b *Battle) isRouted() bool { return b.content.Rules.Movement == components.MovementRouted }

func (b *Battle) paceOf(someone *character) pace {
	last := someone.trail
	windsMove := slices.ContainsFunc(someone.cards, func(held *card) bool { return held.placed < b.tick && held.is(components.ActionMove) })
	switch {
	case !b.isRouted() || !windsMove && (last == nil || last.tick < b.tick-1):
		return atRest
	case someone.wasBlocked():
		return waiting
	default:
		return underWay
	}
}

func (c *character) wasBlocked() bool { return c.trail != nil && c.trail.isBlocked }

// leaveTrails comes before anyone moves. A move that has no end is blocked.
func (b *Battle) leaveTrails(moves []*card, ends map[*card]hex.Hex) {
	for _, move := range moves {
		mover := move.owner
		end, arrives := ends[move]
		mover.trail = &trail{tick: b.tick, isBlocked: !arrives}
		for _, step := range (hex.Hex{}).Neighbors() {
			if hexes := mover.at.Distance(end); arrives && line(mover.at, end) == hex.At(step.Q*hexes, step.R*hexes) {
				mover.trail.heading = step
			}
		}
		if slices.Contains(b.characters, move.target) && slices.Contains(mover.slots, move.slot) && move.Behavior != components.BehaviorAway {
			mover.trail.seeks, mover.trail.from, mover.trail.aim = true, mover.at, move.target.at
		}
	}
}

// givesWay reports whether a mover stays, because it and its target have been seeking each other and are no nearer.
func (b *Battle) givesWay(mover, target *character) bool {
	own, other := mover.trail, target.trail
	if own == nil || other == nil || !own.seeks || !other.seeks || own.aim != other.from && other.aim != own.from || own.aim == target.at {
		return false
	}
	stream := draw.For(b.seed, b.tick, draw.Meeting)
	walk := b.walksTo(mover.tags, target.at)(mover.at)
	return stream.MeetingRank(mover.id) > stream.MeetingRank(target.id) && walk != endless && walk >= b.walksTo(mover.tags, own.aim)(own.from)
}
