package story

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/sim"
)

var update = flag.Bool("update", false, "rewrite the stories in testdata")

func told(t *testing.T, set *content.Set, ticks int, colorful bool) (string, *sim.Battle) {
	t.Helper()
	battle, err := sim.New(set)
	require.NoError(t, err)
	var text strings.Builder
	session := play.Session{Battle: battle, Report: New(battle, "untitled", colorful), Output: &text, Step: play.Steps(battle, ticks)}
	require.NoError(t, session.Play(context.Background()))
	return text.String(), battle
}

func parsed(t *testing.T, text string) *content.Set {
	t.Helper()
	set, err := content.Parse("test", []byte(text))
	require.NoError(t, err)
	return set
}

func TestStories(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		set, err := content.LoadFile(path)
		require.NoError(t, err)
		got, _ := told(t, set, 1000, false)
		got = regexp.MustCompile(`(?m)^(Played|Hash) .*\n`).ReplaceAllString(got, "")
		golden := strings.TrimSuffix(path, "yaml") + "txt"
		if *update {
			require.NoError(t, os.WriteFile(golden, []byte(got), 0o600))
		}
		want, err := os.ReadFile(golden)
		require.NoError(t, err)
		assert.Equal(t, string(want), got)
	}
}

func TestRandomStoriesAccountForEveryone(t *testing.T) {
	for seed := range uint64(60) {
		set, err := content.Build(randombattle.Scenario(seed, 2+int(seed%12)))
		require.NoError(t, err)
		text, battle := told(t, set, 40, false)
		colored, _ := told(t, set, 40, true)
		assert.Equal(t, text, colorCodes.ReplaceAllString(colored, ""), "seed %d: color changes nothing else", seed)
		assert.NotContains(t, text, unbroken, "seed %d", seed)
		assert.NotRegexp(t, `#0|%!`, text, "seed %d: an event names nobody", seed)
		assert.NotContains(t, text, "()", "seed %d", seed)
		if !strings.Contains(text, " gone\n") && !strings.Contains(text, "summed up") {
			assert.Equal(t, strings.Count(text, " fallen\n"), strings.Count(text, " falls."), "seed %d", seed)
		}
		assert.Contains(t, text, play.Hash(battle))
	}
}

func TestTheBoardShowsEveryHexWhereItIs(t *testing.T) {
	for _, at := range []hex.Hex{hex.At(0, 0), hex.At(-7, 3), hex.At(4, -9), hex.At(-5, -4)} {
		text, _ := told(t, parsed(t, fmt.Sprintf(`{board: {radius: 20, blocked: [%s]}, characters: [
			{name: A, faction: blue, at: %s}, {name: B, faction: red, at: %s}]}`,
			at.Add(hex.At(-1, 1)), at, at.Add(hex.At(1, -1)))), 0, false)
		lines := strings.Split(strings.ReplaceAll(text, "·", "."), "\n")
		column := strings.Index(lines[4], "(A)")
		assert.Equal(t, "[B]", lines[3][column+2:][:3], "north-east of %s", at)
		assert.Equal(t, "###", lines[5][column-2:][:3], "south-west of %s", at)
	}
}

func TestNamesStayText(t *testing.T) {
	const sequence = "\x1b[2J\n"
	scenario := content.Scenario{Name: sequence, Skills: map[string]content.Skill{
		"poke": {Name: sequence, Action: "attack", Range: 1, Damage: 100},
	}, Characters: []content.Character{
		{Name: sequence, Faction: "blue", Traits: content.Traits{Skills: []content.Slot{{Skill: "poke"}}}},
		{Faction: "red", At: hex.At(1, 0)},
	}}
	set, err := content.Build(scenario)
	require.NoError(t, err)
	text, _ := told(t, set, 5, false)
	assert.Contains(t, text, `\x1b[2J\n hits red #2 with \x1b[2J\n for 100`)
	assert.NotContains(t, text, "\x1b")
}

func TestALargeBattleIsSummedUpWithItsArrivals(t *testing.T) {
	text, _ := told(t, parsed(t, `
board: {radius: 30}
skills: {storm: {action: attack, range: 60, area: 8, damage: 100}}
characters: [{faction: blue, at: [0, -20], skills: [storm]}]
armies:
  - {faction: red, count: 20, at: [0, 10], width: 5}
  - {faction: red, count: 20, at: [0, 10], width: 5, arrives: 3}
`), 100, false)
	assert.Contains(t, text, "untitled: blue against red, seed 1\n")
	assert.Regexp(t, `blue +1 +0 +1 +█{20}\n  red +40 +40 +0 +░{20}\n`, text)
	assert.Contains(t, text, "Victory for blue after 4 ticks.\nPlayed 44 agent-ticks in ")
}

func TestTheRunningCountOfHPEndsWhereTheBattleDoes(t *testing.T) {
	checked := 0
	for seed := range uint64(150) {
		set, err := content.Build(randombattle.Scenario(seed, 8))
		require.NoError(t, err)
		battle, err := sim.New(set, sim.WithEvents(sim.EventTypes()...))
		require.NoError(t, err)
		if changesMaxHP(set.Scenario()) {
			continue
		}
		cast := newCast(battle, false)
		for battle.Tick() < 15 && battle.Outcome() == sim.Active && battle.Population() < maxCrowd {
			battle.Step()
			for _, entry := range entriesOf(slices.Collect(battle.Events())) {
				cast.enter(entry)
			}
			for _, a := range cast.present {
				now, alive := battle.Character(a.ID)
				if checked++; alive {
					require.Equal(t, now.HP, a.HP, "seed %d, tick %d, #%d", seed, battle.Tick()-1, a.ID)
				}
			}
			cast.refresh()
		}
	}
	assert.Greater(t, checked, 3000)
}

func changesMaxHP(scenario content.Scenario) bool {
	for _, condition := range scenario.Conditions {
		_, adds := condition.Adds["max_hp"]
		if _, multiplies := condition.Multiplies["max_hp"]; adds || multiplies {
			return true
		}
	}
	return false
}

func TestABattleThatOutgrowsItsStoryIsSummedUp(t *testing.T) {
	text, _ := told(t, parsed(t, `
board: {radius: 12}
conditions: {fertile: {reactions: [{event: tick, effects: [{spawn: rabbit}]}]}}
archetypes: {rabbit: {passives: [fertile], control: player}}
characters: [{faction: blue, at: [0, 0], archetype: rabbit}, {faction: red, at: [12, 0], control: player}]
`), 8, false)
	assert.Contains(t, text, "rabbit #3 appears at ")
	assert.Contains(t, text, "In tick 5 the battle grows to 65 characters, so the rest is summed up.")
	assert.Regexp(t, `blue +\d{3} +0 +\d{3} `, text)
}

func TestTheListOfEventsLeavesNothingOut(t *testing.T) {
	for seed := range uint64(40) {
		set, err := content.Build(randombattle.Scenario(seed, 8))
		require.NoError(t, err)
		battle, err := sim.New(set)
		require.NoError(t, err)
		report := Events(battle)
		for battle.Tick() < 10 && battle.Outcome() == sim.Active {
			battle.Step()
			var text strings.Builder
			require.NoError(t, report.Tick(&text))
			assert.Len(t, slices.Collect(battle.Events()), strings.Count(text.String(), ".\n"), "seed %d", seed)
			assert.NotRegexp(t, `#0|%!|\(\)|Someone|\w  | \.`, regexp.MustCompile(`(?m)^ +\d+  `).ReplaceAllString(text.String(), ""), "seed %d", seed)
		}
	}
}
