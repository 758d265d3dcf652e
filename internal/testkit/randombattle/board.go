package randombattle

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
)

// makeBoard picks a crowded board, a roomy one, or a huge one with camps far apart.
func (m *maker) makeBoard(size int) {
	m.camps = []hex.Hex{{}}
	switch m.IntN(8) {
	case 0:
		m.scenario.Board.Radius = limit.Radius
		m.spread = min(radiusFor(size*2), limit.Radius/2)
		m.camps = nil
		for range m.between(2, 3) {
			m.camps = append(m.camps, m.near(hex.Hex{}, limit.Radius-m.spread))
		}
		return // A plain search for a way round a wall would visit millions of hexes here.
	case 1:
		m.spread = min(radiusFor(size*pick(m.dice, []int{20, 150})), limit.Radius)
		m.scenario.Board.Radius = m.spread
		if m.spread > 30 {
			return
		}
	default:
		m.spread = min(radiusFor(size*m.between(2, 6)+4), limit.Radius)
		m.scenario.Board.Radius = m.spread
	}
	if m.oneIn(3) {
		if m.spread < 10 && m.oneIn(4) { // The walls stand in open country, with a camp outside them.
			m.scenario.Board.Radius += 12
			m.camps = append(m.camps, m.near(hex.Hex{}, 12))
		}
		pick(m.dice, []func(){m.scatterRocks, m.buildWalls, m.buildMaze})()
		m.scenario.Board.Blocked = slices.SortedFunc(maps.Keys(m.blocked), hex.Hex.Compare)
	}
}

// radiusFor returns the radius of the smallest board with that many hexes.
func radiusFor(hexes int) int {
	radius := 1
	for 3*radius*(radius+1)+1 < hexes {
		radius++
	}
	return radius
}

// block leaves the centre open, so that every board has room for someone.
func (m *maker) block(at hex.Hex) {
	if at.Within(m.scenario.Board.Radius) && at != (hex.Hex{}) {
		m.blocked[at] = true
	}
}

func (m *maker) scatterRocks() {
	for range m.between(1, m.spread*m.spread) {
		m.block(m.near(hex.Hex{}, m.spread))
	}
}

// buildWalls draws straight walls. Some have gaps, and some seal off a part of the board.
func (m *maker) buildWalls() {
	for range m.between(1, min(m.spread/2+1, 4)) {
		at, step := m.near(hex.Hex{}, m.spread), pick(m.dice, hex.Hex{}.Neighbors())
		gaps := m.oneIn(2)
		for ; at.Within(m.spread); at = at.Add(step) {
			if !gaps || !m.oneIn(5) {
				m.block(at)
			}
		}
	}
}

// buildMaze walls every third row, with a door in each.
func (m *maker) buildMaze() {
	for r := 1 - m.spread; r < m.spread; r += 3 {
		west, east := max(-m.spread, -m.spread-r), min(m.spread, m.spread-r)
		door := m.between(west, east)
		for q := west; q <= east; q++ {
			if q != door {
				m.block(hex.At(q, r))
			}
		}
	}
}

func (m *maker) isOpen(at hex.Hex) bool { return at.Within(m.scenario.Board.Radius) && !m.blocked[at] }

// place returns an unblocked hex near a camp.
func (m *maker) place() hex.Hex {
	for {
		if at := m.near(pick(m.dice, m.camps), m.spread); m.isOpen(at) {
			return at
		}
	}
}

// room counts the hexes near a centre that are unblocked and not yet taken.
func (m *maker) room(centre hex.Hex, distance int) int {
	count := 0
	for r := -distance; r <= distance; r++ {
		for q := -distance; q <= distance; q++ {
			if at := centre.Add(hex.At(q, r)); at.Distance(centre) <= distance && m.isOpen(at) && !m.taken[at] {
				count++
			}
		}
	}
	return count
}
