package bench

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/sim"
)

// BenchmarkCheckpoint saves, steps, rolls back and steps again at every tick. It reports saving and
// restoring in units of the mean tick of a battle that does neither.
func BenchmarkCheckpoint(b *testing.B) {
	const agents = 10_000
	for _, load := range workload.Main() {
		b.Run(fmt.Sprintf("name=%s/agents=%d", load.Name, agents), func(b *testing.B) {
			rollbacks := rollbacks{trial: newTrial(b, load, agents)}
			rollbacks.play(b)
			var allocated uint64
			plays := b.N * repeats(agents)
			b.ResetTimer()
			for range plays {
				rollbacks.trial.play(b)
				allocated += rollbacks.play(b)
			}
			// Work that Rollback leaves for the next Step, such as rebuilding an index, is its cost too.
			restore := rollbacks.restore.mean() + max(0, rollbacks.again.mean()-rollbacks.first.mean())
			tick := rollbacks.trial.ticks.mean()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rollbacks.save.mean(), "ns/save")
			b.ReportMetric(restore, "ns/restore")
			b.ReportMetric(rollbacks.save.mean()/tick, "ticks/save")
			b.ReportMetric(restore/tick, "ticks/restore")
			b.ReportMetric(float64(allocated)/float64(plays*load.Ticks), "allocs/tick")
		})
	}
}

// rollbacks plays every tick of a trial twice.
type rollbacks struct {
	trial                       *trial
	checkpoint                  sim.Checkpoint
	save, first, restore, again fastest
}

func (r *rollbacks) play(tb testing.TB) (allocated uint64) {
	r.trial.rewind(tb)
	battle := r.trial.battle
	var failure error
	before := allocations()
	for tick := range r.trial.workload.Ticks {
		start := time.Now()
		lap := func(times *fastest) {
			now := time.Now()
			times.record(tick, now.Sub(start))
			start = now
		}
		failure = errors.Join(failure, battle.Checkpoint(&r.checkpoint))
		lap(&r.save)
		battle.Step()
		lap(&r.first)
		failure = errors.Join(failure, battle.Rollback(&r.checkpoint))
		lap(&r.restore)
		battle.Step()
		lap(&r.again)
	}
	allocated = allocations() - before
	require.NoError(tb, failure)
	return allocated
}
