package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/backstage"
	"github.com/fraysim/fray/internal/flat"
	"github.com/fraysim/fray/sim"
)

// shapes returns TypeScript for the JSON of every command and answer, so that the types can't fall behind sim.
func shapes() string {
	types := typeScript{"Hex": "readonly [q: number, r: number]"}
	var events, commands, answers []string
	for _, event := range sim.EventTypes() {
		events = append(events, strconv.Quote(string(event)))
	}
	for _, name := range slices.Sorted(maps.Keys(backstage.Commands)) {
		command := reflect.TypeOf(backstage.Commands[name])
		types[command.Name()] = object(append([]string{fmt.Sprintf("type: %q", name), "format?: 1"}, types.fields(command)...))
		commands = append(commands, command.Name())
	}
	for name, answer := range flat.AnswerTypes() {
		written := types.of(answer)
		if answer.Kind() == reflect.Pointer {
			written += " | null"
		}
		answers = append(answers, name+": "+written)
	}
	slices.Sort(answers)
	types["EventType"], types["Command"], types["Answers"] = strings.Join(events, " | "), strings.Join(commands, " | "), object(answers)

	text := "// Written by \"make bindings\", from the types of package sim.\n"
	for _, name := range slices.Sorted(maps.Keys(types)) {
		text += fmt.Sprintf("\nexport type %s = %s;\n", name, types[name])
	}
	return text
}

// typeScript has each named type's definition.
type typeScript map[string]string

func object(fields []string) string { return "{\n  " + strings.Join(fields, ";\n  ") + ";\n}" }

func (types typeScript) of(shape reflect.Type) string {
	switch shape {
	case reflect.TypeFor[hex.Hex](), reflect.TypeFor[sim.EventType]():
		return shape.Name()
	case reflect.TypeFor[json.RawMessage]():
		return "unknown"
	}
	switch shape.Kind() {
	case reflect.Pointer:
		return types.of(shape.Elem())
	case reflect.Slice:
		return types.of(shape.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + types.of(shape.Elem()) + ">"
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Struct:
		return types.named(shape)
	default:
		return "number"
	}
}

func (types typeScript) named(shape reflect.Type) string {
	if strings.HasSuffix(shape.PkgPath(), "/content") {
		return "Record<string, any>" // It is written as in a content file, which has a schema of its own.
	}
	name := strings.ToUpper(shape.Name()[:1]) + shape.Name()[1:]
	if types[name] == "" {
		types[name] = "unknown" // in case it holds itself
		types[name] = object(types.fields(shape))
	}
	return name
}

func (types typeScript) fields(shape reflect.Type) (fields []string) {
	for _, field := range reflect.VisibleFields(shape) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || !field.IsExported() || name == "-" {
			continue
		}
		if options != "" || shape == reflect.TypeFor[sim.Event]() && name != "type" && name != "source" {
			name += "?"
		}
		fields = append(fields, name+": "+cmp.Or(field.Tag.Get("typescript"), types.of(field.Type)))
	}
	return fields
}
