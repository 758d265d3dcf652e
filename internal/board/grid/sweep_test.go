package grid

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
)

func crowdAmongWalls(random *rand.Rand, radius, percentWalls int) (board *Grid, people []Point) {
	var walls []hex.Hex
	for ring := range radius + 1 {
		for at := range Ring(Origin, ring, BoardOrder) {
			if random.IntN(100) < percentWalls {
				walls = append(walls, at.Hex())
			} else if random.IntN(3) > 0 {
				people = append(people, at)
			}
		}
	}
	board = New(NewTerrain(radius, walls), len(people))
	for row, at := range people {
		board.Place(at, NewCell(int32(row), 1))
	}
	return board, people
}

func TestASweepFindsAllWhoAreInSightAndFewOthers(t *testing.T) {
	var sweeper Sweeper
	seen, found := 0, 0
	for seed := range uint64(300) {
		const radius = 14
		random := rand.New(rand.NewPCG(seed, 3))
		board, people := crowdAmongWalls(random, radius, int(seed%40))
		sweep := Sweep{From: people[random.IntN(len(people))], Reach: 1 + random.IntN(30), MostHexes: 1 << 20}
		for axis := range sweep.Wanted.Low {
			sweep.Wanted.Low[axis], sweep.Wanted.High[axis] = -radius+random.IntN(16), radius-random.IntN(10)
		}
		lit := map[Point]bool{}
		hexes, whole := sweeper.AppendLit(nil, board, sweep)
		require.True(t, whole)
		for _, at := range hexes {
			lit[at] = true
		}
		for _, at := range people {
			wanted := at != sweep.From && at.Distance(sweep.From) <= sweep.Reach
			for axis, value := range [3]int{at.Q(), at.R(), at.Q() + at.R()} {
				wanted = wanted && value >= sweep.Wanted.Low[axis] && value <= sweep.Wanted.High[axis]
			}
			if wanted && lit[at] {
				found++
			}
			if wanted && board.Terrain.InSight(sweep.From, at) {
				seen++
				require.True(t, lit[at], "seed %d: %v from %v", seed, at.Hex(), sweep.From.Hex())
			}
		}
	}
	assert.Less(t, found, 2*seen)
}

func TestASweepOfOpenGroundGivesUp(t *testing.T) {
	var sweeper Sweeper
	everywhere := Bounds{Low: [3]int{-50, -50, -50}, High: [3]int{50, 50, 50}}
	_, whole := sweeper.AppendLit(nil, New(NewTerrain(50, nil), 1), Sweep{From: Origin, Reach: 50, Wanted: everywhere, MostHexes: 1000})
	assert.False(t, whole)
}

func TestRoundingAgreesWithDivision(t *testing.T) {
	for parts := 1; parts <= 24; parts++ {
		for numerator := -parts; numerator <= parts; numerator++ {
			followed := rounding{rest: parts}
			for part := 1; part <= parts; part++ {
				followed = followed.plus(numerator, parts)
				low, high := nearest(numerator*part, parts)
				require.Equal(t, [2]int{low, high}, [2]int{followed.low(), followed.high}, "%d × %d / %d", part, numerator, parts)
			}
		}
	}
}
