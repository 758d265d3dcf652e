package grid

import "slices"

// Facing is the way to a neighbour, clockwise from east, which is 1. The zero Facing is none.
type Facing uint8

// Facings is how many there are.
const Facings = 6

var facingSteps = []Point{Offset(1, 0), Offset(0, 1), Offset(-1, 1), Offset(-1, 0), Offset(0, -1), Offset(1, -1)}

// FacingOf returns the way of a step, or none if it isn't one.
func FacingOf(step Point) Facing { return Facing(slices.Index(facingSteps, step) + 1) }

// FacingAlong returns the way from one point to another, or none if no one step, repeated, leads there.
func FacingAlong(from, to Point) Facing {
	distance := Point(from.Distance(to))
	for index, step := range facingSteps {
		if from+distance*step == to {
			return Facing(index + 1)
		}
	}
	return 0
}

// Step undoes FacingOf. It returns 0 for none, and for a number that is no facing.
func (f Facing) Step() Point {
	if f == 0 || f > Facings {
		return 0
	}
	return facingSteps[f-1]
}

// Angle returns how many sixths of a turn from the front one point is seen from another. Between two, it is the smaller.
func (f Facing) Angle(from, to Point) (angle int) {
	q, r := to.Q()-from.Q(), to.R()-from.R()
	along := [Facings]int{2*q + r, q + 2*r, r - q, -2*q - r, -q - 2*r, q - r}
	for turn, greatest := 0, 0; f != 0 && turn <= Facings/2; turn++ {
		if product := max(along[(int(f)-1+turn)%Facings], along[(int(f)-1+Facings-turn)%Facings]); product > greatest {
			angle, greatest = turn, product
		}
	}
	return angle
}
