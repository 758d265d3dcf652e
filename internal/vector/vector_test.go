package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func numbers(random *rand.Rand, count int, below uint32) []uint32 {
	list := make([]uint32, count)
	for index := range list {
		list[index] = random.Uint32N(below)
	}
	return list
}

func TestTheAssemblyGivesTheSameBitsAsTheGo(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 1))
		words := numbers(random, random.IntN(40), 1<<32-1)
		least, greatest := Bounds(words)
		wantedLeast, wantedGreatest := boundsInGo(words)
		require.Equal(t, [2]uint32{wantedLeast, wantedGreatest}, [2]uint32{least, greatest})

		line, costs := numbers(random, Lanes*(1+random.IntN(6)), 1<<31), numbers(random, 2, 1<<(10+seed%18))
		other, wanted := numbers(random, len(line)+1, 1<<31), slices.Clone(line)
		Relax(line, other, costs[0], costs[1])
		relaxInGo(wanted, other, costs[0], costs[1])
		require.Equal(t, wanted, line)
		Spread(line, costs[0], costs[1])
		spreadInGo(wanted, costs[0], costs[1])
		require.Equal(t, wanted, line)

		var batch Searches
		count := 1 + random.IntN(MostSearches)
		for index := range count {
			batch.Free[index] = (random.Uint64() | random.Uint64()) & allHexes
			for by := range batch.Nearer {
				batch.Nearer[by][index] = random.Uint64() & random.Uint64() & random.Uint64() & random.Uint64()
			}
		}
		twin := batch
		Search(&batch, count)
		searchInGo(&twin, count)
		require.Equal(t, twin.Free[:count], batch.Free[:count])
	}
}
