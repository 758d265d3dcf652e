// Package grid has the packed hex that the engine computes with, the terrain, and the lookup of characters by hex.
package grid

import (
	"slices"

	"github.com/fraysim/fray/hex"
)

// Point is a hex packed so that integer order is board order, and so that adding an offset moves it.
// The zero Point is far off any board.
type Point uint32

const (
	bias = 1 << 14
	// Origin is the centre of the board.
	Origin Point = bias<<16 | bias
)

// At returns the point (q, r).
func At(q, r int) Point { return Point(r+bias)<<16 | Point(q+bias) }

// Offset returns what to add to a point to move it by (q, r).
func Offset(q, r int) Point { return Point(r<<16 + q) }

// FromHex packs a hex, which must be on or near the board.
func FromHex(at hex.Hex) Point { return At(at.Q, at.R) }

// Q returns the first axial coordinate.
func (p Point) Q() int { return int(p&0xffff) - bias }

// R returns the second axial coordinate.
func (p Point) R() int { return int(p>>16) - bias }

// Hex unpacks the point.
func (p Point) Hex() hex.Hex { return hex.Hex{Q: p.Q(), R: p.R()} }

// Distance returns the steps between two points on an open board.
func (p Point) Distance(other Point) int {
	q, r := int(p&0xffff)-int(other&0xffff), int(p>>16)-int(other>>16)
	return max(q, -q, r, -r, q+r, -q-r)
}

// Spacing returns the square of the straight line between two points, where neighbours are 1 apart.
func (p Point) Spacing(other Point) int {
	q, r := int(p&0xffff)-int(other&0xffff), int(p>>16)-int(other>>16)
	return q*q + q*r + r*r
}

// Steps are the offsets of the six neighbours, in board order.
var Steps = [6]Point{Offset(0, -1), Offset(1, -1), Offset(-1, 0), Offset(1, 0), Offset(-1, 1), Offset(0, 1)}

// Margin is how far past the board's edge a lookup may go.
const Margin = 8

// Rings holds the offsets at each distance up to Margin, in board order.
var Rings = func() (rings [Margin + 1][]Point) {
	for r := -Margin; r <= Margin; r++ {
		for q := -Margin; q <= Margin; q++ {
			if distance := Origin.Distance(At(q, r)); distance <= Margin {
				rings[distance] = append(rings[distance], Offset(q, r))
			}
		}
	}
	return rings
}()

// Discs holds the offsets within each distance up to Margin, in board order.
var Discs = func() (discs [Margin + 1][]Point) {
	for radius := range discs {
		discs[radius] = slices.Concat(Rings[:radius+1]...)
		slices.SortFunc(discs[radius], func(a, b Point) int { return int(int32(a)) - int(int32(b)) })
	}
	return discs
}()
