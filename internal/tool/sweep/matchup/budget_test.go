package matchup_test

import (
	"bytes"
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
)

// Each of the first three kills one other with a blow, and the fool kills nobody.
const market = `
stock: false
max_ticks: 30
board: {radius: 6}
skills:
  a: {action: attack, tick_cost: 0, range: 12, damage: "if(other.tagged(b), 10, 1)"}
  b: {action: attack, tick_cost: 0, range: 12, damage: "if(other.tagged(c), 10, 1)"}
  c: {action: attack, tick_cost: 0, range: 12, damage: "if(other.tagged(a), 10, 1)"}
  coin: {action: attack, tick_cost: 0, range: 12, hit: 0.5, damage: 10}
archetypes:
  ant: {hp: 10, price: 10, tags: [a], skills: [a]}
  bee: {hp: 10, price: 10, tags: [b], skills: [b]}
  cat: {hp: 10, price: 10, tags: [c], skills: [c]}
  fool: {hp: 10, price: 15}
  gambler: {hp: 10, skills: [coin]}
`

func TestRingsDominationAndTheEquilibrium(t *testing.T) {
	table := play(t, parse(t, market), matchup.Plan{Budgets: []int{20}, Formations: []matchup.Formation{matchup.Line}, Runs: 8}).Tables[0]
	assert.Equal(t, []int{2, 2, 2, 1}, table.Sizes)
	assert.Equal(t, [][]string{{"ant", "bee", "cat"}}, table.Rings)
	assert.Equal(t, []matchup.Domination{{Archetype: "fool", By: []string{"ant", "bee", "cat"}}}, table.Dominated)
	assert.InDeltaSlice(t, []float64{1.0 / 3, 1.0 / 3, 1.0 / 3, 0}, table.Equilibrium, 0.001)
	assert.Equal(t, []float64{1, -1}, []float64{table.At(0, 3).Margin.Value, table.At(3, 0).Margin.Value})
}

func TestTheMarginIsTheShareOfThePriceLeft(t *testing.T) {
	// The one giant kills a rat a tick, and three rats then two then have dealt its 5 HP.
	const text = `
stock: false
skills: {bite: {action: attack, tick_cost: 0, range: 12, damage: 1}}
archetypes: {giant: {hp: 5, price: 30, skills: [bite]}, rat: {hp: 1, price: 10, skills: [bite]}}`
	axis := sweep.Axis{Path: "archetypes.giant.hp", Values: []string{"5", "7"}}
	summary := play(t, parse(t, text), matchup.Plan{Budgets: []int{39}, Formations: []matchup.Formation{"2"}, Axes: []sweep.Axis{axis}, Runs: 4})
	assert.Equal(t, "archetypes.giant.hp=5, budget 39, ranks of 2", summary.Tables[0].Label)
	assert.InDelta(t, 1.0/3, summary.Tables[0].At(1, 0).Margin.Value, 0.0001)
	assert.Equal(t, -1.0, summary.Tables[1].At(1, 0).Margin.Value)
}

func TestAResultThatFlipsIsFlagged(t *testing.T) {
	// A blast kills a whole block at once, and little of a line.
	const text = `
stock: false
board: {radius: 12}
skills:
  blast: {action: attack, tick_cost: 0, range: 24, area: 2, damage: 10}
  dart: {action: attack, tick_cost: 0, range: 24, damage: 1}
archetypes: {mage: {hp: 11, price: 90, skills: [blast]}, rat: {hp: 10, price: 10, skills: [dart]}}`
	plan := matchup.Plan{Budgets: []int{90, 170}, Formations: []matchup.Formation{matchup.Block, matchup.Line}, Runs: 4}
	assert.Equal(t, []matchup.Flip{
		{Archetype: "mage", Opponent: "rat", With: "budget", Where: "block", Wins: []string{"90"}, Loses: []string{"170"}},
		{Archetype: "mage", Opponent: "rat", With: "formation", Where: "budget 90", Wins: []string{"block"}, Loses: []string{"line"}},
	}, play(t, parse(t, text), plan).Flips)
}

func TestEveryFormationFitsItsArmiesFaceToFace(t *testing.T) {
	plan := matchup.Plan{
		Archetypes: []string{"ant"}, Budgets: []int{10, 20, 70, 400}, Distances: []int{1, 2, 7}, Runs: 4,
		Formations: []matchup.Formation{matchup.Line, matchup.Block, matchup.Column, matchup.Scatter, "5"},
	}
	set, err := loader(parse(t, market)).With([]sweep.Setting{{Path: "board.radius", Value: "16"}, {Path: "max_ticks", Value: "1"}})()
	require.NoError(t, err)
	assert.Len(t, play(t, set, plan).Tables, 20)
}

func TestBadBudgets(t *testing.T) {
	for want, plan := range map[string]matchup.Plan{
		"buys no fool":         {Budgets: []int{10}},
		"gambler has no price": {Budgets: []int{10}, Archetypes: []string{"gambler"}},
		"doesn't fit":          {Budgets: []int{2_000_000_000}},
		"must be above 0":      {Budgets: []int{0}},
		"go with a budget":     {Formations: []matchup.Formation{matchup.Line}},
	} {
		plan.Runs = 4
		_, err := matchup.Play(context.Background(), loader(parse(t, market)), plan, matchup.Options{})
		assert.ErrorContains(t, err, want)
	}
}

func reread(t *testing.T, result *matchup.Result) *matchup.Result {
	t.Helper()
	var text bytes.Buffer
	require.NoError(t, result.WriteJSON(&text))
	file, err := resultfile.Read(&text, "matchups")
	require.NoError(t, err)
	read, err := matchup.Open(file)
	require.NoError(t, err)
	return read
}

func TestShardsResumingAndWorkersChangeNothing(t *testing.T) {
	load := loader(parse(t, market))
	plan := matchup.Plan{Archetypes: []string{"gambler", "ant"}, Distances: []int{1, 3}, Runs: 20, Axes: []sweep.Axis{{Path: "skills.coin.hit", Values: []string{"0.1", "0.5"}}}}
	run := func(plan matchup.Plan, options matchup.Options) *matchup.Result {
		result, err := matchup.Play(context.Background(), load, plan, options)
		require.NoError(t, err)
		return reread(t, result)
	}
	whole := run(plan, matchup.Options{Workers: 1})

	var merger matchup.Merger
	for _, index := range []int{2, 0, 1} {
		part := plan
		part.Shard = &sweep.Shard{Index: index, Count: 3}
		require.NoError(t, merger.Add(fmt.Sprint(index), run(part, matchup.Options{Workers: 3})))
	}
	merged, err := merger.Result()
	require.NoError(t, err)
	assert.Equal(t, whole, merged)

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	begun, err := matchup.Play(ctx, load, plan, matchup.Options{Workers: 3, Keep: func(*matchup.Result) error { cancel(); return nil }})
	require.ErrorIs(t, err, context.Canceled)
	assert.Positive(t, begun.Done)
	assert.ErrorContains(t, new(matchup.Merger).Add("begun", begun), "unfinished")
	assert.Equal(t, whole, run(plan, matchup.Options{Resume: reread(t, begun)}))

	_, err = matchup.Play(context.Background(), load.With([]sweep.Setting{{Path: "max_ticks", Value: "9"}}), plan, matchup.Options{Resume: begun})
	assert.ErrorIs(t, err, sweep.ErrOtherContent)
}
