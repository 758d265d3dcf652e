// Package hexset is a set of the hexes of one board, at a bit each, for checking that armies have room.
package hexset

import (
	"math/bits"

	"github.com/fraysim/fray/hex"
)

// Set holds the hexes that are taken. A row is allocated when it is first used.
type Set struct {
	radius int
	rows   [][]uint64
}

// New returns a set for a board, with the given hexes taken.
func New(radius int, taken []hex.Hex) *Set {
	set := &Set{radius: radius, rows: make([][]uint64, 2*radius+1)}
	for _, at := range taken {
		set.Take(at)
	}
	return set
}

// Take marks a hex as taken. One off the board is ignored.
func (s *Set) Take(at hex.Hex) {
	if at.Within(s.radius) {
		s.TakeRow(at.R, at.Q, at.Q)
	}
}

// Release undoes Take.
func (s *Set) Release(at hex.Hex) {
	if column := at.Q + s.radius; at.Within(s.radius) && !s.Free(at) {
		s.rows[at.R+s.radius][column/64] &^= 1 << (column % 64)
	}
}

// TakeRow takes the hexes of one row of the board, from one q to another. Neither is further from 0 than the radius.
func (s *Set) TakeRow(r, first, last int) {
	row := &s.rows[r+s.radius]
	if *row == nil {
		*row = make([]uint64, 2*s.radius/64+1)
	}
	first, last = first+s.radius, last+s.radius
	for index := first / 64; first <= last && index <= last/64; index++ {
		(*row)[index] |= between(index, first, last)
	}
}

// between returns the bits of one word of a row that are from one column to another.
func between(index, first, last int) uint64 {
	return ^uint64(0) << max(first-64*index, 0) & (^uint64(0) >> max(64*index+63-last, 0))
}

// Free reports whether a hex is on the board and not taken.
func (s *Set) Free(at hex.Hex) bool {
	if !at.Within(s.radius) {
		return false
	}
	row, column := s.rows[at.R+s.radius], at.Q+s.radius
	return row == nil || row[column/64]>>(column%64)&1 == 0
}

// Room counts the hexes within a distance of a hex of the board that are free here, and in any other sets of
// the same board. It may stop once it has found enough.
func (s *Set) Room(centre hex.Hex, distance, enough int, others ...*Set) (room int) {
	sets := append([]*Set{s}, others...)
	for r := max(centre.R-distance, -s.radius); r <= min(centre.R+distance, s.radius) && room < enough; r++ {
		first := s.radius + max(centre.Q-distance, centre.Q+centre.R-distance-r, -s.radius, -s.radius-r)
		last := s.radius + min(centre.Q+distance, centre.Q+centre.R+distance-r, s.radius, s.radius-r)
		for index := first / 64; first <= last && index <= last/64; index++ {
			free := between(index, first, last)
			for _, set := range sets {
				if row := set.rows[r+s.radius]; row != nil {
					free &^= row[index]
				}
			}
			room += bits.OnesCount64(free)
		}
	}
	return room
}
