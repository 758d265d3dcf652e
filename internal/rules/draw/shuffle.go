package draw

import "math/bits"

// Shuffled returns the number at one place of a drawn order of 0 to count-1. It needs no memory, so
// two characters scatter over a huge board at once.
//
// A Feistel network permutes the next power of four, and results past the count go round again.
func (s Stream) Shuffled(place, count int) int {
	half := (bits.Len(uint(count-1)) + 1) / 2
	mask := uint64(1)<<half - 1
	value := uint64(place)
	for {
		left, right := value>>half, value&mask
		for round := range uint64(8) { // Fewer rounds are visibly uneven on tiny counts.
			left, right = right, left^uint64(s.With(round<<32|right))&mask
		}
		if value = left<<half | right; value < uint64(count) {
			return int(value)
		}
	}
}
