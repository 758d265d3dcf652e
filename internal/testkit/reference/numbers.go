package reference

import (
	"math"
	"slices"

	"github.com/fraysim/fray/components"
)

const (
	beats             = 10
	mostCards         = 16
	highestMultiplier = 100 * components.One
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

// product combines multipliers in order, capped after each. A nil one is absent.
func product(multipliers []*components.Fixed) components.Fixed {
	total := components.One
	for _, multiplier := range multipliers {
		if multiplier != nil {
			total = min(total.Mul(*multiplier), highestMultiplier)
		}
	}
	return total
}

func rungOf(name components.Range) int { return slices.Index(components.Ladder(), name) }

func onLadder(rung int) int { return clamp(rung, 0, rungOf(components.RangeFar)) }
