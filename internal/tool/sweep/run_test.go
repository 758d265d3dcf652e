package sweep_test

import (
	"context"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/sim"
)

// alone plays one battle in a world of its own, as sandbox run would.
func alone(t testing.TB, set *content.Set, seed uint64) *sim.Battle {
	t.Helper()
	battle, _ := aloneWithSummons(t, set, seed)
	return battle
}

func aloneWithSummons(t testing.TB, set *content.Set, seed uint64) (*sim.Battle, map[components.CharacterID]bool) {
	t.Helper()
	battle, err := sim.New(set, sim.WithSeed(seed), sim.WithTally(), sim.WithEvents(sim.EventSpawn))
	require.NoError(t, err)
	summoned, placed := map[components.CharacterID]bool{}, len(set.Scenario().Characters)
	for _, army := range set.Scenario().Armies {
		if army.Arrives == 0 {
			placed += army.Count
		}
	}
	for character := range battle.Characters() {
		summoned[character.ID] = int(character.ID) > placed
	}
	for battle.Outcome() == sim.Active {
		battle.Step()
		for event := range battle.Events() {
			summoned[event.Source] = event.Wave > 0
		}
	}
	return battle, summoned
}

func shortRandomBattle(seed uint64, size int) content.Scenario {
	scenario := randombattle.Scenario(seed, size)
	scenario.MaxTicks, scenario.Seed, scenario.Rules.MaxSlots = 30, content.Ref[uint64](0), 16
	return scenario
}

func TestCountsAreThoseOfTheBattlesPlayedAlone(t *testing.T) {
	const runs = 6
	for seed := range uint64(30) {
		scenario := shortRandomBattle(seed, 2+int(seed))
		want, got := map[string]int64{}, map[string]int64{}
		turn := content.Override("mirror", strconv.FormatBool(!scenario.Mirror))
		sets := [2]*content.Set{loaded(t, building(scenario)), loaded(t, building(scenario), turn)}
		for run := range uint64(runs) {
			battle, summoned := aloneWithSummons(t, sets[run%2], run)
			want[string(battle.Outcome())+battle.Winner()]++
			want["ticks"] += int64(battle.Tick())
			for faction := range battle.Factions() {
				count(want, "survivors of "+faction.Team, int64(faction.Survivors))
			}
			for tally := range battle.Tally() {
				if summoned[tally.Character] {
					continue
				}
				count(want, "cards of "+tally.Skill, int64(tally.Played))
				count(want, "damage of "+tally.Skill, tally.Damage)
			}
		}
		point := play(t, building(scenario), planOf(t, runs)).Points[0]
		for _, ending := range point.Endings {
			got[string(ending.Outcome)+ending.Winner] += int64(ending.Runs)
			got["ticks"] += int64(ending.Ticks * ending.Runs)
		}
		for _, side := range point.Sides {
			count(got, "survivors of "+side.Name, side.Survivors)
		}
		for _, slot := range point.Slots {
			count(got, "cards of "+slot.Skill, slot.Played)
			count(got, "damage of "+slot.Skill, slot.Damage)
		}
		require.Equal(t, want, got, "scenario %d", seed)
	}
}

