package rules

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/limit"
)

// MostValue is the bound, either side of 0, of every value in a formula.
const MostValue = limit.Value * components.One

// Saturated returns a value within those bounds.
func Saturated(value components.Fixed) components.Fixed {
	return min(max(value, -MostValue), MostValue)
}

// Whole rounds half up to a whole number.
func Whole(value components.Fixed) int64 {
	return floorDivide(int64(value+components.One/2), int64(components.One))
}

// Count returns a whole number as a value.
func Count[Integer int | int32 | int64 | uint8 | uint16](count Integer) components.Fixed {
	return components.Fixed(count) * components.One
}

// Truth returns a test's answer as a value: 1 or 0.
func Truth(holds bool) components.Fixed { return either(holds, components.One, 0) }

// Times multiplies two values, rounding half up, and saturates.
func Times(a, b components.Fixed) components.Fixed {
	if high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b))); high != 0 || low > 1<<62 {
		return either(a < 0 == (b < 0), MostValue, -MostValue)
	}
	return Saturated(a.Mul(b))
}

// Stacked multiplies a product of multipliers by one more, once for each stack, and caps it after each.
func Stacked(product, factor components.Fixed, stacks int32) components.Fixed {
	for ; stacks > 0 && factor != components.One; stacks-- {
		product = min(product.Mul(factor), limit.Multiplier*components.One)
	}
	return product
}

func floorDivide(a, b int64) int64 {
	quotient := a / b
	if a%b != 0 && a < 0 != (b < 0) {
		quotient--
	}
	return quotient
}

// Apply works out an operation on values alone. One that has one operand ignores the second.
func Apply(op formula.Op, a, b components.Fixed) components.Fixed {
	switch op { //nolint:exhaustive // The others read a battle, or have been compiled away.
	case formula.Add:
		return Saturated(a + b)
	case formula.Subtract:
		return Saturated(a - b)
	case formula.Multiply:
		return Times(a, b)
	case formula.Divide:
		if b == 0 {
			return 0
		}
		return Saturated(components.Fixed(floorDivide(int64(2*a*components.One+b), int64(2*b))))
	case formula.Less:
		return Truth(a < b)
	case formula.LessOrEqual:
		return Truth(a <= b)
	case formula.Greater:
		return Truth(a > b)
	case formula.GreaterOrEqual:
		return Truth(a >= b)
	case formula.Equal:
		return Truth(a == b)
	case formula.NotEqual:
		return Truth(a != b)
	case formula.Min, formula.And:
		return min(a, b)
	case formula.Max, formula.Or:
		return max(a, b)
	case formula.Not:
		return components.One - a
	case formula.Negate:
		return -a
	case formula.Abs:
		return max(a, -a)
	case formula.Floor:
		return Count(floorDivide(int64(a), int64(components.One)))
	default:
		panic("rules: an operation has no arithmetic")
	}
}
