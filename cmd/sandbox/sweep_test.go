package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/sweep"
)

func sweepArgs(more ...string) []string {
	return append([]string{"sweep", "duel", "--runs", "50", "--vary", "characters.1.hp=80..100:20"}, more...)
}

func TestSweepShardsMergeToTheSameBytes(t *testing.T) {
	var shards []string
	for _, shard := range []string{"2/3", "0/3", "1/3"} {
		shards = append(shards, tempFile(t, "shard.json", succeeds(t, sweepArgs("--shard", shard)...)))
	}
	for _, output := range []string{"text", "csv", "json"} {
		merged := succeeds(t, append([]string{"merge", "--output", output}, shards...)...)
		assert.Equal(t, succeeds(t, sweepArgs("--output", output, "--workers", "3")...), merged)
	}
	for want, files := range map[string][]string{
		"shard 1/3 is missing":     shards[:2],
		"is in " + shards[0]:       {shards[0], shards[0]},
		"empty.json: it is empty":  {shards[0], tempFile(t, "empty.json", "")},
		"absent.json: no such fil": {"absent.json"},
	} {
		got := sandbox(append([]string{"merge"}, files...)...)
		assert.Equal(t, exited{status: statusFailure, stderr: got.stderr}, got)
		assert.Contains(t, got.stderr, want)
	}
}

func TestSweepExamplesAreCommandsThatPlayAgain(t *testing.T) {
	var printed struct{ Summary sweep.Summary }
	require.NoError(t, json.Unmarshal([]byte(succeeds(t, sweepArgs("--set", "max_ticks=90", "--output", "json")...)), &printed))
	for _, point := range printed.Summary.Points {
		for _, example := range []*sweep.Example{point.Longest, point.Sides[0].TypicalWin, point.Sides[0].TypicalLoss} {
			again := succeeds(t, append(strings.Fields(example.Command)[1:], "--output", "json")...)
			assert.Contains(t, again, fmt.Sprintf(`"ticks":%d,`, example.Ticks))
			assert.Contains(t, again, fmt.Sprintf(`"outcome":%q`, example.Outcome))
		}
	}
}

func TestSweepRefusesBadInput(t *testing.T) {
	precious := tempFile(t, "precious.yaml", "name: mine")
	for _, test := range []struct {
		flags  string
		status int
		want   string
	}{
		{"--runs 0", statusUsage, "whole number"},
		{"--vary max_ticks", statusUsage, "PATH=A,B,C"},
		{"--shard 3/3", statusUsage, "count from 0"},
		{"--shard 0/2 --precision 1%", statusUsage, "can't stop"},
		{"--precision 0", statusUsage, "as in 0.01 or 1%"},
		{"--precision 1", statusUsage, "as in 0.01 or 1%"},
		{"--vary skills.thrust.damag=1,2", statusFailure, "damag"},
		{"--vary skills.thrust.damage=1,many", statusFailure, "skills.thrust.damage=many"},
		{"--html " + filepath.Join(precious, "page.html"), statusFailure, "can't write"},
		{"--resume " + precious, statusFailure, "precious.yaml"},
	} {
		got := sandbox(sweepArgs(strings.Fields(test.flags)...)...)
		assert.Equal(t, exited{status: test.status, stderr: got.stderr}, got, test.flags)
		assert.Contains(t, got.stderr, test.want)
	}
	kept, err := os.ReadFile(precious)
	require.NoError(t, err)
	assert.Equal(t, "name: mine", string(kept))
}

func TestSweepKeepsItsWorkWhenInterrupted(t *testing.T) {
	progress := filepath.Join(t.TempDir(), "progress.json")
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		for _, err := os.Stat(progress); err != nil && ctx.Err() == nil; _, err = os.Stat(progress) {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	var stdout, stderr strings.Builder
	status := execute(ctx, []string{"sweep", "duel", "--runs", "1000000000", "--resume", progress}, nil, &stdout, &stderr)
	require.Equal(t, statusInterrupted, status, stderr.String())
	assert.Empty(t, stdout.String())
	assert.Contains(t, stderr.String(), "--resume "+progress)

	kept, err := os.ReadFile(progress)
	require.NoError(t, err)
	runs := string(regexp.MustCompile(`"done":(\d+)`).FindSubmatch(kept)[1]) + "0"
	assert.Equal(t, succeeds(t, "sweep", "duel", "--runs", runs), succeeds(t, "sweep", "duel", "--runs", runs, "--resume", progress))
	assert.Contains(t, sandbox("sweep", "skirmish", "--runs", runs, "--resume", progress).stderr, "can't resume "+progress)
}

func TestSweepWritesAPage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	for _, args := range [][]string{sweepArgs("--html", path), {"matchups", "--runs", "4", "--distances", "2", "--html", path}} {
		assert.Contains(t, succeeds(t, args...), "95% interval")
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(page), "<svg")
		require.NoError(t, os.Remove(path))
	}
}

func TestMatchups(t *testing.T) {
	args := []string{"matchups", "--archetypes", "brawler,medic", "--runs", "4", "--distances", "1..2", "--set", "archetypes.medic.skills=[]"}
	assert.Contains(t, succeeds(t, append(args, "--output", "csv")...), "\nbrawler,medic,all,8,1,")
	assert.Contains(t, succeeds(t, append(args, "--output", "json")...), `"archetype":"medic","opponent":"brawler","runs":8,"wins":0,"losses":8,`)
	assert.Equal(t, statusUsage, sandbox("matchups", "--distances", "near").status)
	assert.Equal(t, statusFailure, sandbox("matchups", "--archetypes", "wizard").status)
}

func TestAReportNeverReplacesAnInput(t *testing.T) {
	included := tempFile(t, "included.yaml", brawl)
	scenario := filepath.Join(filepath.Dir(included), "scenario.yaml")
	require.NoError(t, os.WriteFile(scenario, []byte("include: included.yaml"), 0o600))
	shard := tempFile(t, "shard.json", succeeds(t, "sweep", scenario, "--runs", "2", "--output", "json"))
	for _, args := range [][]string{
		{"sweep", scenario, "--html", scenario},
		{"sweep", scenario, "--vary", "max_ticks=5,6", "--html", included},
		{"sweep", scenario, "--runs", "2", "--resume", shard, "--html", shard},
		{"merge", shard, "--html", shard},
		{"matchups", scenario, "--html", included},
	} {
		got := sandbox(args...)
		assert.Equal(t, statusFailure, got.status, args)
		assert.Contains(t, got.stderr, "--html would overwrite", args)
		kept, err := os.ReadFile(args[len(args)-1])
		require.NoError(t, err)
		assert.NotContains(t, string(kept), "<html", args)
	}
	assert.Equal(t, statusUsage, sandbox("sweep", scenario, "--html", "-").status)
}

func TestSweepNamesItsInput(t *testing.T) {
	assert.Contains(t, sandboxReading(brawl, "sweep", "-", "--runs", "2").stdout, "<stdin>: 2 runs")
	assert.Equal(t, "sandbox: <stdin>: it isn't the output of sweep --output json\n", sandboxReading(brawl, "merge", "-").stderr)
}
