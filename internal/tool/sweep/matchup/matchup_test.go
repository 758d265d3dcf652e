package matchup_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
)

const club = `
stock: false
max_ticks: 60
board: {radius: 2, blocked: [[2, 0]]}
skills:
  swing: {action: attack, tick_cost: 0, range: 2, hit: 0.5, damage: 10}
  tap: {action: attack, tick_cost: 0, range: 1, damage: 10}
archetypes:
  dummy: {skills: [{skill: tap, enabled: false}]}
  gambler: {skills: [swing]}
  plodder: {hp: 50, skills: [tap]}
characters: [{faction: ignored, at: [0, 0]}]
`

func parse(t *testing.T, text string) *content.Set {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	return set
}

func loader(set *content.Set) sweep.Loader {
	return func(options ...content.Option) (*content.Set, error) {
		return content.Build(set.Scenario(), options...)
	}
}

func play(t *testing.T, set *content.Set, plan matchup.Plan) *matchup.Summary {
	t.Helper()
	result, err := matchup.Play(context.Background(), loader(set), plan, matchup.Options{})
	require.NoError(t, err)
	return result.Summary()
}

func TestARoundRobin(t *testing.T) {
	matrix := play(t, parse(t, club), matchup.Plan{Runs: 198, Distances: []int{1, 2}})
	assert.Equal(t, []string{"gambler", "plodder"}, matrix.Archetypes)
	gambler, plodder := matrix.Tables[0].At(0, 1), matrix.Tables[0].At(1, 0)
	assert.Equal(t, []int{400, gambler.Losses, gambler.Wins}, []int{plodder.Runs, plodder.Wins, plodder.Losses})
	assert.InDelta(t, 0.5, gambler.ByDistance[0].WinRate.Value, 0.1, "five hits in nine swings")
	assert.Equal(t, 200, gambler.ByDistance[1].Wins, "the plodder can't reach")
	assert.Equal(t, float64(plodder.Wins)/400, plodder.WinRate.Value)
	assert.NotNil(t, plodder.WinRate.Interval)

	twins := matrix.Tables[0].At(1, 1)
	assert.Equal(t, []int{200, 200}, []int{twins.Draws, twins.Timeouts})
	assert.Equal(t, (5.0+60)/2, twins.MeanTicks)
	assert.Nil(t, twins.WinRate.Interval, "there is no chance in it")
}

func TestBadPlans(t *testing.T) {
	for want, plan := range map[string]matchup.Plan{
		"gamblor":          {Runs: 4, Distances: []int{1}, Archetypes: []string{"gamblor"}},
		"named twice":      {Runs: 4, Distances: []int{1}, Archetypes: []string{"dummy", "dummy"}},
		"allows 1 to 4":    {Runs: 4, Distances: []int{5}},
		"which is blocked": {Runs: 4, Distances: []int{3}},
		"runs must be":     {Distances: []int{1}},
	} {
		_, err := matchup.Play(context.Background(), loader(parse(t, club)), plan, matchup.Options{})
		assert.ErrorContains(t, err, want)
	}
}
