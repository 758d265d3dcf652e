package spatial

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
)

// Sorter is the scratch memory for building trees. One goroutine uses it at a time.
type Sorter struct {
	keys, spare []uint64
}

// Sorted is rows in some order, each in the low half of a word. It lasts until its sorter is next used.
type Sorted []uint64

// ByNumber sorts rows by a number of sixteen bits.
func (s *Sorter) ByNumber(rows []int32, number func(row int32) uint16) Sorted {
	s.keys = slices.Grow(s.keys[:0], len(rows))
	for _, row := range rows {
		s.keys = append(s.keys, uint64(number(row))<<32|uint64(row))
	}
	return s.sort(16)
}

// AlongCurve sorts rows into the Morton order of their positions, which keeps neighbours together.
func (s *Sorter) AlongCurve(rows []int32, positions []components.Position) Sorted {
	box := grid.EmptyBox()
	for _, row := range rows {
		box = box.With(positions[row].At)
	}
	s.keys = slices.Grow(s.keys[:0], len(rows))[:len(rows)]
	for index, row := range rows {
		// Order within two hexes by two doesn't matter to a leaf of eight.
		q, r := uint64(positions[row].At.Q()-box.MinQ)>>1, uint64(positions[row].At.R()-box.MinR)>>1
		s.keys[index] = (spaced(r)<<1|spaced(q))<<32 | uint64(row)
	}
	return s.sort(2 * bits.Len(uint(max(box.MaxQ-box.MinQ, box.MaxR-box.MinR))>>1))
}

// sort is a radix sort on the low bits of the keys' high halves, so it is linear.
func (s *Sorter) sort(width int) Sorted {
	s.spare = slices.Grow(s.spare[:0], len(s.keys))[:len(s.keys)]
	for shift := 32; shift < 32+width; shift += 8 {
		sortByByte(s.spare, s.keys, uint(shift))
		s.keys, s.spare = s.spare, s.keys
	}
	return s.keys
}

// spaced puts a zero bit before each of sixteen.
func spaced(value uint64) uint64 {
	value = (value | value<<8) & 0x00ff00ff
	value = (value | value<<4) & 0x0f0f0f0f
	value = (value | value<<2) & 0x33333333
	return (value | value<<1) & 0x55555555
}

func sortByByte(into, from []uint64, shift uint) {
	var starts [256]int32
	for _, key := range from {
		starts[byte(key>>(shift&63))]++
	}
	total := int32(0)
	for digit, count := range starts {
		starts[digit], total = total, total+count
	}
	for _, key := range from {
		start := &starts[byte(key>>(shift&63))]
		into[*start] = key
		*start++
	}
}
