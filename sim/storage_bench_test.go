package sim_test

import (
	"bytes"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

// BenchmarkStorage plays one battle to its fifth tick, and times each operation there beside a tick.
func BenchmarkStorage(b *testing.B) {
	for _, size := range []struct {
		name            string
		agents, scatter int
	}{{"10k", 10_000, 80}, {"1m", 1_000_000, 800}} {
		b.Run(size.name, func(b *testing.B) {
			benchmarkStorage(b, stepTimes(battleOf(b, pinnedCrowd(b, size.agents/2, size.scatter, "board.blocked", "[]")), 5))
		})
	}
}

func benchmarkStorage(b *testing.B, battle *sim.Battle) {
	file, twin, agents := snapshotOf(b, battle), restoredCopy(b, battle), float64(battle.Population())
	require.Equal(b, battle.Hash(), twin.Hash())
	var checkpoint sim.Checkpoint
	require.NoError(b, battle.Checkpoint(&checkpoint))
	run := func(name string, operation func(b *testing.B)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				operation(b)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/agents, "ns/agent")
		})
	}
	run("tick", func(b *testing.B) {
		battle.Step()
		b.StopTimer()
		require.NoError(b, battle.Rollback(&checkpoint))
		b.StartTimer()
	})
	run("hash", func(*testing.B) { battle.Hash() })
	run("diff", func(b *testing.B) { require.Empty(b, sim.Diff(battle, twin)) })
	run("write", func(b *testing.B) {
		require.NoError(b, battle.WriteSnapshot(io.Discard))
		b.ReportMetric(float64(len(file))/agents, "file-B/agent")
	})
	run("read", func(b *testing.B) {
		_, err := sim.ReadSnapshot(bytes.NewReader(file))
		require.NoError(b, err)
	})
	run("reload", func(b *testing.B) { require.NoError(b, twin.Reload(battle.Content())) })
}
