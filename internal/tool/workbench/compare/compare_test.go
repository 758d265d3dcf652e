package compare

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// punches has no chance in it: Ada's heavy punch lands in tick 2, and Bo punches lightly every tick.
const punches = `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [heavy-punch, hold]}
  - {name: Bo, faction: red, at: [1, 0], skills: [light-punch]}
`

func scriptOf(t *testing.T, text string, overrides ...content.Option) playback.Script {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text), overrides...)
	require.NoError(t, err)
	return playback.Script{Set: set}
}

func find(t *testing.T, before, after playback.Script) *Change {
	t.Helper()
	change, err := Find(context.Background(), before, after)
	require.NoError(t, err)
	return change
}

func TestAChangeShowsWhenItFirstMatters(t *testing.T) {
	change := find(t, scriptOf(t, punches), scriptOf(t, punches, content.Override("skills.heavy-punch.damage", "40")))
	assert.Equal(t, &Change{Parted: true, Tick: 2, Deeds: Differences{Count: 1, Listed: []Difference{{
		Who:    playback.Member{ID: 1, Label: "Ada", Faction: "blue"},
		Before: []string{"hits Bo with heavy-punch for 25"},
		After:  []string{"hits Bo with heavy-punch for 40"},
	}}}}, change)
}

func TestAChangeThatNeverMattersIsNoDifference(t *testing.T) {
	for _, override := range []content.Option{
		content.Override("skills.thrust.damage", "99"),
		content.Override("characters.1.skills", "[thrust, light-punch]"), // It renumbers the slots.
	} {
		change := find(t, scriptOf(t, punches), scriptOf(t, punches, override))
		assert.Equal(t, &Change{Tick: 10}, change)
	}
}

func TestAChangeWithNoEventIsFoundInTheState(t *testing.T) {
	change := find(t, scriptOf(t, punches), scriptOf(t, punches, content.Override("skills.light-punch.stamina", "5")))
	assert.Zero(t, change.Tick)
	require.Len(t, change.Deeds.Listed, 1)
	assert.Equal(t, []string{"has 10 stamina"}, change.Deeds.Listed[0].Before)
	assert.Equal(t, []string{"has 9 stamina"}, change.Deeds.Listed[0].After)
}

func TestOddsAloneDoNotPartTwoBattles(t *testing.T) {
	const sure = punches + "rules: {max_hit: 1}\nskills: {light-punch: {hit: 1}}\nconditions: {stationary: {exposed: 0}, unbalanced: {exposed: 0}}"
	change := find(t, scriptOf(t, sure), scriptOf(t, sure, content.Override("skills.light-punch.hit", "0.9999")))
	assert.False(t, change.Parted)
	assert.Equal(t, content.Ref(0), change.OddsTick)
}

func TestADifferenceThatIsOnlyLuckSaysSo(t *testing.T) {
	const rolled = punches + "skills: {light-punch: {hit: 0.5}}"
	assert.True(t, find(t, scriptOf(t, rolled), scriptOf(t, rolled, content.Override("characters.1.skills", "[thrust, light-punch]"))).Rerolled)
	likelier := find(t, scriptOf(t, rolled), scriptOf(t, rolled, content.Override("skills.light-punch.hit", "1")))
	assert.True(t, likelier.Parted)
	assert.False(t, likelier.Rerolled)
}

func TestABattleThatEndsSoonerPartsThere(t *testing.T) {
	change := find(t, scriptOf(t, punches), scriptOf(t, punches, content.Override("max_ticks", "4")))
	assert.Equal(t, &Change{Parted: true, Tick: 4}, change)
}

func TestShiftedIDsAreNotDifferences(t *testing.T) {
	const armies = `
board: {radius: 9}
armies:
  - {faction: blue, archetypes: [brawler], count: 1, at: [0, 0], width: 1}
  - {faction: red, skills: [light-punch], count: 1, at: [1, 0], width: 1}
  - {faction: red, count: 1, at: [0, 9], width: 1, arrives: 2, control: player}
max_ticks: 6
`
	alone, joined := scriptOf(t, armies), scriptOf(t, armies+"characters: [{name: Cy, faction: blue, at: [-9, 0], control: player}]")

	added := find(t, alone, joined)
	require.Equal(t, 1, added.Setup.Count)
	assert.Equal(t, Difference{Who: playback.Member{ID: 1, Label: "Cy", Faction: "blue"}, Before: []string{"is absent"}, After: []string{"is at [-9, 0]"}}, added.Setup.Listed[0])
	for _, deed := range added.Deeds.Listed {
		assert.Equal(t, "Cy", deed.Who.Label)
	}

	removed := find(t, joined, alone)
	require.Equal(t, 1, removed.Setup.Count)
	assert.Equal(t, playback.Member{Label: "Cy", Faction: "blue"}, removed.Setup.Listed[0].Who)
}

func TestAForecastEndsAsTheBattleDoes(t *testing.T) {
	script := scriptOf(t, punches, content.Override("characters.0.hp", "9000"), content.Override("characters.1.hp", "9000"))
	battle, err := sim.New(script.Set)
	require.NoError(t, err)
	for battle.Outcome() == sim.Active {
		battle.Step()
	}
	forecast, err := Foresee(context.Background(), script)
	require.NoError(t, err)
	assert.Equal(t, 900, forecast.Ticks)
	assert.Equal(t, "red", forecast.Winner)
	assert.Equal(t, fmt.Sprintf("%016x", battle.Hash()), forecast.Hash)
	assert.LessOrEqual(t, len(forecast.Curve), mostSamples+1)
	assert.Equal(t, Sample{Tick: 0, HP: []int64{9000, 9000}}, forecast.Curve[0])
}

func TestLookingAheadStopsAtTheHorizonOrWhenCancelled(t *testing.T) {
	endless := scriptOf(t, "max_ticks: 2000000000\nrules: {ending: manual}")
	forecast, err := Foresee(context.Background(), endless)
	require.NoError(t, err)
	assert.Equal(t, sim.Active, forecast.Outcome)
	assert.Equal(t, horizonTicks, forecast.Ticks)

	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	_, err = Foresee(ctx, endless)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = Find(ctx, endless, endless)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestThoseWhoShareANameAreToldApart(t *testing.T) {
	const guards = `
max_ticks: 5
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Guard, faction: red, at: [1, 0], skills: [hold]}
  - {name: Guard, faction: red, at: [0, 1], skills: [hold]}
`
	assert.Equal(t, &Change{Tick: 5}, find(t, scriptOf(t, guards), scriptOf(t, guards, content.Override("skills.thrust.damage", "99"))))

	removed := find(t, scriptOf(t, guards), scriptOf(t, guards, content.Override("characters.1", "null")))
	assert.Equal(t, []Difference{{Who: playback.Member{Label: "Guard #2", Faction: "red"}, Before: []string{"is at [1, 0]"}, After: []string{"is absent"}}}, removed.Setup.Listed)
}

func TestWasAndNowNeverReadTheSame(t *testing.T) {
	for seed := range uint64(40) {
		scenario := randombattle.Scenario(seed, 10)
		before, err := content.Build(scenario)
		require.NoError(t, err)
		after, err := content.Build(scenario, content.Override("rules.ties", "alternating"), content.Override("rules.lookahead", "1"), content.Override("rules.max_hit", "0.99"))
		require.NoError(t, err)
		change := find(t, playback.Script{Set: before}, playback.Script{Set: after})
		for _, difference := range append(change.Setup.Listed, change.Deeds.Listed...) {
			for _, was := range difference.Before {
				assert.NotContains(t, difference.After, was, "seed %d", seed)
			}
		}
	}
}
