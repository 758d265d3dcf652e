package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These are the steps of a move towards a goal, by the rule movement: routed.

// Stay is why a move ends where it began.
type Stay uint8

// The causes. Only a routed move towards one goal, and a move with a group for its target, give any.
const (
	NoCause    Stay = iota
	Arrived         // it is on its goal, or next to one that it can't enter
	NoWalk          // no walk leads to its goal, and it is as near as it can get
	Obstructed      // an enemy is in its way, with no free path round
	GivesWay        // it waits for a target that is coming to meet it
	EmptyGroup
)

// towardsRouted takes the steps of a move. The target is ecs.None for a hex.
func (r *router) towardsRouted(steps *stride, goal grid.Point, target int32, known route) Stay {
	start, way := steps.at, &r.way
	way.Goal, r.rivals = goal, known.rivals
	if start == goal {
		return Arrived
	}
	if target != ecs.None && start.Distance(goal) > 1 && r.givesWay(target) {
		return GivesWay
	}
	if known.shared != nil && r.walker.Kept(known.sources) != known.shared {
		known.shared = nil
	}
	stay := Arrived
	if known.cutOff || !r.findWay(start, known.shared) {
		r.coverWalks()
		way.Goal, r.rivals, target, stay = r.walker.Closest(start, goal, way.Class, way.Order), noRivals, ecs.None, NoWalk
		if known.shared = nil; start == way.Goal {
			return stay
		}
		r.findWay(start, nil)
	}
	for {
		if steps.at.Distance(way.Goal) == 1 {
			if target == ecs.None {
				r.enter(steps, way.Goal, underWay)
			}
			return stay
		}
		if !r.enter(steps, r.step(steps), standing) || steps.left <= 0 || r.besideRival(steps.at) {
			return Obstructed
		}
		r.findWay(steps.at, known.shared)
	}
}

// enter takes a step, and reports whether the move may go on. Only its first step may be to an ally's hex,
// which it gets if that ally leaves, and then only if the ally is no more settled than the most.
func (r *router) enter(steps *stride, next grid.Point, most presence) bool {
	there := r.presenceAt(next)
	if there == nobody {
		return steps.take(next)
	}
	if steps.at == r.chooser.At {
		if r.obstacle = next; there <= most {
			steps.take(next)
		}
	}
	return false
}

// step returns the hex that the mover would go to next, which someone may be on. The goal isn't a neighbour.
func (r *router) step(steps *stride) grid.Point {
	from := steps.at
	next := r.walker.Next(&r.way, from)
	there := r.presenceAt(next)
	if there == underWay || there != nobody && there != enemy && r.setsOut(steps, next) {
		return next
	}
	if there != nobody && r.hemmedIn(from) {
		return next
	}
	if r.survey(from, next); r.ahead.first == len(r.ahead.hexes) {
		return next
	}
	ranked := path.Ranked(from, r.way.Goal, r.way.Order, false)
	if rank, found := r.detour(from, &ranked); found {
		return ranked[rank]
	}
	for _, at := range ranked {
		if r.passage(at) > 0 && r.leads(from, at) {
			return at
		}
	}
	return next
}

// setsOut reports whether the mover has been at rest, and so first tries whether the ally ahead sets out with it.
func (r *router) setsOut(steps *stride, next grid.Point) bool {
	world, row := r.world, r.chooser.Row
	return world.Book.Marching && steps.at == r.chooser.At && !world.Trails[row].Blocked && paceOf(world, row) == standing &&
		world.Grid.Terrain.Cost(next, steps.class) <= steps.left
}

func (r *router) hemmedIn(at grid.Point) bool {
	for _, step := range &grid.Steps {
		if r.passage(at+step) > 0 {
			return false
		}
	}
	return true
}
