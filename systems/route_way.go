package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These find a routed mover's way over the terrain, as if nobody else were on the board.

// findWay readies r.way for a step from a hex that isn't its goal, and reports whether there is any walk.
func (r *router) findWay(from grid.Point, shared *path.Walk) bool {
	way, walker := &r.way, &r.walker
	if way.Walk = nil; !r.world.Grid.Terrain.Walled {
		return true
	}
	if shared != nil {
		if source, _ := shared.Nearest(from); source == way.Goal { // After a step, another source may be nearer.
			way.Walk = shared
			return true
		}
	}
	r.coverHex(way.Goal)
	if way.Walk = walker.Kept(path.Sources{Hex: way.Goal, Class: way.Class}); way.Walk == nil {
		if !walker.Popular(from, way.Goal) && walker.Direct(way, from) {
			return true
		}
		if walker.Parted(from, way.Goal, way.Class) {
			return false
		}
		way.Walk = walker.To(way.Goal, way.Class)
	}
	return way.Walk.Remaining(from) != path.Endless
}

// leads reports whether an open neighbour is on any cheapest walk from the hex that the way was found for.
func (r *router) leads(from, next grid.Point) bool {
	way, terrain := &r.way, r.world.Grid.Terrain
	if way.Walk == nil {
		if next.Distance(way.Goal) >= from.Distance(way.Goal) || terrain.Cost(next, way.Class) != 1 {
			return false
		}
		if !terrain.Walled || r.walker.Direct(way, next) {
			return true
		}
		way.Walk = r.walker.To(way.Goal, way.Class)
	}
	return way.Walk.Leads(from, next)
}

// walkBetween returns the mover's walk from one hex of the board to another, or path.Endless.
func (r *router) walkBetween(from, goal grid.Point) int {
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
	r.coverHex(goal)
	return r.walker.From(goal, way.Class, grid.BoardOrder).Remaining(from)
}
