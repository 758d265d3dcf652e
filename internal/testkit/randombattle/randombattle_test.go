package randombattle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

func TestEveryScenarioIsValid(t *testing.T) {
	for seed := range uint64(300) {
		size := []int{0, 2, 3, 7, 16, 40, 300}[seed%7]
		_, err := content.Build(randombattle.Scenario(seed, size))
		require.NoError(t, err, "seed %d, size %d", seed, size)
		_, err = content.Build([]content.Scenario{randombattle.Hunt(seed, 20), randombattle.Duellists(seed, 20)}[seed%2])
		require.NoError(t, err, "seed %d of a crowd", seed)
	}
}

func TestASeedAlwaysGivesTheSameScenario(t *testing.T) {
	first := randombattle.Scenario(7, 50)
	assert.Equal(t, first, randombattle.Scenario(7, 50))
	assert.NotEqual(t, first.Skills, randombattle.Scenario(8, 50).Skills)
}

func TestCommandsAreMostlyObeyedAndSometimesRefused(t *testing.T) {
	obeyed, rng := 0, rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(20) {
		set, err := content.Build(randombattle.Scenario(seed, 12))
		require.NoError(t, err)
		battle, err := sim.New(set)
		require.NoError(t, err)
		for count := range 50 {
			if _, err := battle.Do(randombattle.Command(rng, battle)); err == nil {
				obeyed++
			}
			if count%5 == 4 {
				battle.Step()
			}
		}
	}
	assert.Greater(t, obeyed, 400)
	assert.Less(t, obeyed, 900)
}
