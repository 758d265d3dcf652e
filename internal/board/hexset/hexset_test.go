package hexset_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/hexset"
)

func TestRoomAgreesWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		radius := 1 + random.IntN(70)
		anywhere := func() hex.Hex { return hex.At(random.IntN(2*radius+1)-radius, random.IntN(2*radius+1)-radius) }
		set, taken := hexset.New(radius, nil), map[hex.Hex]bool{}
		for range radius * radius {
			at := anywhere()
			set.Take(at)
			taken[at] = true
		}
		centre, distance, want := anywhere(), random.IntN(2*radius), 0
		for r := -radius; r <= radius; r++ {
			for q := -radius; q <= radius; q++ {
				at := hex.At(q, r)
				if free := at.Within(radius) && !taken[at]; free != set.Free(at) {
					t.Fatalf("Free is wrong at %v", at)
				} else if free && at.Distance(centre) <= distance {
					want++
				}
			}
		}
		require.Equal(t, want, set.Room(centre, distance, math.MaxInt))
	}
}
