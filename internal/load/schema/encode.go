package schema

import (
	"reflect"
	"strconv"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/document"
)

// Encode returns the tree, in long forms, that Unmarshal turns back into what a pointer points to.
// It reports what no file can say.
func (s *Shape) Encode(report *Report, pointer any) *document.Node {
	return s.encode(report, reflect.ValueOf(pointer).Elem())
}

func (s *Shape) encode(report *Report, value reflect.Value) *document.Node {
	if s.pointer {
		value = value.Elem()
	}
	switch s.kind {
	case boolKind:
		return document.Plain(strconv.FormatBool(value.Bool()))
	case intKind, fixedKind:
		if s.isWord(value.Int()) {
			return document.Text(s.Word)
		}
		return document.Plain(s.format(value.Int()))
	case uintKind:
		return document.Plain(strconv.FormatUint(value.Uint(), 10))
	case textKind:
		return s.encodeString(report, value.String())
	case hexKind:
		return &document.Node{Kind: document.List, Items: []*document.Node{
			coordinate.encode(report, value.Field(0)), coordinate.encode(report, value.Field(1)),
		}}
	case dataKind:
		return encodeData(report, value.Bytes())
	case listKind:
		return s.encodeList(report, value)
	case mapKind:
		return s.encodeEntries(report, value)
	default:
		return s.encodeStruct(report, value)
	}
}

func (s *Shape) encodeString(report *Report, text string) *document.Node {
	switch {
	case s.Formula != 0:
		return encodeFormula(report, text)
	case s.Wrapper != "":
		return &document.Node{Kind: document.Mapping, Items: []*document.Node{document.Text(s.Wrapper), encodeText(report, text)}}
	}
	return encodeText(report, text)
}

func encodeText(report *Report, text string) *document.Node {
	if !utf8.ValidString(text) {
		report.Refuse("", "is not valid UTF-8")
	}
	return document.Text(text)
}

func encodeData(report *Report, data []byte) *document.Node {
	node, cause := parseData(data)
	if cause == "" {
		return node
	}
	if len(data) > 0 {
		report.Refuse("", "%s", cause)
	}
	return &document.Node{}
}

func (s *Shape) encodeList(report *Report, value reflect.Value) *document.Node {
	node := &document.Node{Kind: document.List, Items: make([]*document.Node, value.Len())}
	if s.Span && value.Len() == 1 { // A file would read it as two.
		report.Refuse("", "%s", s.countFault(1))
	}
	for index := range node.Items {
		report.EnterItem(index)
		node.Items[index] = s.item.encode(report, value.Index(index))
		report.Leave()
	}
	return node
}

func (s *Shape) encodeEntries(report *Report, value reflect.Value) *document.Node {
	node := &document.Node{Kind: document.Mapping}
	for _, key := range sortedKeys(value) {
		report.Enter(key.String())
		node.Items = append(node.Items, encodeText(report, key.String()), s.item.encode(report, entry(value, key)))
		report.Leave()
	}
	return node
}

func (s *Shape) encodeStruct(report *Report, value reflect.Value) *document.Node {
	node := &document.Node{Kind: document.Mapping, Items: make([]*document.Node, 0, 8)}
	for _, field := range s.fields {
		member := field.of(value)
		if member.IsZero() && (!field.zeroIsValue() || field.needed(value, s.Noun) == "" || field.isSet(value)) {
			continue
		}
		report.Enter(field.Key)
		if len(s.byKey[field.Key]) > 1 && field.needed(value, "") == "" {
			report.Refuse("", "%s", s.strayValue(field, value))
		}
		if field.beside != nil && !field.beside.of(value).IsZero() {
			report.Refuse("", "%s", field.hasBoth())
		}
		node.Items = append(node.Items, field.keyNode, field.encode(report, member))
		report.Leave()
	}
	return node
}

func (s *Shape) strayValue(field *field, owner reflect.Value) string {
	if cause := field.unused(owner); cause != "" {
		return cause
	}
	return s.Noun + " of an unknown kind can't have a " + field.Key
}
