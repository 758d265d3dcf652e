package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules/draw"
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
	if target != ecs.None && !known.cutOff && start.Distance(goal) > 1 && r.givesWay(target, known.shared) {
		return GivesWay
	}
	if known.shared != nil && !r.walker.StillKeeps(known.shared) {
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

// enter takes a step, and reports whether the move may go on. A marcher may go on through the hex of an ally who is
// under way. Only its first step may be to any other ally's, and only if that ally is no more settled than the most.
func (r *router) enter(steps *stride, next grid.Point, most presence) bool {
	there, first := r.presenceAt(next), steps.owed
	if there == nobody {
		return steps.take(next)
	}
	through := there == underWay && r.world.Book.Marching
	taken := (through || first && there <= most) && steps.take(next)
	if first {
		r.obstacle = next
	}
	return through && taken
}

// step returns the hex that the mover would go to next, which someone may be on. The goal isn't a neighbour.
func (r *router) step(steps *stride) grid.Point {
	from := steps.at
	beside := r.lookRound(from)
	var cheapest path.Directions // only for one in company
	if beside.has(underWay) || beside.has(waiting) {
		cheapest = r.cheapestSteps(from)
	}
	next := r.routeStep(steps, beside, cheapest)
	switch there := r.presenceAt(next); {
	case there == underWay && next != steps.at-r.heading(steps), there > underWay && !beside.has(nobody) && !beside.has(underWay):
	case there > underWay && there != enemy && r.setsOut(steps, next):
	case there > underWay && beside.has(waiting) && r.paceOf(r.chooser.Row) == waiting && drawsPatience(r.world, r.chooser.Row):
	case r.survey(from, next, beside):
		ranked := path.Ranked(from, r.way.Goal, r.way.Order, false)
		if rank, found := r.detour(from, beside, &ranked); found {
			next = ranked[rank]
		}
	}
	if steps.owed {
		r.chooseSecond(steps, next, cheapest)
	}
	return next
}

// routeStep returns the first hex of the route. Those in company pick it so that their files run side by side.
func (r *router) routeStep(steps *stride, beside presences, cheapest path.Directions) grid.Point {
	switch {
	case cheapest == 0:
		return r.walker.Next(&r.way, steps.at)
	case beside.has(waiting) || cheapest&(cheapest-1) == 0:
		return steps.at + cheapest.First(r.way.Order)
	}
	if heading := r.heading(steps); cheapest&path.DirectionOf(heading) != 0 && r.presenceAt(steps.at+heading) <= underWay {
		return steps.at + heading
	}
	return steps.at + cheapest.Straightest(steps.at, r.way.Goal, r.way.Order)
}

// heading returns the mover's last step, if it is under way, or 0.
func (r *router) heading(steps *stride) grid.Point {
	switch {
	case !steps.owed:
		return steps.at - steps.from
	case r.paceOf(r.chooser.Row) == underWay:
		return r.world.Trails[r.chooser.Row].Heading.Step()
	default:
		return 0
	}
}

// chooseSecond notes where one who is in company goes if its move is blocked.
func (r *router) chooseSecond(steps *stride, next grid.Point, cheapest path.Directions) {
	r.inCompany, r.firstStep = cheapest != 0, next
	terrain := r.world.Grid.Terrain
	most := steps.left
	if terrain.Costly {
		most = max(most, terrain.Cost(next, steps.class))
	}
	for rest := cheapest.Without(next - steps.at); rest != 0; rest = rest.Without(rest.First(r.way.Order)) {
		if at := steps.at + rest.First(r.way.Order); !terrain.Costly || terrain.Cost(at, steps.class) <= most {
			r.second = at
			return
		}
	}
	if !r.inCompany || r.presenceAt(next) > underWay {
		return
	}
	// A stream that has only one cheapest line, as round a corner, widens by those who lose their place in it.
	for rest := path.DirectionOf(next - steps.at).Flanks(); rest != 0; rest = rest.Without(rest.First(r.way.Order)) {
		at := steps.at + rest.First(r.way.Order)
		if cost := r.passage(at); cost > 0 && cost <= most {
			r.second = at
			return
		}
	}
}

// secondChoice returns that of a move whose steps are over, or 0. One of several steps may stop after the first.
func (r *router) secondChoice(steps *stride) grid.Point {
	switch {
	case !r.inCompany || steps.at == r.chooser.At:
		return 0
	case steps.at != r.firstStep:
		return r.firstStep
	default:
		return r.second
	}
}

// patience is how many decisions pass, on average, between one look for a way round and the next, in a queue.
const patience = 4

func drawsPatience(world *ecs.World, row int32) bool {
	world.NoteDraw()
	return !draw.For(world.Seed, world.Tick, draw.Queue).OneIn(patience, world.ID(row))
}

// setsOut reports whether the mover has been at rest, and so first tries whether the ally ahead sets out with it.
func (r *router) setsOut(steps *stride, next grid.Point) bool {
	world, row := r.world, r.chooser.Row
	return world.Book.Marching && steps.owed && !world.Trails[row].Blocked && r.paceOf(row) == standing &&
		world.Grid.Terrain.Cost(next, steps.class) <= steps.left
}
