//go:build !purego

package vector

// hasAVX2 asks the processor itself, since a game links no module but Arche and what reads its files.
var hasAVX2 = func() bool {
	const savesState, avx, avx2, wideRegisters = 1 << 27, 1 << 28, 1 << 5, 0b110
	leaves, _, _ := cpuid(0)
	_, _, features := cpuid(1)
	if leaves < 7 || features&savesState == 0 || features&avx == 0 || enabledState()&wideRegisters != wideRegisters {
		return false
	}
	_, extended, _ := cpuid(7)
	return extended&avx2 != 0
}()

// Bounds returns the least and the greatest of each half of some words, as two words.
func Bounds(words []uint32) (least, greatest uint32) {
	if !hasAVX2 || len(words) < Lanes {
		return boundsInGo(words)
	}
	return boundsAVX2(words)
}

// Relax lowers each number of a line to the one at its place in another line, or at the next, plus a cost.
// The line's length is a multiple of Lanes.
func Relax(line, other []uint32, firstCost, secondCost uint32) {
	if !hasAVX2 {
		relaxInGo(line, other, firstCost, secondCost)
		return
	}
	relaxAVX2(line, other[:len(line)+1], firstCost, secondCost)
}

// Spread lowers each number of a line to any other in it, plus a cost for each place between them.
// The line's length is a multiple of Lanes, and no number overflows with Lanes costs added.
func Spread(line []uint32, fromBefore, fromAfter uint32) {
	if !hasAVX2 {
		spreadInGo(line, fromBefore, fromAfter)
		return
	}
	scanAVX2(&line[0], len(line)/Lanes, 4*Lanes, fromBefore, line[0], &forwards)
	scanAVX2(&line[len(line)-Lanes], len(line)/Lanes, -4*Lanes, fromAfter, line[len(line)-1], &backwards)
}

// Search runs the first searches of a batch. It may spoil up to three more.
func Search(searches *Searches, count int) {
	if !hasAVX2 || count < 2 {
		searchInGo(searches, count)
		return
	}
	searchAVX2(searches, len(searches.Free[:count]))
}

// scanPlan is a running minimum over eight lanes in three rounds: which lane each reads in each round, and from how far.
type scanPlan struct {
	lanes, distances [3][Lanes]uint32
	fromCarry, last  [Lanes]uint32
}

var forwards, backwards = planScan(func(lane int) int { return lane }), planScan(func(lane int) int { return Lanes - 1 - lane })

func planScan(laneAt func(turn int) int) (plan scanPlan) {
	for turn := range Lanes {
		for round := range plan.lanes {
			earlier := max(turn-1<<round, 0)
			plan.lanes[round][laneAt(turn)], plan.distances[round][laneAt(turn)] = uint32(laneAt(earlier)), uint32(turn-earlier)
		}
		plan.fromCarry[laneAt(turn)], plan.last[turn] = uint32(turn+1), uint32(laneAt(Lanes-1))
	}
	return plan
}

func cpuid(leaf uint32) (a, b, c uint32)
func enabledState() uint32

//go:noescape
func boundsAVX2(words []uint32) (least, greatest uint32)

//go:noescape
func relaxAVX2(line, other []uint32, firstCost, secondCost uint32)

//go:noescape
func scanAVX2(block *uint32, blocks, stride int, cost, carry uint32, plan *scanPlan)

//go:noescape
func searchAVX2(searches *Searches, count int)
