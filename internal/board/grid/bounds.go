package grid

// Bounds are inclusive bounds on q, r and q+r.
type Bounds struct {
	Low, High [3]int
}

// EmptyBounds returns bounds that hold nothing, to be widened.
func EmptyBounds() Bounds {
	return Bounds{Low: [3]int{bias, bias, bias}, High: [3]int{-bias, -bias, -bias}}
}

func axesOf(at Point) [3]int { return [3]int{at.Q(), at.R(), at.Q() + at.R()} }

// Include widens them to hold a point.
func (b *Bounds) Include(at Point) {
	for axis, value := range axesOf(at) {
		b.Low[axis], b.High[axis] = min(b.Low[axis], value), max(b.High[axis], value)
	}
}
