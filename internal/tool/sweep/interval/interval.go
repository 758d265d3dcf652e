// Package interval makes confidence intervals for rates and their differences.
package interval

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Estimate is a measured value. It has no Interval if it is exact.
type Estimate struct {
	Value    float64 `json:"value"`
	Interval *Bounds `json:"interval"`
}

// Bounds are the ends of an interval.
type Bounds struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Exact returns the estimate without its interval, for a value that chance has no part in.
func (e Estimate) Exact() Estimate { return Estimate{Value: e.Value} }

// Margin returns half the width of the interval.
func (e Estimate) Margin() float64 {
	if e.Interval == nil {
		return 0
	}
	return (e.Interval.High - e.Interval.Low) / 2
}

// Differs reports whether the estimate rules a value out.
func (e Estimate) Differs(from float64) bool {
	if e.Interval == nil {
		return e.Value != from
	}
	return from < e.Interval.Low || from > e.Interval.High
}

// Round keeps six decimal places. That hides the last bits, which differ where a processor fuses operations.
func Round(value float64) float64 {
	if rounded := math.Round(value*1e6) / 1e6; rounded != 0 {
		return rounded
	}
	return 0 // never -0
}

// Ratio returns part/whole, rounded, or 0 if the whole is 0.
func Ratio[T int | int64](part T, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return Round(float64(part) / float64(whole))
}

func estimate(value, low, high, floor float64) Estimate {
	return Estimate{Value: Round(value), Interval: &Bounds{Low: Round(max(low, floor)), High: Round(min(high, 1))}}
}

// Level is a level of confidence.
type Level struct{ z float64 }

// WithRisk returns the level whose intervals miss the truth with the given probability.
func WithRisk(risk float64) Level { return Level{z: distuv.UnitNormal.Quantile(1 - risk/2)} }

// Rate returns Wilson's score interval, which stays sound near 0 and 1 and with few runs.
func (l Level) Rate(wins, runs int) Estimate {
	if runs == 0 {
		return estimate(0, 0, 1, 0)
	}
	total, square := float64(runs), l.z*l.z
	rate := float64(wins) / total
	centre := (float64(wins) + square/2) / (total + square)
	margin := l.z * math.Sqrt(total*rate*(1-rate)+square/4) / (total + square)
	return estimate(rate, centre-margin, centre+margin, 0)
}

// Paired returns Bonett and Price's interval for the change in a rate between two sets of paired runs. Only
// the pairs that disagree carry information. Unlike the plain Wald interval, it has width when none do.
func (l Level) Paired(gained, lost, pairs int) Estimate {
	total := float64(pairs) + 2
	up, down := float64(gained+1)/total, float64(lost+1)/total
	centre := up - down
	margin := l.z * math.Sqrt((up+down-centre*centre)/total)
	return estimate(Ratio(gained-lost, pairs), centre-margin, centre+margin, -1)
}

// Unpaired returns Newcombe's interval for the difference a − b between the rates of independent runs.
func (l Level) Unpaired(winsA, runsA, winsB, runsB int) Estimate {
	a, b := l.Rate(winsA, runsA), l.Rate(winsB, runsB)
	difference := a.Value - b.Value
	below := math.Hypot(a.Value-a.Interval.Low, b.Interval.High-b.Value)
	above := math.Hypot(a.Interval.High-a.Value, b.Value-b.Interval.Low)
	return estimate(difference, difference-below, difference+above, -1)
}

// Sums is what the interval of a mean needs to know of some whole numbers.
type Sums struct {
	Sum     int64 `json:"sum"`
	Squares int64 `json:"squares"`
}

// Add counts one number.
func (s *Sums) Add(value int64) { s.Sum, s.Squares = s.Sum+value, s.Squares+value*value }

// Mean returns the normal interval for the mean of some numbers from -unit to unit, as a share of the unit.
// Like Paired, it adds a run at each extreme, so that it has width when all the numbers are alike.
func (l Level) Mean(sums Sums, runs int, unit int64) Estimate {
	total, scale := float64(runs)+2, float64(unit)
	value, centre := Round(float64(sums.Sum)/scale/float64(max(runs, 1))), float64(sums.Sum)/scale/total
	margin := l.z * math.Sqrt(max((float64(sums.Squares)/scale/scale+2)/total-centre*centre, 0)/total)
	return estimate(value, min(centre-margin, value), max(centre+margin, value), -1)
}

// Within cuts an interval down to what is possible.
func (e Estimate) Within(low, high float64) Estimate {
	if e.Interval != nil {
		e.Interval = &Bounds{Low: max(e.Interval.Low, low), High: min(e.Interval.High, high)}
	}
	return e
}
