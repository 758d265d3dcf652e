package spatial

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/vector"
)

// FieldRange is the distance from which a field knows nothing.
const FieldRange = 1000

// A cell of a field is the distance to a source, and then the way to it on the two axes that settle ties,
// so that the lowest cell is the best source. A step adds the same to any cell, which suits vector code.
const (
	axisBits   = 11
	axisMiddle = 1 << (axisBits - 1)
	onSource   = axisMiddle<<axisBits | axisMiddle
	outOfRange = FieldRange<<(2*axisBits) | onSource
	// markCell is the one of the cells before a line that nothing spreads from. It is onSource if the line has a source.
	markCell = vector.Lanes / 2
)

// Field knows the nearest source of every hex in a box. It costs a few passes over the box however many
// ask, so it suits a crowd.
type Field struct {
	layout     grid.Layout // of the box, with vector.Lanes cells before each line that stay out of range
	cells      []uint32
	lines, top int // how many, and the first one's r

	corner       grid.Point // of the first cell
	order        grid.Order
	major, minor grid.Point // the steps along the axes of ties
}

// Reset empties the field.
func (f *Field) Reset(box grid.Box, order grid.Order) {
	box.MaxQ = box.MinQ + (box.Width()+vector.Lanes-1)/vector.Lanes*vector.Lanes - 1
	box.MinQ -= vector.Lanes
	size := box.Area() + 1
	f.layout, f.lines, f.top, f.order = box.Layout(), box.MaxR-box.MinR+1, box.MinR, order
	f.corner, f.major, f.minor = grid.At(box.MinQ, box.MinR), order.Turn(grid.Offset(0, 1)), order.Turn(grid.Offset(1, 0))
	if size > cap(f.cells) {
		f.cells = make([]uint32, size+size/8) // The box grows a little as its crowd spreads.
	}
	f.cells = f.cells[:size]
	f.cells[0] = outOfRange
	for filled := 1; filled < size; {
		filled += copy(f.cells[filled:], f.cells[:min(filled, 2048)])
	}
}

// Add adds a source inside the box.
func (f *Field) Add(at grid.Point) {
	f.cells[f.layout.Index(at)], f.cells[(at.R()-f.top)*f.layout.Width+markCell] = onSource, onSource
}

// AddEnemies is Add for those of some characters who are alive and not of a team.
func (f *Field) AddEnemies(positions []components.Position, statuses []components.Status, team uint8) {
	cells, width, corner := f.cells, f.layout.Width, f.corner
	for index, position := range positions[:len(statuses)] {
		if status := &statuses[index]; status.Team != team && status.Alive() {
			offset := position.At - corner
			line := int(offset>>16) * width
			cells[line+int(offset&0xffff)], cells[line+markCell] = onSource, onSource
		}
	}
}

// cost returns what a cell adds to that of its neighbour at (q, r).
func (f *Field) cost(q, r int) uint32 {
	turned := grid.Point(f.order.Key(grid.At(q, r)))
	return uint32(1<<(2*axisBits) + turned.R()<<axisBits + turned.Q())
}

// Spread fills in the lines of the field from one r to another. Every shortest path from a source can take
// its steps along a line first, and then only go down or only go up.
func (f *Field) Spread(firstR, lastR int) {
	width, first, last := f.layout.Width, f.lines, -1
	line := func(number, shift int) []uint32 { return f.cells[number*width+vector.Lanes+shift:] }
	west, east := f.cost(-1, 0), f.cost(1, 0)
	for number := range f.lines {
		if f.cells[number*width+markCell] == onSource {
			vector.Spread(line(number, 0)[:width-vector.Lanes], west, east)
			first, last = min(first, number), number
		}
	}
	west, east = f.cost(0, -1), f.cost(1, -1)
	for number := first + 1; number <= lastR-f.top; number++ {
		vector.Relax(line(number, 0)[:width-vector.Lanes], line(number-1, 0), west, east)
	}
	west, east = f.cost(-1, 1), f.cost(0, 1)
	for number := last - 1; number >= firstR-f.top; number-- {
		vector.Relax(line(number, 0)[:width-vector.Lanes], line(number+1, -1), west, east)
	}
}

// Nearest returns the distance to the source nearest a point, and that source if the distance is below FieldRange.
func (f *Field) Nearest(at grid.Point) (distance int, source grid.Point) {
	const mask = 1<<axisBits - 1
	cell := grid.Point(f.cells[f.layout.Index(at)])
	return int(cell >> (2 * axisBits)), at + (cell>>axisBits&mask-axisMiddle)*f.major + (cell&mask-axisMiddle)*f.minor
}
