package schema

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
)

// farthest bounds coordinates, so that they can be negated and added where int has 32 bits.
const farthest = 1_000_000_000

// coordinate is the shape of each half of a hex.
var coordinate = &Shape{kind: intKind, Rule: Rule{Min: -farthest, Max: farthest}}

// Bool reads true, false, yes, no, on or off, in any case.
func Bool(text string) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

func (d decoder) hex(node *document.Node, value reflect.Value) {
	if !d.expect(node, document.List, "a hex, written as [q, r]") {
		return
	}
	if len(node.Items) != 2 {
		d.refuseAt(node, "a hex is two numbers, [q, r], not %d", len(node.Items))
		return
	}
	d.scalar(coordinate, node.Items[0], value.Field(0))
	d.scalar(coordinate, node.Items[1], value.Field(1))
}

func (d decoder) scalar(shape *Shape, node *document.Node, value reflect.Value) {
	var err error
	switch {
	case shape.Formula != 0:
		d.formula(node, value)
	case shape.kind == textKind:
		if d.expect(node, document.Scalar, "text") {
			value.SetString(strings.Clone(node.Text)) // so that the set doesn't keep the whole file alive
		}
	case shape.kind == boolKind:
		truth, ok := Bool(node.Text)
		if value.SetBool(truth); !ok {
			err = errors.New("expected true or false, not " + node.Describe())
		}
	case node.Kind != document.Scalar:
		err = errors.New("expected a number, not " + node.Describe())
	case shape.Word != "" && spelling.Keyword(node.Text) == shape.Word:
		value.SetInt(shape.WordValue)
	case shape.Word != "" && !numeral.Resembles(node.Text):
		err = fmt.Errorf("expected a number or %s, not %s", shape.Word, node.Describe())
	case shape.kind == uintKind:
		var number uint64
		number, err = numeral.Uint(node.Text)
		value.SetUint(number)
	default:
		err = d.number(shape, node.Text, value)
	}
	if err == nil {
		return
	}
	if !d.Spoiled("") {
		d.refuseAt(node, "%v", err)
	}
	if value.CanInt() {
		value.SetInt(max(shape.Min, 0)) // A legal value causes no further errors.
	}
}

func (d decoder) number(shape *Shape, text string, value reflect.Value) (err error) {
	var number int64
	if shape.kind == intKind {
		number, err = numeral.Int(text)
	} else {
		var fixed components.Fixed
		fixed, err = numeral.Fixed(text)
		number = int64(fixed)
	}
	switch {
	case errors.Is(err, numeral.ErrTooLarge):
		return fmt.Errorf("must be %s, not %.40s", shape.bounds(), text)
	case err != nil:
		return err
	case shape.Unit != "" && numeral.IsPercent(text):
		return fmt.Errorf("this is an amount of %s, so it can't be a percentage", shape.Unit)
	}
	// Even where values are only carried, a zero that was written must not turn into one that was left out.
	if d.judges || number == 0 && !shape.Required || value.OverflowInt(number) || shape.isWord(number) {
		if cause := shape.numberFault(number, numeral.IsPercent(text)); cause != "" {
			return errors.New(cause)
		}
	}
	value.SetInt(number)
	return nil
}

func (s *Shape) isWord(number int64) bool { return s.Word != "" && number == s.WordValue }

func (s *Shape) format(number int64) string {
	if s.kind == fixedKind {
		return components.Fixed(number).String()
	}
	return strconv.FormatInt(number, 10)
}

func (s *Shape) bounds() string {
	if s.Min == s.Max {
		return s.format(s.Min)
	}
	bounds := "from " + s.format(s.Min) + " to " + s.format(s.Max)
	if s.Word != "" {
		bounds += ", or " + s.Word
	}
	return bounds
}

// numberFault returns why a number isn't allowed, or "".
func (s *Shape) numberFault(number int64, isPercent bool) string {
	const one = int64(components.One)
	switch {
	case number >= s.Min && number <= s.Max:
		if s.Step != 0 && number%s.Step != 0 {
			return fmt.Sprintf("must be in steps of %s, not %s", s.format(s.Step), s.format(number))
		}
		return ""
	case number < 0 && s.Min == 0:
		return "can't be negative, and is " + s.format(number)
	case s.kind == fixedKind && s.Unit == "" && !isPercent && s.Max == one && number > one && number <= 100*one:
		return fmt.Sprintf("must be %s, not %s; did you mean %[2]s%%?", s.bounds(), s.format(number))
	case number > s.Max && s.Max > s.Min && (s.kind == intKind || s.Max > one):
		return fmt.Sprintf("%s is over the limit of %s", s.format(number), s.format(s.Max))
	}
	return fmt.Sprintf("must be %s, not %s", s.bounds(), s.format(number))
}

// countFault returns why a number of items isn't allowed, or "".
func (s *Shape) countFault(count int) string {
	switch {
	case s.Fewest > 0 && s.Fewest == s.Most && count != s.Most:
		return fmt.Sprintf("needs exactly %d items, not %d", s.Most, count)
	case count < s.Fewest:
		return "can't be empty"
	case s.Most > 0 && count > s.Most:
		return fmt.Sprintf("has %d entries, over the limit of %d", count, s.Most)
	}
	return ""
}
