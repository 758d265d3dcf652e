package path

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/vector"
)

// Batch is Mover.Towards for many movers at once, with no branch that depends on the board. Each looks
// grid.WindowRadius ahead, is of a class that can enter any free hex, and is at least two from its goal.
type Batch struct {
	searches vector.Searches
}

// BatchSize is the most movers in a batch.
const BatchSize = vector.MostSearches

// Heading is all that a step needs to know of where its goal is.
type Heading uint16

type heading struct {
	nearer [grid.WindowRadius]grid.Window // by at least 1, 2, 3 and 4
	free   grid.Window                    // the goal, if it is in the window
}

// Beyond this on an axis, going further changes nothing within a window.
const (
	farOnAxis = 2 * grid.WindowRadius
	axisSpan  = 2*farOnAxis + 1
)

var (
	headingNumbers [axisSpan * axisSpan * axisSpan]Heading
	headings       []heading
)

func init() {
	headings = []heading{{}}
	for q := -2 * farOnAxis; q <= 2*farOnAxis; q++ {
		for r := -2 * farOnAxis; r <= 2*farOnAxis; r++ {
			if number := &headingNumbers[headingIndex(q, r)]; *number == 0 {
				*number, headings = Heading(len(headings)), append(headings, newHeading(q, r))
			}
		}
	}
}

func newHeading(q, r int) heading {
	distance, found := grid.Origin.Distance(grid.At(q, r)), heading{}
	for by := 1; by <= min(grid.WindowRadius, distance); by++ {
		found.nearer[by-1] = within(q, r, distance-by)
	}
	if distance <= grid.WindowRadius {
		found.free |= grid.WindowBit(q, r)
	}
	return found
}

func headingIndex(q, r int) int {
	return (min(max(q, -farOnAxis), farOnAxis)*axisSpan+min(max(r, -farOnAxis), farOnAxis))*axisSpan + min(max(q+r, -farOnAxis), farOnAxis) + len(headingNumbers)/2
}

// HeadingOf returns the heading from one point to another.
func HeadingOf(from, goal grid.Point) Heading {
	return headingNumbers[headingIndex(int(goal&0xffff)-int(from&0xffff), int(goal>>16)-int(from>>16))]
}

// neighbours returns those of a window's centre, whose bits are in board order.
func neighbours(set grid.Window) Directions {
	return Directions(set>>16&3 | set>>27&4 | set>>28&8 | set>>39&48)
}

// Set gives one place of the batch a mover, with the free hexes round it. If enterable, the goal counts as free.
func (b *Batch) Set(place int, free grid.Window, towards Heading, enterable bool) {
	goal, nearer := &headings[towards], &b.searches.Nearer
	if enterable {
		free |= goal.free
	}
	place &= BatchSize - 1
	b.searches.Free[place] = uint64(free | grid.WindowCentre)
	nearer[0][place], nearer[1][place], nearer[2][place], nearer[3][place] = uint64(goal.nearer[0]), uint64(goal.nearer[1]), uint64(goal.nearer[2]), uint64(goal.nearer[3])
}

// Search finds the steps of the first movers.
func (b *Batch) Search(count int) { vector.Search(&b.searches, count) }

// Step returns the step that was found for one mover, which is 0 to stay.
func (b *Batch) Step(place int, order grid.Order) grid.Point {
	return neighbours(grid.Window(b.searches.Free[place&(BatchSize-1)])).First(order)
}
