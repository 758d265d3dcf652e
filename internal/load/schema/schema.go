package schema

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/fraysim/fray/internal/load/spelling"
)

// Object is one JSON Schema.
type Object = map[string]any

// Schema returns a JSON Schema of draft 7, which is what editors know best. Directives has the schemas
// of keys that are no field. What is written in the standard way is checked in full; other spellings are
// accepted as the loader accepts them.
func (s *Shape) Schema(directives Object) Object {
	writer := schemaWriter{definitions: Object{}}
	root := writer.object(s, "#", directives)
	root["$schema"], root["definitions"], root["type"] = "http://json-schema.org/draft-07/schema#", writer.definitions, []string{"object", "null"}
	return root
}

type schemaWriter struct{ definitions Object }

func anyOf(choices ...Object) Object { return Object{"anyOf": choices} }
func null() Object                   { return Object{"type": "null"} }
func text(pattern string) Object     { return Object{"type": "string", "pattern": pattern} }

// anySpelling returns a pattern for keywords in any letter case, with - or _, British or American.
func anySpelling(keywords ...string) string {
	var choices []string
	for _, keyword := range keywords {
		for _, variant := range spelling.Variants(keyword) {
			var pattern strings.Builder
			for _, letter := range variant {
				if letter == '_' {
					pattern.WriteString("[-_]")
				} else {
					pattern.WriteString("[" + string(letter) + string(unicode.ToUpper(letter)) + "]")
				}
			}
			choices = append(choices, pattern.String())
		}
	}
	return "^(" + strings.Join(choices, "|") + ")$"
}

func (w schemaWriter) value(shape *Shape) Object {
	switch shape.kind {
	case boolKind:
		return anyOf(Object{"type": "boolean"}, text(anySpelling("true", "false", "yes", "no", "on", "off")))
	case intKind, uintKind, fixedKind:
		return numberSchema(shape)
	case textKind:
		if shape.Formula != 0 || shape.Wrapper != "" {
			return formulaSchema(shape)
		}
		if shape.Values != nil {
			return anyOf(Object{"enum": shape.Values}, text(anySpelling(shape.Values...)))
		}
		return Object{"type": []string{"string", "number", "boolean"}}
	case hexKind:
		return Object{"type": "array", "items": numberSchema(coordinate), "minItems": 2, "maxItems": 2}
	case listKind:
		return w.list(shape)
	case mapKind:
		entries := Object{"type": "object", "additionalProperties": anyOf(w.value(shape.item), null())}
		if shape.Most > 0 {
			entries["maxProperties"] = shape.Most
		}
		return entries
	case structKind:
		return w.reference(shape)
	default:
		return Object{}
	}
}

func formulaSchema(shape *Shape) Object {
	written := Object{"type": "string", "minLength": 1}
	if shape.Wrapper != "" {
		name := Object{"type": []string{"string", "number", "boolean"}}
		return Object{
			"type": "object", "minProperties": 1, "additionalProperties": false,
			"properties": Object{shape.Wrapper: name}, "patternProperties": Object{anySpelling(shape.Wrapper): name},
		}
	}
	if constant := shape.constant(); constant != nil {
		return anyOf(alternatives(numberSchema(constant))[0], written)
	}
	return written
}

func numberSchema(shape *Shape) Object {
	const digits = `^\s*[-+]?([0-9][0-9_]*\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?`
	number := Object{"type": "integer", "minimum": json.Number(shape.format(shape.Min)), "maximum": json.Number(shape.format(shape.Max))}
	switch {
	case shape.kind == uintKind:
		delete(number, "maximum")
	case shape.Step != 0: // Validators get multipleOf wrong for tenths.
		var steps []json.Number
		for step := shape.Min; step <= shape.Max; step += shape.Step {
			steps = append(steps, json.Number(shape.format(step)))
		}
		number = Object{"enum": steps}
	case shape.kind == fixedKind:
		number["type"] = "number"
	}
	if shape.Word != "" {
		return anyOf(number, Object{"const": shape.Word}, text(anySpelling(shape.Word)), text(digits+`\s*$`))
	}
	if shape.kind == fixedKind && shape.Unit == "" {
		return anyOf(number, text(digits+`\s*%?\s*$`))
	}
	return anyOf(number, text(digits+`\s*$`))
}

