package systems

import (
	"sync/atomic"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/limit"
)

// cardPool hands out the pooled entities of timed cards, a range at a time, so that workers seldom meet.
// Which entity a card gets depends on their timing, and so nothing else may depend on it.
type cardPool struct {
	world  *ecs.World
	batch  int32
	taken  atomic.Int32
	ranOut atomic.Bool
}

// cardRange is some entities that one worker has yet to fill.
type cardRange struct {
	next, end int32
}

func (p *cardPool) begin() {
	p.batch = min(2*limit.Cards+p.world.Rows, 1024)
	p.taken.Store(p.world.TimedRows)
}

// take gives a worker a new range, unless the pool has none. Only the caller of Step can grow the pool.
func (p *cardPool) take(into *cardRange) bool {
	for {
		first := p.taken.Load()
		if int(first+p.batch) > len(p.world.TimedCards) {
			p.ranOut.Store(true)
			return false
		}
		if p.taken.CompareAndSwap(first, first+p.batch) {
			into.next, into.end = first, first+p.batch
			return true
		}
	}
}

// refill grows the pool if it ran out, by what the undecided rows look like needing, and reports whether it did.
func (p *cardPool) refill(chunks []chunk) bool {
	if !p.ranOut.Load() {
		return false
	}
	p.ranOut.Store(false)
	undecided, taken := int64(0), int64(p.taken.Load())
	for number := range chunks {
		undecided += int64(chunks[number].end - chunks[number].agenda.undecided)
	}
	// The first rows say little about the rest, so it never more than doubles.
	expected := min(taken*undecided/max(int64(p.world.Rows)-undecided, 1), taken)
	p.world.ReserveCards(int(taken + expected + 4*int64(p.batch)))
	return true
}
