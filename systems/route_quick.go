package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
)

// routeToNearest finishes the card of a move of one step, at a nearest enemy that isn't a neighbour. On a walled board, a walk has chosen that enemy.
func (p *planner) routeToNearest(card *components.Card, slot *rules.Slot, walk *path.Walk, from grid.Point, team uint8) {
	if p.router.stepQuickly(card, walk, from, team) {
		return
	}
	var attempt Attempt
	attempt.Card.Target, attempt.Card.Locked = card.Target, card.Locked
	p.Begin(card.Owner)
	p.aimMove(&attempt, slot, route{shared: walk, rivals: anyEnemy})
	if card.Locked, card.Detail = attempt.Card.Locked, attempt.Card.Detail; attempt.Moves > 0 {
		slow(card, attempt.Moves)
	}
}

// stepQuickly is a fast path of towardsRouted for such a move. It settles the cards of the bulk of an army, who
// follow or wait with no look ahead, and reports whether this is one of them.
func (r *router) stepQuickly(card *components.Card, walk *path.Walk, from grid.Point, team uint8) bool {
	r.notePaces()
	world, paces := r.world, r.paceList.paces
	trail, other := &world.Trails[card.Owner], &world.Trails[card.Target]
	if len(paces) == 0 || trail.Aim == other.From || other.Aim == trail.From {
		return false
	}
	beside := r.neighbours(from, team)
	moving, queued := beside.with(underWay), beside.with(waiting)
	if moving|queued == 0 {
		return false
	}
	order, own, passable := world.Order(team), paces[card.Owner+1], beside.with(nobody)|moving
	cheapest, heading := path.NearerSteps(from, card.Locked), grid.Point(0)
	if walk != nil {
		cheapest = walk.Steps(from)
	}
	if own == underWay {
		heading = trail.Heading.Step()
	}
	step := cheapest.First(order)
	if queued == 0 {
		if step = heading; cheapest&passable&path.DirectionOf(heading) == 0 {
			step = cheapest.Straightest(from, card.Locked, order)
		}
	}
	wanted, cost := path.DirectionOf(step), 1
	others, flanks := cheapest&^wanted, passable
	if walk != nil {
		cost, others, flanks = r.affordable(card.Owner, from, step, others, flanks)
	}
	follows := wanted&moving != 0 && step != -heading
	if !follows && (wanted&passable != 0 || !r.waits(card.Owner, own, beside, cost)) {
		return false
	}
	second := others.First(order)
	if second == 0 && follows {
		for flanks &= wanted.Flanks(); flanks != 0 && !world.Grid.Terrain.Open(from+flanks.First(order)); {
			flanks = flanks.Without(flanks.First(order)) // It is off the board.
		}
		second = flanks.First(order)
	}
	card.Locked, card.Detail = from+step, uint8(grid.FacingOf(second))<<components.SecondDetail
	if world.Book.Facing {
		card.Detail |= uint8(grid.FacingOf(step))
	}
	if cost > 1 {
		slow(card, cost)
	}
	return true
}

// waits reports whether a mover takes the hex of an ally who isn't under way, without looking further.
func (r *router) waits(row int32, own presence, beside presences, cost int) bool {
	switch {
	case !beside.has(nobody) && !beside.has(underWay):
		return true
	case own == standing:
		return r.world.Book.Marching && cost == 1 && !r.world.Trails[row].Blocked
	default:
		return own == waiting && beside.has(waiting) && drawsPatience(r.world, row)
	}
}

// affordable returns what a step costs a mover, and those of two sets of steps that it can take for no more.
func (r *router) affordable(row int32, from, step grid.Point, first, second path.Directions) (int, path.Directions, path.Directions) {
	terrain, class := r.world.Grid.Terrain, r.world.Class(row)
	most, cheap := terrain.Cost(from+step, class), path.Directions(0)
	for rest := first | second&path.DirectionOf(step).Flanks(); rest != 0; rest &= rest - 1 {
		if cost := terrain.Cost(from+rest.First(grid.BoardOrder), class); cost > 0 && cost <= most {
			cheap |= rest & -rest
		}
	}
	return most, first & cheap, second & cheap
}
