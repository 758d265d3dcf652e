// Package wasmflow makes a WebAssembly module of Go's faster and smaller, and changes nothing that it does.
//
// So that a goroutine can resume anywhere, Go's compiler sends every jump of a function through one table at
// its top. An engine then sees no loops and no branches, and can keep little in registers. This package gives
// each function back its real loops and branches, and keeps the table for resuming only.
package wasmflow

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	sectionImports = 2
	sectionCode    = 10
	sectionData    = 11
)

var header = []byte("\x00asm\x01\x00\x00\x00")

// Result is a rewritten module.
type Result struct {
	Module []byte
	// Rewritten counts the functions with new control flow, and Kept those that have jumps which couldn't be given any.
	Rewritten, Kept int
}

// Rewrite takes a module from Go's linker.
func Rewrite(module []byte) (Result, error) {
	if !bytes.HasPrefix(module, header) {
		return Result{}, errors.New("this is not a WebAssembly module")
	}
	result, in := Result{Module: bytes.Clone(header)}, &reader{data: module[len(header):]}
	imports := 0
	for in.more() {
		id, section := in.byte(), in.sized()
		body := &reader{data: section}
		switch id {
		case sectionImports:
			imports = body.unsigned() // Go imports only functions.
		case sectionCode:
			section = result.rewriteCode(body, imports)
		case sectionData:
			section = joinData(body)
		}
		if body.broken && !in.broken {
			return Result{}, errors.New("a section is not as Go's linker writes it")
		}
		result.Module = appendSized(append(result.Module, id), section)
	}
	if in.broken {
		return Result{}, errors.New("the module is cut short")
	}
	return result, nil
}

func (r *Result) rewriteCode(in *reader, imports int) []byte {
	var bodies [][]byte
	panics := map[int]bool{}
	for count := in.unsigned(); count > 0 && !in.broken; count-- {
		body := in.sized()
		panics[imports+len(bodies)], bodies = neverReturns(body), append(bodies, body)
	}
	out := appendUnsigned(nil, len(bodies))
	for _, body := range bodies {
		if parsed, hasJumps := parseFunction(body, panics); hasJumps {
			if rewritten, done := parsed.restructure(); done {
				body = rewritten
				r.Rewritten++
			} else {
				r.Kept++
			}
		}
		out = appendSized(out, body)
	}
	return out
}

// joinData undoes the linker's cutting of data at each run of zeros, which compress better than the offsets do.
func joinData(in *reader) []byte {
	const longestGap = 1 << 16
	type piece struct {
		offset int
		data   []byte
	}
	var pieces []piece
	for count := in.unsigned(); count > 0 && !in.broken; count-- {
		memory, constant, offset, end, data := in.unsigned(), in.byte(), int(in.signed()), in.byte(), in.sized()
		in.broken = in.broken || memory != 0 || constant != opConst || end != opEnd
		pieces = append(pieces, piece{offset, data})
	}
	slices.SortFunc(pieces, func(a, b piece) int { return a.offset - b.offset })
	var joined []piece
	for _, next := range pieces {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			gap := next.offset - last.offset - len(last.data)
			if in.broken = in.broken || gap < 0; gap >= 0 && gap <= longestGap {
				last.data = append(append(last.data, make([]byte, gap)...), next.data...)
				continue
			}
		}
		joined = append(joined, piece{next.offset, bytes.Clone(next.data)})
	}
	out := appendUnsigned(nil, len(joined))
	for _, piece := range joined {
		dropLines(piece.data)
		out = appendSized(append(appendSigned(append(out, 0, opConst), int64(piece.offset)), opEnd), piece.data)
	}
	return out
}

// reader gives zeros once it is broken, so that its callers check only once.
type reader struct {
	data   []byte
	broken bool
}

func (r *reader) more() bool { return len(r.data) > 0 && !r.broken }

func (r *reader) take(count int) []byte {
	if count < 0 || count > len(r.data) {
		r.broken = true
		return nil
	}
	taken := r.data[:count]
	r.data = r.data[count:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() int {
	value, length := binary.Uvarint(r.data)
	if length <= 0 || value >= 1<<32 {
		r.broken = true
		return 0
	}
	r.take(length)
	return int(value)
}

func (r *reader) signed() int64 {
	var value int64
	for shift := 0; ; shift += 7 {
		part := r.byte()
		if value |= int64(part&0x7f) << shift; part < 0x80 {
			return value - int64(part&0x40)<<(shift+1)
		}
	}
}

func appendUnsigned(out []byte, value int) []byte { return binary.AppendUvarint(out, uint64(value)) }

func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value >= 64; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func appendSized(out, data []byte) []byte { return append(appendUnsigned(out, len(data)), data...) }
