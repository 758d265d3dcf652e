package packing

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
)

// Unpack fills what a pointer points to from data. If data goes on, the rest must be the optional list,
// which can't be empty. The memory that it takes is in proportion to the length of data, whatever counts that claims.
func Unpack(data []byte, pointer any, optional ...any) error {
	in := unpacker{rest: data}
	for part, pointer := range append([]any{pointer}, optional...) {
		if part > 0 && (len(in.rest) == 0 || in.rest[0] == 0) {
			break
		}
		if err := in.value(reflect.ValueOf(pointer).Elem()); err != nil {
			return fmt.Errorf("at byte %d of the body: %w", len(data)-len(in.rest), err)
		}
	}
	if len(in.rest) > 0 {
		return fmt.Errorf("%d bytes are left over", len(in.rest))
	}
	return nil
}

var (
	errNumber = errors.New("a number is unfinished or too large")
	errLength = errors.New("a list or text is longer than what follows it")
	errText   = errors.New("a text refers to one that hasn't been given")
)

type unpacker struct {
	rest  []byte
	known []string
}

func (u *unpacker) value(value reflect.Value) error {
	if value.Kind() == reflect.Struct {
		return u.each(value.NumField(), value.Field)
	}
	number, err := u.unsigned()
	if err != nil {
		return err
	}
	switch value.Kind() {
	case reflect.Slice:
		return u.slice(value, number)
	case reflect.String:
		return u.text(value, number)
	case reflect.Bool:
		if number > 1 {
			return errNumber
		}
		value.SetBool(number == 1)
	case reflect.Uint64:
		value.SetUint(number)
	case reflect.Int32, reflect.Int64:
		signed := int64(number>>1) ^ -int64(number&1)
		if value.OverflowInt(signed) {
			return errNumber
		}
		value.SetInt(signed)
	default:
		panic("packing: can't unpack a " + value.Type().String())
	}
	return nil
}

func (u *unpacker) each(count int, part func(index int) reflect.Value) error {
	for index := range count {
		if err := u.value(part(index)); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) unsigned() (uint64, error) {
	number, size := binary.Uvarint(u.rest)
	if size <= 0 {
		return 0, errNumber
	}
	u.rest = u.rest[size:]
	return number, nil
}

func (u *unpacker) slice(value reflect.Value, count uint64) error {
	if count == 0 {
		return nil
	}
	// A value takes at least a byte, and at most the three words of a slice.
	least := (uint64(value.Type().Elem().Size()) + sliceSize - 1) / sliceSize
	if count > uint64(len(u.rest))/least {
		return errLength
	}
	value.Grow(int(count))
	value.SetLen(int(count))
	return u.each(int(count), value.Index)
}

var sliceSize = uint64(reflect.TypeFor[[]byte]().Size())

func (u *unpacker) text(value reflect.Value, reference uint64) error {
	if reference > uint64(len(u.known)) {
		return errText
	}
	if reference > 0 {
		value.SetString(u.known[reference-1])
		return nil
	}
	length, err := u.unsigned()
	if err != nil {
		return err
	}
	if length > uint64(len(u.rest)) {
		return errLength
	}
	text := string(u.rest[:length])
	if u.rest = u.rest[length:]; length <= shortText {
		u.known = append(u.known, text)
	}
	value.SetString(text)
	return nil
}
