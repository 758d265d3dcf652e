package sim_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// crowdWith has two armies that are mixed as densely as they can be, and whose members all have some reactions.
func crowdWith(each, hp int, reactions string) string {
	radius := 1
	for 3*radius*(radius+1) < 2*each {
		radius++
	}
	return fmt.Sprintf(`
stock: false
board: {radius: %d}
rules: {ending: manual}
skills: {jab: {action: attack, range: 1, damage: 1}, volley: {action: attack, range: 8, area: 8, damage: 1, friendly_fire: true}}
conditions: {wild: {reactions: [%s]}}
archetypes: {imp: {hp: %d, passives: [wild], skills: [jab]}}
armies:
  - {faction: red, archetypes: [imp], count: %d, at: [0, 0], scatter: %d}
  - {faction: blue, archetypes: [imp], count: %[4]d, at: [0, 0], scatter: %[5]d}
`, radius+4, reactions, hp, each, radius)
}

func repeated(count int, item string) string { return strings.Repeat(item+", ", count-1) + item }

func liveBytes() int {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int(memory.HeapAlloc)
}

// The engine keeps its scratch memory, so what is live after a tick is the most that the tick needed.
func TestContentThatLoopsOrExplodesEndsEachTickInBoundedMemory(t *testing.T) {
	const everyone = "to: everyone, within: 8"
	for name, runaway := range map[string]struct {
		hp        int
		reactions string
		cut       bool
	}{
		"thorns against thorns":    {1000, "{event: damaged, effects: [{damage: 1}]}", false},
		"sixteen kinds of thorn":   {1000000, repeated(16, "{event: damaged, effects: [{damage: 1}]}"), true},
		"heals and hurts":          {1000, "{event: damaged, effects: [{heal: 1, to: self}]}, {event: healed, effects: [{damage: 1, to: self}]}", false},
		"a spawn on every tick":    {1000, "{event: tick, effects: [{spawn: imp, count: 16}]}", false},
		"a spawn at every start":   {1000, "{event: start, effects: [{spawn: imp, count: 16}]}", false},
		"a spawn at every death":   {1, "{event: death, effects: [{spawn: imp, count: 16, to: self}, {damage: 9, " + everyone + "}]}", false},
		"endless second lives":     {1, "{event: dying, effects: [{heal: 1, to: self}]}, {event: healed, effects: [{damage: 9, to: self}]}", false},
		"pushes that answer moves": {1000, "{event: tick, effects: [{push: 1, " + everyone + "}]}, {event: enemy_moved, within: 8, effects: [{push: -1}]}", true},
		"everyone hurts everyone":  {1000000, repeated(16, "{event: damaged, effects: [{damage: 1, "+everyone+"}]}"), true},
		"volleys for volleys":      {1000000, repeated(16, "{event: attacked, effects: ["+repeated(16, "{use: volley}")+"]}"), true},
		"many answer one volley":   {1000000, "{event: tick, effects: [{use: volley, to: enemies, within: 1, most: 1}]}, " + repeated(15, "{event: damaged, effects: [{heal: 1, to: self}]}"), true},
	} {
		t.Run(name, func(t *testing.T) {
			set, before := arenaSet(t, crowdWith(100, runaway.hp, runaway.reactions)), liveBytes()
			a := arena{battleOf(t, set, sim.WithEvents(sim.EventWavesCut)), t}
			a.Step()
			assert.Equal(t, runaway.cut, len(a.eventsOf(sim.EventWavesCut)) > 0)
			a.Step()
			assert.Less(t, liveBytes()-before, 600*(limit.WaveRecipients+200*limit.WaveRecipientsEach))
			assert.Equal(t, 2, a.Tick())
		})
	}
}

func TestTheAccountsOfATicksEffectsAreBounded(t *testing.T) {
	var conditions []string
	for number := range 200 {
		conditions = append(conditions, fmt.Sprintf("c%d: {when: hp > 0, damage_taken_mult: 1.001}", number))
	}
	text := crowdWith(60, 1000000, "{event: tick, effects: [{damage: 1, to: everyone, within: 8}]}")
	a := newArena(t, strings.Replace(text, "conditions: {", "conditions: {"+strings.Join(conditions, ", ")+", ", 1))
	a.Step()
	damages := a.eventsOf(sim.EventDamage)
	accounts := 0
	for index := 0; index < len(damages); index += 100 {
		if _, found := a.Account(damages[index]); found {
			accounts += 100
		}
	}
	require.Greater(t, len(damages), 2*limit.WaveTerms/200)
	assert.InEpsilon(t, limit.WaveTerms/200, accounts, 0.3)
}

func TestTheReferenceDropsAFloodOfAnswersAtTheSameWave(t *testing.T) {
	a := newArena(t, crowdWith(20, 1000000, repeated(16, "{event: damaged, effects: [{damage: 1}]}")))
	plain := reference.New(a.Content(), a.Seed())
	a.Step()
	plain.Step()
	require.NotEmpty(t, a.eventsOf(sim.EventWavesCut))
	assert.True(t, slices.Equal(plain.Events(), slices.Collect(a.Events())))
}

func TestTenThousandKegsGoOffInOneTick(t *testing.T) {
	for shape, army := range map[string]string{"a heap": "scatter: 60", "a fuse": "width: 5"} {
		a := newArena(t, `
stock: false
board: {radius: 2000}
rules: {ending: manual}
conditions:
  lit: {hp_per_tick: -10}
  volatile: {reactions: [{event: death, effects: [{damage: "10 + allies(all) * 0", to: everyone, within: 2}]}]}
archetypes: {keg: {hp: 10, passives: [volatile]}}
armies: [{faction: red, archetypes: [keg], count: 10000, at: [0, 0], `+army+`}]`)
		a.do(sim.AddCondition{Character: 1, Condition: "lit", Ticks: 1})
		a.Step()
		require.Zero(t, a.Population(), shape)
		assert.Empty(t, a.eventsOf(sim.EventWavesCut), shape)
	}
}
