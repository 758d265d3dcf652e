// Package packing turns structs into compact bytes, and back. A struct is its fields in order, so the
// declaration of a stored type is its format. docs/storage.md has the encoding.
//
// It takes structs, slices, strings, booleans, int32, int64 and uint64. Any other type is a mistake in
// the program, and panics.
package packing

import (
	"encoding/binary"
	"reflect"
)

// shortText is the longest text that is written once and then referred to. Longer ones are written out
// each time, so that a small file can't stand for a great deal of work.
const shortText = 64

// Pack returns the bytes of what some pointers point to, one after another.
func Pack(pointers ...any) []byte {
	out := packer{known: map[string]uint64{}}
	for _, pointer := range pointers {
		out.value(reflect.ValueOf(pointer).Elem())
	}
	return out.bytes
}

type packer struct {
	bytes []byte
	known map[string]uint64 // the short texts so far, numbered from 1
}

func (p *packer) value(value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for index := range value.NumField() {
			p.value(value.Field(index))
		}
	case reflect.Slice:
		p.unsigned(uint64(value.Len()))
		for index := range value.Len() {
			p.value(value.Index(index))
		}
	case reflect.String:
		p.text(value.String())
	case reflect.Bool:
		p.flag(value.Bool())
	case reflect.Uint64:
		p.unsigned(value.Uint())
	case reflect.Int32, reflect.Int64:
		p.bytes = binary.AppendVarint(p.bytes, value.Int())
	default:
		panic("packing: can't pack a " + value.Type().String())
	}
}

func (p *packer) unsigned(number uint64) { p.bytes = binary.AppendUvarint(p.bytes, number) }

func (p *packer) flag(set bool) {
	if set {
		p.unsigned(1)
	} else {
		p.unsigned(0)
	}
}

func (p *packer) text(text string) {
	if len(text) <= shortText {
		if number, found := p.known[text]; found {
			p.unsigned(number)
			return
		}
		p.known[text] = uint64(len(p.known) + 1)
	}
	p.unsigned(0)
	p.unsigned(uint64(len(text)))
	p.bytes = append(p.bytes, text...)
}
