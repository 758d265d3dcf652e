package spatial

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/board/grid"
)

func TestMinimaAgreeWithAScan(t *testing.T) {
	var minima Minima
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 5))
		box := grid.Box{MinQ: -random.IntN(40), MaxQ: random.IntN(40), MinR: -random.IntN(8), MaxR: random.IntN(8)}
		minima.Reset(box)
		keys := make([]Key, box.Area())
		for index := range keys {
			if keys[index] = NoKey; random.IntN(3) == 0 {
				keys[index] = NewKey(random.IntN(2000), uint32(index))
				minima.Add(box.Point(index), keys[index])
			}
		}
		minima.Finish()
		for range 100 {
			from, radius, least := grid.At(random.IntN(100)-50, random.IntN(30)-15), random.IntN(MinimaRange+1), NoKey
			for index, key := range keys {
				if distance := box.Point(index).Distance(from); distance > 0 && distance <= radius {
					least = min(least, key)
				}
			}
			require.Equal(t, least, minima.Around(from, radius), "seed %d: within %d of %v", seed, radius, from.Hex())
		}
	}
}
