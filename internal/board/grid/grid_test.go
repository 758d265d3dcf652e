package grid

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWindowIsTheFreeHexesRoundAnyPoint(t *testing.T) {
	const radius = 9
	chance, board := rand.New(rand.NewPCG(1, 1)), New(NewTerrain(radius, nil), 0)
	var points []Point
	for q := -radius; q <= radius; q++ {
		for r := -radius; r <= radius; r++ {
			if at := At(q, r); board.Free(at) {
				points = append(points, at)
				if chance.IntN(4) > 0 {
					board.Place(at, NewCell(1, 0))
				}
			}
		}
	}
	require.Len(t, points, 3*radius*(radius+1)+1)
	for _, centre := range points {
		want := Window(0)
		for _, offset := range Discs[WindowRadius] {
			if board.Free(centre + offset) {
				want |= WindowBit((Origin + offset).Q(), (Origin + offset).R())
			}
		}
		require.Equal(t, want, board.FreeWindow(centre))
		require.Equal(t, want&WindowCentre.Grown()&^WindowCentre == 0, board.Boxed(centre))
	}
}

func TestGrowingTheCentreFillsTheWindowRingByRing(t *testing.T) {
	window := WindowCentre
	for radius := 1; radius <= WindowRadius; radius++ {
		window = window.Grown()
		assert.Len(t, Discs[radius], bits.OnesCount64(uint64(window)))
	}
	assert.Equal(t, WindowAll, window)
}

func TestAWalkerOnAHugeBoardReusesItsLines(t *testing.T) {
	board, at := New(NewTerrain(2000, nil), 1), At(0, -2000)
	board.Place(at, NewCell(0, 0))
	for range 4000 {
		board.Place(at+Offset(0, 1), NewCell(0, 0))
		board.Vacate(at)
		at += Offset(0, 1)
	}
	assert.Equal(t, int32(0), board.Cell(at).Row())
	assert.LessOrEqual(t, len(board.cells), 3*len(board.starts))
}
