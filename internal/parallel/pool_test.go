package parallel_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/parallel"
)

type counter []int

func (c counter) Do(_, chunk int) { c[chunk]++ }

func TestEveryChunkIsDoneOnceInEveryJob(t *testing.T) {
	workers := parallel.New(3)
	for chunks := range 40 {
		done := make(counter, chunks)
		workers.Run(done, chunks)
		workers.Run(done, chunks)
		if chunks%3 == 0 {
			workers.Stop()
		}
		for _, times := range done {
			require.Equal(t, 2, times)
		}
	}
}
