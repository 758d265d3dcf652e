package sweep_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/sim"
)

// BenchmarkOverhead times a whole sweep, from loading to the summary, against stepping the same battles in
// worlds that are already built. The two take turns, so that noise falls on both.
func BenchmarkOverhead(b *testing.B) {
	for _, test := range []struct {
		scenario string
		runs     int
	}{{"duel", 1000}, {"duel", 20_000}, {"skirmish", 10_000}, {"armies", 8}} {
		b.Run(fmt.Sprintf("%s/runs=%d", test.scenario, test.runs), func(b *testing.B) {
			load := source.Stock(test.scenario).Load
			worlds := [2]*sim.Battle{world(b, load), world(b, load, content.Override("mirror", "true"))}
			var stepping, sweeping time.Duration
			for range b.N {
				began := time.Now()
				ticks := stepAll(b, worlds, test.runs)
				stepping += time.Since(began)

				began = time.Now()
				plan := sweep.Plan{Runs: test.runs, Seed: content.Ref[uint64](0)}
				summary := playWith(b, load, plan, sweep.Options{Workers: 1}).Summary()
				sweeping += time.Since(began)
				require.InDelta(b, float64(ticks)/float64(test.runs), summary.Points[0].Ticks.Mean, 1e-5, "the battles are the same")
			}
			battles := float64(b.N * test.runs)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(stepping)/battles, "step-ns/battle")
			b.ReportMetric(float64(sweeping)/battles, "sweep-ns/battle")
			b.ReportMetric(float64(sweeping)/float64(stepping), "sweep/step")
		})
	}
}

func world(b *testing.B, load sweep.Loader, options ...content.Option) *sim.Battle {
	b.Helper()
	battle, err := sim.New(loaded(b, load, options...))
	require.NoError(b, err)
	return battle
}

func stepAll(b *testing.B, worlds [2]*sim.Battle, runs int) (ticks int) {
	for run := range runs {
		battle := worlds[run%2]
		if err := battle.Reset(uint64(run)); err != nil {
			b.Fatal(err)
		}
		for battle.Outcome() == sim.Active {
			battle.Step()
		}
		ticks += battle.Tick()
	}
	return ticks
}
