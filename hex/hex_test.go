package hex_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
)

func TestDistanceIsTheLongestOfThreeAxes(t *testing.T) {
	assert.Equal(t, 3, hex.At(0, 0).Distance(hex.At(3, -2)))
	assert.Equal(t, 5, hex.At(1, 1).Distance(hex.At(-2, -1)))
}

func TestNeighborsAreAdjacentAndInBoardOrder(t *testing.T) {
	neighbors := hex.At(4, -7).Neighbors()
	require.Len(t, slices.Compact(slices.Clone(neighbors)), 6)
	assert.True(t, slices.IsSortedFunc(neighbors, hex.Hex.Compare))
	for _, neighbor := range neighbors {
		assert.Equal(t, 1, neighbor.Distance(hex.At(4, -7)))
	}
}

func TestWithinDoesNotOverflow(t *testing.T) {
	assert.True(t, hex.At(5, -5).Within(5))
	assert.False(t, hex.At(5, 1).Within(5))
	assert.False(t, hex.At(math.MinInt, math.MinInt).Within(5))
}

func TestJSONIsAPair(t *testing.T) {
	encoded, err := json.Marshal(hex.At(2, -3))
	require.NoError(t, err)
	assert.JSONEq(t, `[2,-3]`, string(encoded))
	var decoded hex.Hex
	require.NoError(t, json.Unmarshal(encoded, &decoded))
	assert.Equal(t, hex.At(2, -3), decoded)
	for _, bad := range []string{`[1]`, `[1,2,3]`, `[1.5,2]`, `"1,2"`} {
		assert.Error(t, json.Unmarshal([]byte(bad), &decoded), bad)
	}
}
