// Package report writes the results of sweeps, round robins and searches as text, CSV and HTML.
package report

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// points writes a difference of rates in percentage points.
func points(difference float64) string {
	return strings.Replace(fmt.Sprintf("%+.1f", 100*difference), "-0.0", "+0.0", 1)
}

// list writes some words as in "a, b and c".
func list(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

const noChance = "no chance"

func rateInterval(rate interval.Estimate) string {
	if rate.Interval == nil {
		return noChance
	}
	return fmt.Sprintf("%.1f to %.1f", 100*rate.Interval.Low, 100*rate.Interval.High)
}

// change writes a difference and its interval as two cells. A star marks one that rules out zero.
func change(difference *interval.Estimate) []string {
	switch {
	case difference == nil:
		return []string{"", ""}
	case difference.Interval == nil:
		return []string{points(difference.Value), noChance}
	}
	bounds := points(difference.Interval.Low) + " to " + points(difference.Interval.High)
	if difference.Differs(0) {
		bounds += " *"
	}
	return []string{points(difference.Value), bounds}
}
