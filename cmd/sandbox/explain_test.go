package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExplainSaysTheSameOfAScenarioItsSnapshotAndItsReplay(t *testing.T) {
	snapshot, replay := filepath.Join(t.TempDir(), "a.snapshot"), filepath.Join(t.TempDir(), "a.replay")
	succeeds(t, "run", "rivals", "--ticks", "2", "--save", snapshot)
	succeeds(t, "run", "rivals", "--ticks", "4", "--record", replay)
	want := succeeds(t, "explain", "rivals", "--character", "Ada", "--tick", "3")
	for _, path := range []string{snapshot, replay} {
		assert.Equal(t, want, succeeds(t, "explain", path, "--character", "Ada", "--tick", "3"))
		stored, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, exited{stdout: want}, sandboxReading(string(stored), "explain", "-", "--character", "Ada", "--tick", "3"))
		assert.Contains(t, sandboxReading(string(stored[:100]), "explain", "-", "--character", "Ada").stderr, "is cut short")
		assert.Equal(t, statusUsage, sandbox("explain", path, "--character", "Ada", "--seed", "2").status)
	}
	assert.Contains(t, succeeds(t, "explain", snapshot, "--character", "Ada"), "at the start of tick 2")
	assert.Contains(t, sandbox("explain", snapshot, "--character", "Ada", "--tick", "1").stderr, "the file begins at tick 2")
	assert.Contains(t, sandbox("explain", replay, "--character", "Ada", "--tick", "5").stderr, "the recording stops at the start of tick 4")
	assert.Equal(t, statusSuccess, sandboxReading(brawl, "explain", "-", "--character", "1").status)
}
