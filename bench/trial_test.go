package bench

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// fastest keeps the least time that each of a run of steps has taken.
type fastest []time.Duration

func (f *fastest) record(step int, elapsed time.Duration) {
	if step == len(*f) {
		*f = append(*f, elapsed)
	}
	(*f)[step] = min((*f)[step], elapsed)
}

func (f fastest) total() time.Duration {
	var sum time.Duration
	for _, elapsed := range f {
		sum += elapsed
	}
	return sum
}

func (f fastest) mean() float64 { return float64(f.total()) / float64(len(f)) }

// trial plays one workload again and again.
type trial struct {
	workload   workload.Workload
	battle     *sim.Battle
	ticks      fastest
	agentTicks int // of one play
	// The fewest of any play. The engine's own are in every play, while the runtime's, such as a new thread, come and go.
	allocations uint64
}

func newTrial(tb testing.TB, load workload.Workload, agents int, options ...sim.Option) *trial {
	tb.Helper()
	set, err := load.Build(agents)
	require.NoError(tb, err)
	battle, err := sim.New(set, options...)
	require.NoError(tb, err)
	return &trial{workload: load, battle: battle, ticks: make(fastest, 0, load.Ticks), allocations: math.MaxUint64}
}

// rewind brings the battle to its first measured tick.
func (t *trial) rewind(tb testing.TB) {
	tb.Helper()
	if t.battle.Tick() > 0 {
		require.NoError(tb, t.battle.Reset(t.battle.Seed()))
	}
	for range t.workload.LeadIn {
		t.battle.Step()
	}
}

// play times each measured tick once more. A small battle may end before the last.
func (t *trial) play(tb testing.TB) {
	tb.Helper()
	t.rewind(tb)
	t.agentTicks = 0
	before := allocations()
	for tick := 0; tick < t.workload.Ticks && t.battle.Outcome() == sim.Active; tick++ {
		t.agentTicks += t.battle.Population()
		start := time.Now()
		t.battle.Step()
		t.ticks.record(tick, time.Since(start))
	}
	t.allocations = min(t.allocations, allocations()-before)
	require.Positive(tb, t.agentTicks, "the battle ended before its measured ticks")
}

// warmUp plays once, so that every buffer reaches its size, and forgets that play. The largest
// battles take so long that they play only a fifth of their ticks.
func (t *trial) warmUp(tb testing.TB) {
	tb.Helper()
	whole := t.workload
	if t.battle.Population() >= 1_000_000 {
		t.workload.Ticks /= 5
	}
	t.play(tb)
	t.workload = whole
	t.ticks, t.allocations = t.ticks[:0], math.MaxUint64
}

func (t *trial) allocationsPerTick() float64 {
	return float64(t.allocations) / float64(len(t.ticks))
}

// slowestTick returns the slowest tick against the mean. No workload measures more than a hundred.
func (t *trial) slowestTick() float64 { return float64(slices.Max(t.ticks)) / t.ticks.mean() }

// repeats returns how many plays make one measurement: more where they are cheap.
func repeats(agents int) int {
	switch {
	case testing.Short() || agents > 100_000:
		return 1
	case agents > 10_000:
		return 2
	default:
		return 5
	}
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// liveHeap returns the bytes that are still in use. The second collection empties the pools.
func liveHeap() float64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
