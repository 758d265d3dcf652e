package flat

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"
)

const (
	mostInputBytes  = math.MaxInt32
	mostStringBytes = 1 << 20 // of one that ends in a zero
	mostStructBytes = 4096
)

func null(name string) error { return fail(statusBadArgument, "%s is a null pointer", name) }

func bytesAt(at unsafe.Pointer, length uintptr) []byte { return unsafe.Slice((*byte)(at), length) }

// pointer reads an address that the host wrote in a struct.
func pointer(address uintptr) unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(&address)) }

// store writes a result of a fixed size.
func store[T any](at unsafe.Pointer, name string, value T) error {
	if at == nil {
		return null(name)
	}
	*(*T)(at) = value
	return nil
}

// input returns a copy of the host's bytes.
func input(at unsafe.Pointer, length uintptr, name string) ([]byte, error) {
	switch {
	case at == nil:
		return nil, null(name)
	case length > mostInputBytes:
		return nil, fail(statusBadArgument, "%s has %d bytes, and the limit is %d", name, length, mostInputBytes)
	}
	return slices.Clone(bytesAt(at, length)), nil
}

// inputString returns a copy of text that ends in a zero.
func inputString(at unsafe.Pointer, name string) (string, error) {
	if at == nil {
		return "", null(name)
	}
	for length := range uintptr(mostStringBytes) {
		if *(*byte)(unsafe.Add(at, length)) == 0 {
			return string(bytesAt(at, length)), nil
		}
	}
	return "", fail(statusBadArgument, "%s has no end within %d bytes", name, mostStringBytes)
}

func optionalString(at unsafe.Pointer, name string) (string, error) {
	if at == nil {
		return "", nil
	}
	return inputString(at, name)
}

func checkSize(size uintptr, name string) error {
	if size == 0 || size%4 != 0 || size > mostStructBytes {
		return fail(statusBadArgument, "the size of %s is given as %d: pass its sizeof", name, size)
	}
	return nil
}

// inputStruct reads a struct of the host's size. Fields that it lacks are zero, and those past ours must be.
func inputStruct[T any](at unsafe.Pointer, size uintptr, name string) (value T, err error) {
	if err := checkSize(size, name); err != nil {
		return value, err
	}
	given := bytesAt(at, size)
	known := copy(bytesAt(unsafe.Pointer(&value), unsafe.Sizeof(value)), given)
	if slices.ContainsFunc(given[known:], func(part byte) bool { return part != 0 }) {
		return value, fail(statusBadArgument, "%s sets a field that is newer than this library", name)
	}
	return value, nil
}

func inputStructs[T any](at unsafe.Pointer, size, count uintptr, name string) ([]T, error) {
	const most = 10_000
	switch {
	case count > 0 && at == nil:
		return nil, null(name)
	case count > most:
		return nil, fail(statusBadArgument, "there are %d of %s, and the limit is %d", count, name, most)
	}
	values := make([]T, count)
	for index := range count {
		var err error
		if values[index], err = inputStruct[T](unsafe.Add(at, index*size), size, name); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// buffer is the host's room for a result, and where to say how much the result takes.
type buffer struct {
	at       unsafe.Pointer
	capacity uintptr
	count    unsafe.Pointer
}

func (b buffer) check() error {
	if b.at == nil && b.capacity > 0 {
		return null("a buffer with a capacity")
	}
	if b.count == nil {
		return null("the place for the length or count")
	}
	return nil
}

// reserve reports the count, and whether that many fit with some to spare.
func (b buffer) reserve(count, spare int, unit string) error {
	if err := b.check(); err != nil {
		return err
	}
	*(*uintptr)(b.count) = uintptr(count)
	if uintptr(count+spare) > b.capacity {
		return fail(statusShortBuffer, "the buffer has room for %d %s, and needs %d", b.capacity, unit, count+spare)
	}
	return nil
}

func (b buffer) bytes(data []byte) error {
	err := b.reserve(len(data), 0, "bytes")
	if err == nil {
		copy(bytesAt(b.at, uintptr(len(data))), data)
	}
	return err
}

// text writes as many whole characters as fit, and a zero.
func (b buffer) text(text string) error {
	if b.count == nil {
		b.count = unsafe.Pointer(new(uintptr)) // The zero says as much.
	}
	err := b.reserve(len(text), 1, "bytes")
	if b.at != nil && b.capacity > 0 {
		end := min(uintptr(len(text)), b.capacity-1)
		for end > 0 && end < uintptr(len(text)) && !utf8.RuneStart(text[end]) {
			end--
		}
		room := bytesAt(b.at, end+1)
		room[copy(room, text[:end])] = 0
	}
	return err
}

func (b buffer) json(value any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return classify(err, statusInternal)
	}
	return b.text(strings.TrimSuffix(text.String(), "\n"))
}

// writeRecords fills a buffer with records of the host's size, which may be an older or a newer one than ours.
// Records of our size are appended in place. Others pass through scratch, which is kept for the next call.
func writeRecords[T any](b buffer, size uintptr, scratch *[]uint64, appendAll func([]T) []T) error {
	if err := b.check(); err != nil {
		return err
	}
	if err := checkSize(size, "a record"); err != nil {
		return err
	}
	own := unsafe.Sizeof(*new(T))
	if size == own && b.capacity > 0 {
		room := unsafe.Slice((*T)(b.at), min(b.capacity, mostInputBytes/own))
		return b.reserve(len(appendAll(room[:0])), 0, "records")
	}
	room := unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(*scratch))), uintptr(len(*scratch))*8/own)
	records := appendAll(room[:0])
	if err := b.reserve(len(records), 0, "records"); err != nil {
		return err
	}
	for index := range records {
		place := bytesAt(unsafe.Add(b.at, uintptr(index)*size), size)
		clear(place[copy(place, bytesAt(unsafe.Pointer(&records[index]), own)):])
	}
	if len(records) > len(room) {
		*scratch = make([]uint64, uintptr(cap(records))*own/8+1)
	}
	return nil
}
