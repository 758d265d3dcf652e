package schema

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Decode fills what a pointer points to from a file's tree. It reports what only the tree can show: wrong
// kinds of value, unknown and repeated keys, and zeros that were written or left out. [Shape.Check] does the rest.
func (s *Shape) Decode(report *Report, node *document.Node, pointer any) {
	decoder{Report: report, judges: true}.decode(s, node, reflect.ValueOf(pointer).Elem())
}

// Unmarshal is Decode for carrying values exactly. It keeps those that only Check would refuse.
func (s *Shape) Unmarshal(report *Report, node *document.Node, pointer any) {
	decoder{Report: report}.decode(s, node, reflect.ValueOf(pointer).Elem())
}

type decoder struct {
	*Report
	judges bool
}

func (d decoder) decode(shape *Shape, node *document.Node, value reflect.Value) {
	if d.Full() {
		return
	}
	if shape.Wrapper != "" {
		if node = d.unwrap(shape, node); node == nil {
			return
		}
	}
	if shape.pointer {
		value.Set(reflect.New(shape.goType))
		value = value.Elem()
	}
	switch node = shape.expand(node); shape.kind {
	case structKind:
		if d.expect(node, document.Mapping, shape.expectation()) {
			d.structure(shape, node, value)
		}
	case mapKind:
		if d.expect(node, document.Mapping, shape.expectation()) && d.fits(shape, node, len(node.Items)/2) {
			d.entries(shape, node, value)
		}
	case listKind:
		if d.expect(node, document.List, shape.expectation()) && d.fits(shape, node, len(node.Items)) {
			d.list(shape, node, value)
		} else {
			value.Set(reflect.MakeSlice(shape.goType, 0, 0)) // It was given, which other fields may depend on.
		}
	case hexKind:
		d.hex(node, value)
	case dataKind:
		d.uniqueKeys(node)
		value.SetBytes(node.AppendJSON(nil))
	default:
		d.scalar(shape, node, value)
	}
}

func (s *Shape) expectation() string {
	switch s.kind {
	case structKind:
		return s.Noun + ", written as keys and values" + s.outline()
	case mapKind:
		return cmp.Or(s.Expects, "entries by id, as in {id: {…}}")
	default:
		return "a list"
	}
}

// outline shows the fields that a struct needs, if it needs any.
func (s *Shape) outline() string {
	var pairs []string
	for _, field := range s.fields {
		if field.Required {
			pairs = append(pairs, field.keyNode.Text+": …")
		}
	}
	if len(pairs) == 0 {
		return ""
	}
	return ", as in {" + strings.Join(pairs, ", ") + "}"
}

var lacksSpace = regexp.MustCompile(`^[\pL_-]+ ?[:=]\S|^[\pL_-]+ = |^-\pL`)

func (d decoder) expect(node *document.Node, kind document.Kind, what string) bool {
	if node.Kind != kind {
		hint := ""
		if node.Kind == document.Scalar && !node.Quoted && lacksSpace.MatchString(node.Text) {
			hint = `; write "key: value" and "- item", each with its space`
		}
		d.refuseAt(node, "expected %s, not %s%s", what, node.Describe(), hint)
	}
	return node.Kind == kind
}

// fits refuses a long list before any memory is spent on it.
func (d decoder) fits(shape *Shape, node *document.Node, count int) bool {
	if d.judges && shape.Most > 0 && count > shape.Most {
		d.refuseAt(node, "%s", shape.countFault(count))
		return false
	}
	return true
}

func (d decoder) list(shape *Shape, node *document.Node, value reflect.Value) {
	value.Set(reflect.MakeSlice(shape.goType, len(node.Items), len(node.Items)))
	for index, item := range node.Items {
		d.EnterItem(index)
		d.decode(shape.item, item, value.Index(index))
		d.Leave()
	}
}

func (d decoder) entries(shape *Shape, node *document.Node, value reflect.Value) {
	value.Set(reflect.MakeMapWithSize(shape.goType, len(node.Items)/2))
	for index := 0; index < len(node.Items); index += 2 {
		key, item := node.Items[index], node.Items[index+1]
		if shape.item.Formula != 0 && d.isPiece(node, index) {
			continue
		}
		id, decoded := reflect.ValueOf(key.Text), reflect.New(shape.item.goType).Elem()
		d.Enter(key.Text)
		if value.MapIndex(id).IsValid() {
			d.repeated(key, nil)
		}
		if item.Absent() && shape.item.kind == structKind {
			item = key.Holding(document.Mapping)
		}
		d.decode(shape.item, item, decoded)
		value.SetMapIndex(id, decoded)
		d.Leave()
	}
}

