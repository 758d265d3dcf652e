package interval_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

var level = interval.WithRisk(0.05)

func assertBounds(t *testing.T, got interval.Estimate, low, high float64) {
	t.Helper()
	assert.InDelta(t, low, got.Interval.Low, 0.0001)
	assert.InDelta(t, high, got.Interval.High, 0.0001)
}

func TestKnownIntervals(t *testing.T) {
	assertBounds(t, level.Rate(81, 263), 0.2553, 0.3662)
	assertBounds(t, level.Rate(0, 20), 0, 0.1611)
	assertBounds(t, level.Rate(20, 20), 0.8389, 1)
	assertBounds(t, level.Rate(0, 0), 0, 1)
	assertBounds(t, level.Unpaired(56, 70, 48, 80), 0.0524, 0.3339)
	assertBounds(t, level.Paired(0, 0, 98), -0.0277, 0.0277)
}

func TestRatesAreCoveredAboutAsOftenAsClaimed(t *testing.T) {
	for _, runs := range []int{50, 1000} {
		for _, truth := range []float64{0.02, 0.1, 0.3, 0.5, 0.9} {
			covered := 0.0
			for wins := range runs + 1 {
				if !level.Rate(wins, runs).Differs(truth) {
					covered += distuv.Binomial{N: float64(runs), P: truth}.Prob(float64(wins))
				}
			}
			assert.InDelta(t, 0.95, covered, 0.03, "%d runs at %v", runs, truth)
		}
	}
}

func TestPairedChangesAreCoveredAboutAsOftenAsClaimed(t *testing.T) {
	const trials, pairs = 4000, 200
	rng := rand.New(rand.NewPCG(1, 2))
	for _, shares := range [][2]float64{{0.01, 0}, {0.1, 0.05}, {0.25, 0.25}, {0.1, 0.8}} {
		missed := 0
		for range trials {
			gained, lost := 0, 0
			for range pairs {
				if draw := rng.Float64(); draw < shares[0] {
					gained++
				} else if draw < shares[0]+shares[1] {
					lost++
				}
			}
			if level.Paired(gained, lost, pairs).Differs(shares[0] - shares[1]) {
				missed++
			}
		}
		assert.Less(t, missed, trials*6/100, shares)
	}
}

func TestEveryIntervalHoldsItsOwnValue(t *testing.T) {
	for runs := 1; runs < 30; runs++ {
		for some := range runs + 1 {
			for _, got := range []interval.Estimate{
				level.Rate(some, runs), level.Paired(some, 0, runs), level.Paired(some, runs-some, runs), level.Unpaired(some, runs, 0, runs),
			} {
				assert.False(t, got.Differs(got.Value), "%d of %d", some, runs)
			}
		}
	}
}
