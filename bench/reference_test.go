package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// BenchmarkReference is the baseline: the same battles, played with lists and loops. It is quadratic,
// so with 1,000 agents it plays only the first fifth of the ticks.
func BenchmarkReference(b *testing.B) {
	for _, load := range workload.Main() {
		for _, agents := range []int{100, 1_000} {
			count := load.Ticks
			if agents > 100 {
				count /= 5
			}
			b.Run(fmt.Sprintf("name=%s/agents=%d", load.Name, agents), func(b *testing.B) {
				set, err := load.Build(agents)
				require.NoError(b, err)
				var ticks fastest
				var agentTicks int
				b.ResetTimer()
				for range b.N {
					agentTicks = playReference(reference.New(set, *set.Scenario().Seed), count, &ticks)
				}
				reportCost(b, ticks.total(), agentTicks)
			})
		}
	}
}

func playReference(battle *reference.Battle, ticks int, times *fastest) (agentTicks int) {
	for tick := 0; tick < ticks && battle.Outcome() == sim.Active; tick++ {
		agentTicks += battle.Population()
		start := time.Now()
		battle.Step()
		times.record(tick, time.Since(start))
	}
	return agentTicks
}
