package numeral_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/numeral"
)

func TestInt(t *testing.T) {
	for text, want := range map[string]int64{
		"010": 10, "+10": 10, "10.0": 10, "10.": 10, "  10  ": 10, "1e3": 1000, "1_000": 1000, "−4": -4, "-0": 0, "0e99": 0, "1500e-2": 15,
		"-9223372036854775808": math.MinInt64,
	} {
		got, err := numeral.Int(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "-", ".", "0.5", "100%", "0x10", "1,000", "1.000", "1 000", "--1", "e1", "_1", ".inf", "9223372036854775808", "1e30"} {
		_, err := numeral.Int(text)
		assert.Error(t, err, text)
	}
}

func TestFixed(t *testing.T) {
	for text, want := range map[string]components.Fixed{"30%": 3000, "30 %": 3000, ".3": 3000, "0.300000": 3000, "3e-1": 3000, "-12.25%": -1225, "1.000": 10000} {
		got, err := numeral.Fixed(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"%", "0,3", "0.00001", "0.001%", "1.2.3", "1e18", "NaN"} {
		_, err := numeral.Fixed(text)
		assert.Error(t, err, text)
	}
}

func TestEveryFixedReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		want := components.Fixed(int64(random.Uint64()) >> random.IntN(64))
		got, err := numeral.Fixed(want.String())
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestJSON(t *testing.T) {
	for text, want := range map[string]string{"1.50": "1.50", "010": "10", "-.5": "-0.5", "+3.": "3", "00": "0", "1e400": "1e400", "30%": "", "-": "", ".": "", "a1": ""} {
		got, isNumber := numeral.JSON(text)
		assert.Equal(t, want, got, text)
		assert.Equal(t, want != "", isNumber, text)
	}
}
