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

// firstMargin is how far round its sources a walk begins by covering.
const firstMargin = 12

// Walk is the cheapest walks of one class to some sources, worked out only as far as anyone has asked. Every
// mover that heads for those sources shares it. Entering a source counts as 1, whatever its terrain.
//
// It covers a box round its sources, which grows with the search, so a short walk is cheap on any board.
type Walk struct {
	sheet   *sheet
	order   grid.Order
	around  grid.Box // the sources
	margin  int
	box     grid.Box // its outermost cells are walls
	layout  grid.Layout
	cells   []uint64
	level   int         // every hex with a walk up to this is settled
	pending [16][]int32 // reached cells, by the walk that they give their neighbours, modulo 16
	waiting int         // how many those are
}

func (w *Walk) reset(sheet *sheet, order grid.Order, sources []grid.Point) {
	w.sheet, w.order, w.around, w.margin, w.level, w.waiting = sheet, order, grid.EmptyBox(), firstMargin, 0, len(sources)
	for index := range w.pending {
		w.pending[index] = w.pending[index][:0]
	}
	for _, source := range sources {
		w.around = w.around.With(source)
	}
	w.box = grid.EmptyBox()
	w.cover()
	for _, source := range sources {
		cell := w.layout.Index(source)
		w.cells[cell] = oneStep | uint64(order.Key(source))
		w.pending[1] = append(w.pending[1], int32(cell))
	}
}

// cover grows the box to the margin, in place, from the last line to the first.
func (w *Walk) cover() {
	old, oldLayout := w.box, w.layout
	w.box = w.around.Grown(w.margin + 1).Within(w.sheet.box)
	w.layout = w.box.Layout()
	w.cells = slices.Grow(w.cells[:old.Area()], w.box.Area()-old.Area())[:w.box.Area()]
	for r := w.box.MaxR; r >= w.box.MinR; r-- {
		first := grid.At(w.box.MinQ, r)
		line := w.cells[w.layout.Index(first):][:w.layout.Width]
		switch {
		case r == w.box.MinR || r == w.box.MaxR:
			clear(line)
		case r <= old.MinR || r >= old.MaxR:
			w.sheet.draw(line, first)
		default:
			start, end := old.MinQ+1-w.box.MinQ, old.MaxQ-w.box.MinQ
			copy(line[start:end], w.cells[oldLayout.Index(grid.At(old.MinQ+1, r)):])
			w.sheet.draw(line[:start], first)
			w.sheet.draw(line[end:], grid.At(old.MaxQ, r))
		}
		line[0], line[len(line)-1] = wall, wall
	}
	for _, cells := range &w.pending {
		for index, cell := range cells {
			cells[index] = int32(w.layout.Index(old.Point(int(cell))))
		}
	}
}

// extend settles the hexes whose walk is one longer, and reports whether there was anywhere left to go from.
func (w *Walk) extend() bool {
	if w.waiting == 0 {
		return false
	}
	if w.level++; w.level > w.margin && w.box != w.sheet.box {
		w.margin += w.margin / 2
		w.cover()
	}
	frontier, next := w.pending[w.level&15], &w.pending[(w.level+1)&15]
	w.pending[w.level&15] = frontier[:0]
	first := len(*next)
	*next = w.reach(frontier, *next)
	w.waiting += len(*next) - first - len(frontier)
	if w.sheet.costly {
		*next = w.postponeCostly(*next, first)
	} else { // Two lists will do, so the emptied one is used again.
		w.pending[w.level&15], w.pending[(w.level+2)&15] = w.pending[(w.level+2)&15], w.pending[w.level&15]
	}
	return true
}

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

// postponeCostly moves the new cells that cost more than 1 to later levels.
func (w *Walk) postponeCostly(next []int32, first int) []int32 {
	kept := next[:first]
	for _, cell := range next[first:] {
		if cost := w.sheet.cost(w.box.Point(int(cell))); cost > 1 {
			w.pending[(w.level+cost)&15] = append(w.pending[(w.level+cost)&15], cell)
		} else {
			kept = append(kept, cell)
		}
	}
	return kept
}

// cell returns the cell of a point that the walker covers, once it is settled. That is wall if it has no walk.
func (w *Walk) cell(at grid.Point) uint64 {
	for {
		if w.box.Grown(-1).Holds(at) {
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
	for here := w.cell(from); steps > 0 && here >= 2*oneStep; steps-- {
		for _, step := range order.Steps() {
			cell, cost := w.cells[w.layout.Index(from+step)], oneStep
			if w.sheet.costly && cell >= 2*oneStep {
				cost *= uint64(w.sheet.cost(from + step))
			}
			if cell+cost == here {
				from, here = from+step, cell
				break
			}
		}
	}
	return from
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
