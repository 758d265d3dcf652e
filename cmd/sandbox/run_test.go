package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/sim"
)

// brawl has no chance in it: Ada wins in the second tick.
const brawl = `characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 30, skills: [light-punch]}
  - {name: Bo, faction: red, at: [1, 0], hp: 20, skills: [light-punch]}
`

type battleResult struct {
	Outcome, Winner, Hash string
	Ticks                 int
	Survivors             map[string]int
	AgentTicks            int `json:"agent_ticks"`
}

func decoded[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func resultOf(t *testing.T, args ...string) battleResult {
	t.Helper()
	return decoded[battleResult](t, succeeds(t, append(args, "--output", "json")...))
}

func traceOf(t *testing.T, args ...string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(succeeds(t, append(args, "--output", "trace")...)), "\n")
}

func TestJSONResult(t *testing.T) {
	got := sandboxReading(brawl, "run", "-", "--output", "json")
	assert.Empty(t, got.stderr)
	assert.Regexp(t, `^\{"outcome":"victory","winner":"blue","ticks":2,"survivors":\{"blue":1,"red":0\},`+
		`"hash":"[0-9a-f]{16}","agent_ticks":4,"step_seconds":[0-9.e-]+\}\n$`, got.stdout)
}

func TestTrace(t *testing.T) {
	path := tempFile(t, "brawl.yaml", brawl)
	lines := traceOf(t, "run", path)
	require.Len(t, lines, 3)
	assert.NotContains(t, strings.Join(lines, ""), "null")
	assert.Regexp(t, `^\{"tick":0,"outcome":"active","hash":"[0-9a-f]{16}","characters":`, lines[0])
	assert.Contains(t, lines[0], `{"id":2,"name":"Bo","faction":"red","q":1,"r":0,"hp":20,"stamina":10,"balance":1,"conditions":["stationary"]}`)
	assert.Contains(t, lines[0], `"engagements":[{"a":1,"b":2,"range":"near","pressure":0.5,"control":0.5}],"events":[]}`)
	assert.Contains(t, lines[1], `{"type":"attack","source":1,`)
	assert.Contains(t, lines[2], `{"tick":2,"outcome":"victory","hash":"`+resultOf(t, "run", path).Hash)
	assert.Contains(t, lines[2], `"engagements":[],`)

	assert.Contains(t, traceOf(t, "run", path, "--set", "characters.0.hp=20")[2], `"characters":[],`)
}

func TestAnEmptyFileIsADrawWithAWarning(t *testing.T) {
	got := sandboxReading("", "run", "-", "--output", "json")
	assert.Contains(t, got.stdout, `"outcome":"draw","winner":"","ticks":0,"survivors":{}`)
	assert.Contains(t, got.stderr, "places no characters")
}

func TestTicksStopEarly(t *testing.T) {
	assert.Len(t, traceOf(t, "run", "skirmish", "--ticks", "0"), 1)
	stopped := resultOf(t, "run", "skirmish", "--ticks", "010")
	assert.Equal(t, 10, stopped.Ticks)
	assert.Equal(t, "active", stopped.Outcome)
	assert.Equal(t, "timeout", resultOf(t, "run", "skirmish", "--set", "max_ticks=3", "--ticks", "5").Outcome)
}

func TestSeedAndSet(t *testing.T) {
	assert.Equal(t, resultOf(t, "run", "duel", "--set", "seed=0"), resultOf(t, "run", "duel", "--seed", "0"))
	assert.NotEqual(t, resultOf(t, "run", "duel"), resultOf(t, "run", "duel", "--seed", "0"))

	path := tempFile(t, "brawl.yaml", brawl)
	assert.Equal(t, "red", resultOf(t, "run", path, "--set", "characters.1.hp=90", "--set", "characters.1.tags=[a, b]").Winner)
	assert.Equal(t, 1, resultOf(t, "run", path, "--set", "skills.light-punch.damage=20").Ticks)
}

func TestOutputAndWorkersDoNotChangeTheBattle(t *testing.T) {
	for _, name := range []string{"duel", "armies"} {
		want := resultOf(t, "run", name, "--ticks", "4")
		assert.Equal(t, want, resultOf(t, "run", name, "--ticks", "4", "--workers", "3"))
		assert.Contains(t, succeeds(t, "run", name, "--ticks", "4"), "Hash "+want.Hash)
	}
}

