package systems

import (
	"sync/atomic"

	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// dealer hands out the pooled entities of timed cards, a run at a time, so that workers seldom meet.
// Which entity a card gets depends on their timing, and so nothing else may depend on it.
type dealer struct {
	world  *state.World
	run    int32
	dealt  atomic.Int32
	ranOut atomic.Bool
}

// hand is a run of entities that one worker has yet to fill.
type hand struct {
	next, end int32
}

func (d *dealer) begin(world *state.World, workers []*worker) {
	d.world, d.run = world, min(2*limit.Cards+world.Rows, 1024)
	d.dealt.Store(world.TimedRows)
	for _, worker := range workers {
		worker.hand = hand{}
	}
}

// deal gives a hand a new run, unless the pool has none. Only the caller of Step can grow the pool.
func (d *dealer) deal(into *hand) bool {
	for {
		first := d.dealt.Load()
		if int(first+d.run) > len(d.world.TimedCards) {
			d.ranOut.Store(true)
			return false
		}
		if d.dealt.CompareAndSwap(first, first+d.run) {
			into.next, into.end = first, first+d.run
			return true
		}
	}
}

// restock grows the pool if it ran out, by what the undecided rows look like needing, and reports whether it did.
func (d *dealer) restock(chunks []chunk) bool {
	if !d.ranOut.Load() {
		return false
	}
	d.ranOut.Store(false)
	undecided, dealt := int64(0), int64(d.dealt.Load())
	for number := range chunks {
		undecided += int64(chunks[number].end - chunks[number].undecided)
	}
	// The first rows say little about the rest, so it never more than doubles.
	expected := min(dealt*undecided/max(int64(d.world.Rows)-undecided, 1), dealt)
	d.world.Pool.ReserveCards(int(dealt + expected + 4*int64(d.run)))
	return true
}
