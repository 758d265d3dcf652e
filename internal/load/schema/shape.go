// Package schema ties Go structs to document trees. One description of a type, made from its json tags and
// a table of rules, drives decoding, checking, merging, editing, encoding, hashing and the JSON Schema.
package schema

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

type kind uint8

const (
	boolKind kind = iota
	intKind
	uintKind
	fixedKind
	textKind
	hexKind
	dataKind
	listKind
	mapKind
	structKind
)

// Rule is what a field allows, beyond its Go type. For a list or map, what is about one value is about its items.
type Rule struct {
	Key      string // if the field has no json tag
	Doc      string
	Min, Max int64
	Step     int64    // the value is a multiple of this
	Unit     string   // what a fixed-point number counts, if it is no fraction; it then can't be a percentage
	Values   []string // of an enum
	Required bool
	Cosmetic bool   // can't change play, so it isn't hashed
	Expects  string // how a map is written, for a message

	Hidden bool // no file has it, and the caller looks after it

	Word      string // a file may write this in place of a whole number
	WordValue int64  // what that word stands for, which is out of bounds

	Formula Result // the text is a formula that gives this
	Beside  string // the Go name of an earlier field, whose key this one shares and whose other values it takes
	Wrapper string // a file writes the text as the value of this key, alone in a mapping

	Fewest, Most int    // items of a list, or entries of a map
	Unique       bool   // no item may repeat
	Single       bool   // a file may write one item without the brackets
	Span         bool   // two items, and a file may write one for both
	Named        string // the key by which a path can pick an item
	Appends      bool   // a later layer adds its items
	Adds         bool   // an entry adds its items to those of the entry that it extends; a map also does so across layers

	// Unused returns why the owner, a pointer to a struct, has no use for the field, or "".
	Unused func(owner any) string
	// Needed returns why the owner can't do without the field, or "".
	Needed func(owner any) string
}

// Type is the rules of one struct.
type Type struct {
	Noun       string            // as in "a skill"
	Fields     map[string]Rule   // by Go name
	Bare       string            // the key that a lone scalar stands for
	Inline     string            // the list whose only item may be written among the struct's own keys
	Switch     string            // the enum that decides which other fields are used
	Partial    bool              // a file may give only the fields that it changes
	Directives []string          // keys that the caller takes out before decoding
	Meant      map[string]string // the key that people mean by another word
}

// Table has the rules of every struct. An embedded struct's rules serve where the outer one has none.
type Table map[reflect.Type]Type

// Shape describes a value.
type Shape struct {
	Rule
	kind    kind
	pointer bool
	goType  reflect.Type // without the pointer
	item    *Shape       // of a list or map
	*structure
}

type structure struct {
	Type
	fields []*field
	sorted []*field // by key
	byKey  map[string][]*field
	keys   []string
}

type field struct {
	*Shape
	name    string // in Go
	beside  *field // the one that shares its key, if any
	index   []int
	number  int
	keyNode *document.Node
}

// Of describes a struct. It panics if a field has no rule, which no input can cause.
func (t Table) Of(goType reflect.Type) *Shape { return t.describe(goType, Rule{}) }

func (t Table) describe(goType reflect.Type, rule Rule) *Shape {
	shape := &Shape{Rule: rule, goType: goType}
	if goType.Kind() == reflect.Pointer {
		shape.pointer, shape.goType = true, goType.Elem()
	}
	switch shape.kind = kindOf(shape.goType); shape.kind {
	case listKind, mapKind:
		shape.item = t.describe(shape.goType.Elem(), Rule{
			Min: rule.Min, Max: rule.Max, Step: rule.Step, Unit: rule.Unit, Values: rule.Values, Formula: rule.Formula, Required: true,
			Word: rule.Word, WordValue: rule.WordValue,
		})
	case structKind:
		shape.structure = t.describeStruct(shape.goType)
	default:
	}
	return shape
}

