package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// These keep a crowd going, by the rule movement: routed.

// turnRings moves those who each wait for the next one's hex, all the way round. Two such trade places.
func (m *moves) turnRings() {
	for index := range m.due {
		first := &m.due[index]
		if first.seen || first.made || m.follower(first) == nil {
			continue
		}
		last := first // A move is in one column at most, so none is looked at twice.
		for !last.seen && m.follower(last) != nil {
			last.seen, last = true, m.follower(last)
		}
		for next := first; last == first && !next.made; next = &m.due[m.followers[next.row]-1] {
			m.arrive(next)
			m.world.Grid.Replace(next.to, m.cellOf(next))
		}
	}
}

// takeSecondChoices goes in rounds, since each column that it moves frees a hex.
func (m *moves) takeSecondChoices() {
	cells, blocked := m.world.Grid, 0
	for _, place := range m.hopeful {
		m.hopeful[blocked] = place
		blocked += count(!m.due[place].made)
	}
	m.hopeful = m.hopeful[:blocked]
	for moved := true; moved; {
		m.turning = m.turning[:0]
		for _, place := range m.hopeful {
			if move := &m.due[place]; cells.Free(move.second) && !move.made && m.world.FreeFor(move.row, move.second) {
				m.turning = append(m.turning, place)
			}
		}
		for _, place := range m.turning {
			claimant := m.due[place]
			if claimant.to = claimant.second; cells.Free(claimant.to) {
				cells.Place(claimant.to, m.cellOf(&claimant))
			} else if m.outranks(&claimant, cells.Cell(claimant.to).Row()) {
				cells.Replace(claimant.to, m.cellOf(&claimant))
			}
		}
		// All the winners leave their columns before any of those moves up.
		m.turning = slices.DeleteFunc(m.turning, func(place int32) bool {
			move := &m.due[place]
			if cells.Cell(move.second).Row() != move.row {
				return true
			}
			move.to, move.lastStep = move.second, grid.FacingOf(move.second-move.from)
			m.arrive(move)
			return false
		})
		for _, place := range m.turning {
			m.closeUp(&m.due[place])
		}
		moved = len(m.turning) > 0
	}
}
