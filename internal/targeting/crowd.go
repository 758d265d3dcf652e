package targeting

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// crowdHexes is the most hexes of crowd that a character is worth.
const crowdHexes = 256

// Crowd has a bit for each hex that someone of a view is on. It answers for distances up to grid.Margin, a line at a time.
type Crowd struct {
	drawn  cache.Lazy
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

// crowd returns nil if the characters are too far apart for one.
func (v *view) crowd(s *Seeker) *Crowd {
	c, version := &v.hexes, s.world.Caches.Version(cache.Views)
	if c.drawn.Begin(version) {
		c.draw(s, v.rows)
		c.drawn.Finish(version)
	}
	if len(c.bytes) == 0 {
		return nil
	}
	return c
}

func (c *Crowd) draw(s *Seeker, rows []int32) {
	box := s.index.Box().Grown(grid.Margin)
	box.MaxQ = box.MinQ + (box.Width()+7)&^7 - 1
	if c.bytes = c.bytes[:0]; box.Area()/crowdHexes > int(s.world.Population) {
		return
	}
	size, lines := box.Area()/8+4, box.MaxR-box.MinR+2 // A line is read as a whole word.
	c.layout, c.top, c.bytes, c.above = box.Layout(), box.MinR, slices.Grow(c.bytes, size)[:size], slices.Grow(c.above[:0], lines)[:lines]
	clear(c.bytes)
	clear(c.above)
	for _, row := range rows {
		at := s.world.At(row)
		index := c.layout.Index(at)
		c.bytes[index>>3] |= 1 << (index & 7)
		c.above[at.R()-c.top+1] = 1
	}
	for line := 1; line < lines; line++ {
		c.above[line] += c.above[line-1]
	}
}

func (c *Crowd) emptyLines(at grid.Point, radius int) bool {
	line := at.R() - c.top
	return c.above[line+radius+1] == c.above[line-radius]
}

// AnyWithin reports whether anyone is within some hexes of a character.
func (c *Crowd) AnyWithin(at grid.Point, radius int) bool {
	if c.emptyLines(at, radius) {
		return false
	}
	index, stride, found := c.layout.Index(at+grid.Offset(-radius, -radius)), c.layout.Width>>3, uint32(0)
	bytes := c.bytes[index>>3:]
	for line, mask := range discLines[radius][:2*radius+1] {
		found |= binary.LittleEndian.Uint32(bytes[line*stride:]) >> (index & 7) & mask
	}
	return found != 0
}

// find answers the seeker's question from all who are close enough.
func (c *Crowd) find(s *Seeker) {
	radius := int(s.question.Within)
	if c.emptyLines(s.At, radius) {
		return
	}
	corner := s.At + grid.Offset(-radius, -radius)
	index, stride := c.layout.Index(corner), c.layout.Width>>3
	bytes, byKey := c.bytes[index>>3:], s.question.stage != findingValue
	for line, mask := range discLines[radius][:2*radius+1] {
		for found := binary.LittleEndian.Uint32(bytes[line*stride:]) >> (index & 7) & mask; found != 0; found &= found - 1 {
			row := s.world.Grid.Cell(corner + grid.Offset(bits.TrailingZeros32(found), line)).Row()
			if !byKey {
				s.consider(row)
			} else if key := s.Key(s.question.Criterion, row); key < s.search.Best && s.Accepts(row) {
				if s.search.Best, s.search.Row = key, row; s.question.anyOne {
					return
				}
			}
		}
	}
}

// AlliedCrowd returns a crowd that has all of the chooser's allies who pass a query, or nil. It lasts until the world changes.
func (s *Seeker) AlliedCrowd(query *rules.Query) *Crowd {
	if s.index.scans() {
		return nil
	}
	if query.Usable != nil {
		query = query.Usable
	}
	return s.index.views.get(s, query.Shared, true).crowd(s)
}
