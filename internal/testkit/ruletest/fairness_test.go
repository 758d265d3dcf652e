package ruletest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

// contested is content whose effects contend in every way: for recipients, hexes, kills, appliers and cooldowns.
const contested = `
stock: false
max_ticks: 60
resources: {ward: {max: 6, start: 0, absorbs: true}}
skills:
  walk: {action: move, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]}
  cut: {action: attack, range: 1, hit: 0.8, damage: "roll(4, 8)", strikes: [0.2, 0.6], effects: [{apply: bleeding, ticks: 2}]}
conditions:
  bleeding: {max_stacks: 3, hp_per_tick: -1, reactions: [{event: damaged, chance: 0.2, effects: [{heal: 1, to: source}]}]}
  veteran:
    reactions:
      - {event: struck, cooldown: 2, effects: [{use: cut}, {push: 1, chance: 0.3}]}
      - {event: hit, effects: [{damage: 2, to: enemies, within: 2, most: 1}]}
      - {event: kill, effects: [{gain: {ward: 6}, to: self}, {jump: behind, to: enemies, within: 3, most: 1}]}
      - {event: death, effects: [{spawn: ghost, to: self}, {damage: 4, to: everyone, within: 1}]}
archetypes:
  soldier: {hp: 50, passives: [veteran], skills: [walk, cut]}
  ghost: {hp: 6, skills: [walk, cut]}
`

// assertEven allows four standard deviations of a fair coin.
func assertEven(t *testing.T, one, other int, what string) {
	t.Helper()
	require.Greater(t, one+other, 500, what)
	assert.InDelta(t, one, other, 4*math.Sqrt(float64(one+other)), what)
}

func TestAMirrorMatchWithReactionsFavoursNoSide(t *testing.T) {
	for _, resolution := range []string{"simultaneous", "by_beat"} {
		set := parse(t, contested, "board: {radius: 4}", "rules: {ties: alternating, resolution: "+resolution+"}", "armies:",
			"  - {faction: first, archetypes: [soldier], count: 3, at: [0, -2], width: 3}",
			"  - {faction: second, archetypes: [soldier], count: 3, at: [0, 2], width: 3, mirrored: true}")
		wins := map[string]int{}
		for seed := range uint64(1000) {
			battle, err := sim.New(set, sim.WithSeed(seed))
			require.NoError(t, err)
			wins[fight{battle, t}.finish().Winner()]++
		}
		assertEven(t, wins["first"], wins["second"], resolution)
	}
}

func TestNoIDWinsAContestMoreOftenThanAnother(t *testing.T) {
	contests := map[string]struct {
		reaction string // the prize's
		effect   string // each rival's
		winner   func(fight) bool
	}{
		"most":     {"{event: tick, effects: [{damage: 1, to: enemies, within: 2, most: 1}]}", "{heal: 0}", func(f fight) bool { return f.hp("Ada") < 100 }},
		"killer":   {"", "{damage: 100}", func(f fight) bool { return f.only(sim.EventDeath).Killer == f.id("Ada") }},
		"cooldown": {"{event: damaged, cooldown: 5, effects: [{damage: 1}]}", "{damage: 1}", func(f fight) bool { return f.hp("Ada") < 100 }},
		"applier":  {"", "{apply: marked, ticks: 5}", func(f fight) bool { return f.step(1).hp("Ada") < 100 }},
		"push":     {"", "{push: -1}", func(f fight) bool { return f.events(sim.EventPush)[0].Source == f.id("Ada") }},
		"spawn":    {"", "{spawn: ghost}", func(f fight) bool { return f.events(sim.EventSpawn)[0].Target == f.id("Ada") }},
	}
	for name, contest := range contests {
		set := parse(t, "stock: false", "rules: {ending: manual}", "archetypes: {ghost: {hp: 1}}",
			"skills: {try: {action: cast, range: 2, effects: ["+contest.effect+"]}}", "conditions:",
			"  marked: {reactions: [{event: tick, effects: [{damage: 1, to: source}]}]}",
			"  prize: {reactions: ["+contest.reaction+"]}",
			cast("Ada blue at: [-2, 0], skills: [try]", "Bo blue at: [2, 0], skills: [try]", "Prize red at: [0, 0], passives: [prize]"))
		wins := map[bool]int{}
		for seed := range uint64(600) {
			battle, err := sim.New(set, sim.WithSeed(seed), sim.WithEvents(sim.EventTypes()...))
			require.NoError(t, err)
			wins[contest.winner(fight{battle, t}.step(1))]++
		}
		assertEven(t, wins[true], wins[false], name)
	}
}

func TestWorkersChangeNothingInACrowdWithReactions(t *testing.T) {
	set := parse(t, contested, "board: {radius: 60}", "rules: {resolution: by_beat}", "armies:",
		"  - {faction: red, archetypes: [soldier], count: 3000, at: [0, 0], scatter: 60}",
		"  - {faction: blue, archetypes: [soldier], count: 3000, at: [0, 0], scatter: 60}")
	var battles []fight
	for _, workers := range []int{1, 2, 3, 8} {
		battle, err := sim.New(set, sim.WithWorkers(workers), sim.WithEvents(sim.EventTypes()...))
		require.NoError(t, err)
		battles = append(battles, fight{battle, t})
	}
	spawns := 0
	for tick := range 4 {
		require.Greater(t, battles[0].Population(), 4096, "too few for workers")
		events := slices.Collect(battles[0].step(1).Events())
		spawns += len(battles[0].events(sim.EventSpawn))
		for index, other := range battles[1:] {
			where := fmt.Sprintf("tick %d, battle %d", tick, index+1)
			require.True(t, slices.Equal(events, slices.Collect(other.step(1).Events())), where)
			require.Equal(t, battles[0].Hash(), other.Hash(), where)
		}
	}
	assert.Greater(t, spawns, 500, "deaths must have been answered")
}
