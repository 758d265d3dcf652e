package grid

// Bounds are inclusive bounds on q, r and q+r.
type Bounds struct {
	Low, High [3]int
}

func emptyBounds() Bounds {
	return Bounds{Low: [3]int{bias, bias, bias}, High: [3]int{-bias, -bias, -bias}}
}

func axesOf(at Point) [3]int { return [3]int{at.Q(), at.R(), at.Q() + at.R()} }

func (b *Bounds) include(at Point) {
	for axis, value := range axesOf(at) {
		b.Low[axis], b.High[axis] = min(b.Low[axis], value), max(b.High[axis], value)
	}
}
