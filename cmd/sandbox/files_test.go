package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
)

func TestCheckReportsEveryFile(t *testing.T) {
	good, bad := tempFile(t, "good.yaml", brawl), tempFile(t, "bad.yaml", "bord: {}\nseed: x\n")
	got := sandbox("check", bad, "none.yaml", good)
	assert.Equal(t, statusFailure, got.status)
	assert.Equal(t, good+": ok, 2 characters\n", got.stdout)
	for _, want := range []string{bad + ":1:1: ", bad + ":2:7: ", "none.yaml: no such file"} {
		assert.Contains(t, got.stderr, want)
	}
}

func TestWarningsFailOnlyAStrictCheck(t *testing.T) {
	path := tempFile(t, "idle.yaml", brawl+"conditions: {cursed: {to_hit: -0.1}}\n")
	got := sandbox("check", path)
	assert.Equal(t, statusSuccess, got.status)
	assert.Contains(t, got.stdout, "1 warning")
	assert.Regexp(t, `idle.yaml:4:\d+: .*warning: `, got.stderr)
	assert.Equal(t, statusFailure, sandbox("check", "--strict", path).status)
	played := sandbox("run", path)
	assert.Equal(t, statusSuccess, played.status)
	assert.Equal(t, got.stderr, played.stderr)
}

func TestTheStockIsListedAndHasNoWarnings(t *testing.T) {
	listed := succeeds(t, "list")
	for _, name := range source.StockNames() {
		assert.Regexp(t, `\n  `+name+` +[\d,]+ agents  format \d  \S`, listed)
		succeeds(t, "check", "--strict", name)
	}
	for id := range content.Stock().Scenario().Skills {
		assert.Contains(t, listed, "\n  "+id+" ")
	}
	assert.Regexp(t, `light-punch +attack +damage 10, range 1\n`, listed)
	assert.NotContains(t, succeeds(t, "list", "skills"), "duel")
	assert.Regexp(t, `^Scenarios.*\n  rivals .*\n(.* format 2 .*\n)+(.* format 1 .*\n){5}\n`, listed)
	assert.Regexp(t, `ranged-attack .* homing`, listed)
	assert.NotContains(t, succeeds(t, "list", "--format", "1"), "homing")
}

func TestInitWritesAScenarioOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new level.yaml")
	assert.Contains(t, succeeds(t, "init", path), "sandbox run '"+path+"'")
	succeeds(t, "check", "--strict", path)
	assert.Equal(t, "victory", resultOf(t, "run", path).Outcome)
	assert.Equal(t, string(starter), succeeds(t, "init", "-"))

	require.NoError(t, os.WriteFile(path, []byte("my work"), 0o600))
	assert.Equal(t, statusFailure, sandbox("init", path).status)
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "my work", string(kept))
}

func TestSchemaIsJSON(t *testing.T) {
	assert.Contains(t, decoded[map[string]any](t, succeeds(t, "schema")), "$schema")
}

func TestAFileOfFormat1MigratesAndPlaysTheSame(t *testing.T) {
	old := tempFile(t, "old.yaml", "# A bout\ncharacters: [{faction: a, at: [-3, 0], archetype: archer}, {faction: b, at: [3, 0]}]\n")
	migrated := sandbox("migrate", old)
	require.Equal(t, statusSuccess, migrated.status, migrated.stderr)
	assert.Contains(t, migrated.stdout, "# A bout\nformat: 2\n")
	upgraded := tempFile(t, "new.yaml", migrated.stdout)
	assert.Equal(t, resultOf(t, "run", old).Hash, resultOf(t, "run", upgraded).Hash)

	again := sandbox("migrate", upgraded)
	assert.Equal(t, migrated.stdout, again.stdout)
	assert.Contains(t, again.stderr, "in format 2 already")
}

func TestAnOldSaveMigratesAndThenPlays(t *testing.T) {
	old := tempFile(t, "old.json", `{"tick": 4, "characters": [
		{"name": "Ada", "faction": "friendly", "hp": 50, "maxHp": 50, "slotPosition": 1, "position": {"q": 0, "r": 0},
		 "skills": [{"id": "light-punch", "tickCost": 0, "range": 1, "damage": 10, "enabled": true, "triggers": []}]},
		{"name": "Bo", "faction": "enemy", "hp": 20, "maxHp": 50, "slotPosition": 2, "position": {"q": 1, "r": 0}, "skills": []}]}`)
	refused := sandbox("run", old)
	assert.Equal(t, statusFailure, refused.status)
	assert.Contains(t, refused.stderr, "sandbox migrate")

	migrated := sandbox("migrate", old)
	require.Equal(t, statusSuccess, migrated.status, migrated.stderr)
	assert.Contains(t, migrated.stderr, "warning: ")
	assert.Equal(t, "friendly", resultOf(t, "run", tempFile(t, "new.yaml", migrated.stdout)).Winner)
}