func (r *Report) repeated(key, first *document.Node) {
	if first != nil && first.Line > 0 && first.Source != nil && !first.Source.Override {
		r.FailAt(key, "duplicate key %s; it is already on line %d", spelling.Quote(key.Text), first.Line)
	} else {
		r.FailAt(key, "duplicate key %s", spelling.Quote(key.Text))
	}
}

func (r *Report) uniqueKeys(node *document.Node) {
	if node.Kind == document.Mapping && len(node.Items) > 2 {
		seen := map[string]*document.Node{}
		for key := range node.Pairs() {
			if first := seen[key.Text]; first != nil {
				r.repeated(key, first)
			}
			seen[key.Text] = key
		}
	}
	for _, item := range node.Items {
		r.uniqueKeys(item)
	}
}

// mostFields bounds the fields of a struct, so that decoding one allocates nothing.
const mostFields = 64

func (d decoder) structure(shape *Shape, node *document.Node, value reflect.Value) {
	var places [mostFields]int32 // of each field's value in the node's items, or 0
	for index := 0; index < len(node.Items) && !d.Full(); index += 2 {
		key := node.Items[index]
		if fields := shape.lookup(key.Text); fields == nil {
			d.unknownKey(shape, node, index)
		} else if first := places[fields[0].number]; first != 0 {
			d.Enter(fields[0].Key)
			d.repeated(key, node.Items[first-1])
			d.Leave()
		} else {
			for _, field := range fields {
				places[field.number] = int32(index + 1)
			}
		}
	}
	// In the order of the struct, so that a field can depend on those before it.
	for _, field := range shape.fields {
		place := places[field.number]
		if place != 0 && !node.Items[place].Absent() && (len(shape.byKey[field.Key]) == 1 || field.needed(value, "") != "") {
			d.Enter(field.Key)
			taker := field.taker(node.Items[place])
			d.decode(taker.Shape, node.Items[place], taker.of(value))
			d.Leave()
		}
	}
	for _, field := range shape.fields {
		if place := places[field.number]; place != 0 && !node.Items[place].Absent() {
			d.given(shape, field, node.Items[place-1], value)
		} else if cause := field.needed(value, shape.Noun); cause != "" && (d.judges || field.kind == hexKind) {
			d.Refuse(field.Key, "missing: %s", cause)
		}
	}
}

// given refuses a key that its owner has no use for.
func (d decoder) given(shape *Shape, given *field, key *document.Node, owner reflect.Value) {
	fields := shape.byKey[given.Key]
	if given.Unused == nil || given != fields[0] || !d.judges && len(fields) == 1 ||
		slices.ContainsFunc(fields, func(other *field) bool { return other.unused(owner) == "" }) {
		return
	}
	cause := given.unused(owner)
	if key.Source != nil && key.Source.BuiltIn {
		cause += "; it comes from the stock, so remove it with " + given.Key + ": null"
	}
	if !d.Spoiled(given.Key) {
		d.Enter(given.Key)
		d.refuseAt(key, "%s", cause)
		d.Leave()
	}
	if given.of(owner).SetZero(); given.beside != nil {
		given.beside.of(owner).SetZero()
	}
}

// meant returns the key that an unknown one is probably a mistake for, or "".
func (s *structure) meant(key string) string {
	if meant := s.Meant[spelling.Keyword(key)]; meant != "" {
		return meant
	}
	return spelling.Nearest(key, slices.Concat(s.keys, s.Directives))
}

func (s *structure) unknownField(key string) string {
	hint := spelling.Hint(key, s.keys)
	if meant := s.meant(key); meant != "" && meant != key {
		hint = "; did you mean " + spelling.Quote(meant) + "?"
	}
	return "unknown field " + spelling.Quote(key) + " in " + s.Noun + hint
}

func (d decoder) unknownKey(shape *Shape, node *document.Node, index int) {
	if d.isPiece(node, index) {
		return
	}
	key, value := node.Items[index], node.Items[index+1]
	cause, typed := shape.unknownField(key.Text), key.Text
	switch {
	case value.Absent() && lacksSpace.MatchString(key.Text):
		cause = "write " + spelling.Quote(key.Text) + ` as "key: value", with a space after the colon`
		typed = beforeColon.FindString(key.Text)
	case shape.inlined() != nil && shape.inlined().lookup(key.Text) != nil:
		cause = shape.Noun + " that has " + shape.Inline + " can't also have its own " + spelling.Keyword(key.Text)
	}
	if meant := shape.meant(typed); meant != "" && len(node.Items) <= 2*mostFields && node.Get(meant) == nil {
		d.spoil(meant)
	}
	d.Enter(key.Text)
	d.FailAt(key, "%s", cause)
	d.Leave()
}

var beforeColon = regexp.MustCompile(`^[^:=]*`)
