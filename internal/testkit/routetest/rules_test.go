package routetest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// corridor is a board whose only hexes are those from [0, 0] to [8, 0].
const corridor = common + `board: {layout: odd_r, map: ". . . . . . . . ."}`

func play(battle *sim.Battle, ticks int) *sim.Battle {
	for range ticks {
		battle.Step()
	}
	return battle
}

func TestExplainSaysWhyAMoverStaysAndWhoIsInItsWay(t *testing.T) {
	const toHex = "{skill: walk, target: hex, at: [8, 0]}"
	cases := map[string]struct{ board, slot, other, text, inTheWay string }{
		"an ally":    {corridor, toHex, "faction: blue, at: [1, 0]", "if Other leaves that hex", "Other"},
		"an enemy":   {corridor, toHex, "faction: red, at: [1, 0]", "Other is in the way", "Other"},
		"arrived":    {corridor, "walk", "faction: red, at: [1, 0]", "stays next to Other", ""},
		"no walk":    {common + `board: {layout: odd_r, map: ". # . ."}`, "walk", "faction: red, at: [3, 0]", "no walk leads to Other", ""},
		"no group":   {corridor, "{skill: walk, target: allies}", "faction: red, at: [3, 0]", "no allies", ""},
		"no retreat": {corridor, "{skill: walk, behavior: away}", "faction: red, at: [3, 0]", "no better hex away from Other", ""},
	}
	for name, c := range cases {
		battle := begin(t, 1, c.board, manual, plainWalk, characters,
			"  - {name: Mover, faction: blue, at: [0, 0], skills: ["+c.slot+"]}", "  - {name: Other, control: player, "+c.other+"}")
		explanation, err := battle.Explain(1)
		require.NoError(t, err, name)
		assert.Contains(t, explanation.Slots[0].Text, c.text, name)
		inTheWay, _ := battle.Character(explanation.Slots[0].InTheWay)
		assert.Equal(t, c.inTheWay, inTheWay.Name, name)
	}
}

func TestAChargeThatCanGetNoNearerIsNotChosen(t *testing.T) {
	battle := begin(t, 1, corridor, manual, "skills: {rush: {action: charge, range: 3, distance: 3, damage: 5}}", characters,
		"  - {faction: blue, at: [0, 0], skills: [rush]}", "  - {faction: blue, at: [1, 0]}", "  - {faction: red, at: [3, 0]}")
	explanation, err := battle.Explain(1)
	require.NoError(t, err)
	assert.Equal(t, sim.NoWay, explanation.Slots[0].Reason)
}

func TestAMoveAwayRunsDownACorridor(t *testing.T) {
	battle := begin(t, 1, corridor, manual, plainWalk, characters,
		"  - {name: Deer, faction: blue, at: [1, 0], skills: [{skill: walk, behavior: away}]}", "  - {faction: red, at: [0, 0]}")
	assert.Equal(t, hex.At(8, 0), where(play(battle, 7), "Deer"))
}

func TestAlliesPassEachOtherInACorridor(t *testing.T) {
	battle := begin(t, 1, corridor, manual, plainWalk, characters,
		"  - {name: East, faction: blue, at: [0, 0], skills: [{skill: walk, target: hex, at: [8, 0]}]}",
		"  - {faction: blue, at: [7, 0], skills: [{skill: walk, target: hex, at: [0, 0]}]}")
	assert.Equal(t, hex.At(8, 0), where(play(battle, 8), "East"))
}

func TestAMoveTowardsAGroupEndsAtItsMiddle(t *testing.T) {
	battle := begin(t, 1, common, manual, "board: {radius: 9}", plainWalk, characters,
		"  - {name: Mover, faction: blue, at: [8, -8], skills: [{skill: walk, target: enemies}]}",
		"  - {faction: red, at: [4, 0]}", "  - {faction: red, at: [-4, 4]}", "  - {faction: red, at: [0, -4]}")
	assert.Equal(t, hex.At(0, 0), where(play(battle, 12), "Mover"))
}

func TestOneBlastPushesTheFurthestVictimFirst(t *testing.T) {
	for _, blast := range []string{"push: 2, area: 3", "effects: [{push: 2, to: enemies, within: 3}]"} {
		for seed := range uint64(12) {
			battle := begin(t, seed, corridor, manual, "skills: {blast: {action: attack, range: 1, damage: 1, target: self, "+blast+"}}", characters,
				"  - {faction: blue, at: [0, 0], skills: [blast]}", "  - {name: Front, faction: red, at: [1, 0]}", "  - {faction: red, at: [2, 0]}")
			assert.Equal(t, hex.At(3, 0), where(play(battle, 1), "Front"), "%s, seed %d", blast, seed)
		}
	}
}

func TestNoNewcomerLandsBeyondAWall(t *testing.T) {
	const rooms = common + `board: {layout: odd_r, map: ". . . . . # . . ."}`
	for name, text := range map[string]string{
		"arrival": "armies: [{faction: blue, count: 1, width: 1, at: [4, 0], arrives: 1}]",
		"scatter": "armies: [{faction: blue, count: 1, scatter: 3, at: [4, 0]}]",
		"summons": "archetypes: {imp: {hp: 5}}\nconditions: {calling: {reactions: [{event: start, effects: [{spawn: imp, to: self}]}]}}",
	} {
		passives := map[string]string{"summons": "calling"}[name]
		for seed := range uint64(8) {
			battle := begin(t, seed, rooms, manual, text, characters,
				fmt.Sprintf("  - {faction: blue, at: [4, 0], passives: [%s]}", passives), "  - {faction: blue, at: [3, 0]}", "  - {faction: blue, at: [2, 0]}")
			newcomer, _ := play(battle, 2).Character(4)
			assert.Equal(t, hex.At(1, 0), newcomer.At, "%s, seed %d", name, seed)
		}
	}
}

func TestASquadThatIsOrderedIntoALakeFormsUpOnItsShore(t *testing.T) {
	battle := begin(t, 1, common+`board: {layout: odd_r, map: ". . . . . . # # #"}`, manual, plainWalk,
		"orders: [{squad: pair, order: move, at: [8, 0]}]", characters,
		"  - {name: Rear, faction: blue, at: [0, 0], squad: pair, skills: [walk]}", "  - {name: Van, faction: blue, at: [1, 0], squad: pair, skills: [walk]}")
	play(battle, 20)
	assert.ElementsMatch(t, []hex.Hex{hex.At(4, 0), hex.At(5, 0)}, []hex.Hex{where(battle, "Rear"), where(battle, "Van")})
}
