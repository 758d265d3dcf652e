package matchup_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
)

// These tests hold the stock to the targets in docs/balancing.md.

var duellists = []string{"swordsman", "spearman", "cutthroat"}

func TestEachDuellistWinsThirtyToSeventyPercentAtEveryDistance(t *testing.T) {
	matrix := play(t, content.Stock(), matchup.Plan{Archetypes: duellists, Runs: 400})
	require.Len(t, matrix.Distances, 10)
	for _, pairing := range matrix.Pairings {
		name := pairing.Archetype + " against " + pairing.Opponent
		assert.Less(t, pairing.MeanTicks, 30.0, name)
		assert.GreaterOrEqual(t, pairing.WinRate.Interval.Low, 0.3, name)
		assert.LessOrEqual(t, pairing.WinRate.Interval.High, 0.7, name)
		for index, record := range pairing.ByDistance {
			assert.InDelta(t, 0.5, record.WinRate.Value, 0.2, "%s from %d", name, index+1)
		}
	}
}

func TestNoPairingOfFightersLastsAHundredTicks(t *testing.T) {
	for _, radius := range []int{3, 5, 8} {
		set := parse(t, fmt.Sprintf("{max_ticks: 100, board: {radius: %d}}", radius))
		matrix := play(t, set, matchup.Plan{Runs: 40, Distances: []int{1, 2, 3, 4, 5, 2 * radius}})
		require.ElementsMatch(t, append([]string{"archer", "brawler", "lancer"}, duellists...), matrix.Archetypes)
		for _, pairing := range matrix.Pairings {
			for index, record := range pairing.ByDistance {
				assert.LessOrEqual(t, record.Timeouts*20, record.Runs,
					"%s against %s from %d, radius %d", pairing.Archetype, pairing.Opponent, matrix.Distances[index], radius)
			}
		}
	}
}

func TestOnlyRetreatingLosesToEveryDuellist(t *testing.T) {
	for _, skills := range []string{"retreat", "disengage, retreat", "retreat, {skill: move, behavior: away}", "{skill: move, behavior: away}"} {
		set := parse(t, "archetypes: {coward: {skills: ["+skills+"]}}")
		for _, duellist := range duellists {
			for _, distance := range []int{1, 2, 5} {
				coward := duel(t, set.Scenario(), content.Character{Archetype: "coward"}, content.Character{Archetype: duellist}, distance, 40)
				assert.Equal(t, 40, coward.Losses, "[%s] against the %s from %d", skills, duellist, distance)
			}
		}
	}
}

func TestNoChangeOfStartWinsOverSeventyPercent(t *testing.T) {
	stock := content.Stock().Scenario()
	for _, duellist := range duellists {
		for name, slots := range changesOfStart(stock, stock.Archetypes[duellist].Skills) {
			changed := content.Character{Archetype: duellist, Traits: content.Traits{Skills: slots}}
			side := duel(t, stock, changed, content.Character{Archetype: duellist}, 1, 300)
			assert.LessOrEqual(t, side.WinRate.Interval.High, 0.7, "the %s with %s", duellist, name)
		}
	}
}

// changesOfStart gives each start that fits to each timed slot, and to all the slots of one skill together.
func changesOfStart(stock content.Scenario, slots []content.Slot) map[string][]content.Slot {
	changes := map[string][]content.Slot{}
	for index, slot := range slots {
		time := stock.Skills[slot.Skill].Time
		for start := components.Fixed(0); time > 0 && start+time <= components.One; start += components.Beat {
			one, all := slices.Clone(slots), slices.Clone(slots)
			one[index].Start = content.Ref(start)
			changes[fmt.Sprintf("slot %d at %s", index+1, start)] = one
			for other := range all {
				if all[other].Skill == slot.Skill {
					all[other].Start = content.Ref(start)
					if other != index {
						changes[fmt.Sprintf("every %s at %s", slot.Skill, start)] = all
					}
				}
			}
		}
	}
	return changes
}

// duel returns how the first of two characters did.
func duel(t *testing.T, scenario content.Scenario, first, second content.Character, distance, runs int) sweep.SideSummary {
	t.Helper()
	first.Faction, second.Faction, second.At = "blue", "red", hex.At(distance, 0)
	scenario.Characters = []content.Character{first, second}
	load := func(options ...content.Option) (*content.Set, error) { return content.Build(scenario, options...) }
	result, err := sweep.Run(context.Background(), load, sweep.Plan{Runs: runs}, sweep.Options{})
	require.NoError(t, err)
	return result.Summary().Points[0].Sides[0]
}
