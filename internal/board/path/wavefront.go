package path

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// firstMargin is how far round its sources a search begins by covering.
const firstMargin = 12

// wavefront is a search outwards from some sources, by cost, that goes only as far as anyone has asked.
//
// It covers a box round its sources, which grows with the search, so a short walk is cheap on any board.
type wavefront[Cell uint8 | uint64] struct {
	sheet     *sheet
	unreached Cell     // and a wall is 0
	around    grid.Box // the sources
	margin    int
	box       grid.Box // its outermost cells are walls
	inner     grid.Box // the rest
	layout    grid.Layout
	cells     []Cell
	level     int         // every hex with a walk up to this is settled
	pending   [16][]int32 // reached cells, by the walk that they give their neighbours, modulo 16
	waiting   int         // how many those are
}

// begin leaves it to the caller to fill the cells of the sources.
func (w *wavefront[Cell]) begin(sheet *sheet, unreached Cell, sources []grid.Point) {
	w.sheet, w.unreached, w.around, w.margin, w.level, w.waiting = sheet, unreached, grid.EmptyBox(), firstMargin, 0, len(sources)
	for index := range w.pending {
		w.pending[index] = w.pending[index][:0]
	}
	for _, source := range sources {
		w.around = w.around.With(source)
	}
	w.box = grid.EmptyBox()
	w.cover()
	for _, source := range sources {
		w.pending[1] = append(w.pending[1], int32(w.layout.Index(source)))
	}
}

// cover grows the box to the margin, in place, from the last line to the first.
func (w *wavefront[Cell]) cover() {
	old, oldLayout := w.box, w.layout
	w.box = w.around.Grown(w.margin + 1).Within(w.sheet.box)
	w.layout, w.inner = w.box.Layout(), w.box.Grown(-1)
	w.cells = slices.Grow(w.cells[:old.Area()], w.box.Area()-old.Area())[:w.box.Area()]
	for r := w.box.MaxR; r >= w.box.MinR; r-- {
		first := grid.At(w.box.MinQ, r)
		line := w.cells[w.layout.Index(first):][:w.layout.Width]
		switch {
		case r == w.box.MinR || r == w.box.MaxR:
			clear(line)
		case r <= old.MinR || r >= old.MaxR:
			w.draw(line, first)
		default:
			start, end := old.MinQ+1-w.box.MinQ, old.MaxQ-w.box.MinQ
			copy(line[start:end], w.cells[oldLayout.Index(grid.At(old.MinQ+1, r)):])
			w.draw(line[:start], first)
			w.draw(line[end:], grid.At(old.MaxQ, r))
		}
		line[0], line[len(line)-1] = 0, 0
	}
	for _, cells := range &w.pending {
		for index, cell := range cells {
			cells[index] = int32(w.layout.Index(old.Point(int(cell))))
		}
	}
}

// draw fills part of a line with walls and unreached cells.
func (w *wavefront[Cell]) draw(cells []Cell, first grid.Point) {
	unreached := w.unreached
	for index, cost := range w.sheet.costs[w.sheet.layout.Index(first):][:len(cells)] {
		cells[index] = Cell((uint(cost)+255)>>8) * unreached
	}
}

// advance settles the hexes whose walk is one longer, and reports whether there was anywhere left to go from.
// Reach appends the neighbours of a frontier that are reached for the first time.
func (w *wavefront[Cell]) advance(reach func(frontier, queue []int32) []int32) bool {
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
	*next = reach(frontier, *next)
	w.waiting += len(*next) - first - len(frontier)
	if w.sheet.costly {
		*next = w.postponeCostly(*next, first)
	} else { // Two lists will do, so the emptied one is used again.
		w.pending[w.level&15], w.pending[(w.level+2)&15] = w.pending[(w.level+2)&15], w.pending[w.level&15]
	}
	return true
}

// postponeCostly moves the new cells that cost more than 1 to later levels.
func (w *wavefront[Cell]) postponeCostly(next []int32, kept int) []int32 {
	// A cell's line is its index over the width, which this multiplication gives exactly.
	const precision = 40
	costs, perLine := w.sheet.costs[w.sheet.layout.Index(grid.At(w.box.MinQ, w.box.MinR)):], 1<<precision/uint64(w.layout.Width)+1
	wider := w.sheet.layout.Width - w.layout.Width
	for _, cell := range next[kept:] {
		if cost := int(costs[int(cell)+int(uint64(cell)*perLine>>precision)*wider]); cost > 1 {
			w.pending[(w.level+cost)&15] = append(w.pending[(w.level+cost)&15], cell)
		} else {
			next[kept] = cell
			kept++
		}
	}
	return next[:kept]
}
