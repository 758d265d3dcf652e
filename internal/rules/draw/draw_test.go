package draw_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/draw"
)

func TestShuffledIsAPermutation(t *testing.T) {
	for count := 1; count < 300; count++ {
		seen := map[int]bool{}
		for place := range count {
			value := draw.For(7, count, draw.Scatter).Shuffled(place, count)
			require.True(t, value >= 0 && value < count && !seen[value])
			seen[value] = true
		}
	}
}

func TestDrawsAreEvenOverNeighbouringSeedsAndTicks(t *testing.T) {
	var rolls [10]int
	var firsts [9]int
	for seed := range uint64(300) {
		for tick := range 300 {
			rolls[draw.For(seed, tick, draw.Hit).Roll(1, 1, 2)/(10*components.Percent)]++
			firsts[draw.For(seed, tick, draw.Scatter).Shuffled(0, len(firsts))]++
		}
	}
	for _, count := range rolls {
		assert.InDelta(t, 9000, count, 400)
	}
	for _, count := range firsts {
		assert.InDelta(t, 10000, count, 400)
	}
}