func (w schemaWriter) list(shape *Shape) Object {
	list := Object{"type": "array", "items": w.value(shape.item)}
	if shape.Fewest > 0 {
		list["minItems"] = shape.Fewest
	}
	if shape.Span {
		list["minItems"] = 1
	}
	if shape.Most > 0 {
		list["maxItems"] = shape.Most
	}
	if shape.Unique {
		list["uniqueItems"] = true
	}
	if shape.Single || shape.Span {
		return anyOf(list, w.value(shape.item))
	}
	return list
}

func (w schemaWriter) reference(shape *Shape) Object {
	name := shape.goType.Name()
	address := "#/definitions/" + name
	if w.definitions[name] == nil {
		w.definitions[name] = w.object(shape, address, nil)
	}
	if shape.Bare != "" {
		return anyOf(Object{"$ref": address}, w.value(shape.byKey[shape.Bare][0].Shape))
	}
	return Object{"$ref": address}
}

// has is "required" for a key in any spelling.
func has(key string) Object {
	return anyOf(Object{"required": []string{key}}, Object{"not": Object{"propertyNames": Object{"not": Object{"pattern": anySpelling(key)}}}})
}

func (w schemaWriter) object(shape *Shape, address string, directives Object) Object {
	properties, patterns, rules := Object{}, Object{}, w.cases(shape)
	for key, schema := range directives {
		properties[key] = schema
	}
	if inner := shape.inlined(); inner != nil {
		w.describe(properties, inner, true)
		rules = append(w.cases(inner), Object{"oneOf": []Object{has(inner.Switch), has(shape.Inline)}})
	}
	w.describe(properties, shape, shape.Partial)
	for key := range properties {
		if key[0] != '$' {
			patterns[anySpelling(key)] = Object{"$ref": address + "/properties/" + key}
		}
	}
	for _, field := range shape.fields {
		if field.Required && !shape.Partial {
			rules = append(rules, has(field.Key))
		}
	}
	object := Object{"type": "object", "properties": properties, "patternProperties": patterns, "additionalProperties": false}
	if rules != nil {
		object["allOf"] = rules
	}
	return object
}

func (w schemaWriter) describe(properties Object, shape *Shape, optional bool) {
	for key, fields := range shape.byKey {
		var choices []Object
		var docs []string
		for _, field := range fields {
			choices, docs = append(choices, alternatives(w.value(field.Shape))...), append(docs, field.Doc)
			if field.beside != nil {
				choices, docs = append(choices, w.value(field.beside.Shape)), append(docs, field.beside.Doc)
			}
		}
		if optional || !fields[0].Required {
			choices = append(choices, null())
		}
		properties[key] = Object{"description": strings.Join(docs, " Or: "), "anyOf": choices}
	}
}

func alternatives(schema Object) []Object {
	if choices, ok := schema["anyOf"].([]Object); ok {
		return choices
	}
	return []Object{schema}
}

// cases says, for each value of a struct's switch, which keys it has no use for and what a shared key means.
func (w schemaWriter) cases(shape *Shape) (cases []Object) {
	if shape.Switch == "" {
		return nil
	}
	selector := shape.byKey[shape.Switch][0]
	for _, choice := range selector.Values {
		owner := reflect.New(shape.goType).Elem()
		selector.of(owner).SetString(choice)
		properties, needs := Object{}, []Object{{}}
		for _, key := range shape.keys {
			fields := shape.byKey[key]
			used := slices.IndexFunc(fields, func(field *field) bool { return shape.mayUse(field, owner) })
			if used < 0 {
				properties[key] = Object{"type": "null", "description": fields[0].unused(owner)}
			} else if len(fields) > 1 {
				properties[key], needs = w.value(fields[used].Shape), append(needs, has(key))
			}
		}
		cases = append(cases, Object{
			"if":   Object{"required": []string{shape.Switch}, "properties": Object{shape.Switch: Object{"const": choice}}},
			"then": Object{"properties": properties, "allOf": needs},
		})
	}
	return cases
}

// mayUse reports whether a field is of use to an owner as it is, or once any one number is given.
func (s *Shape) mayUse(wanted *field, owner reflect.Value) bool {
	return wanted.unused(owner) == "" || slices.ContainsFunc(s.fields, func(other *field) bool {
		if !other.of(owner).CanInt() {
			return false
		}
		other.of(owner).SetInt(other.Max)
		defer other.of(owner).SetZero()
		return wanted.unused(owner) == ""
	})
}
