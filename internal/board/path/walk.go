package path

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// A cell of a Walk is the steps from the nearest source plus one, then that source's place in the order.
const (
	wall      uint64 = 0
	oneStep   uint64 = 1 << 32
	unreached uint64 = 1 << 62
)

// Walk is a breadth-first search over the terrain from some sources, taken only as far as anyone has
// asked. Every mover that heads for those sources shares it.
type Walk struct {
	box        grid.Box
	layout     grid.Layout
	order      grid.Order
	neighbours [6]int32 // offsets between cells, in the order
	cells      []uint64
	queue      []int32 // every cell reached, by steps
	head       int     // the cells from here on are the frontier
}

func (w *Walk) reset(box grid.Box, blank []uint64, order grid.Order) {
	if w.box != box || len(w.queue) > len(blank)/8 {
		w.cells = append(w.cells[:0], blank...)
	} else {
		for _, cell := range w.queue {
			w.cells[cell] = unreached
		}
	}
	w.box, w.layout, w.order, w.queue, w.head = box, box.Layout(), order, w.queue[:0], 0
	for direction, step := range grid.Steps {
		w.neighbours[direction] = int32(w.layout.Index(grid.Origin+order.Turn(step)) - w.layout.Index(grid.Origin))
	}
}

// Add adds a source, before the walk is first asked anything.
func (w *Walk) Add(source grid.Point) {
	cell := w.layout.Index(source)
	w.cells[cell] = oneStep | uint64(w.order.Key(source))
	w.queue = append(w.queue, int32(cell))
}

// extend goes one step further, and reports whether there was anywhere left to go from.
func (w *Walk) extend() bool {
	frontier, length := w.queue[w.head:], len(w.queue)
	queue, cells, width := slices.Grow(w.queue, 6*len(frontier)+8), w.cells, int32(w.layout.Width)
	queue = queue[:cap(queue)]
	for _, cell := range frontier {
		above, level, below := (*[2]uint64)(cells[cell-width:]), (*[3]uint64)(cells[cell-1:]), (*[2]uint64)(cells[cell+width-1:])
		onward, found, count := level[1]+oneStep, (*[8]int32)(queue[length:]), uint64(0)
		// Writing every time and counting only the new cells leaves no branch to mispredict.
		reach := func(neighbour *uint64, index int32) {
			before := *neighbour
			*neighbour, found[count&7] = min(before, onward), index
			count += before / unreached
		}
		reach(&above[0], cell-width)
		reach(&above[1], cell-width+1)
		reach(&level[0], cell-1)
		reach(&level[2], cell+1)
		reach(&below[0], cell+width-1)
		reach(&below[1], cell+width)
		length += int(count)
	}
	w.head, w.queue = len(w.queue), queue[:length]
	return len(frontier) > 0
}

// Nearest returns the source with the shortest walk from a point, and whether there is any.
func (w *Walk) Nearest(from grid.Point) (grid.Point, bool) {
	cell := w.layout.Index(from)
	for w.cells[cell] == unreached {
		if !w.extend() {
			return from, false
		}
	}
	return w.order.Point(uint32(w.cells[cell])), true
}

// Waypoint returns the hex some steps along the route to the nearest source, from a point that has one.
//
// That source is also the nearest from every hex on a shortest walk to it, so the walk of many sources
// gives the same route as a walk of that one would.
func (w *Walk) Waypoint(from grid.Point, steps int) grid.Point {
	cell := int32(w.layout.Index(from))
	for ; steps > 0 && w.cells[cell] >= 2*oneStep; steps-- {
		direction, onward := 0, w.cells[cell]-oneStep
		for w.cells[cell+w.neighbours[direction]] != onward {
			direction++
		}
		cell += w.neighbours[direction]
		from += w.order.Turn(grid.Steps[direction])
	}
	return from
}

// First returns the wanted hex with the shortest walk from the sources, and whether there is any.
func (w *Walk) First(wanted func(grid.Point) bool) (grid.Point, bool) {
	width := w.box.Width()
	for w.extend() {
		best, found := grid.Point(0), false
		for _, cell := range w.queue[w.head:] {
			at := grid.At(w.box.MinQ+int(cell)%width, w.box.MinR+int(cell)/width)
			if (!found || w.order.Key(at) < w.order.Key(best)) && wanted(at) {
				best, found = at, true
			}
		}
		if found {
			return best, true
		}
	}
	return 0, false
}
