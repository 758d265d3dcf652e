package schema

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Check holds what a pointer points to to its rules, and gives enums and data their one spelling.
// It changes the value in place, and leaves every number within its bounds.
func (s *Shape) Check(report *Report, pointer any) { s.check(report, reflect.ValueOf(pointer).Elem()) }

func (s *Shape) check(report *Report, value reflect.Value) {
	if s.pointer {
		value = value.Elem()
	}
	switch s.kind {
	case intKind, fixedKind:
		if cause := s.numberFault(value.Int(), false); cause != "" && !s.isWord(value.Int()) {
			report.Refuse("", "%s", cause)
			value.SetInt(max(s.Min, 0))
		}
	case textKind:
		s.checkText(report, value)
	case hexKind:
		coordinate.check(report, value.Field(0))
		coordinate.check(report, value.Field(1))
	case dataKind:
		checkData(report, value)
	case listKind:
		s.checkList(report, value)
	case mapKind:
		s.checkEntries(report, value)
	case structKind:
		s.checkStruct(report, value)
	case boolKind, uintKind:
	}
}

func (s *Shape) checkText(report *Report, value reflect.Value) {
	switch text := value.String(); {
	case s.Values != nil:
		known := spelling.Match(text, s.Values)
		if known == "" {
			report.Refuse("", "unknown value %s%s", spelling.Quote(text), cmp.Or(spelling.Suggest(text, s.Values), "; expected "+spelling.Or(s.Values)))
		}
		value.SetString(known)
	case !utf8.ValidString(text):
		report.Refuse("", "is not valid UTF-8")
	case s.Formula != 0 && text != "":
		s.checkFormula(report, value)
	case s.Required && strings.TrimSpace(text) == "":
		report.Refuse("", "can't be blank")
	}
}

func parseData(data []byte) (*document.Node, string) {
	if !json.Valid(data) || !utf8.Valid(data) {
		return nil, "is not valid JSON"
	}
	node, problem := (&document.Source{Text: string(data), Override: true}).ParseJSON()
	if problem != nil {
		return nil, problem.Cause
	}
	return node, ""
}

func checkData(report *Report, value reflect.Value) {
	if value.Len() == 0 {
		value.SetZero()
		return
	}
	switch node, cause := parseData(value.Bytes()); {
	case cause != "":
		report.Refuse("", "%s", cause)
	case node.Absent():
		value.SetZero()
	case len(report.path)+node.Depth() > limit.Depth:
		report.Refuse("", "%s", document.TooDeep)
	default:
		if report.Count() == 0 { // A file's repeated keys are already reported, with their lines.
			report.uniqueKeys(node)
		}
		value.SetBytes(node.AppendJSON(nil))
	}
}

func (s *Shape) checkList(report *Report, value reflect.Value) {
	if cause := s.countFault(value.Len()); cause != "" {
		report.Refuse("", "%s", cause)
		value.SetLen(0)
	}
	for index := range value.Len() {
		report.EnterItem(index)
		item := value.Index(index)
		s.item.check(report, item)
		for earlier := 0; s.Unique && earlier < index; earlier++ {
			if value.Index(earlier).Equal(item) {
				report.Refuse("", "%s is listed twice", spelling.Quote(item.String()))
			}
		}
		report.Leave()
	}
}

func (s *Shape) checkEntries(report *Report, value reflect.Value) {
	if cause := s.countFault(value.Len()); cause != "" {
		report.Refuse("", "%s", cause)
		value.SetZero()
	}
	seen := make(map[string]string, value.Len())
	for _, key := range sortedKeys(value) {
		id, folded := key.String(), spelling.Fold(key.String())
		report.Enter(id)
		if first, repeated := seen[folded]; repeated {
			report.Fail("", "is the same id as %s", spelling.Quote(first))
		} else if folded == "" || !utf8.ValidString(id) {
			report.Fail("", "an id must be text, and can't be blank")
		}
		seen[folded] = id
		item := entry(value, key)
		s.item.check(report, item)
		value.SetMapIndex(key, item)
		report.Leave()
	}
}

func (s *Shape) checkStruct(report *Report, value reflect.Value) {
	for _, field := range s.fields {
		if field.beside != nil {
			field.checkBeside(report, value)
		}
		member := field.of(value)
		if member.IsZero() {
			if cause := field.needed(value, s.Noun); cause != "" && !field.zeroIsValue() && !field.isSet(value) {
				report.Refuse(field.Key, "missing: %s", cause)
			}
			continue
		}
		report.Enter(field.Key)
		if cause := field.unused(value); cause != "" {
			report.Refuse("", "%s", cause)
			member.SetZero()
		} else {
			field.check(report, member)
		}
		report.Leave()
	}
}
