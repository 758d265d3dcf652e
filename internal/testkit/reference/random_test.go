package reference_test

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/testkit/soak"
	"github.com/fraysim/fray/sim"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // The reference engine makes a new list for everything.
	m.Run()
}

// eachSeed runs a subtest for each of count seeds. FRAY_SEEDS=20 makes that 20 times as many.
func eachSeed(t *testing.T, count int, test func(t *testing.T, seed uint64)) {
	t.Helper()
	t.Parallel()
	if text := os.Getenv("FRAY_SEEDS"); text != "" {
		factor, err := strconv.Atoi(text)
		require.NoError(t, err, "FRAY_SEEDS")
		require.Positive(t, factor, "FRAY_SEEDS")
		count *= factor
	}
	for seed := range uint64(count) {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, seed) }) {
			return // Shrinking is slow, and one fault fails many seeds.
		}
	}
}

func TestTheEnginesAgreeOnSmallBattles(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, seed uint64) {
		trial{ticks: 30, explain: 6}.agree(t, randombattle.Scenario(seed, 2+int(seed%20)))
	})
}

func TestTheEnginesAgreeOnCommands(t *testing.T) {
	seen, played := map[string]bool{}, 0
	eachSeed(t, 120, func(t *testing.T, seed uint64) {
		trial{ticks: 26, commands: 6, explain: 4, seen: seen}.agree(t, randombattle.Scenario(1e6+seed, 2+int(seed%11)))
		played++
	})
	if played < 120 {
		return // One seed was asked for, or some failed.
	}
	// Agreement means little unless everything has happened.
	for _, kind := range sim.EventTypes() {
		assert.True(t, seen[string(kind)], "no event %s", kind)
	}
	for _, what := range strings.Fields(`
		disabled prevented on_cooldown trigger_failed no_stamina no_room no_target filter_failed out_of_range no_sight full_health
		battle_over busy commanded player_controlled already_played unknown_character unknown_skill unknown_slot unknown_condition
		no_such_card too_many_slots too_many_instances innate_skill faction_exclusive hex_not_free invalid_command
		no_resource unknown_stat unknown_resource ordered unknown_squad
		victory draw timeout
		sim.Cast sim.SetStat sim.SetResource sim.SetTerrain sim.SetSquad sim.GiveOrder
		sim.PlayCard sim.WithdrawCard sim.AssignSkill sim.UnassignSlot sim.DuplicateSlot sim.ReorderSlot sim.EnableSlot sim.ChangeSlot
		sim.SetControl sim.Spawn sim.Remove sim.Teleport sim.Damage sim.Heal sim.AddCondition sim.RemoveCondition sim.End`) {
		assert.True(t, seen[what], "never saw %s", what)
	}
}

func TestTheEnginesAgreeOnBattlesLargeEnoughForIndexes(t *testing.T) {
	eachSeed(t, 30, func(t *testing.T, seed uint64) {
		trial{ticks: 12, commands: int(seed % 2 * 4), explain: 4}.agree(t, randombattle.Scenario(2e6+seed, 26+int(seed*7%100)))
	})
}

func TestTheEnginesAgreeAcrossChunks(t *testing.T) {
	eachSeed(t, 2, func(t *testing.T, seed uint64) {
		trial{ticks: 3, explain: 2}.agree(t, randombattle.Scenario(3e6+seed, 600))
	})
}

func TestWorkersChangeNothing(t *testing.T) {
	eachSeed(t, 3, func(t *testing.T, seed uint64) { workersAgree(t, randombattle.Scenario(4e6+seed, 5000)) })
}

// workersAgree lets other numbers of workers stand in for the reference, which is too slow at the sizes where they start.
func workersAgree(t *testing.T, scenario content.Scenario) {
	t.Helper()
	set, err := content.Build(scenario)
	require.NoError(t, err)
	_, err = soak.Trial{Ticks: 8, Cold: true}.Play(set)
	require.NoError(t, err)
}

func TestWorkersChangeNothingWhereChunksRunOutOfRowOrder(t *testing.T) {
	t.Parallel()
	workersAgree(t, randombattle.Scenario(5e6, 18_000))
}
