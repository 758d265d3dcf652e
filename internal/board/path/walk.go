package path

import (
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
	for part := range slices.Chunk(frontier, 512) { // Room for all that a whole frontier could reach would be mostly unused.
		queue = w.reachPart(part, queue)
	}
	return queue
}

func (w *Walk) reachPart(frontier, queue []int32) []int32 {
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
	if w.sheet.costly {
		for ; steps > 0; steps-- {
			from += w.Steps(from).First(order)
		}
		return from
	}
	wanted, index, width, cells := w.cell(from), w.layout.Index(from), w.layout.Width, w.cells
	for steps = min(steps, int(wanted/oneStep)-1); steps > 0; steps-- {
		wanted -= oneStep
		step := holding(cells, index, width, wanted).First(order)
		from, index = from+step, index+int(int32(step+1)>>16)*width+int(int16(step))
	}
	return from
}

// holding returns the neighbours of a cell that have some value, with no branch to mispredict.
func holding(cells []uint64, index, width int, value uint64) Directions {
	above, beside, below := (*[2]uint64)(cells[index-width:]), (*[3]uint64)(cells[index-1:]), (*[2]uint64)(cells[index+width-1:])
	return bit(above[0] == value) | bit(above[1] == value)<<1 | bit(beside[0] == value)<<2 |
		bit(beside[2] == value)<<3 | bit(below[0] == value)<<4 | bit(below[1] == value)<<5
}

func bit(so bool) Directions {
	if so {
		return 1
	}
	return 0
}

// Steps returns those that begin a cheapest walk to the nearest source, from a point that has one.
func (w *Walk) Steps(from grid.Point) Directions {
	here, index, width := w.cell(from), w.layout.Index(from), w.layout.Width
	if !w.sheet.costly || here < 3*oneStep { // With any less it is next to the source, which costs 1.
		return holding(w.cells, index, width, here-oneStep)
	}
	place, across := w.sheet.layout.Index(from), w.sheet.layout.Width
	cells, costs := w.cells, w.sheet.costs
	leads := func(down, right int) Directions {
		return bit(cells[index+down*width+right]+uint64(costs[place+down*across+right])*oneStep == here)
	}
	return leads(-1, 0) | leads(-1, 1)<<1 | leads(0, -1)<<2 | leads(0, 1)<<3 | leads(1, -1)<<4 | leads(1, 0)<<5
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
