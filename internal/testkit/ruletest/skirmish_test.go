package ruletest

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestMutualKillsDraw(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], hp: 10, skills: [light-punch]", "Bo red at: [1, 0], hp: 10, skills: [light-punch]")).step(1)
	assert.Equal(t, sim.Draw, f.Outcome())
	assert.Empty(t, f.Winner())
	assert.Len(t, f.events(sim.EventDeath), 2)
}

func TestSteppingABattleThatHasEndedChangesNothing(t *testing.T) {
	f := begin(t, "max_ticks: 2", cast("Ada blue at: [0, 0], skills: [light-punch]", "Bo red at: [1, 0]")).step(2)
	require.Equal(t, sim.Timeout, f.Outcome())
	hash := f.Hash()
	assert.Equal(t, hash, f.step(3).Hash())
	assert.Equal(t, 2, f.Tick())
}

// The newcomer takes the dead one's place in memory, and must not inherit the cards aimed at it.
func TestACardForgetsATargetThatDiesDuringItsWindUp(t *testing.T) {
	f := begin(t, "skills: {seeker: {action: attack, tick_cost: 2, range: 5, damage: 30, homing: true}}", cast(
		"Medic blue at: [0, 0], control: player, skills: [heal]", "Patient blue at: [1, 0], hp: 5, max_hp: 100",
		"Mage red at: [4, 0], control: player, skills: [seeker]"))
	f.aim("Medic", "heal", "Patient")
	f.aim("Mage", "seeker", "Patient")
	f.step(1).do(sim.Damage{Character: f.id("Patient"), Amount: 5})
	newcomer := f.do(sim.Spawn{Character: content.Character{
		Name: "Newcomer", Faction: "blue", At: hex.At(1, 0), Traits: content.Traits{HP: 50, MaxHP: 100, Control: "player"},
	}})
	assert.EqualValues(t, 4, newcomer.Character, "ids are never reused")
	assert.Equal(t, []int{50, 50}, f.hpOver("Newcomer", 2))
	assert.Len(t, f.events(sim.EventWhiff), 2)
}

func TestARangeAttackStrikesWhoeverIsOnItsLockedHex(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [ranged-attack]", "Al blue at: [0, 1]", "Bo red at: [3, 0]")).step(1)
	f.do(sim.Teleport{Character: f.id("Bo"), To: hex.At(4, 0)})
	f.do(sim.Teleport{Character: f.id("Al"), To: hex.At(3, 0)})
	f.step(1)
	assert.Equal(t, []int{85, 100}, []int{f.hp("Al"), f.hp("Bo")})
}

func TestHealsComeBeforeInterruptsAndInterruptsBeforeAttacks(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], control: player, skills: [kick]", "Al blue at: [0, 2], control: player, skills: [kick]",
		"Bo red at: [1, 0], skills: [heavy-punch]", "Cy red at: [1, 2], hp: 50, max_hp: 100, skills: [{skill: heal, target: self}]")).step(2)
	f.aim("Ada", "kick", "Bo")
	f.aim("Al", "kick", "Cy")
	assert.Len(t, f.step(1).events(sim.EventInterrupt), 2)
	assert.Equal(t, []int{100, 75}, []int{f.hp("Ada"), f.hp("Cy")})
}

func TestAChargeRunsAtAHexAndStrikesItFromTheNextOne(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [charge]", "Bo red at: [3, 0]")).step(2)
	assert.Equal(t, hex.At(2, 0), f.at("Ada"))
	assert.Equal(t, 80, f.hp("Bo"))
}

func TestOfTwoMoversToOneHexOneDrawnByChanceGetsIt(t *testing.T) {
	f, wins := begin(t, cast("Ada blue at: [-1, 0], skills: []", "Bo red at: [1, 0], skills: []")), 0
	for seed := range uint64(1000) {
		require.NoError(t, f.Reset(seed))
		moved, blocked := f.step(2).only(sim.EventMove), f.only(sim.EventMoveBlocked)
		require.Equal(t, hex.At(0, 0), moved.To)
		require.Equal(t, hex.At(0, 0), blocked.To)
		if f.at("Ada") == hex.At(0, 0) {
			wins++
		}
	}
	assert.InDelta(t, 500, wins, 64) // four standard deviations
}

func TestADestinationIsBlockedEvenIfItsHolderIsLeaving(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: []", "Bo red at: [1, 0], skills: [{skill: move, behavior: away}]")).step(2)
	assert.Equal(t, f.id("Ada"), f.only(sim.EventMoveBlocked).Source)
	assert.Equal(t, f.id("Bo"), f.only(sim.EventMove).Source)
}

func TestAStepTowardsTakesTheFirstShortestPathInBoardOrder(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: []", "Al blue at: [1, 0]", "Bo red at: [3, 0]"))
	assert.Equal(t, hex.At(1, -1), f.step(2).at("Ada"))
}

func TestAMoverStaysIfNothingWithinLookaheadIsNearer(t *testing.T) {
	for lookahead, want := range map[string]hex.Hex{"2": hex.At(0, 0), "4": hex.At(0, -1)} {
		f := begin(t, "rules: {lookahead: "+lookahead+"}", cast("Ada blue at: [0, 0], skills: []",
			"A blue at: [1, -1]", "B blue at: [1, 0]", "C blue at: [0, 1]", "Bo red at: [4, 0]"))
		assert.Equal(t, want, f.step(2).at("Ada"), lookahead)
	}
}

func TestAStepAwayPrefersRoomToDistance(t *testing.T) {
	for _, c := range []struct {
		ada, bo string
		want    hex.Hex
	}{{"[0, 0]", "[-2, 0]", hex.At(1, -1)}, {"[4, 0]", "[1, 0]", hex.At(4, -1)}} {
		f := begin(t, cast("Ada blue skills: [{skill: move, behavior: away}], at: "+c.ada, "Bo red at: "+c.bo))
		assert.Equal(t, c.want, f.step(2).at("Ada"))
	}
}

// The board has 12 million hexes, and the whole battle allocates less than a byte for each.
func TestTwoCharactersOnAHugeBoardStayCheap(t *testing.T) {
	set := parse(t, "board: {radius: 2000}", "max_ticks: 5000",
		cast("Ada blue at: [-2000, 1000], skills: [light-punch]", "Bo red at: [2000, -1000], hp: 50, skills: [light-punch]"))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f := open(t, set).finish()
	runtime.ReadMemStats(&after)
	assert.Equal(t, "blue", f.Winner())
	assert.Greater(t, f.Tick(), 4000, "they cross the board, which would take minutes if a tick visited its hexes")
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20))
}
