package vocabulary

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/components"
)

// Quantity is a number about a candidate that tests compare with their value.
type Quantity struct {
	Of       func(Subject) int32 // negative if it has none, which fails the test
	Given    func(*Check) int32  // the test's value, in the same units
	Shown    func(int32) components.Fixed
	Describe func(Subject) string
}

// FullLevel is the level of a share of 1.
const FullLevel = 2 * int32(components.One)

// Level returns a share of a maximum in half steps: level 2n is exactly n ten-thousandths, and 2n+1 is
// anything between that and the next. So strict comparisons stay exact.
func Level(current, maximum int32) int32 {
	if current == maximum {
		return FullLevel
	}
	scaled, whole := int64(current)*int64(components.One), int64(maximum)
	return int32(scaled/whole + (scaled+whole-1)/whole)
}

func givenLevel(c *Check) int32               { return 2 * int32(c.Share) }
func shownLevel(level int32) components.Fixed { return components.Fixed(level / 2) }
func shownWhole(count int32) components.Fixed { return components.Fixed(count) * components.One }

// The quantities that indexes can search by.
var (
	Distance = &Quantity{
		Of:    func(s Subject) int32 { return int32(s.At(s.Row).Distance(s.At(s.Chooser))) },
		Given: func(c *Check) int32 { return int32(c.Distance) }, Shown: shownWhole,
		Describe: func(s Subject) string { return fmt.Sprintf("is %d away", s.At(s.Row).Distance(s.At(s.Chooser))) },
	}
	HP = &Quantity{
		Of:    func(s Subject) int32 { return Level(s.HealthOf(s.Row).Current, s.HealthOf(s.Row).Maximum) },
		Given: givenLevel, Shown: shownLevel,
		Describe: func(s Subject) string {
			return fmt.Sprintf("has %d of %d HP", s.HealthOf(s.Row).Current, s.HealthOf(s.Row).Maximum)
		},
	}
	Stamina = &Quantity{
		Of:    func(s Subject) int32 { return Level(s.StaminaOf(s.Row).Current, s.StaminaOf(s.Row).Maximum) },
		Given: givenLevel, Shown: shownLevel,
		Describe: func(s Subject) string {
			stamina := s.StaminaOf(s.Row)
			return fmt.Sprintf("has %v of %v stamina", components.Fixed(stamina.Current), components.Fixed(stamina.Maximum))
		},
	}
	Rung = &Quantity{
		Of:    func(s Subject) int32 { return s.Rung(s.Chooser, s.Row) },
		Given: func(c *Check) int32 { return int32(slices.Index(components.Ladder(), c.Range)) }, Shown: shownWhole,
		Describe: func(s Subject) string {
			if rung := s.Rung(s.Chooser, s.Row); rung >= 0 {
				return "is at " + string(components.Ladder()[rung])
			}
			return "isn't engaged with " + s.Name(s.Chooser)
		},
	}
)
