package spatial

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/grid"
)

// Sorter is the scratch memory for building trees. One goroutine uses it at a time.
type Sorter struct {
	keys, spare []uint64
}

// alongCurve returns the rows in Morton order, each in the low half of a word. A radix sort keeps it linear.
func (s *Sorter) alongCurve(rows []int32, positions []grid.Point) []uint64 {
	box := grid.EmptyBox()
	for _, row := range rows {
		box = box.With(positions[row])
	}
	s.keys = slices.Grow(s.keys[:0], len(rows))[:len(rows)]
	s.spare = slices.Grow(s.spare[:0], len(rows))[:len(rows)]
	for index, row := range rows {
		// Order within two hexes by two doesn't matter to a leaf of eight.
		q, r := uint64(positions[row].Q()-box.MinQ)>>1, uint64(positions[row].R()-box.MinR)>>1
		s.keys[index] = (spaced(r)<<1|spaced(q))<<32 | uint64(row)
	}
	width := 2 * bits.Len(uint(max(box.MaxQ-box.MinQ, box.MaxR-box.MinR))>>1)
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
