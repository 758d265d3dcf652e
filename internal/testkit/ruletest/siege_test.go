package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func TestTheSiegeGetsThroughTheGatesAndEndsInAVictoryAfterItsSecondWave(t *testing.T) {
	set, err := content.Load(content.StockScenarios(), "siege.yaml")
	require.NoError(t, err)
	assert.Empty(t, set.Warnings())
	f := open(t, set)
	f.SetEvents(sim.EventSpawn)
	founders, arrivals := f.Population(), 0
	for f.Outcome() == sim.Active {
		arrivals += len(f.step(1).events(sim.EventSpawn))
	}
	t.Logf("%s win at tick %d: %v", f.Winner(), f.Tick(), slices.Collect(f.Factions()))
	assert.Equal(t, sim.Victory, f.Outcome())
	assert.Equal(t, []int{3100, 900}, []int{founders, arrivals})
	assert.True(t, slices.ContainsFunc(slices.Collect(f.Characters()), func(character sim.Character) bool {
		return character.Team == "besiegers" && character.At.Within(17)
	}), "no besieger is inside the walls")
}
