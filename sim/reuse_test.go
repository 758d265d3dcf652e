package sim_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func built(t *testing.T, scenario content.Scenario, options ...sim.Option) *sim.Battle {
	t.Helper()
	set, err := content.Build(scenario)
	require.NoError(t, err)
	battle, err := sim.New(set, options...)
	require.NoError(t, err)
	return battle
}

func brawl() content.Scenario {
	return content.Scenario{Characters: []content.Character{
		{Name: "Ada", Faction: "blue", Archetype: "brawler"}, {Name: "Bo", Faction: "red", Archetype: "brawler", At: hex.At(1, 0)},
	}}
}

func TestACopyOfAReusedCheckpointIsRefused(t *testing.T) {
	battle := built(t, brawl())
	var checkpoint sim.Checkpoint
	require.NoError(t, battle.Checkpoint(&checkpoint))
	copied := checkpoint
	battle.Step()
	require.NoError(t, battle.Rollback(&copied))
	battle.Step()
	require.NoError(t, battle.Checkpoint(&checkpoint))
	hash := battle.Hash()
	require.ErrorContains(t, battle.Rollback(&copied), "used again")
	assert.Equal(t, hash, battle.Hash())
}

func TestAHalfPlayedTickIsNotSaved(t *testing.T) {
	battle := built(t, brawl(), sim.WithSystem(sim.System{Name: "faulty", Phase: sim.BeforeUpkeep, Update: func(*sim.Battle) { panic("fault") }}))
	require.Panics(t, battle.Step)
	require.ErrorContains(t, battle.WriteSnapshot(io.Discard), "roll back or reset")
	require.NoError(t, battle.Reset(1))
	assert.NoError(t, battle.WriteSnapshot(io.Discard))
}

func TestANamePassesToTheNextWhoHasIt(t *testing.T) {
	battle := built(t, brawl())
	for _, q := range []int{3, 4} {
		_, found := battle.Named("Cy")
		require.Equal(t, q == 4, found)
		_, err := battle.Do(sim.Spawn{Character: content.Character{Name: "Cy", Faction: "red", At: hex.At(q, 0)}})
		require.NoError(t, err)
	}
	for _, id := range []components.CharacterID{3, 4, 0} {
		named, _ := battle.Named("Cy")
		require.Equal(t, id, named.ID)
		_, err := battle.Do(sim.Remove{Character: id})
		require.Equal(t, id == 0, err != nil)
	}
}

func TestEachOfManySquadsFindsItsOwnByTag(t *testing.T) {
	const squads, members = 60, 10
	scenario := content.Scenario{Board: content.Board{Radius: 70}, Rules: content.Rules{Ending: components.EndingManual}}
	for squad := range squads {
		tag := fmt.Sprint("squad-", squad)
		own := content.Settings{Criterion: components.CriterionFurthest, Filter: []content.Test{{Kind: components.TestTagged, Tag: tag}}, Target: components.TargetAlly}
		scenario.Armies = append(scenario.Armies, content.Army{
			Faction: "blue", Count: members, Width: members, At: hex.At(0, squad-squads/2),
			Traits: content.Traits{Tags: []string{tag}, Skills: []content.Slot{{Skill: "move", Settings: own}}},
		})
	}
	battle := built(t, scenario)
	battle.Step()
	cards := 0
	for card := range battle.Cards() {
		first, place := (card.Owner-1)/members*members+1, (card.Owner-1)%members
		require.Equal(t, first+(1-place/(members/2))*(members-1), card.Target)
		cards++
	}
	assert.Equal(t, squads*members, cards)
}
