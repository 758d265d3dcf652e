//go:build !amd64 || purego

package vector

// Bounds returns the least and the greatest of each half of some words, as two words.
func Bounds(words []uint32) (least, greatest uint32) { return boundsInGo(words) }

// Relax lowers each number of a line to the one at its place in another line, or at the next, plus a cost.
func Relax(line, other []uint32, firstCost, secondCost uint32) {
	relaxInGo(line, other, firstCost, secondCost)
}

// Spread lowers each number of a line to any other in it, plus a cost for each place between them.
func Spread(line []uint32, fromBefore, fromAfter uint32) { spreadInGo(line, fromBefore, fromAfter) }

// Search runs the first searches of a batch. It may spoil up to three more.
func Search(searches *Searches, count int) { searchInGo(searches, count) }
