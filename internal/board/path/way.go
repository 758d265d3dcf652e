package path

import "github.com/fraysim/fray/internal/board/grid"

// Way is the cheapest walks of one class to one goal, as a routed mover takes them. Of equal steps it takes
// the one that ends nearest the goal in a straight line, so a column keeps its heading.
type Way struct {
	Goal  grid.Point
	Class grid.Class
	Order grid.Order
	// Walk has the goal among its sources. It is nil if the mover has a walk that costs no more than its distance.
	Walk *Walk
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

// Flanks returns the two hexes that are next to both of two neighbours, in an order.
func Flanks(from, next grid.Point, order grid.Order) [2]grid.Point {
	q, r := next.Q()-from.Q(), next.R()-from.R()
	left, right := from+grid.Offset(q+r, -q), from+grid.Offset(-r, q+r)
	if order.Key(right) < order.Key(left) {
		return [2]grid.Point{right, left}
	}
	return [2]grid.Point{left, right}
}

// sectors has, by the signs of q, r and q+r, the two steps that a line with those signs lies between.
var sectors = [8][2]grid.Point{
	0b111: {grid.Offset(-1, 0), grid.Offset(0, -1)},
	0b101: {grid.Offset(-1, 0), grid.Offset(-1, 1)},
	0b100: {grid.Offset(0, 1), grid.Offset(-1, 1)},
	0b000: {grid.Offset(1, 0), grid.Offset(0, 1)},
	0b010: {grid.Offset(1, 0), grid.Offset(1, -1)},
	0b011: {grid.Offset(0, -1), grid.Offset(1, -1)},
}

// NearerTwo returns the first two of Ranked, as far as they are nearer the goal. If only one is, it is both.
func NearerTwo(from, goal grid.Point, order grid.Order) (first, second grid.Point) {
	q, r := goal.Q()-from.Q(), goal.R()-from.R()
	sector := &sectors[(q>>31&4|r>>31&2|(q+r)>>31&1)&7]
	first, second = from+sector[0], from+sector[1]
	if lead := second.Spacing(goal) - first.Spacing(goal); lead < 0 || lead == 0 && order.Key(second) < order.Key(first) {
		first, second = second, first
	}
	if q == 0 || r == 0 || q == -r {
		second = first
	}
	return first, second
}

// Next returns the next hex from one on the way that isn't the goal.
func (w *Walker) Next(way *Way, from grid.Point) grid.Point {
	if way.Walk != nil {
		return way.Walk.next(from, way.Goal, way.Order)
	}
	first, second := NearerTwo(from, way.Goal, way.Order)
	if !w.Terrain.Walled || w.plain(way, first) {
		return first
	}
	return second
}

func (w *Walker) plain(way *Way, at grid.Point) bool {
	return w.Terrain.Cost(at, way.Class) == 1 || at == way.Goal
}

// Direct reports whether Next gets from a hex to the goal with no Walk. It costs that distance.
func (w *Walker) Direct(way *Way, from grid.Point) bool {
	for from != way.Goal {
		first, second := NearerTwo(from, way.Goal, way.Order)
		if from = first; !w.plain(way, first) {
			if from = second; !w.plain(way, second) {
				return false
			}
		}
	}
	return true
}

// next returns the best neighbour on a cheapest walk to the nearest source, which is the goal.
func (w *Walk) next(from, goal grid.Point, order grid.Order) (best grid.Point) {
	here, least := w.cell(from), 0
	for _, step := range order.Steps() {
		if at := from + step; w.leads(here, at) && (best == 0 || at.Spacing(goal) < least) {
			best, least = at, at.Spacing(goal)
		}
	}
	return best
}

// AppendSteps appends, in an order, the neighbours that are on a cheapest walk from a point to its nearest source.
func (w *Walk) AppendSteps(hexes []grid.Point, from grid.Point, order grid.Order) []grid.Point {
	here := w.cell(from)
	for _, step := range order.Steps() {
		if w.leads(here, from+step) {
			hexes = append(hexes, from+step)
		}
	}
	return hexes
}

func (w *Walk) leads(here uint64, next grid.Point) bool {
	cell, cost := w.cells[w.layout.Index(next)], oneStep
	if w.sheet.costly && cell >= 2*oneStep {
		cost *= uint64(w.sheet.cost(next))
	}
	return cell != wall && cell+cost == here
}
