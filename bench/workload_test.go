package bench

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// setup is how a battle is run.
type setup struct {
	agents  int
	events  bool
	workers int
}

func (s setup) String() string {
	events := "off"
	if s.events {
		events = "on"
	}
	return fmt.Sprintf("agents=%d/events=%s/workers=%d", s.agents, events, s.workers)
}

func (s setup) options() []sim.Option {
	options := []sim.Option{sim.WithWorkers(s.workers)}
	if s.events {
		options = append(options, sim.WithEvents(sim.EventTypes()...))
	}
	return options
}

func BenchmarkWorkload(b *testing.B) {
	for _, load := range workload.Main() {
		for _, agents := range sizes([]int{100, 1_000, 10_000, 100_000}, 1_000_000) {
			runWorkload(b, load, setup{agents: agents, workers: 1})
			if agents == 10_000 {
				runWorkload(b, load, setup{agents: agents, events: true, workers: 1})
			}
			if agents <= 100_000 {
				runWorkload(b, load, setup{agents: agents, workers: 2})
			}
		}
	}
	for _, load := range workload.Cases() {
		for _, agents := range sizes([]int{10_000, 100_000}) {
			runWorkload(b, load, setup{agents: agents, workers: 1})
		}
	}
	for _, load := range append(workload.Kinds(), workload.Terrain()...) {
		for _, agents := range sizes([]int{10_000}, 100_000) {
			runWorkload(b, load, setup{agents: agents, workers: 1})
		}
	}
}

func runWorkload(b *testing.B, load workload.Workload, setup setup) {
	b.Run(fmt.Sprintf("name=%s/%s", load.Name, setup), func(b *testing.B) {
		// These two are made once, and are no part of the battle's heap.
		yardstick()
		content.Stock()
		before := liveHeap()
		trial := newTrial(b, load, setup.agents, setup.options()...)
		trial.warmUp(b)
		b.ResetTimer()
		for range b.N * repeats(setup.agents) {
			trial.play(b)
		}
		b.StopTimer()
		reportCost(b, trial.ticks.total(), trial.agentTicks)
		b.ReportMetric((liveHeap()-before)/float64(workload.Fielded(trial.battle.Content())), "B/agent")
		b.ReportMetric(trial.allocationsPerTick(), "allocs/tick")
		b.ReportMetric(trial.slowestTick(), "slowest/mean-tick")
		checkHash(b, trial, setup)
	})
}

// oneWorkerHashes has the final hash of each workload and size, so that a large battle isn't played again for it.
var oneWorkerHashes = map[string]uint64{}

// checkHash fails a benchmark whose workers changed the result.
func checkHash(b *testing.B, trial *trial, setup setup) {
	key := fmt.Sprint(trial.workload.Name, setup.agents)
	if setup.workers == 1 {
		oneWorkerHashes[key] = trial.battle.Hash()
		return
	}
	if _, known := oneWorkerHashes[key]; !known {
		alone := newTrial(b, trial.workload, setup.agents)
		alone.play(b)
		oneWorkerHashes[key] = alone.battle.Hash()
	}
	require.Equal(b, oneWorkerHashes[key], trial.battle.Hash(), "the hash depends on the number of workers")
}
