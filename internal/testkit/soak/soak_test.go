package soak_test

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/soak"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // Every tick reads a snapshot.
	m.Run()
}

func TestTheFirstRound(t *testing.T) {
	var (
		mutex   sync.Mutex
		reports []soak.Report
		seen    []map[string]bool
	)
	t.Run("seed", func(t *testing.T) {
		for seed := range uint64(soak.Round) {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				own := map[string]bool{}
				report, err := soak.Battle(seed, own)
				require.NoError(t, err)
				mutex.Lock()
				defer mutex.Unlock()
				reports, seen = append(reports, report), append(seen, own)
			})
		}
	})
	if len(reports) < soak.Round {
		return // One seed was asked for, or some failed.
	}
	for _, what := range strings.Fields("rollback reload spawn death sim.Spawn sim.Teleport sim.PlayCard sim.ChangeSlot") {
		assert.True(t, slices.ContainsFunc(seen, func(own map[string]bool) bool { return own[what] }), "never saw %s", what)
	}
	// These are where views, indexes, chunks, workers and the order of chunks begin.
	for _, size := range []int{8, 32, 512, 4096, 16_384} {
		shrank, grew := crossings(reports, size)
		assert.True(t, shrank, "no battle shrank through %d", size)
		assert.True(t, grew, "no battle grew through %d", size)
	}
}

func crossings(reports []soak.Report, size int) (shrank, grew bool) {
	for _, report := range reports {
		for tick, after := range report.Populations[1:] {
			before := report.Populations[tick]
			shrank, grew = shrank || before > size && after <= size, grew || before <= size && after > size
		}
	}
	return shrank, grew
}

func TestASeedAlwaysPlaysTheSameBattle(t *testing.T) {
	first, err := soak.Battle(6, nil)
	require.NoError(t, err)
	again, err := soak.Battle(6, nil)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	assert.Positive(t, first.AgentTicks)
}
