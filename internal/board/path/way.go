package path

import "github.com/fraysim/fray/internal/board/grid"

// Way is the cheapest walks of one class to one goal, as a routed mover takes them. Of equal steps it takes
// the one that ends nearest the goal in a straight line, so a column keeps its heading.
type Way struct {
	Goal  grid.Point
	Class grid.Class
	Order grid.Order
	// Both of these are nil if the mover has a walk that costs no more than its distance.
	Walk    *Walk // whose nearest source is the goal
	Compass *Compass
}

// Ranked returns the neighbours of a hex from the nearest to a point in a straight line, or from the furthest.
func Ranked(from, point grid.Point, order grid.Order, furthest bool) (hexes [6]grid.Point) {
	var spacings [6]int
	for count, step := range order.Steps() {
		place, spacing := count, (from + step).Spacing(point)
		if furthest {
			spacing = -spacing
		}
		for ; place > 0 && spacings[place-1] > spacing; place-- {
			hexes[place], spacings[place] = hexes[place-1], spacings[place-1]
		}
		hexes[place], spacings[place] = from+step, spacing
	}
	return hexes
}

// Steps returns those that begin a cheapest walk, from a hex on the way that isn't the goal. On a walled board,
// with neither Walk nor Compass, only the Straightest of them is sure to.
func (w *Walker) Steps(way *Way, from grid.Point) Directions {
	switch {
	case way.Walk != nil:
		return way.Walk.Steps(from)
	case way.Compass != nil:
		return way.Compass.Steps(from)
	}
	steps := NearerSteps(from, way.Goal)
	for rest := steps; rest != 0 && w.Terrain.Walled; rest &= rest - 1 {
		if at := from + rest.First(grid.BoardOrder); w.Terrain.Cost(at, way.Class) != 1 && at != way.Goal {
			steps &^= rest & -rest
		}
	}
	return steps
}

// Next returns the next hex of the route, from one on the way that isn't the goal.
func (w *Walker) Next(way *Way, from grid.Point) grid.Point {
	return from + w.Steps(way, from).Straightest(from, way.Goal, way.Order)
}

// Direct reports whether Next gets from a hex to the goal of a way that has neither Walk nor Compass. It costs that distance.
func (w *Walker) Direct(way *Way, from grid.Point) bool {
	for from != way.Goal {
		steps := w.Steps(way, from)
		if steps == 0 {
			return false
		}
		from += steps.Straightest(from, way.Goal, way.Order)
	}
	return true
}
