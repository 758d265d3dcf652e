package trial_test

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/dial"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/trial"
	"github.com/fraysim/fray/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(workers int, jobs ...trial.Job) [][]trial.Ending {
	return must(trial.NewPlayer(workers).Play(context.Background(), jobs...))
}

func TestEndingsAreThoseOfBattlesPlayedAlone(t *testing.T) {
	for seed := range uint64(15) {
		scenario := randombattle.Scenario(seed, 2+int(seed))
		scenario.MaxTicks = 25
		set := must(content.Build(scenario))
		side := trial.Sides(content.Ref(set.Scenario()))[0]
		for run, ending := range play(2, trial.Job{Stage: must(trial.NewStage(set, side)), Seed: 7, Runs: 4})[0] {
			turn := content.Override("mirror", strconv.FormatBool(scenario.Mirror != (run%2 == 1)))
			battle := must(sim.New(must(content.Build(scenario, turn)), sim.WithSeed(7+uint64(run))))
			for battle.Outcome() == sim.Active {
				battle.Step()
			}
			require.Equal(t, []any{battle.Tick(), battle.Winner() == side, battle.Outcome() == sim.Timeout, battle.Drew()},
				[]any{int(ending.Ticks), ending.Won, ending.Timeout, ending.Chance}, "scenario %d, run %d", seed, run)
		}
	}
}

// listOf returns the list that a character has, as a job takes it.
func listOf(set *content.Set, character content.Character) *trial.List {
	list := &trial.List{Slots: must(set.ResolveCharacter(character)).Skills}
	for place := range list.Slots {
		list.IDs = append(list.IDs, int32(place+1))
	}
	return list
}

func TestSwappingAListPlaysAsLoadingItDoes(t *testing.T) {
	for seed := range uint64(15) {
		scenario := randombattle.Scenario(seed, 8)
		scenario.MaxTicks, scenario.Mirror, scenario.Rules.FactionExclusiveSkills = 25, false, false
		scenario = must(content.Build(scenario)).Scenario()
		if len(scenario.Characters) < 2 {
			continue
		}
		side := trial.SideOf(&scenario, scenario.Characters[0].Faction)
		with := func(slots []content.Slot) *trial.Stage {
			scenario.Characters[0].Skills = slots
			return must(trial.NewStage(must(content.Build(scenario)), side))
		}
		set, placeholder := must(content.Build(scenario)), trial.Placeholder("move")
		lists := []*trial.List{listOf(set, scenario.Characters[0]), listOf(set, scenario.Characters[1])}
		open := with(placeholder)
		require.NoError(t, open.Open(placeholder))
		for _, list := range append(lists, lists...) { // The same worlds play them all.
			require.Equal(t, play(1, trial.Job{Stage: with(list.Slots), Runs: 4}), play(1, trial.Job{Stage: open, List: list, Runs: 4}), "scenario %d", seed)
		}
	}
}

func dialledStage(t testing.TB, scenario string, span dial.Span) *trial.Stage {
	t.Helper()
	panel := dial.Find(source.Stock(scenario).Load, []dial.Span{span})
	require.NotNil(t, panel, span.Path)
	return trial.NewDialledStage(panel, "blue")
}

func TestAWorldForgetsWhatItWorkedOutFromOtherNumbers(t *testing.T) {
	const one = components.One
	for _, span := range []dial.Span{
		{Path: "skills.thrust.stamina", Low: one, High: 9 * one}, {Path: "skills.thrust.hit", High: one}, {Path: "skills.thrust.damage", High: 40 * one},
		{Path: "skills.parry.defense", High: one}, {Path: "characters.Ada.hp", Low: 10 * one, High: 200 * one}, {Path: "characters.Ada.stamina_regen", High: 8 * one},
	} {
		dialled := dialledStage(t, "duel", span)
		for _, value := range []components.Fixed{span.High, span.Low, (span.Low + span.High) / 2} {
			loaded := must(trial.NewStage(must(source.Stock("duel").Load(content.Override(span.Path, value.String()))), "blue"))
			assert.Equal(t, play(1, trial.Job{Stage: loaded, Runs: 10}), play(1, trial.Job{Stage: dialled, Values: []components.Fixed{value}, Runs: 10}), span.Path)
		}
	}
}

func TestRings(t *testing.T) {
	beats := map[[2]int]bool{{0, 1}: true, {1, 2}: true, {2, 3}: true, {3, 1}: true, {3, 4}: true, {4, 2}: true}
	assert.Equal(t, [][]int{{1, 2, 3}, {4, 2, 3}}, trial.Rings(5, func(a, b int) bool { return beats[[2]int{a, b}] }))
	assert.Empty(t, trial.Rings(4, func(a, b int) bool { return a < b }))
}

// BenchmarkSetUp times a point of the duel, up to the end of its first tick, as written and mirrored.
func BenchmarkSetUp(b *testing.B) {
	load, placeholder := source.Stock("duel").Load, trial.Placeholder("move")
	scenario := must(load()).Scenario()
	lists := []*trial.List{listOf(must(load()), scenario.Characters[0]), listOf(must(load()), scenario.Characters[1])}
	scenario.Characters[0].Skills = placeholder
	open, dialled := must(trial.NewStage(must(content.Build(scenario)), "blue")), dialledStage(b, "duel", dial.Span{Path: "skills.thrust.hit", High: components.One})
	require.NoError(b, open.Open(placeholder))
	for name, job := range map[string]func(turn int) trial.Job{
		"load": func(int) trial.Job { return trial.Job{Stage: must(trial.NewStage(must(load()), "blue"))} },
		"list": func(turn int) trial.Job { return trial.Job{Stage: open, List: lists[turn]} },
		"number": func(turn int) trial.Job {
			return trial.Job{Stage: dialled, Values: []components.Fixed{components.Fixed(turn)}}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for turn := range b.N {
				point := job(turn % 2)
				point.Runs, point.Limit = 2, 1
				play(1, point)
			}
		})
	}
}
