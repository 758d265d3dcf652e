package bench

import (
	"sync"
	"testing"
	"time"

	"github.com/mlange-42/arche/ecs"
)

const passEntities = 10_000

type position struct{ X, Y float64 }

type velocity struct{ X, Y float64 }

// bareWorld is the yardstick: the least that a system can do with Arche.
type bareWorld struct {
	world              ecs.World
	position, velocity ecs.ID
	filter             ecs.Filter
	times              fastest
}

var yardstick = sync.OnceValue(func() *bareWorld {
	bare := &bareWorld{world: ecs.NewWorld()}
	bare.position = ecs.ComponentID[position](&bare.world)
	bare.velocity = ecs.ComponentID[velocity](&bare.world)
	bare.filter = ecs.All(bare.position, bare.velocity)
	ecs.NewBuilder(&bare.world, bare.position, bare.velocity).NewBatch(passEntities)
	return bare
})

func (w *bareWorld) sweep() {
	// Declared in the for clause, the query would be copied on every iteration.
	query := w.world.Query(w.filter)
	for query.Next() {
		at, speed := (*position)(query.Get(w.position)), (*velocity)(query.Get(w.velocity))
		at.X += speed.X
		at.Y += speed.Y
	}
}

// measurePass returns the nanoseconds of one pass. Like a tick, a sweep counts at its fastest, here
// over the whole run: a unit stretched by a noisy moment would flatter the engine.
func measurePass(sweeps int) float64 {
	bare := yardstick()
	for range sweeps {
		start := time.Now()
		bare.sweep()
		bare.times.record(0, time.Since(start))
	}
	return bare.times.mean() / passEntities
}

func BenchmarkPass(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(measurePass(2000*b.N), "ns/pass")
}

// reportCost reports the cost of one agent-tick, in nanoseconds and in passes.
func reportCost(b *testing.B, elapsed time.Duration, agentTicks int) {
	cost := float64(elapsed) / float64(agentTicks)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cost, "ns/agent-tick")
	b.ReportMetric(cost/measurePass(100), "passes/agent-tick")
}
