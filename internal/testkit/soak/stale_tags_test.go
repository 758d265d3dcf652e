package soak_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/soak"
	"github.com/fraysim/fray/sim"
)

// hunt has a wall between a hunter and its prey. Each test adds an army.
const hunt = `
rules: {ending: manual}
board: {radius: 6, blocked: [[0, -3], [0, -2], [0, -1], [0, 0], [0, 1], [0, 2], [0, 3]]}
characters:
  - {name: Hunter, faction: blue, at: [-1, 0], skills: [{skill: move, filter: {test: tagged, value: prey}}]}
  - {name: Far, faction: red, at: [1, 0], tags: [prey], control: player}
armies:
  - `

func huntWith(t *testing.T, army string) (*content.Set, *sim.Battle) {
	t.Helper()
	set, err := content.Parse("hunt", []byte(hunt+army))
	require.NoError(t, err)
	battle, err := sim.New(set, sim.WithEvents(sim.EventCardPlayed))
	require.NoError(t, err)
	return set, battle
}

// chased plays until the hunter next picks a target.
func chased(battle *sim.Battle) components.CharacterID {
	for range 3 {
		battle.Step()
		for event := range battle.Events() {
			return event.Target
		}
	}
	return 0
}

func TestASmallBattleSeesTheTagsOfArrivals(t *testing.T) {
	set, battle := huntWith(t, "{faction: red, count: 1, width: 1, at: [-5, 2], arrives: 1, tags: [prey], control: player}")
	assert.EqualValues(t, 2, chased(battle))
	assert.EqualValues(t, 3, chased(battle), "the arrival's walk is shorter")
	_, err := soak.Trial{Ticks: 14, ReferenceTicks: 14, Cold: true}.Play(set)
	assert.NoError(t, err)
}

func TestABattleThatShrinksToASmallOneForgetsTheTagsOfItsDead(t *testing.T) {
	_, battle := huntWith(t, "{faction: red, count: 32, scatter: 3, at: [4, -2], tags: [prey], control: player}")
	require.NotZero(t, chased(battle))
	for id := components.CharacterID(2); id < 34; id++ {
		_, err := battle.Do(sim.Remove{Character: id})
		require.NoError(t, err)
	}
	// The rows close up at the next tick, and the survivor's old one still has it at the first of these hexes.
	for _, to := range []hex.Hex{hex.At(1, 0), hex.At(6, 0)} {
		_, err := battle.Do(sim.Teleport{Character: 34, To: to})
		require.NoError(t, err)
		assert.EqualValues(t, 34, chased(battle))
	}
}
