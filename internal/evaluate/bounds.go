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

// Unsure is what a preview knows only the ends of, since it follows from earlier rolls. The ends are in either order.
type Unsure struct {
	Amount [2]components.Fixed
	HP     map[int32][2]int32 // by row
}

func between(a, b components.Fixed) span { return span{min(a, b), max(a, b)} }

// span returns bounds that an expression stays in whatever is rolled.
func (s *Scope) span(e *rules.Expression) span {
	if s.Unsure != nil && e.Op == formula.Amount {
		return between(s.Unsure.Amount[0], s.Unsure.Amount[1])
	}
	if s.Unsure != nil && e.Op == formula.HP {
		if hp, found := s.Unsure.HP[s.party(e)]; found {
			return between(rules.Count(hp[0]), rules.Count(hp[1]))
		}
	}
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

// AppendReadings fills an empty list with each value of the battle that a field's formula names, once, in the order of its text.
func (s *Scope) AppendReadings(readings []Reading, number rules.Number) []Reading {
	if number.Formula == nil {
		return readings
	}
	return s.appendReadings(readings, number.Formula.Root)
}

func (s *Scope) appendReadings(readings []Reading, e *rules.Expression) []Reading {
	switch {
	case e == nil || e.Op == formula.Number:
	case e.A != nil:
		return s.appendReadings(s.appendReadings(s.appendReadings(readings, e.A), e.B), e.C)
	case !slices.ContainsFunc(readings, func(seen Reading) bool { return seen.Text == e.Text }):
		return append(readings, Reading{Text: e.Text, Value: s.read(e), IsTest: e.IsTest})
	}
	return readings
}
