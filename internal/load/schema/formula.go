package schema

import (
	"reflect"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
)

// Result is what the formula in a field of text gives. The caller checks formulas. This package only
// holds one that is a plain number to the field's bounds.
type Result uint8

// The results. Text that is no formula has none.
const (
	WholeResult Result = iota + 1
	FixedResult
	TestResult
	BesideResult // a number, where plain numbers go to the field that this one is beside
)

// constant returns the shape of a plain number in place of a formula, or nil if there can be none.
func (s *Shape) constant() *Shape {
	rule := Rule{Min: s.Min, Max: s.Max, Unit: s.Unit}
	switch s.Formula {
	case WholeResult:
		return &Shape{Rule: rule, kind: intKind}
	case FixedResult:
		return &Shape{Rule: rule, kind: fixedKind}
	default:
		return nil
	}
}

func (d decoder) formula(node *document.Node, value reflect.Value) {
	if !d.expect(node, document.Scalar, "a formula") {
		return
	}
	if node.Text == "" {
		d.refuseAt(node, "a formula can't be blank")
	}
	value.SetString(strings.Clone(node.Text))
}

// checkFormula gives a plain number its one spelling.
func (s *Shape) checkFormula(report *Report, value reflect.Value) {
	if constant := s.constant(); constant != nil && numeral.Resembles(value.String()) {
		number := reflect.New(reflect.TypeFor[int64]()).Elem()
		if err := (decoder{Report: report, judges: true}).number(constant, value.String(), number); err != nil {
			report.Refuse("", "%v", err)
		}
		value.SetString(constant.format(number.Int()))
	}
}

func encodeFormula(report *Report, text string) *document.Node {
	if number, ok := numeral.JSON(text); ok && number == text {
		return document.Plain(text)
	}
	return encodeText(report, text)
}

// taker returns the field that a value under this one's key goes to: itself, or the one beside it.
func (f *field) taker(node *document.Node) *field {
	switch {
	case f.beside == nil:
		return f
	case f.beside.Wrapper != "" && node.Kind == document.Mapping,
		f.beside.Formula != 0 && node.Kind == document.Scalar && (f.kind == structKind || !numeral.Resembles(node.Text)):
		return f.beside
	}
	return f
}

// checkBeside makes the two fields of one key what a file would have made them.
func (f *field) checkBeside(report *Report, owner reflect.Value) {
	switch other := f.beside.of(owner); {
	case other.IsZero():
	case !f.of(owner).IsZero():
		report.Refuse(f.Key, "%s", f.hasBoth())
	case f.beside.Formula != 0 && f.taker(document.Text(other.String())) == f:
		report.Enter(f.Key)
		decoder{Report: report, judges: true}.decode(f.Shape, document.Text(other.String()), f.of(owner))
		report.Leave()
		other.SetZero()
	}
}

func (f *field) hasBoth() string { return "has both " + f.name + " and " + f.beside.name + "; set one" }

// isSet reports whether a field, or the one beside it, has a value.
func (f *field) isSet(owner reflect.Value) bool {
	return !f.of(owner).IsZero() || f.beside != nil && !f.beside.of(owner).IsZero()
}

// unwrap returns the value of a mapping's only key, or nil.
func (d decoder) unwrap(shape *Shape, node *document.Node) *document.Node {
	if inner := node.Get(shape.Wrapper); !inner.Absent() && len(node.Items) == 2 && inner.Text != "" {
		return inner
	}
	d.refuseAt(node, "expected an id, or {%s: …}", shape.Wrapper)
	return nil
}

// isPiece reports whether a key of a mapping is the rest of a formula that YAML ended at a comma, and refuses that formula.
func (d decoder) isPiece(node *document.Node, index int) bool {
	piece := node.Items[index]
	if value := node.Items[index+1]; value.Kind != document.Null || value.Text != "" || len(node.Items) > 4*mostFields {
		return false
	}
	for key, value := range node.Pairs() {
		if !value.Quoted && value.Source == piece.Source && value.Line == piece.Line && value.Column < piece.Column &&
			strings.Count(value.Text, "(") > strings.Count(value.Text, ")") {
			d.Enter(key.Text)
			if !d.Spoiled("") {
				d.refuseAt(value, "between { }, YAML ends a value at its first comma; put this formula in quotes")
			}
			d.Leave()
			return true
		}
	}
	return false
}
