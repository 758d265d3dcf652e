package evaluate

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/formula"
)

// span is inclusive bounds on a value.
type span struct {
	low, high components.Fixed
}

func (a span) with(b span) span { return span{min(a.low, b.low), max(a.high, b.high)} }

// span returns bounds that an expression stays in whatever is rolled.
func (s *Scope) span(e *rules.Expression) span {
	if e.A == nil {
		value := s.value(e, 0)
		return span{value, value}
	}
	a, b := s.span(e.A), s.span(e.B)
	switch exact := a.low == a.high && b.low == b.high; {
	case e.Op == formula.If && a.low != 0:
		return b
	case e.Op == formula.If && a.high == 0:
		return s.span(e.C)
	case e.Op == formula.If:
		return b.with(s.span(e.C))
	case e.Op == formula.Roll:
		return span{rules.Count(rules.Whole(a.with(b).low)), rules.Count(rules.Whole(a.with(b).high))}
	case exact:
	case e.Op == formula.Divide && b.low <= 0 && b.high >= 0 && b.low != b.high:
		return span{-rules.MostValue, rules.MostValue}
	case e.Op == formula.Abs && a.low < 0 && a.high > 0:
		return span{0, max(-a.low, a.high)}
	case (e.Op == formula.Equal || e.Op == formula.NotEqual) && a.low <= b.high && b.low <= a.high:
		return span{0, components.One}
	}
	// Between those cases, every operation has its extremes at the corners.
	corners := []components.Fixed{
		rules.Apply(e.Op, a.low, b.low), rules.Apply(e.Op, a.low, b.high), rules.Apply(e.Op, a.high, b.low), rules.Apply(e.Op, a.high, b.high),
	}
	return span{slices.Min(corners), slices.Max(corners)}
}

// Reading is one value of the battle that a formula names.
type Reading struct {
	Text   string
	Value  components.Fixed
	IsTest bool
}

// Readings returns each value of the battle that a field's formula names, once, in the order of its text.
func (s *Scope) Readings(number rules.Number) (readings []Reading) {
	var visit func(*rules.Expression)
	visit = func(e *rules.Expression) {
		switch {
		case e == nil || e.Op == formula.Number:
		case e.A != nil:
			visit(e.A)
			visit(e.B)
			visit(e.C)
		case !slices.ContainsFunc(readings, func(seen Reading) bool { return seen.Text == e.Text }):
			readings = append(readings, Reading{Text: e.Text, Value: s.read(e), IsTest: e.IsTest})
		}
	}
	if number.Formula != nil {
		visit(number.Formula.Root)
	}
	return readings
}
