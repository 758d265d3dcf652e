// Package path works out a move's steps: round other characters close by, and round walls at any distance.
package path

import (
	"math/bits"

	"github.com/fraysim/fray/internal/board/grid"
)

// Mover is one character choosing its steps, with everyone else standing still. Each worker has its own.
type Mover struct {
	Grid      *grid.Grid
	Lookahead int
	Order     grid.Order
	Class     grid.Class
	Start     grid.Point // where it stands, which counts as free

	flood flood
}

// windowSteps are the bits of grid.Steps in a window.
var windowSteps = [6]grid.Window{
	grid.WindowBit(0, -1), grid.WindowBit(1, -1), grid.WindowBit(-1, 0), grid.WindowBit(1, 0), grid.WindowBit(-1, 1), grid.WindowBit(0, 1),
}

// stepOfBit is the reverse of windowSteps.
var stepOfBit = func() (steps [64]grid.Point) {
	for direction, bit := range windowSteps {
		steps[bits.TrailingZeros64(uint64(bit))] = grid.Steps[direction]
	}
	return steps
}()

// freeWindow returns the hexes round a point that count as free.
func (m *Mover) freeWindow(centre grid.Point) grid.Window {
	free := m.Grid.FreeWindow(centre)
	if terrain := m.Grid.Terrain; terrain.Selective {
		for _, offset := range grid.Discs[grid.WindowRadius] {
			if terrain.Cost(centre+offset, m.Class) == 0 {
				free &^= grid.WindowBit((grid.Origin + offset).Q(), (grid.Origin + offset).R())
			}
		}
	}
	if centre != m.Start && centre.Distance(m.Start) <= grid.WindowRadius {
		free |= grid.WindowBit(m.Start.Q()-centre.Q(), m.Start.R()-centre.R())
	}
	return free | grid.WindowCentre
}

// Free reports whether a point counts as free.
func (m *Mover) Free(at grid.Point) bool { return m.Grid.FreeFor(at, m.Class) || at == m.Start }

// Away returns the next hex of a move away from a target, which is from itself to stay.
func (m *Mover) Away(from, target grid.Point) grid.Point {
	free := m.freeWindow(from)
	best, bestRank := from, m.awayRank(from, target, free&grid.WindowCentre.Grown())
	for direction, bit := range windowSteps {
		if free&bit == 0 {
			continue
		}
		at := from + grid.Steps[direction]
		if rank := m.awayRank(at, target, free&bit.Grown()); rank > bestRank {
			best, bestRank = at, rank
		}
	}
	return best
}

// awayRank packs the score of a hex and its tie-breaks. around is the hex and its free neighbours.
func (m *Mover) awayRank(at, target grid.Point, around grid.Window) uint64 {
	distance, q, r := uint64(at.Distance(target)), at.Q()-target.Q(), at.R()-target.R()
	score := distance * uint64(bits.OnesCount64(uint64(around))-1)
	// A move is short, so six bits of each coordinate, counted from its start, give the order.
	place := ^(m.Order.Key(at-m.Start+grid.Origin) + uint32(grid.Offset(16, 16)))
	return score<<48 | distance<<36 | uint64(max(q, -q))<<24 | uint64(max(r, -r))<<12 | uint64(place>>16&63)<<6 | uint64(place&63)
}
