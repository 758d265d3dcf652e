package path

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// Directions has a bit for some of grid.Steps.
type Directions uint8

// The low bits of a Compass's cell are Directions.
const (
	atGoal     = 1 << 6
	unsettled  = 1 << 7
	directions = atGoal - 1
)

// Compass is the steps that begin a cheapest walk to one goal, from each hex. It doesn't know how long the walks
// are, and so takes an eighth of the memory of a Walk: hundreds of goals can keep one each.
type Compass struct {
	wavefront[uint8]
}

func (c *Compass) reset(sheet *sheet, goal grid.Point) {
	c.begin(sheet, unsettled, []grid.Point{goal})
	c.cells[c.layout.Index(goal)] = atGoal
}

func (c *Compass) reach(frontier, queue []int32) []int32 {
	first, cells, width := len(queue), c.cells, int32(c.layout.Width)
	for _, cell := range frontier {
		above, beside, below := (*[2]uint8)(cells[cell-width:]), (*[3]uint8)(cells[cell-1:]), (*[2]uint8)(cells[cell+width-1:])
		reach := func(neighbour *uint8, index int32, back uint8) {
			if before := *neighbour; before >= unsettled {
				if *neighbour = before | back; before == unsettled {
					queue = append(queue, index)
				}
			}
		}
		reach(&above[0], cell-width, 1<<5)
		reach(&above[1], cell-width+1, 1<<4)
		reach(&beside[0], cell-1, 1<<3)
		reach(&beside[2], cell+1, 1<<2)
		reach(&below[0], cell+width-1, 1<<1)
		reach(&below[1], cell+width, 1<<0)
	}
	for _, cell := range queue[first:] {
		cells[cell] &^= unsettled
	}
	return queue
}

// Steps returns those from a point that the walker covers. There are none from the goal, or with no walk.
func (c *Compass) Steps(from grid.Point) Directions {
	for {
		if c.inner.Holds(from) {
			if cell := c.cells[c.layout.Index(from)]; cell < unsettled {
				return Directions(cell & directions)
			}
		}
		if !c.advance(c.reach) {
			return 0
		}
	}
}

// Waypoint returns the hex some steps along the route, or the goal if that is sooner, from a point that has a walk.
func (c *Compass) Waypoint(from grid.Point, steps int, order grid.Order) grid.Point {
	for ; steps > 0; steps-- {
		from += c.Steps(from).First(order)
	}
	return from
}

// firstSteps has the first step, in each order, of each set.
var firstSteps = func() (first [16][directions + 1]grid.Point) {
	for order := range grid.Order(grid.Orders) {
		for set := range first[order] {
			for _, step := range slices.Backward(order.Steps()[:]) {
				if set>>slices.Index(grid.Steps[:], step)&1 != 0 {
					first[order][set] = step
				}
			}
		}
	}
	return first
}()

// First returns the step that is first in an order, or 0 if there is none.
func (d Directions) First(order grid.Order) grid.Point { return firstSteps[order&15][d&directions] }

// flanksOf is by the place of a step in grid.Steps.
var flanksOf = [8]Directions{1<<1 | 1<<2, 1<<0 | 1<<3, 1<<0 | 1<<4, 1<<1 | 1<<5, 1<<2 | 1<<5, 1<<3 | 1<<4}

// Flanks returns the two steps on either side of a set of one.
func (d Directions) Flanks() Directions { return flanksOf[bits.TrailingZeros8(uint8(d))&7] }

// Without returns the set less one step.
func (d Directions) Without(step grid.Point) Directions { return d &^ DirectionOf(step) }

// DirectionOf returns the set of one step. It is empty for an offset that is none.
func DirectionOf(step grid.Point) Directions { return directionOfFacing[grid.FacingOf(step)&7] }

var directionOfFacing = [8]Directions{0, 1 << 3, 1 << 5, 1 << 4, 1 << 2, 1 << 0, 1 << 1}

// Straightest returns the step that ends nearest a goal in a straight line, and of several the first in an order.
// The set isn't empty.
func (d Directions) Straightest(from, goal grid.Point, order grid.Order) grid.Point {
	if d&(d-1) == 0 {
		return grid.Steps[bits.TrailingZeros8(uint8(d))]
	}
	best, least := Directions(0), 0
	for ; d != 0; d &= d - 1 {
		switch spacing := (from + grid.Steps[bits.TrailingZeros8(uint8(d))]).Spacing(goal); {
		case best == 0 || spacing < least:
			best, least = d&-d, spacing
		case spacing == least:
			best |= d & -d
		}
	}
	return best.First(order)
}

// nearerSteps is by the signs of q, r and q+r, each plus 1, at two bits each.
var nearerSteps = func() (table [64]Directions) {
	for _, offset := range grid.Discs[2] {
		for _, step := range grid.Steps {
			if goal := grid.Origin + offset; (grid.Origin + step).Distance(goal) < grid.Origin.Distance(goal) {
				table[signsOf(grid.Origin, goal)] |= DirectionOf(step)
			}
		}
	}
	return table
}()

func signsOf(from, goal grid.Point) int {
	sign := func(value int) int { return min(max(value, -1), 1) + 1 }
	q, r := goal.Q()-from.Q(), goal.R()-from.R()
	return (sign(q)<<4 | sign(r)<<2 | sign(q+r)) & 63
}

// NearerSteps returns the one or two steps that lower the distance to a goal.
func NearerSteps(from, goal grid.Point) Directions { return nearerSteps[signsOf(from, goal)] }
