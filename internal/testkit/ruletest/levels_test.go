package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestFactionsOfOneTeamAreAlliesAndTheWinnerIsATeam(t *testing.T) {
	f := begin(t, "factions: {blue: {team: us}, green: {team: us}}",
		cast("Ada blue at: [0, 0], skills: [light-punch]", "Gil green at: [-1, 0], skills: [light-punch]", "Bo red at: [3, 0], hp: 20"))
	assert.Empty(t, slices.Collect(f.Engagements()))
	assert.Equal(t, "us", f.finish().Winner())
	assert.Equal(t, []sim.Faction{
		{Name: "blue", Team: "us", Survivors: 1}, {Name: "green", Team: "us", Survivors: 1}, {Name: "red", Team: "red"},
	}, slices.Collect(f.Factions()))
}

func TestAManualEndingPlaysOnWithOneTeamOrNone(t *testing.T) {
	f := begin(t, "rules: {ending: manual}", "max_ticks: 5", cast("Ada blue at: [0, 0]"))
	assert.Equal(t, sim.Active, f.step(2).Outcome())
	f.do(sim.Remove{Character: 1})
	assert.Equal(t, sim.Active, f.step(2).Outcome())
	assert.Equal(t, sim.Timeout, f.step(1).Outcome())
}

func TestTheEndCommandStopsABattleForGood(t *testing.T) {
	for winner, want := range map[string]sim.Outcome{"red": sim.Victory, "": sim.Draw} {
		f := begin(t, cast("Ada blue at: [0, 0]", "Bo red at: [3, 0]"))
		f.do(sim.End{Winner: winner})
		_, err := f.Do(sim.Spawn{Character: content.Character{Faction: "blue", At: hex.At(0, 1)}})
		require.ErrorIs(t, err, sim.BattleOver)
		assert.Equal(t, want, f.step(1).Outcome())
		assert.Equal(t, winner, f.Winner())
		assert.Zero(t, f.Tick())
	}
}

func TestClearingTheFirstWaveDoesNotEndTheBattle(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [light-punch]", "Bo red at: [1, 0], hp: 10"),
		"armies: [{faction: red, count: 1, at: [0, 0], width: 1, arrives: 4, hp: 10, skills: [light-punch]}]")
	assert.Equal(t, sim.Active, f.step(3).Outcome())
	assert.Equal(t, 1, f.Population())
	assert.Equal(t, hex.At(0, -1), f.step(1).only(sim.EventSpawn).To, "its hex is taken, so it has the first of the nearest")
	assert.Equal(t, 90, f.step(1).hp("Ada"), "it takes part in tick 4")
	assert.Equal(t, "blue", f.Winner())
}

func TestAMemberOfALateArmyIsLeftOutOnlyIfTheBoardIsFull(t *testing.T) {
	f := begin(t, "board: {radius: 1}", cast("Ada blue at: [0, 0]", "Al blue at: [1, 0]"),
		"armies: [{faction: red, count: 7, at: [0, 0], scatter: 1, arrives: 1}]")
	assert.Len(t, f.step(1).events(sim.EventSpawn), 5)
}

// firstToMove returns who gets a step from the first moves of a block 25 deep and 40 wide.
func firstToMove(t *testing.T, marching string) []sim.Event {
	t.Helper()
	f := begin(t, "board: {radius: 120}", "rules: {marching: "+marching+"}", cast("Bo red at: [-45, 110]"),
		"armies: [{faction: blue, count: 1000, width: 40, at: [0, -40]}]")
	moves := f.step(2).events(sim.EventMove)
	t.Logf("marching %s: %d of 1000 move at once", marching, len(moves))
	return moves
}

func TestMarchingMovesTheRearOfADeepBlockWithItsFront(t *testing.T) {
	midRear := func(move sim.Event) bool { return move.From == hex.At(20, -40) }
	plain, marching := firstToMove(t, "false"), firstToMove(t, "true")
	assert.False(t, slices.ContainsFunc(plain, midRear))
	assert.True(t, slices.ContainsFunc(marching, midRear))
	assert.Less(t, len(plain), 150)
	assert.Greater(t, len(marching), 850) // At the flanks, two may want one hex.
}

func TestAColumnMarchesTogether(t *testing.T) {
	for rules, want := range map[string]int{"marching: false": 1, "marching: true": 25} {
		f := begin(t, "board: {radius: 30}", "rules: {lookahead: 1, "+rules+"}", cast("Bo red at: [30, 0]"),
			"armies: [{faction: blue, count: 25, width: 25, at: [-30, 0]}]")
		assert.Len(t, f.step(2).events(sim.EventMove), want, rules)
	}
}

func TestMarchersThatWouldSwapAreBothBlocked(t *testing.T) {
	f := begin(t, "rules: {marching: true}", cast("Ada blue at: [0, 0], skills: []", "Bo red at: [1, 0], skills: []"))
	assert.Len(t, f.step(2).events(sim.EventMoveBlocked), 2)
}

// brawl is symmetric through the centre, with eight a side.
const brawl = `
board: {radius: 6}
archetypes: {thug: {skills: [kick, heavy-punch, light-punch, move]}}
armies:
  - {faction: blue, archetypes: [thug], count: 8, width: 4, at: [0, -3]}
  - {faction: red, archetypes: [thug], count: 8, width: 4, at: [0, 3], mirrored: true}`

func winsOver400Seeds(t *testing.T, ties string) map[string]int {
	t.Helper()
	f, wins := begin(t, brawl, "rules: {ties: "+ties+"}"), map[string]int{}
	f.SetEvents()
	for seed := range uint64(400) {
		require.NoError(t, f.Reset(seed))
		wins[f.finish().Winner()]++
	}
	t.Logf("%s: blue %d, red %d, neither %d", ties, wins["blue"], wins["red"], wins[""])
	return wins
}

func TestAlternatingTiesEvenOutAMirroredBrawl(t *testing.T) {
	biased, fair := winsOver400Seeds(t, "board_order"), winsOver400Seeds(t, "alternating")
	assert.Equal(t, 400, biased["blue"])
	assert.InDelta(t, fair["blue"], fair["red"], 60) // three standard deviations
}

func TestMirrorTurnsAScenarioHalfATurn(t *testing.T) {
	plain, turned := begin(t, brawl), begin(t, brawl, "mirror: true")
	for character := range plain.Characters() {
		twin, _ := turned.Character(character.ID)
		assert.Equal(t, hex.Hex{}, character.At.Add(twin.At))
	}
}

func TestLevelRulesThatAreOffOrUnusedChangeNothing(t *testing.T) {
	plain := begin(t, brawl)
	padded := begin(t, brawl, "rules: {marching: false, ties: board_order, ending: last_team}", "factions: {blue: {team: blue}}",
		"conditions: {unused: {hp_per_tick: -5, prevents: [move], damage_taken_mult: 2}}",
		"skills: {unused: {action: attack, tick_cost: 0, range: 3, damage: 9, area: 2, push: 1, homing: true, line_of_sight: true}}")
	for plain.Outcome() == sim.Active {
		require.Equal(t, slices.Collect(plain.step(1).Events()), slices.Collect(padded.step(1).Events()))
	}
	assert.Equal(t, plain.Outcome(), padded.Outcome())
}
