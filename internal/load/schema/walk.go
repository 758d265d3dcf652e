package schema

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"reflect"
	"slices"

	"github.com/fraysim/fray/internal/rules/formula"
)

// Detach replaces every pointer, slice and map in what a pointer points to with a copy.
func (s *Shape) Detach(pointer any) { s.detach(reflect.ValueOf(pointer).Elem()) }

func (s *Shape) detach(value reflect.Value) {
	if s.kind != structKind && value.IsZero() || s.pointer && value.IsNil() {
		return
	}
	if s.pointer {
		target := reflect.New(s.goType)
		target.Elem().Set(value.Elem())
		value.Set(target)
		value = target.Elem()
	}
	switch s.kind {
	case dataKind:
		value.SetBytes(slices.Clone(value.Bytes()))
	case listKind:
		items := reflect.MakeSlice(s.goType, value.Len(), value.Len())
		reflect.Copy(items, value)
		value.Set(items)
		for index := 0; s.item.kind == structKind && index < items.Len(); index++ {
			s.item.detach(items.Index(index))
		}
	case mapKind:
		entries := reflect.MakeMapWithSize(s.goType, value.Len())
		for _, key := range value.MapKeys() {
			item := entry(value, key)
			s.item.detach(item)
			entries.SetMapIndex(key, item)
		}
		value.Set(entries)
	case structKind:
		for _, field := range s.fields {
			if field.pointer || field.kind >= dataKind {
				field.detach(field.of(value))
			}
		}
	default:
	}
}

// Hash returns a hash of what a pointer points to. It goes by keys, and leaves out cosmetic fields
// and those that are zero, so adding a field or moving one changes no hash.
func (s *Shape) Hash(pointer any) uint64 {
	digest := sha256.New()
	out := hasher{bufio.NewWriter(digest)}
	out.value(s, reflect.ValueOf(pointer).Elem())
	_ = out.Flush() // Writing to a hash never fails.
	return binary.BigEndian.Uint64(digest.Sum(nil))
}

type hasher struct{ *bufio.Writer }

func (h hasher) number(number int64) {
	_, _ = h.Write(binary.AppendVarint(h.AvailableBuffer(), number))
}

func (h hasher) text(text string) {
	h.number(int64(len(text)))
	_, _ = h.WriteString(text)
}

func (h hasher) value(shape *Shape, value reflect.Value) {
	if shape.pointer {
		value = value.Elem()
	}
	switch shape.kind {
	case boolKind:
		if value.Bool() {
			h.number(1)
		} else {
			h.number(0)
		}
	case intKind, fixedKind:
		h.number(value.Int())
	case uintKind:
		h.number(int64(value.Uint()))
	case textKind:
		if shape.Formula != 0 {
			h.text(formula.Normal(value.String()))
		} else {
			h.text(value.String())
		}
	case hexKind:
		h.number(value.Field(0).Int())
		h.number(value.Field(1).Int())
	case dataKind:
		h.text(string(value.Bytes()))
	case listKind:
		h.number(int64(value.Len()))
		for index := range value.Len() {
			h.value(shape.item, value.Index(index))
		}
	case mapKind:
		h.number(int64(value.Len()))
		for _, key := range sortedKeys(value) {
			h.text(key.String())
			h.value(shape.item, value.MapIndex(key))
		}
	case structKind:
		for _, field := range shape.sorted {
			if member := field.of(value); !field.Cosmetic && !member.IsZero() {
				h.text(field.Key + field.Beside)
				h.value(field.Shape, member)
			}
		}
		h.text("")
	}
}
