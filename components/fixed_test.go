package components_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
)

func TestMulRoundsHalfUp(t *testing.T) {
	half := components.One / 2
	assert.Equal(t, components.Fixed(2), components.Fixed(3).Mul(half))
	assert.Equal(t, components.Fixed(-1), components.Fixed(-3).Mul(half))
	assert.Equal(t, components.Fixed(-2), components.Fixed(-4).Mul(half))
	assert.Equal(t, components.Fixed(2550), (30 * components.Percent).Mul(85*components.Percent))
}

func TestStringIsTheShortestDecimal(t *testing.T) {
	for value, text := range map[components.Fixed]string{0: "0", 1: "0.0001", -5500: "-0.55", 95_000: "9.5", 30_000: "3"} {
		assert.Equal(t, text, value.String())
	}
}

func TestJSONRoundTripsAndRefusesWhatItCannotHold(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	var decoded components.Fixed
	for range 1000 {
		value := components.Fixed(int64(chance.Uint64()) >> chance.IntN(64))
		encoded, err := json.Marshal(value)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(encoded, &decoded))
		require.Equal(t, value, decoded)
	}
	for _, bad := range []string{`0.00001`, `"1"`, `1e3`, `99999999999999999999`} {
		assert.Error(t, json.Unmarshal([]byte(bad), &decoded), bad)
	}
}
