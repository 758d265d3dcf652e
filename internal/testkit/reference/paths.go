package reference

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// journey is one move being planned, with everyone else standing still.
type journey struct {
	*stride
	mover  *character
	target hex.Hex
}

// aimMove turns the hex that a move is aimed at into its destination. A slow step puts off a whole-tick move.
func (b *Battle) aimMove(move *card) {
	plan := journey{stride: b.beginStride(move), mover: move.owner, target: move.locked}
	switch {
	case move.aim == components.TargetSelf:
	case vocabulary.IsGroupTarget(move.aim):
		plan.moveByGroup()
	case b.isRouted() && move.Behavior == components.BehaviorAway:
		plan.asTrek().flee([]hex.Hex{plan.target})
	case b.isRouted():
		plan.asTrek().towards()
	case move.Behavior == components.BehaviorAway:
		plan.away()
	default:
		plan.towards()
	}
	if move.locked = plan.at; move.skill.Time == 0 {
		move.due = move.placed + min(plan.moves()*(move.due-move.placed+1)-1, limit.Ticks)
	}
}

func (j journey) moveByGroup() {
	var members []hex.Hex
	for _, member := range j.card.rivals {
		members = append(members, member.at)
	}
	if members != nil && j.card.Behavior == components.BehaviorAway {
		j.asTrek().flee(members)
	} else {
		j.approach(members)
	}
}

// canEnter counts the hex that the mover started on as free.
func (j journey) canEnter(at hex.Hex) bool { return at == j.mover.at || j.isFreeFor(j.mover.tags, at) }

func (j journey) towards() {
	for !j.isOver() {
		next, isFirst := j.stepTowards(j.at), j.spent == 0
		if next == j.at && isFirst && j.content.Rules.Marching {
			j.take(j.follow())
			return
		}
		if next == j.target && !j.canEnter(next) && !isFirst || !j.take(next) || next == j.target {
			return
		}
	}
}

func (j journey) stepTowards(from hex.Hex) hex.Hex {
	if j.definesSlowGround() {
		if route := j.route(from); len(route) > 0 && j.canEnter(route[0]) {
			return route[0]
		}
	}
	goal := j.waypoint(from)
	passable := func(at hex.Hex) bool { return at == goal && goal == j.target || j.canEnter(at) }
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

// route returns the hexes of the first cheapest walk to the target, or none if there is no walk.
func (j journey) route(from hex.Hex) (route []hex.Hex) {
	tags := j.mover.tags
	for walk := j.walks(tags, j.target); from != j.target && walk(from) != endless; route = append(route, from) {
		from = keep(j.neighbours(j.mover, from), func(next hex.Hex) bool {
			return next == j.target || j.cost(tags, next) > 0 && walk(next) == walk(from)-j.cost(tags, next)
		})[0]
	}
	return route
}

// waypoint returns the hex that a step searches for.
func (j journey) waypoint(from hex.Hex) hex.Hex {
	if j.isUneven() {
		if route := j.route(from); len(route) > j.content.Rules.Lookahead {
			return route[j.content.Rules.Lookahead-1]
		}
	}
	return j.target
}

// follow returns the hex of the ally to march after, or the mover's own.
func (j journey) follow() hex.Hex {
	goal := j.waypoint(j.mover.at)
	for _, next := range keep(j.neighbours(j.mover, j.mover.at), j.affords) {
		if holder := j.holder(next); holder != nil && j.mover.isAlly(holder) && next.Distance(goal) < j.mover.at.Distance(goal) {
			return next
		}
	}
	return j.mover.at
}

func (j journey) away() {
	for !j.isOver() && j.take(j.stepAway()) {
	}
}

func (j journey) stepAway() hex.Hex {
	best := append(keep(j.at.Neighbors(), j.canEnter), j.at)
	best = lowest(best, func(at hex.Hex) int { return -at.Distance(j.target) * len(keep(at.Neighbors(), j.canEnter)) })
	best = lowest(best, func(at hex.Hex) int { return -at.Distance(j.target) })
	best = lowest(best, func(at hex.Hex) int { return -max(at.Q-j.target.Q, j.target.Q-at.Q) })
	best = lowest(best, func(at hex.Hex) int { return -max(at.R-j.target.R, j.target.R-at.R) })
	return slices.MinFunc(best, func(one, other hex.Hex) int { return j.boardOrder(j.mover, one, other) })
}
