package arena

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRunsBehaveAsSlicesAndReuseTheirMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var arena, copied Arena[int]
	runs, want := make([]Run, 8), make([][]int, 8)
	for step := range 20_000 {
		which := random.IntN(len(runs))
		switch size := len(want[which]); {
		case size == 20:
			arena.Release(&runs[which])
			want[which] = nil
		case size > 0 && random.IntN(5) < 2:
			place := random.IntN(size)
			arena.Delete(&runs[which], place)
			want[which] = slices.Delete(want[which], place, place+1)
		default:
			place := random.IntN(size + 1)
			arena.Insert(&runs[which], place, step)
			want[which] = slices.Insert(want[which], place, step)
		}
		copied.CopyFrom(&arena)
		arena, copied = copied, arena
		for index, run := range runs {
			require.True(t, slices.Equal(want[index], arena.Of(run)), "step %d", step)
		}
	}
	require.LessOrEqual(t, len(arena.items), len(runs)*64)
}
