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
	if !at.Within(s.radius) {
		return
	}
	row, column := &s.rows[at.R+s.radius], at.Q+s.radius
	if *row == nil {
		*row = make([]uint64, 2*s.radius/64+1)
	}
	(*row)[column/64] |= 1 << (column % 64)
}

// Free reports whether a hex is on the board and not taken.
func (s *Set) Free(at hex.Hex) bool {
	if !at.Within(s.radius) {
		return false
	}
	row, column := s.rows[at.R+s.radius], at.Q+s.radius
	return row == nil || row[column/64]>>(column%64)&1 == 0
}

// Room counts the free hexes within a distance of a hex of the board. It may stop once it has found enough.
func (s *Set) Room(centre hex.Hex, distance, enough int) (room int) {
	for r := max(centre.R-distance, -s.radius); r <= min(centre.R+distance, s.radius) && room < enough; r++ {
		first := max(centre.Q-distance, centre.Q+centre.R-distance-r, -s.radius, -s.radius-r)
		last := min(centre.Q+distance, centre.Q+centre.R+distance-r, s.radius, s.radius-r)
		if first <= last {
			room += last - first + 1 - countBits(s.rows[r+s.radius], first+s.radius, last+s.radius)
		}
	}
	return room
}

func countBits(row []uint64, first, last int) (count int) {
	for index := first / 64; row != nil && index <= last/64; index++ {
		word := row[index]
		if index == first/64 {
			word &= ^uint64(0) << (first % 64)
		}
		if index == last/64 {
			word &= ^uint64(0) >> (63 - last%64)
		}
		count += bits.OnesCount64(word)
	}
	return count
}
