package grid

// Box is a parallelogram of hexes, with inclusive bounds.
type Box struct {
	MinQ, MaxQ, MinR, MaxR int
}

// EmptyBox returns a box that holds nothing, to be grown.
func EmptyBox() Box { return Box{MinQ: bias, MaxQ: -bias, MinR: bias, MaxR: -bias} }

// With returns the box grown to hold a point.
func (b Box) With(p Point) Box {
	q, r := p.Q(), p.R()
	return Box{MinQ: min(b.MinQ, q), MaxQ: max(b.MaxQ, q), MinR: min(b.MinR, r), MaxR: max(b.MaxR, r)}
}

// Union returns the least box that holds both.
func (b Box) Union(other Box) Box {
	return Box{
		MinQ: min(b.MinQ, other.MinQ), MaxQ: max(b.MaxQ, other.MaxQ),
		MinR: min(b.MinR, other.MinR), MaxR: max(b.MaxR, other.MaxR),
	}
}

// Within returns the part of the box that is in another.
func (b Box) Within(other Box) Box {
	return Box{
		MinQ: max(b.MinQ, other.MinQ), MaxQ: min(b.MaxQ, other.MaxQ),
		MinR: max(b.MinR, other.MinR), MaxR: min(b.MaxR, other.MaxR),
	}
}

// Holds reports whether a point is in the box.
func (b Box) Holds(p Point) bool {
	q, r := p.Q(), p.R()
	return q >= b.MinQ && q <= b.MaxQ && r >= b.MinR && r <= b.MaxR
}

// Point undoes the Index of the box's layout.
func (b Box) Point(index int) Point {
	width := uint32(b.MaxQ - b.MinQ + 1)
	return At(b.MinQ+int(uint32(index)%width), b.MinR+int(uint32(index)/width))
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin int) Box {
	return Box{MinQ: b.MinQ - margin, MaxQ: b.MaxQ + margin, MinR: b.MinR - margin, MaxR: b.MaxR + margin}
}

// Width returns the number of hexes in a row.
func (b Box) Width() int { return max(b.MaxQ-b.MinQ+1, 0) }

// Area returns the number of hexes.
func (b Box) Area() int { return b.Width() * max(b.MaxR-b.MinR+1, 0) }

// Layout numbers the hexes of a box, row by row.
type Layout struct {
	Width, origin int
}

// Layout returns the numbering of the box.
func (b Box) Layout() Layout {
	return Layout{Width: b.Width(), origin: (b.MinR+bias)*b.Width() + b.MinQ + bias}
}

// Index returns the number of a point of the box.
func (l Layout) Index(p Point) int { return int(p>>16)*l.Width + int(p&0xffff) - l.origin }
