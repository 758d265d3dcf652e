package grid

// Facing is the way to a neighbour, clockwise from east, which is 1. The zero Facing is none.
type Facing uint8

// Facings is how many there are.
const Facings = 6

var facingSteps = []Point{Offset(1, 0), Offset(0, 1), Offset(-1, 1), Offset(-1, 0), Offset(0, -1), Offset(1, -1)}

// FacingOf returns the way of a step, or none if it isn't one.
func FacingOf(step Point) Facing {
	if offset := step + Offset(1, 1); offset&^Offset(3, 3) == 0 {
		return facingAt[(offset>>14|offset)&15]
	}
	return 0
}

// facingAt is by r+1 and q+1, at two bits each.
var facingAt = [16]Facing{0b01_10: 1, 0b10_01: 2, 0b10_00: 3, 0b01_00: 4, 0b00_01: 5, 0b00_10: 6}

// FacingAlong returns the way from one point to another, or none if no one step, repeated, leads there.
func FacingAlong(from, to Point) Facing {
	if facing := FacingOf(to - from); facing != 0 {
		return facing
	}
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