func kindOf(goType reflect.Type) kind {
	switch goType {
	case reflect.TypeFor[components.Fixed]():
		return fixedKind
	case reflect.TypeFor[hex.Hex]():
		return hexKind
	case reflect.TypeFor[json.RawMessage]():
		return dataKind
	}
	found, known := map[reflect.Kind]kind{
		reflect.Bool: boolKind, reflect.Int: intKind, reflect.Uint64: uintKind, reflect.String: textKind,
		reflect.Slice: listKind, reflect.Map: mapKind, reflect.Struct: structKind,
	}[goType.Kind()]
	if !known {
		panic("shape: no file syntax for " + goType.String())
	}
	return found
}

func (t Table) describeStruct(goType reflect.Type) *structure {
	result := &structure{Type: t[goType], byKey: map[string][]*field{}}
	for _, member := range reflect.VisibleFields(goType) {
		if member.Anonymous {
			continue
		}
		rule, found := result.Fields[member.Name]
		if !found && len(member.Index) > 1 {
			rule, found = t[goType.Field(member.Index[0]).Type].Fields[member.Name]
		}
		if !found {
			panic("shape: no rule for " + goType.Name() + "." + member.Name)
		}
		if rule.Hidden {
			continue
		}
		tag, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		rule.Key = cmp.Or(tag, rule.Key)
		result.add(&field{Shape: t.describe(member.Type, rule), name: member.Name, index: member.Index, number: len(result.fields)})
	}
	result.sorted = slices.Clone(result.fields)
	slices.SortStableFunc(result.sorted, func(a, b *field) int { return cmp.Compare(a.Key, b.Key) })
	return result
}

func (s *structure) add(added *field) {
	s.fields = append(s.fields, added)
	if added.Beside != "" {
		first := s.fields[slices.IndexFunc(s.fields, func(other *field) bool { return other.name == added.Beside })]
		first.beside, added.Key, added.keyNode, added.Unused = added, first.Key, first.keyNode, first.Unused
		return
	}
	if s.byKey[added.Key] == nil {
		s.keys = append(s.keys, added.Key)
	}
	added.keyNode, s.byKey[added.Key] = document.Text(added.Key), append(s.byKey[added.Key], added)
}

// lookup returns the fields that a key names. There are several where the owner decides which it means.
func (s *structure) lookup(key string) []*field {
	if fields := s.byKey[key]; fields != nil {
		return fields
	}
	return s.byKey[spelling.Keyword(key)]
}

// inlined returns the shape of the item that may be written among a struct's keys, or nil.
func (s *structure) inlined() *Shape {
	if s.Inline == "" {
		return nil
	}
	return s.byKey[s.Inline][0].item
}

// Uses reports whether the struct that a pointer points to has a use for a key.
func (s *Shape) Uses(pointer any, key string) bool {
	fields := s.byKey[key]
	return len(fields) > 0 && fields[0].unused(reflect.ValueOf(pointer).Elem()) == ""
}

func (f *field) of(owner reflect.Value) reflect.Value { return owner.FieldByIndex(f.index) }

func (f *field) unused(owner reflect.Value) string {
	if f.Unused == nil {
		return ""
	}
	return f.Unused(owner.Addr().Interface())
}

func (f *field) needed(owner reflect.Value, noun string) string {
	if f.Required {
		return noun + " needs this field"
	}
	if f.Needed == nil {
		return ""
	}
	return f.Needed(owner.Addr().Interface())
}

// zeroIsValue reports whether a Go zero can be a value of the field, and not only its absence.
func (s *Shape) zeroIsValue() bool {
	return !s.pointer && (s.kind == hexKind || (s.kind == intKind || s.kind == fixedKind) && s.Min <= 0)
}

func sortedKeys(entries reflect.Value) []reflect.Value {
	keys := entries.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	return keys
}

// entry returns an addressable copy of a map's entry.
func entry(entries, key reflect.Value) reflect.Value {
	value := reflect.New(entries.Type().Elem()).Elem()
	value.Set(entries.MapIndex(key))
	return value
}
