package hex

// Ring returns the hexes at exactly a distance from h, clockwise from the one to its east.
// The ring at 0 is h itself, and one at a negative distance is empty.
func (h Hex) Ring(distance int) []Hex {
	if distance < 0 {
		return nil
	} else if distance == 0 {
		return []Hex{h}
	}
	ring, at := make([]Hex, 0, 6*distance), h.Add(Hex{Q: distance})
	for _, step := range [...]Hex{{-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 0}, {0, 1}} {
		for range distance {
			ring, at = append(ring, at), at.Add(step)
		}
	}
	return ring
}

// Line returns the hexes on the straight line from h to other, in that order and with both ends. Each is adjacent
// to the one before. Where the line runs along the edge between two hexes, it takes the first in board order, so
// the line back has the same hexes. It uses only whole numbers, and so is the same on every platform.
func (h Hex) Line(other Hex) []Hex {
	steps := h.Distance(other)
	line := append(make([]Hex, 0, steps+1), h)
	q, r := int64(other.Q-h.Q), int64(other.R-h.R)
	for step := int64(1); step <= int64(steps); step++ {
		line = append(line, h.Add(nearest(q*step, r*step, int64(steps))))
	}
	return line
}

// nearest returns the hex that holds the point (q/scale, r/scale), the first in board order of two that share it.
func nearest(q, r, scale int64) Hex {
	corner := Hex{Q: floorDivide(q, scale), R: floorDivide(r, scale)}
	best, least := corner, int64(-1)
	for _, offset := range [...]Hex{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		candidate := corner.Add(offset)
		across, down := int64(candidate.Q)*scale-q, int64(candidate.R)*scale-r
		if squared := across*across + across*down + down*down; least < 0 || squared < least {
			best, least = candidate, squared
		}
	}
	return best
}

func floorDivide(number, by int64) int {
	if number < 0 {
		number -= by - 1
	}
	return int(number / by)
}
