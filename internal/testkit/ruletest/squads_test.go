package ruletest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// untilArrival returns how many ticks it took, or -1.
func (f fight) untilArrival(most int) int {
	for tick := 1; tick <= most; tick++ {
		if len(f.step(1).events(sim.EventArrive)) > 0 {
			return tick
		}
	}
	return -1
}

func TestASquadKeepsItsShapeArrivesAndHolds(t *testing.T) {
	f := begin(t, "format: 2", "board: {radius: 20}", "armies: [{faction: blue, count: 9, width: 3, at: [-10, 0], squad: van, skills: [light-punch]}]", cast("Bo red at: [15, 0]"))
	before := slices.Collect(f.Characters())
	result := f.do(sim.GiveOrder{Squad: "van", Order: components.OrderMove, At: &hex.Hex{Q: 5}})
	assert.Equal(t, []sim.Event{{Type: sim.EventOrder, Squad: "van", Order: components.OrderMove, To: hex.At(5, 0)}}, result.Events)
	require.Positive(t, f.untilArrival(60))
	assert.Equal(t, []sim.Squad{{Name: "van", Members: 9, Order: components.OrderHold}}, slices.Collect(f.Squads()))
	after := slices.Collect(f.step(5).Characters())
	for index := 1; index < len(after); index++ {
		assert.Equal(t, before[index].At.Add(after[1].At), after[index].At.Add(before[1].At))
	}
}

func TestAnAttackMoveStopsToFightAndThenGoesOn(t *testing.T) {
	f := begin(t, "format: 2", "rules: {ending: manual}", "board: {radius: 12}", "orders: [{squad: van, order: attack_move, at: [10, 0], within: 2}]",
		cast("Ada blue at: [-10, 0], squad: van, skills: [light-punch]", "Bo red at: [0, 2], hp: 30", "Cy red at: [-3, 8]"))
	assert.Equal(t, sim.Ordered, f.verdict("Ada", 0).Reason)
	require.Positive(t, f.untilArrival(80))
	assert.Equal(t, hex.At(10, 0), f.at("Ada"))
	assert.False(t, f.lives("Bo"))
	assert.True(t, f.lives("Cy"))
}

func TestTheFirstSquadOfABattleCanComeByCommandAndBeRolledBack(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [light-punch]", "Bo red at: [4, 0]"))
	hash, without := f.Hash(), f.checkpoint()
	f.refuses(sim.GiveOrder{Squad: "guard", Order: components.OrderHold}, sim.UnknownSquad)
	f.do(sim.SetSquad{Character: f.id("Ada"), Squad: "guard"})
	f.do(sim.GiveOrder{Squad: "guard", Order: components.OrderHold})
	held, with := f.Hash(), f.checkpoint()
	assert.NotEqual(t, hash, held)
	assert.Equal(t, hex.Hex{}, f.step(4).at("Ada"))

	require.NoError(t, f.Rollback(without))
	assert.Equal(t, hash, f.Hash())
	require.NoError(t, f.Rollback(with))
	assert.Equal(t, held, f.Hash())
	f.do(sim.SetSquad{Character: f.id("Ada")})
	assert.Empty(t, slices.Collect(f.Squads()), "it is gone with its last member")
	assert.Equal(t, hash, f.Hash())
}

func TestASquadArrivesOnAnyBoard(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 13))
		var walls []string
		for range random.IntN(120) {
			if at := hex.At(random.IntN(9)-2, random.IntN(29)-14); at.Within(16) {
				walls = append(walls, at.String())
			}
		}
		slices.Sort(walls)
		f := begin(t, "format: 2", fmt.Sprint("seed: ", seed), "rules: {ending: manual}", "board: {radius: 16, blocked: ["+strings.Join(slices.Compact(walls), ", ")+"]}",
			fmt.Sprintf("armies: [{faction: blue, count: %d, width: %d, at: [-11, -2], squad: van}]", 1+random.IntN(30), 5+random.IntN(3)),
			fmt.Sprintf("orders: [{squad: van, order: move, at: [%d, %d]}]", 7+random.IntN(5), random.IntN(9)-5))
		assert.Positive(t, f.untilArrival(400), "seed %d", seed)
	}
}
