package vocabulary

import (
	"math"

	"github.com/fraysim/fray/components"
)

// Written is a test as content gives it. It has the fields of content.Test.
type Written struct {
	Kind      components.TestKind
	Distance  int
	Share     components.Fixed
	Condition string
	Range     components.Range
	Tag       string
	Skill     string
	Action    components.Action
	Not       bool
}

// Check is a test with its value.
type Check struct {
	*Test
	Written
	ConditionNumber uint16
}

// Passes reports whether a candidate passes.
func (c *Check) Passes(subject Subject) bool {
	if c.Quantity == nil {
		return c.Holds(subject, c) != c.Not
	}
	low, high := c.Bounds()
	value := c.Quantity.Of(subject)
	return value < 0 && c.Not || value >= low && value <= high
}

// Bounds returns the lowest and the highest value of its quantity that pass.
func (c *Check) Bounds() (low, high int32) {
	boundary := c.Quantity.Given(c) // the highest value of the lower side
	if c.Comparison == Below {
		boundary--
	}
	if (c.Comparison == Above) != c.Not {
		return boundary + 1, math.MaxInt32
	}
	return 0, boundary
}

// Shortfall returns how far a candidate is from passing, in the units of the quantity.
func (c *Check) Shortfall(subject Subject) int32 {
	if c.Quantity == nil {
		return 0
	}
	low, high := c.Bounds()
	if value := c.Quantity.Of(subject); value >= 0 {
		return max(low-value, value-high)
	}
	return math.MaxInt32
}

// Finding says what it sees in a candidate, with the two numbers that it compares, if it has them.
func (c *Check) Finding(subject Subject) (text string, actual, required components.Fixed) {
	describe := c.Describe
	if c.Quantity != nil {
		describe = c.Quantity.Describe
		if value := c.Quantity.Of(subject); value >= 0 {
			actual, required = c.Quantity.Shown(value), c.Quantity.Shown(c.Quantity.Given(c))
		}
	}
	return subject.Name(subject.Row) + " " + describe(subject), actual, required
}
