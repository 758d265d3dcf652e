package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These find a routed mover's way over the terrain, as if nobody else were on the board.

// findWay readies r.way for a step from a hex that isn't its goal, and reports whether there is any walk.
func (r *router) findWay(from grid.Point, shared *path.Walk) bool {
	way, walker := &r.way, &r.walker
	if way.Walk, way.Compass = nil, nil; !r.world.Grid.Terrain.Walled {
		return true
	}
	if shared != nil {
		if source, _ := shared.Nearest(from); source == way.Goal { // After a step, another source may be nearer.
			way.Walk = shared
			return true
		}
	}
	r.coverHex(way.Goal)
	if way.Compass = walker.KeptCompass(way.Goal, way.Class); way.Compass == nil {
		if !walker.Popular(from, way.Goal) && walker.Direct(way, from) {
			return true
		}
		if walker.Parted(from, way.Goal, way.Class) {
			return false
		}
		way.Compass = walker.CompassTo(way.Goal, way.Class)
	}
	return way.Compass.Steps(from) != 0
}

// cheapestSteps returns those that begin a cheapest walk from the hex that the way was found for.
func (r *router) cheapestSteps(from grid.Point) path.Directions {
	way, walker := &r.way, &r.walker
	steps := walker.Steps(way, from)
	if way.Walk != nil || way.Compass != nil || !walker.Terrain.Walled {
		return steps
	}
	other := steps.Without(steps.Straightest(from, way.Goal, way.Order)).First(way.Order)
	if other != 0 && !walker.Direct(way, from+other) { // It may have a walk as cheap all the same.
		way.Compass = walker.CompassTo(way.Goal, way.Class)
		return way.Compass.Steps(from)
	}
	return steps
}

// walkBetween returns the mover's walk from one hex of the board to another, or path.Endless. A shared walk, if any, chose that goal.
func (r *router) walkBetween(from, goal grid.Point, shared *path.Walk) int {
	if shared != nil {
		return shared.Remaining(from)
	}
	way := path.Way{Goal: goal, Class: r.way.Class}
	if !r.world.Grid.Terrain.Walled {
		return from.Distance(goal)
	}
	if from != goal && r.world.Grid.Terrain.Cost(from, way.Class) == 0 {
		return path.Endless
	}
	if r.walker.Direct(&way, from) {
		return from.Distance(goal)
	}
	r.coverHex(from)
	if r.coverHex(goal); r.walker.Parted(from, goal, way.Class) {
		return path.Endless
	}
	return r.walker.From(goal, way.Class, grid.BoardOrder).Remaining(from)
}