func TestResumeGoesOnExactly(t *testing.T) {
	snapshot := filepath.Join(t.TempDir(), "snapshot")
	whole := traceOf(t, "run", "skirmish")
	succeeds(t, "run", "skirmish", "--ticks", "3", "--save", snapshot)
	assert.Equal(t, 7, resultOf(t, "resume", snapshot, "--ticks", "4", "--save", snapshot).Ticks)
	assert.Equal(t, whole[8:], traceOf(t, "resume", snapshot)[1:])
	assert.Contains(t, succeeds(t, "resume", snapshot), "from tick 7")
	assert.Contains(t, sandbox("run", snapshot).stderr, "play it with 'sandbox resume'")

	saved, err := os.ReadFile(snapshot)
	require.NoError(t, err)
	assert.Equal(t, statusSuccess, sandboxReading(string(saved), "resume", "-").status)
	assert.Equal(t, statusFailure, sandboxReading(string(saved[:len(saved)/2]), "resume", "-").status)
	assert.Contains(t, sandboxReading(string(saved)+"junk", "resume", "-").stderr, "there is more after its end")
}

// recorded returns a replay of the brawl, in which a game gave commands before the first tick.
func recorded(t *testing.T, commands ...sim.Command) string {
	t.Helper()
	set, err := content.Parse("brawl", []byte(brawl))
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	require.NoError(t, battle.Record())
	for _, command := range commands {
		_, err := battle.Do(command)
		require.NoError(t, err)
	}
	for battle.Outcome() == sim.Active {
		battle.Step()
	}
	var replay strings.Builder
	require.NoError(t, battle.WriteReplay(&replay))
	return replay.String()
}

func TestReplayNamesWhereItDiffers(t *testing.T) {
	body, err := envelope.Read(strings.NewReader(recorded(t, sim.Damage{Character: 1, Amount: 3})), envelope.Replay)
	require.NoError(t, err)
	var altered strings.Builder
	require.NoError(t, envelope.Write(&altered, envelope.Replay, 1, bytes.Replace(body, []byte(`"amount":3`), []byte(`"amount":4`), 1)))

	got := sandboxReading(altered.String(), "replay", "-")
	assert.Equal(t, statusFailure, got.status)
	assert.Regexp(t, `^sandbox: <stdin>: .*tick 1\b`, got.stderr)
	assert.NotContains(t, got.stdout, "matches")
}

func TestReplayCarriesOutCommands(t *testing.T) {
	got := sandboxReading(recorded(t,
		sim.Damage{Character: 1, Amount: 3},
		sim.Spawn{Character: content.Character{Name: "Cy", Faction: "green", At: hex.At(0, -1), Traits: content.Traits{HP: 15}}},
	), "replay", "-")
	require.Equal(t, statusSuccess, got.status, got.stderr)
	assert.Contains(t, got.stdout, "Bo hits Ada with light-punch for 10 (17 left).")
	assert.Contains(t, got.stdout, "Ada hits Cy with light-punch for 10 (5 left).")
}

func TestReplayPlaysTheSameBattle(t *testing.T) {
	replay := filepath.Join(t.TempDir(), "replay")
	assert.Equal(t, resultOf(t, "run", "duel", "--seed", "5", "--record", replay), resultOf(t, "replay", replay))
	assert.Equal(t, traceOf(t, "run", "duel", "--seed", "5"), traceOf(t, "replay", replay))
	told := succeeds(t, "replay", replay)
	assert.Contains(t, told, succeeds(t, "run", "duel", "--seed", "5"))
	assert.Contains(t, told, "matches its recording")
}

func TestSavingNeverReplacesTheScenario(t *testing.T) {
	included := tempFile(t, "brawl.yaml", brawl)
	main := filepath.Join(filepath.Dir(included), "main.yaml")
	require.NoError(t, os.WriteFile(main, []byte("include: [brawl.yaml]"), 0o600))
	for _, path := range []string{main, included} {
		got := sandbox("run", main, "--save", path)
		assert.Equal(t, statusFailure, got.status)
		assert.Contains(t, got.stderr, "would overwrite")
	}
	assert.Equal(t, "blue", resultOf(t, "run", main).Winner)
}
