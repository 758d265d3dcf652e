package sweep

import (
	"math"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// A sweep that stops when its intervals look narrow would stop on lucky streaks, and so overstate its
// confidence. So it looks only at these shares of the runs that the widest case needs, and every interval is
// given a fifth of the 5% risk. Then all five looks hold at once with 95%, and so does the one it stops at.
var looks = [...]float64{1.0 / 64, 1.0 / 16, 1.0 / 4, 1.0 / 2, 1}

const risk = 0.05

func (p Plan) level() interval.Level {
	if p.Precision > 0 {
		return interval.WithRisk(risk / float64(len(looks)))
	}
	return interval.WithRisk(risk)
}

func (p Plan) margin() float64 { return float64(p.Precision) / float64(components.One) }

// stops returns the counts of runs at which the sweep may end, rising.
func (p Plan) stops() []int {
	if p.Precision == 0 {
		return []int{p.span().size()}
	}
	// A rate has a deviation of 1/2 at most, and a difference of two has 1. The constant is a little above the
	// square of the level's z, and is written out so that every platform stops at the same run.
	widest := 6.635 / (p.margin() * p.margin())
	if p.Points() == 1 {
		widest /= 4
	}
	var stops []int
	for _, share := range looks {
		stop := 2 * int(math.Ceil(widest*share/2)) // as many mirrored runs as plain ones
		if stop >= p.Runs {
			return append(stops, p.Runs)
		}
		stops = append(stops, stop)
	}
	return stops
}

// precise reports whether every win rate and paired difference is within the plan's precision.
func (r *Result) precise() bool {
	if r.Plan.Precision == 0 {
		return false
	}
	for point := range r.Points {
		for side := range r.Points[point].Sides {
			difference := r.difference(point, side)
			if r.winRate(point, side).Margin() > r.Plan.margin() ||
				difference != nil && difference.Margin() > r.Plan.margin() {
				return false
			}
		}
	}
	return true
}
