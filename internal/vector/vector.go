// Package vector has the few loops that gain from vector instructions. Each is written in Go, and again in
// assembly for processors with AVX2. Tests hold the two to the same bits. The build tag purego leaves the assembly out.
package vector

// Lanes is how many 32-bit numbers the loops take at a time.
const Lanes = 8

// boundsInGo returns the least and the greatest of each half of some words, as two words.
func boundsInGo(words []uint32) (least, greatest uint32) {
	lowLeast, highLeast, lowGreatest, highGreatest := uint32(0xffff), uint32(0xffff), uint32(0), uint32(0)
	for _, word := range words {
		low, high := word&0xffff, word>>16
		lowLeast, highLeast, lowGreatest, highGreatest = min(lowLeast, low), min(highLeast, high), max(lowGreatest, low), max(highGreatest, high)
	}
	return highLeast<<16 | lowLeast, highGreatest<<16 | lowGreatest
}

// relaxInGo lowers each number of a line to either of two in another line, plus its cost. The other is one longer.
func relaxInGo(line, other []uint32, firstCost, secondCost uint32) {
	first, second := other[:len(line)], other[1:][:len(line)]
	for index := range line {
		line[index] = min(line[index], first[index]+firstCost, second[index]+secondCost)
	}
}

// spreadInGo lowers each number of a line to any other in it, plus a cost for each place between them.
func spreadInGo(line []uint32, fromBefore, fromAfter uint32) {
	best := line[0]
	for index, own := range line {
		best = min(own, best+fromBefore)
		line[index] = best
	}
	for index := len(line) - 1; index >= 0; index-- {
		best = min(line[index], best+fromAfter)
		line[index] = best
	}
}
