package grid

// BlocksSight reports whether a point within Margin of the board can't be seen through.
func (t *Terrain) BlocksSight(p Point) bool { return !t.clear.get(p) }

// HidesAnything is false only if every two points of a box are in sight of each other.
func (t *Terrain) HidesAnything(box Box) bool {
	low, high := &t.cover.Low, &t.cover.High
	return t.opaque > 0 && box.MaxQ >= low[0] && box.MinQ <= high[0] && box.MaxR >= low[1] && box.MinR <= high[1]
}

// InSight reports whether nothing covers the line between two points of the board.
func (t *Terrain) InSight(from, to Point) bool {
	if !t.HidesAnything(EmptyBox().With(from).With(to)) {
		return true
	}
	parts := from.Distance(to)
	q, r := rounding{rest: parts}, rounding{rest: parts}
	for range parts - 1 {
		q, r = q.plus(to.Q()-from.Q(), parts), r.plus(to.R()-from.R(), parts)
		// One of the three axes is whole at every part, so the point lies between two neighbours at most.
		if !t.clear.get(from+Offset(q.low(), r.high)) && !t.clear.get(from+Offset(q.high, r.low())) {
			return false
		}
	}
	return true
}

// rounding follows the whole number nearest to a fraction as that grows, with no division.
type rounding struct {
	high int // a half rounds up to it
	rest int // of the fraction plus a half, in halves of its denominator's parts
}

// plus adds a fraction from -1 to 1.
func (n rounding) plus(numerator, denominator int) rounding {
	n.rest += 2 * numerator
	carry := (2*denominator-1-n.rest)>>31&1 + n.rest>>31
	return rounding{high: n.high + carry, rest: n.rest - carry*2*denominator}
}

// low is what a half rounds down to.
func (n rounding) low() int { return n.high + (n.rest-1)>>31 }
