package bench

import (
	"testing"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// BenchmarkWalks watches the battles in which the ways to many goals could push each other out of memory.
func BenchmarkWalks(b *testing.B) {
	for _, load := range workload.Walks() {
		for _, agents := range sizes([]int{1_000, 10_000}) {
			runWorkload(b, load, setup{agents: agents, workers: 1})
		}
	}
}
