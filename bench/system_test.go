package bench

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// BenchmarkSystem reports the cost of each system, as in decision-ns/agent-tick.
func BenchmarkSystem(b *testing.B) {
	for _, load := range workload.Main() {
		for _, agents := range sizes([]int{10_000, 100_000}) {
			b.Run(fmt.Sprintf("name=%s/agents=%d", load.Name, agents), func(b *testing.B) {
				trial := newTrial(b, load, agents, sim.WithTimings(time.Now))
				trial.warmUp(b)
				systems := map[string]*fastest{}
				for name := range trial.battle.Timings() {
					systems[name] = &fastest{}
				}
				b.ResetTimer()
				for range b.N * repeats(agents) {
					timeSystems(b, trial, systems)
				}
				b.ReportMetric(0, "ns/op")
				for name, times := range systems {
					b.ReportMetric(float64(times.total())/float64(trial.agentTicks), name+"-ns/agent-tick")
				}
			})
		}
	}
}

func timeSystems(b *testing.B, trial *trial, systems map[string]*fastest) {
	trial.rewind(b)
	for tick := range trial.workload.Ticks {
		before := maps.Collect(trial.battle.Timings())
		trial.battle.Step()
		for name, total := range trial.battle.Timings() {
			systems[name].record(tick, total-before[name])
		}
	}
}
