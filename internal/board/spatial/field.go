// Package spatial finds the best of many points, without looking at them all.
package spatial

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// Key ranks a point: a score in the high half, and its place in an order in the low half. Lower is better.
type Key uint64

// NoKey is worse than any point's key. Adding a distance to its score doesn't overflow.
const NoKey Key = 1 << 62

// NewKey returns the key of a point with a score.
func NewKey(score int, place uint32) Key { return Key(score)<<32 | Key(place) }

// Score returns the high half.
func (k Key) Score() int { return int(k >> 32) }

// Place returns the low half.
func (k Key) Place() uint32 { return uint32(k) }

// Field knows the nearest source of every hex in a box. It costs two passes over the box however many
// ask, so it suits a dense crowd.
type Field struct {
	layout grid.Layout // of the box with a rim, so that the passes need no edge cases
	cells  []Key
}

// Reset empties the field.
func (f *Field) Reset(box grid.Box) {
	box = box.Grown(1)
	area := box.Area()
	f.layout = box.Layout()
	f.cells = slices.Grow(f.cells[:0], area)[:area]
	f.cells[0] = NoKey
	for filled := 1; filled < area; filled *= 2 {
		copy(f.cells[filled:], f.cells[:filled])
	}
}

// Add adds a source inside the box.
func (f *Field) Add(at grid.Point, order grid.Order) {
	f.cells[f.layout.Index(at)] = Key(order.Key(at))
}

// Spread fills in the field. Every shortest path can take its southward and eastward steps first, so
// one pass each way is exact.
func (f *Field) Spread() {
	width := f.layout.Width
	for start := width; start+2*width <= len(f.cells); start += width {
		spreadEast(f.cells[start:start+width], f.cells[start-width:start])
	}
	for start := len(f.cells) - 2*width; start >= width; start -= width {
		spreadWest(f.cells[start:start+width], f.cells[start+width:start+2*width])
	}
}

const step Key = 1 << 32

func spreadEast(line, above []Key) {
	above = above[:len(line)]
	previous := NoKey
	for column := 1; column < len(line)-1; column++ {
		previous = min(min(line[column], min(above[column], above[column+1])+step), previous+step)
		line[column] = previous
	}
}

func spreadWest(line, below []Key) {
	below = below[:len(line)]
	previous := NoKey
	for column := len(line) - 2; column >= 1; column-- {
		previous = min(min(line[column], min(below[column], below[column-1])+step), previous+step)
		line[column] = previous
	}
}

// Nearest returns the distance and place of the source nearest to a point of the box, or NoKey.
func (f *Field) Nearest(at grid.Point) Key { return f.cells[f.layout.Index(at)] }
