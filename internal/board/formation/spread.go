package formation

import (
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/hexset"
)

// Spread is the hexes that can be walked to from a centre, by steps, worked out only as far as anyone has asked.
// The centre counts whether or not it is open.
type Spread struct {
	radius int
	seen   *hexset.Set
	hexes  []hex.Hex
	ends   []int // of each ring
}

var neighbours = hex.Hex{}.Neighbors()

// Begin starts from a hex of a board of some radius, and reuses the memory of the last spread on such a board.
func (s *Spread) Begin(centre hex.Hex, radius int) {
	if s.seen == nil || s.radius != radius {
		s.seen, s.radius, s.hexes = hexset.New(radius, nil), radius, nil
	}
	for _, at := range s.hexes {
		s.seen.Release(at)
	}
	s.seen.Take(centre)
	s.hexes, s.ends = append(s.hexes[:0], centre), append(s.ends[:0], 0, 1)
}

// Ring returns the hexes that are some steps away, in no order. Open is asked only about hexes within the
// radius, and must give the same answers until the next Begin.
func (s *Spread) Ring(steps int, open func(hex.Hex) bool) []hex.Hex {
	for last := len(s.ends) - 2; last < steps; last++ {
		if s.ends[last] == len(s.hexes) {
			return nil
		}
		for _, from := range s.hexes[s.ends[last]:] {
			for _, step := range neighbours {
				if at := from.Add(step); s.seen.Free(at) && open(at) {
					s.seen.Take(at)
					s.hexes = append(s.hexes, at)
				}
			}
		}
		s.ends = append(s.ends, len(s.hexes))
	}
	return s.hexes[s.ends[steps]:s.ends[steps+1]]
}

// Reaches reports whether a hex is within some steps. No ring beyond those may have been asked for.
func (s *Spread) Reaches(at hex.Hex, steps int, open func(hex.Hex) bool) bool {
	for next := len(s.ends) - 1; next <= steps && s.seen.Free(at) && len(s.Ring(next, open)) > 0; next++ {
	}
	return at.Within(s.radius) && !s.seen.Free(at)
}
