package randombattle

import (
	"math/rand/v2"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// dice draws the small values that content and commands are made of.
type dice struct{ *rand.Rand }

func (d dice) oneIn(count int) bool { return d.IntN(count) == 0 }

// between includes both ends.
func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

// percent is mostly a multiple of 5%, so that values land exactly on thresholds, and sometimes has
// all four places, so that products need rounding.
func (d dice) percent(low, high int) components.Fixed {
	if d.oneIn(4) {
		return components.Fixed(d.between(low*100, high*100))
	}
	return components.Fixed(low+5*d.IntN((high-low)/5+1)) * components.Percent
}

// near returns a hex within a distance of a centre.
func (d dice) near(centre hex.Hex, distance int) hex.Hex {
	for {
		offset := hex.At(d.between(-distance, distance), d.between(-distance, distance))
		if offset.Within(distance) {
			return centre.Add(offset)
		}
	}
}

func pick[T any](d dice, values []T) T { return values[d.IntN(len(values))] }

// some returns up to count different values.
func some[T any](d dice, values []T, count int) []T {
	var chosen []T
	for _, index := range d.Perm(len(values))[:min(count, len(values))] {
		chosen = append(chosen, values[index])
	}
	return chosen
}

// sometimes returns the value one time in count, and the zero value otherwise.
func sometimes[T any](d dice, count int, value T) T {
	if d.oneIn(count) {
		return value
	}
	var zero T
	return zero
}
