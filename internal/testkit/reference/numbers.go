package reference

import (
	"math"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/limit"
)

const (
	beats             = 10
	mostCards         = 16
	highestMultiplier = 100 * components.One
	widestShift       = 100 // of to_hit and exposed
	longestRange      = 4000
	endless           = math.MaxInt32
)

// ratio is a number that is compared unrounded.
type ratio struct{ part, whole components.Fixed }

func share(part, whole components.Fixed) ratio {
	if whole == 0 {
		return ratio{1, 1}
	}
	return ratio{part, whole}
}

func (r ratio) below(value components.Fixed) bool { return r.part*components.One < value*r.whole }
func (r ratio) above(value components.Fixed) bool { return r.part*components.One > value*r.whole }

// product combines multipliers in order, capped after each.
func product(multipliers []components.Fixed) components.Fixed {
	total := components.One
	for _, multiplier := range multipliers {
		total = min(total.Mul(multiplier), highestMultiplier)
	}
	return total
}

func fixed(whole int) components.Fixed { return components.Fixed(whole) * components.One }

func floored(value components.Fixed) int {
	if value%components.One < 0 {
		value -= components.One
	}
	return int(value / components.One)
}

// rounded rounds half up.
func rounded(value components.Fixed) int { return floored(value + components.One/2) }

func saturated(value components.Fixed) components.Fixed {
	return clamp(value, fixed(-limit.Value), fixed(limit.Value))
}

func rungOf(name components.Range) int { return slices.Index(components.Ladder(), name) }

func onLadder(rung int) int { return clamp(rung, 0, rungOf(components.RangeFar)) }
