package sweep

import "github.com/fraysim/fray/internal/tool/sweep/interval"

// endings is a histogram of runs, from the shortest.
type endings []Ending

func (e endings) only(keep func(Ending) bool) endings {
	var kept endings
	for _, ending := range e {
		if keep(ending) {
			kept = append(kept, ending)
		}
	}
	return kept
}

func (e endings) runs() int {
	runs := 0
	for _, ending := range e {
		runs += ending.Runs
	}
	return runs
}

// percentile returns the least length that the given percentage of runs don't exceed.
func (e endings) percentile(percent int64) int {
	total, passed := int64(e.runs()), int64(0)
	for _, ending := range e {
		if passed += int64(ending.Runs); passed*100 >= total*percent {
			return ending.Ticks
		}
	}
	return 0
}

func (e endings) lengths() Lengths {
	var ticks int64
	for _, ending := range e {
		ticks += int64(ending.Ticks) * int64(ending.Runs)
	}
	return Lengths{
		Mean: interval.Ratio(ticks, e.runs()),
		Min:  e.percentile(0), Median: e.percentile(50), P90: e.percentile(90), Max: e.percentile(100),
	}
}
