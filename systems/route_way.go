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

// cheapestSteps appends the neighbours that are on any cheapest walk from the hex that the way was found for, in the mover's order.
func (r *router) cheapestSteps(hexes []grid.Point, from grid.Point) []grid.Point {
	way, terrain := &r.way, r.world.Grid.Terrain
	if way.Walk != nil {
		return way.Walk.AppendSteps(hexes, from, way.Order)
	}
	first, second := path.NearerTwo(from, way.Goal, way.Order)
	if terrain.Walled {
		if terrain.Cost(first, way.Class) != 1 {
			first = second
		}
		if terrain.Cost(second, way.Class) != 1 {
			second = first
		}
		if first != second && !r.walker.Direct(way, second) { // It may have a walk as cheap all the same.
			way.Walk = r.walker.To(way.Goal, way.Class)
			return way.Walk.AppendSteps(hexes, from, way.Order)
		}
	}
	switch {
	case first == second:
		return append(hexes, first)
	case way.Order.Key(first) < way.Order.Key(second):
		return append(hexes, first, second)
	default:
		return append(hexes, second, first)
	}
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
