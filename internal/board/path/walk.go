package path

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// A reached cell of a Walk is the walk to the nearest source plus one, then that source's place in the order.
const (
	wall      uint64 = 0
	oneStep   uint64 = 1 << 32
	unreached uint64 = 1 << 62
)

// Endless is the walk from a hex that has none.
const Endless = 1 << 29

// Walk is the cheapest walks of one class to some sources. Every mover that heads for those sources shares it.
// Entering a source counts as 1, whatever its terrain.
type Walk struct {
	wavefront[uint64]
	order grid.Order
}

func (w *Walk) reset(sheet *sheet, order grid.Order, sources []grid.Point) {
	w.order = order
	w.begin(sheet, unreached, sources)
	for _, source := range sources {
		w.cells[w.layout.Index(source)] = oneStep | uint64(order.Key(source))
	}
}

func (w *Walk) extend() bool { return w.advance(w.reach) }

// reach appends the neighbours of a frontier that are reached for the first time.
func (w *Walk) reach(frontier, queue []int32) []int32 {
	length, cells, width, level := len(queue), w.cells, int32(w.layout.Width), uint64(w.level+1)*oneStep
	queue = slices.Grow(queue, 6*len(frontier)+8)
	queue = queue[:cap(queue)]
	for _, cell := range frontier {
		above, beside, below := (*[2]uint64)(cells[cell-width:]), (*[3]uint64)(cells[cell-1:]), (*[2]uint64)(cells[cell+width-1:])
		onward, found, count := level|beside[1]%oneStep, (*[8]int32)(queue[length:]), uint64(0)
		// Writing every time and counting only the new cells leaves no branch to mispredict.
		reach := func(neighbour *uint64, index int32) {
			before := *neighbour
			*neighbour, found[count&7] = min(before, onward), index
			count += before / unreached
		}
		reach(&above[0], cell-width)
		reach(&above[1], cell-width+1)
		reach(&beside[0], cell-1)
		reach(&beside[2], cell+1)
		reach(&below[0], cell+width-1)
		reach(&below[1], cell+width)
		length += int(count)
	}
	return queue[:length]
}

// cell returns the cell of a point that the walker covers, once it is settled. That is wall if it has no walk.
func (w *Walk) cell(at grid.Point) uint64 {
	for {
		if w.inner.Holds(at) {
			if cell := w.cells[w.layout.Index(at)]; cell < unreached {
				return cell
			}
		}
		if !w.extend() {
			return wall
		}
	}
}

// Remaining returns the walk from a point to the nearest source, or Endless.
func (w *Walk) Remaining(from grid.Point) int {
	if cell := w.cell(from); cell != wall {
		return int(cell/oneStep) - 1
	}
	return Endless
}

// Within reports whether a point has a walk up to some length, and searches no further than that.
func (w *Walk) Within(from grid.Point, length int) bool {
	for w.level < length && w.extend() {
	}
	return w.box.Holds(from) && w.cells[w.layout.Index(from)]-oneStep < uint64(length+1)*oneStep
}

// Nearest returns the source with the cheapest walk from a point, and whether there is any.
func (w *Walk) Nearest(from grid.Point) (grid.Point, bool) {
	cell := w.cell(from)
	return w.order.Point(uint32(cell)), cell != wall
}

// Waypoint returns the hex some steps along the route to the nearest source, from a point that has one.
//
// That source is also the nearest from every hex on a cheapest walk to it, so the walk of many sources
// gives the same route as a walk of that one would.
func (w *Walk) Waypoint(from grid.Point, steps int, order grid.Order) grid.Point {
	for w.cell(from); steps > 0; steps-- {
		from += w.settledSteps(from).First(order)
	}
	return from
}

// steps returns those that begin a cheapest walk to the nearest source, from a point that has one.
func (w *Walk) steps(from grid.Point) Directions {
	w.cell(from)
	return w.settledSteps(from)
}

func (w *Walk) settledSteps(from grid.Point) (steps Directions) {
	index, width := w.layout.Index(from), w.layout.Width
	above, beside, below := (*[2]uint64)(w.cells[index-width:]), (*[3]uint64)(w.cells[index-1:]), (*[2]uint64)(w.cells[index+width-1:])
	around, here := [6]uint64{above[0], above[1], beside[0], beside[2], below[0], below[1]}, beside[1]
	if w.sheet.costly && here >= 3*oneStep { // Any less, and it is next to the source.
		for direction, cost := range w.sheet.costsAround(from) {
			around[direction] += uint64(cost)*oneStep - oneStep
		}
	}
	for direction, cell := range &around {
		_, differs := bits.Sub64(0, cell+oneStep-here, 0) // A branch here would often be mispredicted.
		steps |= Directions(1-differs) << direction
	}
	return steps
}

// First returns the wanted hex with the cheapest walk to the sources, and whether there is any. That hex may
// be blocked. The walk must be new.
func (w *Walk) First(wanted func(grid.Point) bool) (best grid.Point, found bool) {
	for more := true; more && !found; more = !found && w.extend() {
		for _, cell := range w.pending[(w.level+1)&15] {
			from := w.box.Point(int(cell))
			for _, step := range &grid.Steps {
				at := from + step
				if w.cells[w.layout.Index(at)]-oneStep >= unreached-oneStep && (!found || w.order.Key(at) < w.order.Key(best)) && wanted(at) {
					best, found = at, true
				}
			}
		}
	}
	return best, found
}

// AppendRing appends the hexes that are one step further than the last ring's, in no order. The first ring is the
// sources, and past the last it appends none. The class must pay 1 for every step, and nothing else may extend the walk.
func (w *Walk) AppendRing(hexes []grid.Point) []grid.Point {
	for _, cell := range w.pending[(w.level+1)&15] {
		hexes = append(hexes, w.box.Point(int(cell)))
	}
	w.extend()
	return hexes
}
