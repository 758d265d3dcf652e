package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// inEmptyDirectory is for profiles, which go to the working directory.
func inEmptyDirectory(t *testing.T) {
	t.Helper()
	before, err := os.Getwd()
	require.NoError(t, err)
	require.NoError(t, os.Chdir(t.TempDir()))
	t.Cleanup(func() { assert.NoError(t, os.Chdir(before)) })
}

func TestAnOutputReplacesOnlyAnEmptyFileOrItsOwnKind(t *testing.T) {
	inEmptyDirectory(t)
	succeeds(t, "run", "duel", "--ticks", "1", "--save", "begun")
	succeeds(t, "sweep", "duel", "--runs", "2", "--resume", "swept")
	outputs := []struct{ kind, path, line string }{
		{"snapshot", "out", "run duel --save out"},
		{"snapshot", "out", "resume begun --save out"},
		{"replay", "out", "run duel --record out"},
		{"replay", "out", "resume begun --record out"},
		{"profile", "mem.pprof", "run duel --profile mem"},
		{"trace", "trace.out", "run duel --profile trace"},
		{"report", "out", "sweep duel --runs 2 --html out"},
		{"report", "out", "merge swept --html out"},
		{"report", "out", "matchups --archetypes brawler --runs 4 --distances 1 --html out"},
		{"sweep", "out", "sweep duel --runs 2 --resume out"},
		{"starter", "out", "init out"},
	}
	files := map[string]string{"scenario": brawl, "page": "<!doctype html>\n<title>Mine</title>", "blank line": "\n"}
	for _, output := range outputs {
		require.NoError(t, os.WriteFile(output.path, nil, 0o600))
		succeeds(t, strings.Fields(output.line)...)
		files[output.kind] = textOf(t, output.path)
		require.NotEmpty(t, files[output.kind], output.line)
	}
	for _, output := range outputs {
		for kind, text := range files {
			require.NoError(t, os.WriteFile(output.path, []byte(text), 0o600))
			got := sandbox(strings.Fields(output.line)...)
			if kind == output.kind && kind != "starter" {
				assert.Equal(t, statusSuccess, got.status, "%s: %s", output.line, got.stderr)
				continue
			}
			assert.Equal(t, exited{status: statusFailure, stderr: got.stderr}, got, "%s, over a %s", output.line, kind)
			assert.Equal(t, text, textOf(t, output.path), output.line)
		}
		require.NoError(t, os.WriteFile(output.path, []byte(brawl), 0o600))
		forced := sandbox(strings.Fields(output.line + " --force")...)
		assert.Equal(t, output.kind != "sweep", forced.status == statusSuccess, output.line)
		assert.Equal(t, output.kind != "sweep", textOf(t, output.path) != brawl, output.line)
	}
}

func TestAnInputIsNotReplacedFromStandardInputOrByForce(t *testing.T) {
	path := tempFile(t, "mine.yaml", brawl)
	assert.Contains(t, sandboxReading(brawl, "run", "-", "--save", path).stderr, "isn't a snapshot")
	assert.Contains(t, sandbox("run", path, "--save", path, "--force").stderr, "which this command reads")
	assert.Equal(t, brawl, textOf(t, path))
}

func TestACutSnapshotIsStillASnapshot(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save")
	succeeds(t, "run", "duel", "--save", path)
	require.NoError(t, os.Truncate(path, 50))
	succeeds(t, "run", "duel", "--save", path)
	succeeds(t, "resume", path)
}

func TestAProfileDoesNotReplaceTheSnapshotBesideIt(t *testing.T) {
	inEmptyDirectory(t)
	assert.Equal(t, statusUsage, sandbox("run", "duel", "--profile", "cpu", "--save", "cpu.pprof", "--force").status)
}
