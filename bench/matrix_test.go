package bench

import (
	"fmt"
	"testing"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// BenchmarkMatrix is a sieve: it has hundreds of cells, so the larger size is played once, with only
// its lead-in as a warm-up. That can only overstate how the cost grows. For a steadier figure, select
// some cells and give -benchtime 5x.
func BenchmarkMatrix(b *testing.B) {
	cells := workload.Cover()
	if *full {
		cells = workload.Matrix()
	}
	for cell := range cells {
		load := cell.Workload()
		for _, agents := range sizes([]int{10_000}, 100_000) {
			b.Run(fmt.Sprintf("%s/agents=%d", load.Name, agents), func(b *testing.B) {
				trial := newTrial(b, load, agents)
				b.ResetTimer()
				for range b.N * ((repeats(agents) + 1) / 2) {
					trial.play(b)
				}
				reportCost(b, trial.ticks.total(), trial.agentTicks)
			})
		}
	}
}
