package sweep_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
)

// coinFight uses no stock numbers. Ada's second slot can never fire.
const coinFight = `
max_ticks: 8
skills:
  jab: {action: attack, tick_cost: 0, range: 1, hit: 0.4, damage: 10}
  poke: {action: attack, tick_cost: 0, range: 1, hit: 0.4, damage: 10}
characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 40, skills: [jab, {skill: poke, enabled: false}]}
  - {name: Bo, faction: red, at: [1, 0], hp: 40, skills: [poke]}
`

func parsing(text string) sweep.Loader {
	return func(options ...content.Option) (*content.Set, error) {
		return content.Parse("fight.yaml", []byte(text), options...)
	}
}

func building(scenario content.Scenario) sweep.Loader {
	return func(options ...content.Option) (*content.Set, error) { return content.Build(scenario, options...) }
}

func planOf(t testing.TB, runs int, axes ...string) sweep.Plan {
	t.Helper()
	plan := sweep.Plan{File: "fight.yaml", Runs: runs}
	for _, text := range axes {
		axis, err := sweep.ParseAxis(text)
		require.NoError(t, err)
		plan.Axes = append(plan.Axes, axis)
	}
	return plan
}

func play(t testing.TB, load sweep.Loader, plan sweep.Plan) *sweep.Result {
	t.Helper()
	return playWith(t, load, plan, sweep.Options{})
}

func playWith(t testing.TB, load sweep.Loader, plan sweep.Plan, options sweep.Options) *sweep.Result {
	t.Helper()
	result, err := sweep.Run(context.Background(), load, plan, options)
	require.NoError(t, err)
	return result
}

func stored(t testing.TB, result *sweep.Result) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, result.WriteJSON(&text))
	return text.String()
}

func reread(t testing.TB, result *sweep.Result) *sweep.Result {
	t.Helper()
	read, err := sweep.Read(strings.NewReader(stored(t, result)))
	require.NoError(t, err)
	return read
}

func sharded(plan sweep.Plan, index, count int) sweep.Plan {
	plan.Shard = &sweep.Shard{Index: index, Count: count}
	return plan
}

// interrupted cancels a sweep once it has finished some runs.
func interrupted(t testing.TB, load sweep.Loader, plan sweep.Plan, earlier *sweep.Result) *sweep.Result {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	result, err := sweep.Run(ctx, load, plan, sweep.Options{Workers: 2, Resume: earlier, Keep: func(*sweep.Result) error {
		cancel()
		return nil
	}})
	require.ErrorIs(t, err, context.Canceled)
	return result
}

func loaded(t testing.TB, load sweep.Loader, options ...content.Option) *content.Set {
	t.Helper()
	set, err := load(options...)
	require.NoError(t, err)
	return set
}
