package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func TestTheArenaIsEvenAndEveryAbilityIsUsed(t *testing.T) {
	const seeds = 300
	f, landed := openStock(t, "arena"), map[string]int{}
	wins := playSeeds(f, seeds, func(e sim.Event) {
		if e.Type == sim.EventAttack || e.Type == sim.EventCast || e.Type == sim.EventHeal || e.Type == sim.EventMove {
			landed[e.Skill]++
		}
	})
	t.Logf("wins %v", wins)
	assert.Greater(t, min(wins["blue"], wins["red"]), seeds*2/5)
	for id := range f.Content().Scenario().Skills {
		assert.Greater(t, landed[id], seeds/2, id)
	}
}

// Each condition is emptied in turn, which has to change who loses how much HP, and when.
func TestEveryItemAndTraitOfTheArenaActs(t *testing.T) {
	type wound struct{ tick, who, hp int }
	course := func(scenario content.Scenario) (wounds []wound) {
		set, err := content.Build(scenario)
		require.NoError(t, err)
		f := open(t, set)
		for seed := range uint64(3) {
			require.NoError(t, f.Reset(seed+1))
			for f.Outcome() == sim.Active {
				for character := range f.step(1).Characters() {
					wounds = append(wounds, wound{f.Tick(), int(character.ID), character.HP})
				}
			}
		}
		return wounds
	}
	arena := openStock(t, "arena").Content()
	usual := course(arena.Scenario())
	require.Equal(t, usual, course(arena.Scenario()))
	require.NotEmpty(t, arena.Scenario().Conditions)
	for id := range arena.Scenario().Conditions {
		without := arena.Scenario()
		without.Conditions[id] = content.Condition{}
		assert.False(t, assert.ObjectsAreEqual(usual, course(without)), "%s changes nothing", id)
	}
}
