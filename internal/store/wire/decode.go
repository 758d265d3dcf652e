package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
)

// Message is a message whose type is known, and whose fields are still text.
type Message struct {
	Type   string
	fields map[string]json.RawMessage
}

// Open reads a message as far as its type.
func Open(data []byte) (*Message, error) {
	if !utf8.Valid(data) {
		return nil, errText
	}
	var whole json.RawMessage
	if err := json.Unmarshal(data, &whole); err != nil {
		return nil, fmt.Errorf("not JSON: %w", err)
	}
	fields, err := object(whole)
	if err != nil {
		return nil, err
	}
	message, format := &Message{fields: fields}, int32(0)
	switch err := message.take("format", false, &format); {
	case err != nil:
		return nil, err
	case format > Format:
		return nil, fmt.Errorf("it is from a newer release: it has format %d, and this one reads up to %d", format, Format)
	case format < 1:
		return nil, fmt.Errorf("there is no format %d", format)
	}
	return message, message.take("type", false, &message.Type)
}

// Fill sets the fields of a struct. Those that aren't omitempty are required, and no others may be there.
func (m *Message) Fill(value reflect.Value) error {
	for index := range value.NumField() {
		name, optional := tag(value.Type().Field(index))
		if err := m.take(name, optional, value.Field(index).Addr().Interface()); err != nil {
			return err
		}
	}
	if len(m.fields) > 0 {
		return fmt.Errorf("unknown field %.60q", slices.Min(slices.Collect(maps.Keys(m.fields))))
	}
	return nil
}

func (m *Message) take(name string, optional bool, into any) error {
	text, found := m.fields[name]
	if !found && optional {
		return nil
	}
	if !found {
		return fmt.Errorf("missing field %q", name)
	}
	delete(m.fields, name)
	if err := decodeField(text, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// object splits valid JSON into its keys and values.
func object(data []byte) (map[string]json.RawMessage, error) {
	decoder, fields := json.NewDecoder(bytes.NewReader(data)), map[string]json.RawMessage{}
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return nil, errors.New("expected an object")
	}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		var value json.RawMessage
		switch err := decoder.Decode(&value); {
		case err != nil:
			return nil, err
		case fields[key] != nil:
			return nil, fmt.Errorf("field %.60q is repeated", key)
		case string(value) == "null":
			return nil, fmt.Errorf("field %.60q is null", key)
		}
		fields[key] = value
	}
	return fields, nil
}

func decodeField(text []byte, into any) (err error) {
	switch target := into.(type) {
	case *content.Settings:
		*target, err = DecodeSettings(text)
		return err
	case *content.Character:
		return target.UnmarshalJSON(text)
	case *map[string]int64:
		if _, err := object(text); err != nil {
			return err
		}
	case *hex.Hex, **hex.Hex:
		if bytes.Contains(text, []byte("null")) {
			return errors.New("a hex is a pair of whole numbers [q, r]")
		}
	}
	var mismatch *json.UnmarshalTypeError
	if err = json.Unmarshal(text, into); errors.As(err, &mismatch) {
		return fmt.Errorf("expected %s, not %.40q", expectation(mismatch.Type), text)
	}
	return err
}

func expectation(want reflect.Type) string {
	switch want.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	default:
		return "a whole number"
	}
}
