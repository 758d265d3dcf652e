package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// BenchmarkSmall times whole battles, Reset included, with a new seed each, as a sweep plays them.
func BenchmarkSmall(b *testing.B) {
	const agents, seeds = 6, 200
	for _, load := range workload.Small() {
		for _, workers := range []int{1, 2} {
			setup := setup{agents: agents, workers: workers}
			b.Run(fmt.Sprintf("name=%s/%s", load.Name, setup), func(b *testing.B) {
				battle := newTrial(b, load, agents, setup.options()...).battle
				var times fastest
				agentTicks := playSeeds(b, battle, seeds, &times)
				b.ResetTimer()
				for range b.N * repeats(agents) {
					playSeeds(b, battle, seeds, &times)
				}
				reportCost(b, times.total(), agentTicks)
				b.ReportMetric(times.mean(), "ns/battle")
			})
		}
	}
}

func playSeeds(b *testing.B, battle *sim.Battle, seeds int, times *fastest) (agentTicks int) {
	for seed := range seeds {
		start := time.Now()
		err := battle.Reset(uint64(seed))
		for battle.Outcome() == sim.Active {
			agentTicks += battle.Population()
			battle.Step()
		}
		times.record(seed, time.Since(start))
		require.NoError(b, err)
	}
	return agentTicks
}
