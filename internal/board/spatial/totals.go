package spatial

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
)

// Totals gives the sum of the distances from any hex to some characters, in constant time. A distance is half
// the sum of those along the three axes, so each axis has a table of prefix sums.
type Totals struct {
	axes [3]axisTotals
}

type axisTotals struct {
	low  int
	upTo []prefix // of those at or below each coordinate from low
}

type prefix struct {
	count, sum int64
}

func axesOf(at grid.Point) [3]int { return [3]int{at.Q(), at.R(), at.Q() + at.R()} }

// Build fills the tables for some rows, of which there must be at least one.
func (t *Totals) Build(rows []int32, positions []components.Position) {
	box := grid.EmptyBox()
	for _, row := range rows {
		box = box.With(positions[row].At)
	}
	low, high := axesOf(grid.At(box.MinQ, box.MinR)), axesOf(grid.At(box.MaxQ, box.MaxR))
	for index := range t.axes {
		axis, length := &t.axes[index], high[index]-low[index]+1
		axis.low, axis.upTo = low[index], slices.Grow(axis.upTo[:0], length)[:length]
		clear(axis.upTo)
	}
	for _, row := range rows {
		for index, value := range axesOf(positions[row].At) {
			t.axes[index].upTo[value-low[index]].count++
		}
	}
	for index := range t.axes {
		var running prefix
		for place, here := range t.axes[index].upTo {
			running = prefix{count: running.count + here.count, sum: running.sum + here.count*int64(low[index]+place)}
			t.axes[index].upTo[place] = running
		}
	}
}

// From returns the sum of the distances from a hex.
func (t *Totals) From(at grid.Point) (total int64) {
	for index, value := range axesOf(at) {
		axis := &t.axes[index]
		all, below := axis.upTo[len(axis.upTo)-1], prefix{}
		if value >= axis.low {
			below = axis.upTo[min(value-axis.low, len(axis.upTo)-1)]
		}
		total += int64(value)*(2*below.count-all.count) + all.sum - 2*below.sum
	}
	return total / 2
}
