package grid

import "github.com/fraysim/fray/hex"

// Terrain is the hexes that can ever be stood on. It never changes.
type Terrain struct {
	Radius int
	Walled bool
	Walls  Box // holds every blocked hex
	open   bitmap
}

// NewTerrain returns a board with some hexes blocked. It takes a bit a hex: 2 MB at the largest radius.
func NewTerrain(radius int, blocked []hex.Hex) *Terrain {
	terrain := &Terrain{Radius: radius, Walled: len(blocked) > 0, Walls: EmptyBox(), open: newBitmap(radius + Margin)}
	for r := -radius; r <= radius; r++ {
		terrain.open.fill(At(max(-radius, -radius-r), r), At(min(radius, radius-r), r))
	}
	for _, at := range blocked {
		terrain.open.clear(FromHex(at))
		terrain.Walls = terrain.Walls.With(FromHex(at))
	}
	return terrain
}

// Open reports whether a point within Margin of the board is on it and unblocked.
func (t *Terrain) Open(p Point) bool { return t.open.get(p) }

// Holds is Open for any hex, however far off.
func (t *Terrain) Holds(at hex.Hex) bool { return at.Within(t.Radius) && t.Open(FromHex(at)) }

// InSight reports whether no wall covers the line between two points of the board.
func (t *Terrain) InSight(from, to Point) bool {
	if !t.Walled {
		return true
	}
	parts := from.Distance(to)
	q, r := to.Q()-from.Q(), to.R()-from.R()
	for part := 1; part < parts; part++ {
		// One of the three axes is whole at every part, so the point lies between two neighbours at most.
		lowQ, highQ := nearest(q*part, parts)
		lowR, highR := nearest(r*part, parts)
		if !t.Open(from+Offset(lowQ, highR)) && !t.Open(from+Offset(highQ, lowR)) {
			return false
		}
	}
	return true
}

// nearest returns the whole number nearest to a fraction twice, or the two on either side of a half.
func nearest(numerator, denominator int) (low, high int) {
	doubled := 2*(numerator+bias*denominator) + denominator // The bias makes the divisions floor.
	return (doubled-1)/(2*denominator) - bias, doubled/(2*denominator) - bias
}
