package spatial

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// Crowd has a bit for each hex of a box. It answers for distances up to grid.Margin, a line at a time.
type Crowd struct {
	layout grid.Layout
	bytes  []byte
	above  []int32 // by line: how many earlier lines have anyone
	top    int
}

// discLines has the hexes of each line of a disc of each radius, from its box's left edge.
var discLines = func() (lines [grid.Margin + 1][2*grid.Margin + 1]uint32) {
	for radius := range lines {
		for _, offset := range grid.Discs[radius] {
			at := grid.Origin + offset
			lines[radius][at.R()+radius] |= 1 << (at.Q() + radius)
		}
	}
	return lines
}()

// SuitsCrowd reports whether a box is small enough that some characters in it are worth a crowd.
func SuitsCrowd(box grid.Box, characters int) bool { return box.Area()/256 <= characters }

// Reset empties the crowd. Only points of the box may then be added, or asked about.
func (c *Crowd) Reset(box grid.Box) {
	box = box.Grown(grid.Margin)
	box.MaxQ = box.MinQ + (box.Width()+7)&^7 - 1
	size, lines := box.Area()/8+4, box.MaxR-box.MinR+2 // A line is read as a whole word.
	c.layout, c.top, c.bytes, c.above = box.Layout(), box.MinR, slices.Grow(c.bytes[:0], size)[:size], slices.Grow(c.above[:0], lines)[:lines]
	clear(c.bytes)
	clear(c.above)
}

// Add adds a point.
func (c *Crowd) Add(at grid.Point) {
	index := c.layout.Index(at)
	c.bytes[index>>3] |= 1 << (index & 7)
	c.above[at.R()-c.top+1] = 1
}

// Finish must follow the last Add.
func (c *Crowd) Finish() {
	for line := 1; line < len(c.above); line++ {
		c.above[line] += c.above[line-1]
	}
}

// disc returns the bytes from a disc's top left corner, the bit at which each of its lines begins, and their masks.
// There are no masks if all those lines are empty.
func (c *Crowd) disc(at grid.Point, radius int) (bytes []byte, shift uint, masks []uint32) {
	if line := at.R() - c.top; c.above[line+radius+1] == c.above[line-radius] {
		return nil, 0, nil
	}
	index := c.layout.Index(at + grid.Offset(-radius, -radius))
	return c.bytes[index>>3:], uint(index & 7), discLines[radius][:2*radius+1]
}

// CountWithin returns how many points are within some hexes of one.
func (c *Crowd) CountWithin(at grid.Point, radius int) (count int) {
	bytes, shift, masks := c.disc(at, radius)
	for line, mask := range masks {
		count += bits.OnesCount32(binary.LittleEndian.Uint32(bytes[line*(c.layout.Width>>3):]) >> (shift & 7) & mask)
	}
	return count
}

// CountAround is CountWithin without the point itself.
func (c *Crowd) CountAround(at grid.Point, radius int) int {
	index := c.layout.Index(at)
	return c.CountWithin(at, radius) - int(c.bytes[index>>3]>>(index&7)&1)
}

// AppendWithin appends those points, in board order.
func (c *Crowd) AppendWithin(points []grid.Point, at grid.Point, radius int) []grid.Point {
	bytes, shift, masks := c.disc(at, radius)
	for line, mask := range masks {
		for found := binary.LittleEndian.Uint32(bytes[line*(c.layout.Width>>3):]) >> (shift & 7) & mask; found != 0; found &= found - 1 {
			points = append(points, at+grid.Offset(bits.TrailingZeros32(found)-radius, line-radius))
		}
	}
	return points
}
