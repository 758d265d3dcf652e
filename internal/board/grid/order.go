package grid

import "iter"

// Order is a way to settle ties between points: board order, as it looks once the board has been turned or flipped.
type Order uint8

// The orders. Each odd one is the reverse of the one before it.
const (
	BoardOrder Order = iota
	Reversed
	Orders = 12
)

// linear is a map of the plane that keeps the grid, as the images of (1, 0) and (0, 1).
type linear struct {
	q, r Point
}

func (l linear) point(p Point) Point { return Origin + Point(p.Q())*l.q + Point(p.R())*l.r }

// frames has, for each order, the map that turns it into board order, its inverse, and the steps in that order.
var frames = func() (frames [16]struct {
	to, from linear
	steps    [6]Point
	axes     [3][2]int // the coefficients of q and r in its own q, r and q+r
},
) {
	// An order compares one axis, and then another. Each pair is the coefficients of q and r.
	q, r, s := [2]int{1, 0}, [2]int{0, 1}, [2]int{-1, -1}
	for pair, axes := range [6][2][2]int{{r, q}, {r, s}, {q, r}, {q, s}, {s, q}, {s, r}} {
		for reversed, sign := range [2]int{1, -1} {
			a, b, c, d := sign*axes[1][0], sign*axes[1][1], sign*axes[0][0], sign*axes[0][1]
			frame, determinant := &frames[2*pair+reversed], a*d-b*c
			frame.axes = [3][2]int{{a, b}, {c, d}, {a + c, b + d}}
			frame.to = linear{q: Offset(a, c), r: Offset(b, d)}
			frame.from = linear{q: Offset(d*determinant, -c*determinant), r: Offset(-b*determinant, a*determinant)}
			for direction, step := range Steps {
				frame.steps[direction] = frame.from.point(Origin+step) - Origin
			}
		}
	}
	return frames
}()

// Key returns a number that is lower for the point that comes first. It is the point as this order sees the board.
func (o Order) Key(p Point) uint32 {
	if o == BoardOrder {
		return uint32(p)
	}
	return uint32(frames[o&15].to.point(p))
}

// Point undoes Key.
func (o Order) Point(key uint32) Point {
	if o == BoardOrder {
		return Point(key)
	}
	return frames[o&15].from.point(Point(key))
}

// Turn maps offsets in board order to offsets in this order.
func (o Order) Turn(offset Point) Point { return o.Point(uint32(Origin+offset)) - Origin }

// Bounds turns inclusive bounds on q, r and q+r into the bounds on those axes of the keys.
func (o Order) Bounds(low, high [3]int) (turnedLow, turnedHigh [3]int) {
	for turned, form := range &frames[o&15].axes {
		axis := (form[0]*form[0] + 2*form[1]*form[1]) - 1
		if turnedLow[turned], turnedHigh[turned] = low[axis], high[axis]; form[0]+form[1] < 0 {
			turnedLow[turned], turnedHigh[turned] = -high[axis], -low[axis]
		}
	}
	return turnedLow, turnedHigh
}

// Steps returns the offsets of the six neighbours, in this order.
func (o Order) Steps() *[6]Point { return &frames[o&15].steps }

// Ring yields the points at a distance from a centre, in an order. They may be far off the board.
func Ring(centre Point, distance int, order Order) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for down := -distance; down <= distance; down++ {
			first, last := max(-distance, -distance-down), min(distance, distance-down)
			stride := last - first
			if down == -distance || down == distance {
				stride = 1
			}
			for across := first; across <= last; across += stride {
				if !yield(centre + order.Turn(Offset(across, down))) {
					return
				}
			}
		}
	}
}
