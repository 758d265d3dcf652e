package hex_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
)

func TestARingWalksRoundEveryHexAtItsDistance(t *testing.T) {
	centre := hex.At(-3, 7)
	assert.Empty(t, centre.Ring(-1))
	assert.Equal(t, []hex.Hex{centre}, centre.Ring(0))
	for distance := 1; distance <= 9; distance++ {
		ring := centre.Ring(distance)
		for index, at := range ring {
			assert.Equal(t, distance, centre.Distance(at))
			assert.Equal(t, 1, at.Distance(ring[(index+1)%len(ring)]))
		}
		slices.SortFunc(ring, hex.Hex.Compare)
		assert.Len(t, slices.Compact(ring), 6*distance)
	}
}

// requireHolds requires that no neighbour's centre is nearer to a point than the hex's own.
func requireHolds(t *testing.T, at hex.Hex, x, y, size float64) {
	t.Helper()
	away := func(from hex.Hex) float64 {
		centreX, centreY := from.Pixel(size)
		return math.Hypot(centreX-x, centreY-y)
	}
	for _, neighbor := range at.Neighbors() {
		require.LessOrEqual(t, away(at), away(neighbor)+size*1e-6, "%v doesn't hold %v, %v", at, x, y)
	}
}

func TestALineIsStraightUnbrokenAndTheSameBothWays(t *testing.T) {
	from := hex.At(2, -5)
	fromX, fromY := from.Pixel(1)
	for distance := range 13 {
		for _, to := range from.Ring(distance) {
			line, back := from.Line(to), to.Line(from)
			require.Len(t, line, distance+1)
			slices.Reverse(back)
			require.Equal(t, line, back)
			toX, toY := to.Pixel(1)
			for step := 1; step <= distance; step++ {
				require.Equal(t, 1, line[step].Distance(line[step-1]))
				part := float64(step) / float64(distance)
				requireHolds(t, line[step], fromX+(toX-fromX)*part, fromY+(toY-fromY)*part, 1)
			}
		}
	}
}

func TestALineAlongAnEdgeTakesTheFirstInBoardOrder(t *testing.T) {
	assert.Equal(t, []hex.Hex{hex.At(0, 0), hex.At(1, 0), hex.At(1, 1)}, hex.At(0, 0).Line(hex.At(1, 1)))
	assert.Equal(t, []hex.Hex{hex.At(0, 0), hex.At(0, -1), hex.At(1, -2)}, hex.At(0, 0).Line(hex.At(1, -2)))
}

func TestAPixelIsInTheHexWithTheNearestCentre(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		at, size := hex.At(random.IntN(4001)-2000, random.IntN(4001)-2000), 0.5+40*random.Float64()
		x, y := at.Pixel(size)
		require.Equal(t, at, hex.AtPixel(x, y, size))
		x, y = x+size*(4*random.Float64()-2), y+size*(4*random.Float64()-2)
		requireHolds(t, hex.AtPixel(x, y, size), x, y, size)
	}
}
