package path

import (
	"math/bits"

	"github.com/fraysim/fray/internal/board/grid"
)

// Towards returns the next hex of a move towards a goal, which is from itself to stay. If enterable,
// the goal counts as free.
func (m *Mover) Towards(from, goal grid.Point, enterable bool) grid.Point {
	distance := from.Distance(goal)
	switch {
	case distance == 0:
		return from
	case distance == 1 && (enterable || m.Free(goal)):
		return goal
	case distance == 1 || from == m.Start && m.Grid.Boxed(from):
		return from
	case m.Lookahead > grid.WindowRadius:
		return m.searchFar(from, goal, enterable)
	default:
		return m.searchWindow(from, goal, distance, enterable)
	}
}

// searchWindow is a breadth-first search on the bits of one word: each layer is a few rotations.
func (m *Mover) searchWindow(from, goal grid.Point, distance int, enterable bool) grid.Point {
	q, r := goal.Q()-from.Q(), goal.R()-from.R()
	free := m.freeWindow(from)
	if enterable && distance <= grid.WindowRadius {
		free |= grid.WindowBit(q, r)
	}
	var reached [grid.WindowRadius + 1]grid.Window // within each number of steps
	reached[0] = grid.WindowCentre
	for steps := 1; steps <= m.Lookahead; steps++ {
		reached[steps] = reached[steps-1].Grown() & free
	}
	for nearness := max(distance-m.Lookahead, 0); nearness < distance; nearness++ {
		if best := reached[m.Lookahead] & within(q, r, nearness); best != 0 {
			return from + m.firstStep(&reached, best)
		}
	}
	return from
}

// firstStep walks back from those of the best hexes that take the fewest steps.
func (m *Mover) firstStep(reached *[grid.WindowRadius + 1]grid.Window, best grid.Window) grid.Point {
	steps := 1
	for reached[steps]&best == 0 {
		steps++
	}
	for best &= reached[steps]; steps > 1; steps-- {
		best = best.Grown() & reached[steps-1]
	}
	first := stepOfBit[bits.TrailingZeros64(uint64(best))&63]
	for best &= best - 1; best != 0 && m.Order != grid.BoardOrder; best &= best - 1 {
		if step := stepOfBit[bits.TrailingZeros64(uint64(best))&63]; m.Order.Key(grid.Origin+step) < m.Order.Key(grid.Origin+first) {
			first = step
		}
	}
	return first
}

// atLeast has, for each of the three axes and each bound from -4 to 5, the hexes of a window at or above it.
var atLeast = func() (table [3][2*grid.WindowRadius + 2]grid.Window) {
	for _, offset := range grid.Discs[grid.WindowRadius] {
		q, r := (grid.Origin + offset).Q(), (grid.Origin + offset).R()
		for axis, value := range [3]int{q, r, q + r} {
			for bound := -grid.WindowRadius; bound <= value; bound++ {
				table[axis][bound+grid.WindowRadius] |= grid.WindowBit(q, r)
			}
		}
	}
	return table
}()

// within returns the hexes of a window that are within a distance of (q, r), which may be far outside it.
func within(q, r, distance int) grid.Window {
	return band(0, q, distance) & band(1, r, distance) & band(2, q+r, distance)
}

func band(axis, middle, distance int) grid.Window {
	const last = 2*grid.WindowRadius + 1
	middle += grid.WindowRadius
	return atLeast[axis][min(max(middle-distance, 0), last)] &^ atLeast[axis][min(max(middle+distance+1, 0), last)]
}
