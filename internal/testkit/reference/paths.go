package reference

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// journey is one move being planned, with everyone else standing still.
type journey struct {
	*Battle
	mover  *character
	target hex.Hex
}

// destination returns the hex that a move locks.
func (b *Battle) destination(mover *character, move *card, behavior components.Behavior) hex.Hex {
	plan := journey{Battle: b, mover: mover, target: move.locked}
	switch {
	case move.aim == components.TargetSelf:
		return mover.at
	case behavior == components.BehaviorAway:
		return plan.away(move.distance)
	}
	to := plan.towards(move.distance)
	if to == mover.at && b.content.Rules.Marching {
		return plan.follow()
	}
	return to
}

// canEnter counts the hex that the mover started on as free.
func (j journey) canEnter(at hex.Hex) bool { return at == j.mover.at || j.isFree(at) }

func (j journey) towards(distance int) hex.Hex {
	at := j.mover.at
	for step := range distance {
		next := j.stepTowards(at)
		if next == j.target && !j.canEnter(next) {
			if step == 0 {
				return next
			}
			break
		}
		at = next
	}
	return at
}

func (j journey) stepTowards(from hex.Hex) hex.Hex {
	goal := j.waypoint(from)
	passable := func(at hex.Hex) bool { return at == j.target || j.canEnter(at) }
	steps := flood(from, j.content.Rules.Lookahead, passable)
	best := lowest(lowest(slices.Collect(maps.Keys(steps)), goal.Distance), func(at hex.Hex) int { return steps[at] })
	if best[0] == from {
		return from
	}
	for _, neighbour := range keep(j.neighbours(j.mover, from), passable) {
		onward := flood(neighbour, steps[best[0]]-1, passable)
		for _, at := range best {
			if _, reached := onward[at]; reached {
				return neighbour
			}
		}
	}
	return from
}

// waypoint returns the hex that a step searches for.
func (j journey) waypoint(from hex.Hex) hex.Hex {
	if len(j.blocked) == 0 {
		return j.target
	}
	walks := j.walks(j.target)
	if walk, exists := walks[from]; !exists || walk <= j.content.Rules.Lookahead {
		return j.target
	}
	for range j.content.Rules.Lookahead {
		from = keep(j.neighbours(j.mover, from), func(next hex.Hex) bool { return j.isOpen(next) && walks[next] < walks[from] })[0]
	}
	return from
}

// follow returns the hex of the ally to march after, or the mover's own.
func (j journey) follow() hex.Hex {
	goal := j.waypoint(j.mover.at)
	for _, next := range j.neighbours(j.mover, j.mover.at) {
		if holder := j.holder(next); holder != nil && j.mover.isAlly(holder) && next.Distance(goal) < j.mover.at.Distance(goal) {
			return next
		}
	}
	return j.mover.at
}

func (j journey) away(distance int) hex.Hex {
	at := j.mover.at
	for range distance {
		best := append(keep(at.Neighbors(), j.canEnter), at)
		best = lowest(best, func(at hex.Hex) int { return -at.Distance(j.target) * len(keep(at.Neighbors(), j.canEnter)) })
		best = lowest(best, func(at hex.Hex) int { return -at.Distance(j.target) })
		best = lowest(best, func(at hex.Hex) int { return -max(at.Q-j.target.Q, j.target.Q-at.Q) })
		best = lowest(best, func(at hex.Hex) int { return -max(at.R-j.target.R, j.target.R-at.R) })
		at = slices.MinFunc(best, func(one, other hex.Hex) int { return j.boardOrder(j.mover, one, other) })
	}
	return at
}
