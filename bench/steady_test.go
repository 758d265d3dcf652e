package bench

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// leastAllocations plays until a play makes none, or it is clear that the engine and not the runtime makes them.
// Searches round walls take turns with a pool of buffers, so those take some dozens of plays to reach their sizes.
func leastAllocations(play func() uint64) uint64 {
	least := uint64(math.MaxUint64)
	for attempt := 0; attempt < 200 && least > 0; attempt++ {
		least = min(least, play())
	}
	return least
}

func TestSteadyTicksDontAllocate(t *testing.T) {
	check := func(load workload.Workload, setup setup) {
		t.Run(fmt.Sprintf("name=%s/%s", load.Name, setup), func(t *testing.T) {
			trial := newTrial(t, load, setup.agents, setup.options()...)
			trial.warmUp(t)
			assert.Zero(t, leastAllocations(func() uint64 {
				trial.play(t)
				return trial.allocations
			}))
		})
	}
	for _, load := range workload.Main() {
		for _, events := range []bool{false, true} {
			check(load, setup{agents: 1_000, events: events, workers: 1})
			short := load
			short.Ticks = 15
			check(short, setup{agents: 20_000, events: events, workers: 2}) // enough to be shared out
		}
	}
	for _, load := range slices.Concat(workload.Cases(), workload.Kinds(), workload.Terrain()) {
		load.Ticks = min(load.Ticks, 20) // a tick in which an army arrives isn't a steady one
		check(load, setup{agents: 1_000, workers: 1})
	}
}

func TestWarmCheckpointsDontAllocate(t *testing.T) {
	for _, load := range workload.Main() {
		rollbacks := rollbacks{trial: newTrial(t, load, 1_000)}
		rollbacks.play(t)
		assert.Zero(t, leastAllocations(func() uint64 { return rollbacks.play(t) }), load.Name)
	}
}

func TestEachTickCountsAtItsFastest(t *testing.T) {
	var ticks fastest
	for _, play := range [][]time.Duration{{90, 10, 40}, {10, 70, 45}} {
		for tick, elapsed := range play {
			ticks.record(tick, elapsed)
		}
	}
	assert.Equal(t, fastest{10, 10, 40}, ticks)
	assert.Equal(t, 2.0, (&trial{ticks: ticks}).slowestTick())
}
