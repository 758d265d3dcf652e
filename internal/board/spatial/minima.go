package spatial

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// MinimaRange is the greatest radius that Minima answers for. Four runs of the longest kind cover its diameter.
const MinimaRange = 31

// Minima knows the lowest key in any disc of a box. It has the lowest of each run of 1, 4 and 16 hexes along
// a line, so each line of a disc takes four loads. A tree must open every node on the disc's rim.
type Minima struct {
	box    grid.Box
	layout grid.Layout
	runs   [3][]Key // by the first hex of the run
}

// Reset empties it. Only points of the box may then be added.
func (m *Minima) Reset(box grid.Box) {
	m.box, m.layout = box, box.Layout()
	for level := range m.runs {
		m.runs[level] = slices.Grow(m.runs[level][:0], box.Area())[:box.Area()]
	}
	for index := range m.runs[0] {
		m.runs[0][index] = NoKey
	}
}

// Add gives a point its key.
func (m *Minima) Add(at grid.Point, key Key) { m.runs[0][m.layout.Index(at)] = key }

// Finish must follow the last Add.
func (m *Minima) Finish() {
	for level, length := 1, 1; level < len(m.runs); level, length = level+1, 4*length {
		short, long := m.runs[level-1], m.runs[level]
		for index := range max(len(short)-3*length, 0) {
			long[index] = min(short[index], short[index+length], short[index+2*length], short[index+3*length])
		}
	}
}

// Around returns the lowest key within some hexes of a point, but for the point's own, or NoKey.
func (m *Minima) Around(at grid.Point, radius int) Key {
	q, r := at.Q(), at.R()
	best := min(m.along(r, q-radius, q-1), m.along(r, q+1, q+radius))
	for line := max(r-radius, m.box.MinR); line <= min(r-1, m.box.MaxR); line++ {
		best = min(best, m.along(line, q-radius+r-line, q+radius))
	}
	for line := max(r+1, m.box.MinR); line <= min(r+radius, m.box.MaxR); line++ {
		best = min(best, m.along(line, q-radius, q+radius+r-line))
	}
	return best
}

// along returns the lowest key of one line, from one q to another.
func (m *Minima) along(r, firstQ, lastQ int) Key {
	firstQ, lastQ = max(firstQ, m.box.MinQ), min(lastQ, m.box.MaxQ)
	if firstQ > lastQ || r < m.box.MinR || r > m.box.MaxR {
		return NoKey
	}
	runs, length, hexes := m.runs[0], 1, lastQ-firstQ+1
	if hexes > 16 {
		runs, length = m.runs[2], 16
	} else if hexes > 4 {
		runs, length = m.runs[1], 4
	}
	first := m.layout.Index(grid.At(firstQ, r))
	last := first + hexes - length
	return min(runs[first], runs[min(first+length, last)], runs[min(first+2*length, last)], runs[last])
}
