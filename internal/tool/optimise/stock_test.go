package optimise_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// These tests hold the duellists of format 2 to the targets in docs/balancing.md.

var (
	duellists = []string{"swordsman", "spearman", "cutthroat"}
	distances = []int{1, 4}
)

func duel(first, second string, distance int) sweep.Loader {
	return parsing(fmt.Sprintf(`
format: 2
max_ticks: 100
characters: [{faction: blue, at: [0, 0], archetype: %s}, {faction: red, at: [%d, 0], archetype: %s}]`, first, distance, second))
}

// edits returns a list with each slot deleted, and with each two swapped. The slots keep their ids, and so their luck.
func edits(whole *trial.List) map[string]*trial.List {
	edited := map[string]*trial.List{}
	for place, slot := range whole.Slots {
		name := fmt.Sprintf("slot %d (%s)", place+1, slot.Skill)
		edited["without "+name] = &trial.List{Slots: slices.Concat(whole.Slots[:place], whole.Slots[place+1:]), IDs: slices.Concat(whole.IDs[:place], whole.IDs[place+1:])}
		for other := range place {
			swapped := &trial.List{Slots: slices.Clone(whole.Slots), IDs: slices.Clone(whole.IDs)}
			swapped.Slots[place], swapped.Slots[other] = swapped.Slots[other], swapped.Slots[place]
			swapped.IDs[place], swapped.IDs[other] = swapped.IDs[other], swapped.IDs[place]
			edited[fmt.Sprintf("with %s swapped for slot %d", name, other+1)] = swapped
		}
	}
	return edited
}

// openDuel returns a duel in which the first one's list can be swapped, and the list that it has.
func openDuel(t *testing.T, load sweep.Loader) (*trial.Stage, *trial.List) {
	t.Helper()
	set, err := load()
	require.NoError(t, err)
	scenario, placeholder := set.Scenario(), trial.Placeholder("move")
	resolved, err := set.ResolveCharacter(scenario.Characters[0])
	require.NoError(t, err)
	list := &trial.List{Slots: resolved.Skills}
	for place := range list.Slots {
		list.IDs = append(list.IDs, int32(place+1))
	}
	scenario.Characters[0].Skills = placeholder
	set, err = content.Build(scenario)
	require.NoError(t, err)
	stage, err := trial.NewStage(set, "blue")
	require.NoError(t, err)
	require.NoError(t, stage.Open(placeholder))
	return stage, list
}

func TestNoDeletionOrSwapGainsADuellistOverFivePoints(t *testing.T) {
	const most, mostRuns = 0.05, 6400
	for pairing := range len(duellists) * len(duellists) * len(distances) {
		own, other, distance := duellists[pairing%3], duellists[pairing/3%3], distances[pairing/9]
		stage, whole := openDuel(t, duel(own, other, distance))
		play := func(list *trial.List, played []trial.Ending, runs int) []trial.Ending {
			job := trial.Job{Stage: stage, List: list, First: len(played), Runs: max(runs-len(played), 0)}
			endings, err := trial.NewPlayer(1).Play(context.Background(), job)
			require.NoError(t, err)
			return append(played, endings[0]...)
		}
		var before []trial.Ending
		for name, edited := range edits(whole) {
			var after []trial.Ending
			for runs := 25; runs <= mostRuns; runs *= 4 { // Most edits soon prove to be worse, or no different.
				before, after = play(whole, before, runs), play(edited, after, runs)
				gain := trial.Change(before[:runs], after)
				if slices.Equal(before[:runs], after) || gain.Value+gain.Margin() < most {
					break
				}
				if runs == mostRuns {
					assert.LessOrEqual(t, gain.Value, most, "the %s %s, against the %s from %d", own, name, other, distance)
				}
			}
		}
	}
}

func TestDuellistsAreEvenAndTheirBlowsLand(t *testing.T) {
	var blows, whiffs float64
	for pairing := range len(duellists) * len(duellists) * len(distances) {
		own, other, distance := duellists[pairing%3], duellists[pairing/3%3], distances[pairing/9]
		name := fmt.Sprintf("the %s against the %s from %d", own, other, distance)
		result, err := sweep.Run(context.Background(), duel(own, other, distance), sweep.Plan{Runs: 600}, sweep.Options{})
		require.NoError(t, err)
		point := result.Summary().Points[0]
		assert.InDelta(t, 0.5, point.Sides[0].WinRate.Value, 0.15, name)
		assert.Zero(t, point.Timeouts, name)
		for _, slot := range point.Slots {
			assert.False(t, slot.NeverLanded, "%s: %s", name, slot.Skill)
			blows, whiffs = blows+slot.Hits+slot.Misses+slot.Whiffs, whiffs+slot.Whiffs
		}
	}
	assert.Less(t, whiffs, blows/10)
}
