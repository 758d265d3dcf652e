package grid

import "slices"

// Cell is who stands on a hex: a row of the character table and its team. The zero Cell is nobody.
//
// Its low byte has the team, and the team again with its bits flipped. Any two teams' bytes then each have a bit
// that the other's lacks, so one mask finds a team's rivals, in one cell or in several that are merged.
type Cell uint32

func teamByte(team uint8) Cell { return Cell(team&15) | Cell(^team&15)<<4 }

// NewCell returns the cell of a character.
func NewCell(row int32, team uint8) Cell { return Cell(row+1)<<8 | teamByte(team) }

// IsOf reports whether it is a character of a team.
func (c Cell) IsOf(team uint8) bool { return c&0xff == teamByte(team) }

// IsRivalOf reports whether it is a character of another team.
func (c Cell) IsRivalOf(team uint8) bool { return c&0xff&^teamByte(team) != 0 }

// Row returns the character's row, or -1 for nobody.
func (c Cell) Row() int32 { return int32(c>>8) - 1 }

// Team returns the character's team.
func (c Cell) Team() uint8 { return uint8(c & 15) }

// Grid finds characters by hex. Only the board's lines that somebody stands on have memory, so a
// few characters on a huge board are cheap, and a lookup is still two loads.
type Grid struct {
	Terrain *Terrain // as it is now
	free    bitmap
	cells   []Cell
	starts  []int32 // of each line in cells; 0 is a line that is always empty
	counts  []int32 // of the characters on each line
	spare   []int32 // starts of lines that are not in use
	shift   int     // from a point's biased half to an index
}

// New returns an empty grid, with memory for about as many lines as a crowd of this size could need.
func New(terrain *Terrain, population int) *Grid {
	extent := terrain.Radius + Margin
	side := 2*extent + 1
	grid := &Grid{
		Terrain: terrain.borrow(), free: terrain.open, shift: extent - bias,
		starts: make([]int32, side), counts: make([]int32, side), spare: make([]int32, 0, side),
	}
	grid.free.bytes = slices.Clone(terrain.open.bytes)
	grid.cells = make([]Cell, side, side*min(side+1, 8+4*population/side))
	return grid
}

// Cell returns who is on a point within Margin of the board.
func (g *Grid) Cell(p Point) Cell {
	return g.cells[int(g.starts[int(p>>16)+g.shift])+int(p&0xffff)+g.shift]
}

// Line returns who is on some hexes of a line, from one q to another, all within Margin of the board.
func (g *Grid) Line(r, firstQ, lastQ int) []Cell {
	start := int(g.starts[r+bias+g.shift]) + bias + g.shift
	return g.cells[start+firstQ : start+lastQ+1]
}

// Lines returns who is on a point of the board and on its neighbours, a line at a time.
func (g *Grid) Lines(p Point) (above *[2]Cell, level *[3]Cell, below *[2]Cell) {
	line, column := int(p>>16)+g.shift, int(p&0xffff)+g.shift
	starts := g.starts[line-1 : line+2]
	return (*[2]Cell)(g.cells[int(starts[0])+column:]), (*[3]Cell)(g.cells[int(starts[1])+column-1:]), (*[2]Cell)(g.cells[int(starts[2])+column-1:])
}

// Around returns who is on each neighbour of a point of the board, in board order.
func (g *Grid) Around(p Point) [6]Cell {
	above, level, below := g.Lines(p)
	return [6]Cell{above[0], above[1], level[0], level[2], below[0], below[1]}
}

// Free reports whether a point within Margin of the board is empty, and open to some class.
func (g *Grid) Free(p Point) bool { return g.free.get(p) }

// FreeFor reports whether a point within Margin of the board is empty, and open to one class.
func (g *Grid) FreeFor(p Point, class Class) bool {
	return g.free.get(p) && (!g.Terrain.Selective || g.Terrain.Cost(p, class) > 0)
}

// SetKind changes the terrain of a point that is inside. Whoever is there must be able to stand on the new kind.
func (g *Grid) SetKind(p Point, kind Kind) {
	g.Terrain.Set(p, kind)
	g.free.put(p, g.Terrain.Open(p) && g.Cell(p) == 0)
}

// Place puts a character on a free point.
func (g *Grid) Place(p Point, cell Cell) {
	line := int(p>>16) + g.shift
	if g.starts[line] == 0 {
		g.starts[line] = g.takeLine()
	}
	g.counts[line]++
	g.free.clear(p)
	g.Replace(p, cell)
}

// Replace changes who is on an occupied point.
func (g *Grid) Replace(p Point, cell Cell) {
	g.cells[int(g.starts[int(p>>16)+g.shift])+int(p&0xffff)+g.shift] = cell
}

// Vacate empties an occupied point.
func (g *Grid) Vacate(p Point) {
	g.Replace(p, 0)
	g.free.set(p)
	line := int(p>>16) + g.shift
	if g.counts[line]--; g.counts[line] == 0 {
		g.spare = append(g.spare, g.starts[line])
		g.starts[line] = 0
	}
}

func (g *Grid) takeLine() int32 {
	if last := len(g.spare) - 1; last >= 0 {
		start := g.spare[last]
		g.spare = g.spare[:last]
		return start
	}
	start := len(g.cells)
	g.cells = slices.Grow(g.cells, len(g.starts))[:start+len(g.starts)]
	return int32(start)
}

// CountOthers returns how many characters within two hexes of an occupied point aren't of a team.
// Whoever is on the point doesn't count.
func (g *Grid) CountOthers(p Point, team uint8) (count int32) {
	line, column := int(p>>16)+g.shift, int(p&0xffff)+g.shift
	for offset := -2; offset <= 2; offset++ {
		start := int(g.starts[line+offset]) + column
		for _, cell := range g.cells[start+max(-2, -2-offset) : start+min(2, 2-offset)+1] {
			count += cell.other(team)
		}
	}
	return count - g.Cell(p).other(team)
}

// other is 1 for a character of another team and 0 otherwise, with no branch to mispredict.
func (c Cell) other(team uint8) int32 {
	return int32(-uint32(c&0xff&^teamByte(team)) >> 31)
}

// HasRivals reports whether a character of another team is next to a point of the board that one of a team is on.
func (g *Grid) HasRivals(p Point, team uint8) bool {
	line, column := int(p>>16)+g.shift, int(p&0xffff)+g.shift
	starts, cells := g.starts[line-1:line+2], g.cells
	above, level, below := int(starts[0])+column, int(starts[1])+column, int(starts[2])+column
	return (cells[above]|cells[above+1]|cells[level-1]|cells[level+1]|cells[below-1]|cells[below])&0xff&^teamByte(team) != 0
}

// Rivals returns a bit for each neighbour, in board order, that holds a character of another team.
func Rivals(around *[6]Cell, team uint8) uint8 {
	return uint8(around[0].other(team) | around[1].other(team)<<1 | around[2].other(team)<<2 |
		around[3].other(team)<<3 | around[4].other(team)<<4 | around[5].other(team)<<5)
}

// AnyRival reports whether any of some cells holds a character of another team.
func AnyRival(cells []Cell, team uint8) bool {
	var merged Cell
	for _, cell := range cells {
		merged |= cell
	}
	return merged.IsRivalOf(team)
}
