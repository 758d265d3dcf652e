// Package fields describes a component as a list of integer fields, so that it can be
// hashed, stored and sent the same way on every platform.
package fields

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"strconv"
)

// mostFields keeps a component a component, and not a table.
const mostFields = 1024

// Type is a registered component.
type Type struct {
	Name   string
	Go     reflect.Type
	Fields []Field
}

// Field is one integer or boolean inside a component.
type Field struct {
	Path   string // as in Wounds.2.Depth; empty if the component is a bare number
	kind   reflect.Kind
	offset int
	size   int
}

// New describes a type, or says why it can't be a component.
func New(name string, goType reflect.Type) (*Type, error) {
	if name == "" {
		return nil, errors.New("a component needs a name")
	}
	described := &Type{Name: name, Go: goType}
	if err := described.flatten(goType, "", 0); err != nil {
		return nil, fmt.Errorf("component %q: %w", name, err)
	}
	if len(described.Fields) == 0 {
		return nil, fmt.Errorf("component %q: %s holds no data", name, goType)
	}
	return described, nil
}

// Signature returns the name and every field with its kind, and is the same on every platform.
func (t *Type) Signature() string {
	signature := strconv.Quote(t.Name)
	for _, field := range t.Fields {
		signature += " " + field.Path + ":" + field.kind.String()
	}
	return signature
}

func (t *Type) flatten(part reflect.Type, path string, offset int) error {
	switch kind := part.Kind(); {
	case kind == reflect.Bool || kind >= reflect.Int && kind <= reflect.Uint64:
		if len(t.Fields) == mostFields {
			return fmt.Errorf("it has more than %d fields", mostFields)
		}
		t.Fields = append(t.Fields, Field{Path: path, kind: kind, offset: offset, size: int(part.Size())})
	case kind == reflect.Array:
		for index := range part.Len() {
			if err := t.flatten(part.Elem(), join(path, strconv.Itoa(index)), offset+index*int(part.Elem().Size())); err != nil {
				return err
			}
		}
	case kind == reflect.Struct:
		for index := range part.NumField() {
			field := part.Field(index)
			if field.Name == "_" {
				return fmt.Errorf("%s has a blank field, which can't be stored by name", part)
			}
			if err := t.flatten(field.Type, join(path, field.Name), offset+int(field.Offset)); err != nil {
				return err
			}
		}
	case kind >= reflect.Float32 && kind <= reflect.Complex128:
		return fmt.Errorf("%s is a %s, whose results differ between platforms; use components.Fixed", join(t.Go.String(), path), part)
	default:
		return fmt.Errorf("%s is a %s, which holds a pointer; use only integers, booleans, arrays and structs", join(t.Go.String(), path), part)
	}
	return nil
}

func join(path, name string) string {
	if path == "" || name == "" {
		return path + name
	}
	return path + "." + name
}

func (f Field) signed() bool { return f.kind >= reflect.Int && f.kind <= reflect.Int64 }

// Get reads the field from the bytes of one component. A uint64 keeps its bits.
func (f Field) Get(row []byte) int64 {
	bytes := row[f.offset:]
	switch f.size {
	case 1:
		return f.widened(uint64(bytes[0]))
	case 2:
		return f.widened(uint64(binary.NativeEndian.Uint16(bytes)))
	case 4:
		return f.widened(uint64(binary.NativeEndian.Uint32(bytes)))
	default:
		return int64(binary.NativeEndian.Uint64(bytes))
	}
}

// widened returns the value of the low bits that the field has room for.
func (f Field) widened(bits uint64) int64 {
	unused := 64 - 8*f.size
	if f.signed() {
		return int64(bits<<unused) >> unused
	}
	return int64(bits << unused >> unused)
}

// Fits reports whether the field can hold a value.
func (f Field) Fits(value int64) bool {
	return f.widened(uint64(value)) == value && (f.kind != reflect.Bool || value <= 1)
}

// Set writes the field into the bytes of one component, if the value fits.
func (f Field) Set(row []byte, value int64) bool {
	if !f.Fits(value) {
		return false
	}
	switch bytes := row[f.offset:]; f.size {
	case 1:
		bytes[0] = byte(value)
	case 2:
		binary.NativeEndian.PutUint16(bytes, uint16(value))
	case 4:
		binary.NativeEndian.PutUint32(bytes, uint32(value))
	default:
		binary.NativeEndian.PutUint64(bytes, uint64(value))
	}
	return true
}

// Values returns every field of a component's value, by path.
func (t *Type) Values(value reflect.Value) map[string]int64 {
	values := make(map[string]int64, len(t.Fields))
	var walk func(part reflect.Value)
	walk = func(part reflect.Value) {
		switch {
		case part.Kind() == reflect.Array:
			for index := range part.Len() {
				walk(part.Index(index))
			}
		case part.Kind() == reflect.Struct:
			for index := range part.NumField() {
				walk(part.Field(index))
			}
		default:
			values[t.Fields[len(values)].Path] = integer(part)
		}
	}
	walk(value)
	return values
}

func integer(value reflect.Value) int64 {
	switch {
	case value.CanInt():
		return value.Int()
	case value.CanUint():
		return int64(value.Uint())
	case value.Bool():
		return 1
	default:
		return 0
	}
}
