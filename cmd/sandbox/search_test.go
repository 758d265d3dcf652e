package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sparring = `# Two boxers.
stock: false
max_ticks: 9
skills:
  jab: {action: attack, tick_cost: 0, range: 1, hit: 0.5, damage: 10} # the usual blow
  smite: {extends: jab, damage: 20}
archetypes:
  "<b>": {hp: 20, price: 5, skills: [jab]}
  heavy: {hp: 30, price: 10, skills: [smite]}
characters:
  - {name: "\e[2J<i>", faction: blue, at: [0, 0], archetype: "<b>"}
  - {name: Bo, faction: red, at: [1, 0], archetype: "<b>"}
`

var searches = []string{
	"optimise --character 0 --effort 1 --runs 200", "optimize --archetype <b> --effort 1 --runs 200",
	"tune --vary characters.0.hp=10..60 --target 90% --runs 200 --tolerance 10%",
}

func TestAnAnswerIsReadyToRun(t *testing.T) {
	file := tempFile(t, "sparring.yaml", sparring)
	including := filepath.Join(filepath.Dir(file), "including.yaml")
	require.NoError(t, os.WriteFile(including, []byte("include: [sparring.yaml]"), 0o600))
	for _, search := range searches {
		stored := tempFile(t, "found.json", succeeds(t, append(strings.Fields(search), file, "--output", "json")...))
		answer := sandbox("merge", stored, "--output", "yaml")
		require.Equal(t, statusSuccess, answer.status, answer.stderr)
		assert.Contains(t, answer.stdout, "# the usual blow", search)
		rate := regexp.MustCompile(`wins ([\d.]+%)`).FindStringSubmatch(answer.stderr)[1]
		for _, text := range []string{answer.stdout, sandbox(append(strings.Fields(search), including, "--output", "yaml")...).stdout} {
			assert.Regexp(t, `blue +`+rate, succeeds(t, "sweep", tempFile(t, "answer.yaml", text), "--runs", "200"), search)
		}
	}
}

func TestEveryReportHasPlotsAndKeepsNamesAsText(t *testing.T) {
	file, path := tempFile(t, "sparring.yaml", sparring), filepath.Join(t.TempDir(), "page.html")
	for _, command := range []string{
		searches[0], searches[2], "optimise --character 0 --effort 1 --runs 200 --rounds 2", "tune --sensitivity --runs 20",
		"tune --vary skills.jab.hit=0..1 --against heavy,<b> --runs 20", "matchups --budget 10,20 --runs 4", "matchups --vary skills.jab.hit=0.1,0.9 --runs 4",
	} {
		text := succeeds(t, append(strings.Fields(command), file, "--html", path)...)
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(page), "<svg", command)
		assert.NotRegexp(t, "\x1b|<b>|<i>|NaN", string(page), command)
		assert.NotContains(t, text, "\x1b", command)
	}
}

func TestMergeRefusesWhatDoesNotBelong(t *testing.T) {
	file := tempFile(t, "sparring.yaml", sparring)
	stored := func(command string) string {
		return tempFile(t, "part.json", succeeds(t, append(strings.Fields(command), file, "--output", "json")...))
	}
	tuned, round := stored(searches[2]+" --shard 0/2"), stored("matchups --runs 8 --shard 0/2")
	assert.Contains(t, succeeds(t, "merge", tuned, stored(searches[2]+" --shard 1/2")), "The restarts, ranked")
	assert.Equal(t, succeeds(t, "matchups", file, "--runs", "8"), succeeds(t, "merge", stored("matchups --runs 8 --shard 1/2"), round))
	assert.Contains(t, sandbox("merge", round).stderr, "shard 1/2 is missing")
	assert.Contains(t, sandbox("merge", round, tuned).stderr, "but of tune")
	assert.Contains(t, sandbox("merge", tuned, "--output", "csv").stderr, "can't be written as csv")
	require.NoError(t, os.WriteFile(file, []byte(sparring+"seed: 2\nmirror: true"), 0o600))
	assert.Contains(t, sandbox("merge", tuned, "--output", "yaml").stderr, "has changed since")
}

func TestAReleasedRoundRobinMergesAndResumes(t *testing.T) {
	text, err := os.ReadFile(released + "matchups.json")
	require.NoError(t, err)
	kept, command := tempFile(t, "kept.json", string(text)), strings.Fields("matchups --runs 8 --distances 1,5")
	want := succeeds(t, command...)
	assert.Equal(t, want, succeeds(t, "merge", kept))
	assert.Contains(t, sandbox(append(command, "--resume", kept, "--set", "skills.thrust.hit=1")...).stderr, "other content")
	assert.Equal(t, want, sandbox(append(command, "--resume", kept)...).stdout)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAResultThatCannotBeWrittenIsKept(t *testing.T) {
	file, here := tempFile(t, "sparring.yaml", sparring), t.TempDir()
	before, err := os.Getwd()
	require.NoError(t, err)
	require.NoError(t, os.Chdir(here))
	t.Cleanup(func() { require.NoError(t, os.Chdir(before)) })
	for _, command := range []string{"sweep --runs 10", "matchups --runs 4", searches[2]} {
		var stderr strings.Builder
		args := append(strings.Fields(command), file)
		assert.Equal(t, statusFailure, execute(context.Background(), args, nil, fullDisk{}, &stderr))
		_, path, kept := strings.Cut(strings.TrimSpace(stderr.String()), "sandbox merge ")
		require.True(t, kept, stderr.String())
		assert.Equal(t, succeeds(t, args...), succeeds(t, "merge", path))
	}
}
