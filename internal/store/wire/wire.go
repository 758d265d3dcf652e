// Package wire is the JSON encoding of commands: an object with a format, a type, and the fields of a
// struct, by their json tags. It is stricter than encoding/json, so that two peers can't read one
// message in two ways.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/content"
)

// Format is the format number that this release writes, and the highest that it reads.
const Format = 1

// Encode returns the message of a struct.
func Encode(kind string, value reflect.Value) ([]byte, error) {
	message := fmt.Appendf(nil, `{"format":%d,"type":"%s"`, Format, kind)
	for index := range value.NumField() {
		name, optional := tag(value.Type().Field(index))
		if optional && value.Field(index).IsZero() {
			continue
		}
		text, err := encodeField(value.Field(index))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		message = fmt.Appendf(message, `,"%s":%s`, name, text)
	}
	return append(message, '}'), nil
}

func tag(field reflect.StructField) (name string, optional bool) {
	return strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
}

// encoding/json would replace the bad bytes, and the peer would then get another command.
var errText = errors.New("not valid UTF-8")

func encodeField(field reflect.Value) ([]byte, error) {
	switch value := field.Interface().(type) {
	case content.Settings:
		return EncodeSettings(value)
	case map[string]int64:
		if len(value) == 0 {
			return []byte("{}"), nil
		}
		if slices.ContainsFunc(slices.Collect(maps.Keys(value)), func(key string) bool { return !utf8.ValidString(key) }) {
			return nil, errText
		}
	case json.Marshaler:
		return value.MarshalJSON()
	}
	if field.Kind() == reflect.String && !utf8.ValidString(field.String()) {
		return nil, errText
	}
	return json.Marshal(field.Interface())
}

// EncodeSettings writes settings as a slot with no skill. Unlike their own JSON, that keeps an empty list.
func EncodeSettings(settings content.Settings) ([]byte, error) {
	return content.Slot{Settings: settings}.MarshalJSON()
}

// DecodeSettings reads what EncodeSettings wrote.
func DecodeSettings(data []byte) (content.Settings, error) {
	var slot content.Slot
	if err := slot.UnmarshalJSON(data); err != nil {
		return content.Settings{}, err
	}
	if slot.Skill != "" {
		return content.Settings{}, errors.New("settings can't name a skill")
	}
	return slot.Settings, nil
}
