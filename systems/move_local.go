package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These are the steps of the rule movement: local.

func (r *router) awayLocally(steps *stride, threat grid.Point) {
	for steps.left > 0 && steps.take(r.mover.Away(steps.at, threat)) {
	}
}

func (r *router) towardsLocally(steps *stride, goal grid.Point, toHex bool, way route) {
	mover, terrain := &r.mover, r.world.Grid.Terrain
	if !r.world.Book.Marching && r.world.Grid.Boxed(steps.at) && steps.at.Distance(goal) > 1 {
		return
	}
	for steps.left > 0 {
		at, aim, next, first := steps.at, goal, steps.at, steps.at == mover.Start
		if terrain.Costly && !way.cutOff { // The search below counts steps, so it would cut across costly ground.
			if onward, found := r.waypoint(at, goal, 1, way.shared); found && mover.Free(onward) {
				next = onward
			}
		}
		if next == at {
			if terrain.Walled && !way.cutOff {
				aim, _ = r.waypoint(at, goal, mover.Lookahead, way.shared)
			}
			next = mover.Towards(at, aim, aim == goal)
		}
		if next == at && first && r.world.Book.Marching {
			steps.take(path.Nearer(at, aim, mover.Order, r.canFollow))
			return
		}
		if next == goal && !first && !(toHex && mover.Free(goal)) || !steps.take(next) || next == goal {
			return
		}
	}
}

// canFollow reports whether an ally is on a hex that the chooser could enter.
func (r *router) canFollow(at grid.Point) bool {
	cell := r.world.Grid.Cell(at)
	return cell != 0 && cell.Team() == r.chooser.Team && r.world.Grid.Terrain.Cost(at, r.mover.Class) > 0
}

// waypoint returns the hex some steps along the route on a walled board, or the goal if there is no walk.
func (r *router) waypoint(from, goal grid.Point, steps int, shared *path.Walk) (grid.Point, bool) {
	walker, order, class := &r.walker, r.chooser.Order, r.mover.Class
	if shared != nil {
		if source, _ := shared.Nearest(from); source == goal { // After a step, another source may be nearer.
			return shared.Waypoint(from, steps, order), true
		}
	}
	r.coverHex(goal)
	compass := walker.KeptCompass(goal, class)
	if compass == nil {
		if !walker.Popular(from, goal) {
			if waypoint, open := walker.Straight(from, goal, class, order, steps); open {
				return waypoint, true
			}
		}
		compass = walker.CompassTo(goal, class)
	}
	if from != goal && compass.Steps(from) == 0 {
		return goal, false
	}
	return compass.Waypoint(from, steps, order), true
}
