package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// growth is one workload at 10,000 and 100,000 agents.
type growth struct {
	name         string
	small, large string // the two benchmarks
	ratio        float64
}

// growths returns those of the workloads that were measured at both sizes, worst first.
func (r *results) growths(loads []workload.Workload, benchmark func(name string, agents int) string) (measured []growth) {
	for _, load := range loads {
		small, large := benchmark(load.Name, base), benchmark(load.Name, tenfold)
		if ratio := r.cost(large) / r.cost(small); !math.IsNaN(ratio) {
			measured = append(measured, growth{name: load.Name, small: small, large: large, ratio: ratio})
		}
	}
	slices.SortStableFunc(measured, func(a, b growth) int { return cmp.Compare(b.ratio, a.ratio) })
	return measured
}

func (r *results) matrixGrowths() []growth {
	var cells []workload.Workload
	for cell := range workload.Cover() {
		cells = append(cells, cell.Workload())
	}
	return r.growths(cells, matrixCell)
}

func first[T any](values []T, count int) []T { return values[:min(count, len(values))] }

// costliest returns the same growths, with the highest cost at 100,000 agents first.
func (r *results) costliest(growths []growth) []growth {
	return slices.SortedStableFunc(slices.Values(growths), func(a, b growth) int {
		return cmp.Compare(r.cost(b.large), r.cost(a.large))
	})
}