func count(counts map[string]int64, what string, amount int64) {
	if amount != 0 {
		counts[what] += amount
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	plan := planOf(t, 501, "skills.jab.damage=10,14", "skills.poke.hit=0.3..0.5")
	want := stored(t, playWith(t, parsing(coinFight), plan, sweep.Options{Workers: 1}))
	for _, workers := range []int{2, 7, 600} {
		assert.Equal(t, want, stored(t, playWith(t, parsing(coinFight), plan, sweep.Options{Workers: workers})), workers)
	}
}

func TestPointsArePairedBySeed(t *testing.T) {
	const runs = 300
	points := play(t, parsing(coinFight), planOf(t, runs, "skills.jab.damage=10,10,14")).Summary().Points
	assert.Nil(t, points[0].Sides[0].Difference)
	assert.Zero(t, points[1].Sides[0].Difference.Value)
	better := points[2].Sides[0]
	assert.InDelta(t, better.WinRate.Value-points[0].Sides[0].WinRate.Value, better.Difference.Value, 1e-5)
	assert.Less(t, better.Difference.Margin(), better.WinRate.Margin(), "pairing cancels the luck")
	assert.Equal(t, runs, better.Wins+better.Losses+points[2].Draws+points[2].Timeouts)
	assert.Positive(t, points[2].Draws)
	assert.Positive(t, points[0].Timeouts)
}

func TestSidesArePairedByNameWhenTheirOrderChanges(t *testing.T) {
	points := play(t, parsing(coinFight), planOf(t, 200, "characters.0.faction=blue,green")).Summary().Points
	assert.Nil(t, points[1].Sides[0].Difference, "green isn't at the first point")
	assert.Zero(t, points[1].Sides[1].Difference.Value)
}

func TestSlots(t *testing.T) {
	point := play(t, parsing(coinFight), planOf(t, 100)).Summary().Points[0]
	jab, poke := point.Slots[0], point.Slots[1]
	assert.Equal(t, point.Ticks.Mean, jab.Fired)
	assert.Positive(t, jab.Damage)
	assert.False(t, jab.NeverFired)
	assert.True(t, poke.NeverFired)

	point = play(t, parsing(coinFight), planOf(t, 100, "characters.0.skills=[{skill: poke, enabled: false}, jab]")).Summary().Points[0]
	poke = point.Slots[0]
	assert.Equal(t, []any{"Ada", 1, "poke", sim.Disabled, 1.0}, []any{poke.Owner, poke.Slot, poke.Skill, poke.Rejection, poke.RejectionShare})
	assert.Positive(t, poke.Rejections)
}

func TestExamplesPlayAgain(t *testing.T) {
	point := play(t, parsing(coinFight), planOf(t, 200, "skills.jab.damage=14")).Summary().Points[0]
	win, loss := point.Sides[0].TypicalWin, point.Sides[0].TypicalLoss
	assert.Equal(t, []any{"blue", "red", point.Ticks.Max}, []any{win.Winner, loss.Winner, point.Longest.Ticks})
	for _, example := range []*sweep.Example{win, loss, point.Longest} {
		battle := alone(t, loaded(t, parsing(coinFight), content.Override("skills.jab.damage", "14")), example.Seed)
		assert.Equal(t, []any{example.Winner, example.Ticks}, []any{battle.Winner(), battle.Tick()})
	}
}

func TestABadValueFailsBeforeAnyBattle(t *testing.T) {
	for axis, want := range map[string]string{"skills.jab.damage=1,2,-3": "skills.jab.damage=-3", "skills.jab.damag=1": "damag"} {
		result, err := sweep.Run(context.Background(), parsing(coinFight), planOf(t, 10, axis), sweep.Options{
			Progress: func(int64, int64) { t.Error("a battle was played") },
		})
		assert.ErrorContains(t, err, want)
		assert.Nil(t, result)
	}
	_, err := sweep.Run(context.Background(), parsing("name: empty"), planOf(t, 10), sweep.Options{})
	assert.ErrorContains(t, err, "places no characters")
}

func TestProgressRisesToTheTotal(t *testing.T) {
	var last int64
	playWith(t, parsing(coinFight), planOf(t, 500, "skills.jab.damage=1,2"), sweep.Options{Progress: func(done, total int64) {
		assert.GreaterOrEqual(t, done, last)
		assert.EqualValues(t, 1000, total)
		last = done
	}})
	assert.EqualValues(t, 1000, last)
}

func TestCancellingStopsInTheMiddleOfABattle(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	plan := planOf(t, 100, "rules.ending=manual", "max_ticks=1000000000")
	result, err := sweep.Run(ctx, parsing(coinFight), plan, sweep.Options{})
	assert.ErrorIs(t, err, context.DeadlineExceeded)
	if result != nil {
		assert.Zero(t, reread(t, result).Summary().Runs)
	}
}

func TestMoreRunsNeedNoMoreWorldsAndNoLargerResult(t *testing.T) {
	cost := func(runs int) (allocations, bytes float64) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result := playWith(t, parsing(coinFight), planOf(t, runs), sweep.Options{Workers: 1})
		runtime.ReadMemStats(&after)
		return float64(after.Mallocs - before.Mallocs), float64(len(stored(t, result)))
	}
	fewAllocations, fewBytes := cost(2000)
	allocations, bytes := cost(22_000)
	assert.Less(t, (allocations-fewAllocations)/20_000, 3.0, "allocations for each further battle")
	assert.Less(t, bytes/fewBytes, 1.1)
}

func TestPrecision(t *testing.T) {
	plan := planOf(t, sweep.MaxRuns, "skills.jab.damage=10,14")
	plan.Precision = 3 * components.Percent
	result := playWith(t, parsing(coinFight), plan, sweep.Options{Workers: 1})
	summary := result.Summary()
	assert.True(t, *summary.Precise)
	assert.Less(t, summary.Runs, result.Wanted(), "it stops early")
	for _, side := range summary.Points[1].Sides {
		assert.LessOrEqual(t, max(side.WinRate.Margin(), side.Difference.Margin()), 0.03)
	}
	assert.Equal(t, stored(t, result), stored(t, playWith(t, parsing(coinFight), plan, sweep.Options{Workers: 5})))

	fixed := play(t, parsing(coinFight), planOf(t, summary.Runs, "skills.jab.damage=10,14")).Summary()
	assert.Greater(t, summary.Points[0].Sides[0].WinRate.Margin(), 1.25*fixed.Points[0].Sides[0].WinRate.Margin(), "stopping early is paid for")

	plan.Runs = 100
	summary = play(t, parsing(coinFight), plan).Summary()
	assert.Equal(t, []any{100, true, false}, []any{summary.Runs, summary.Complete, *summary.Precise})
}
