// Package envelope wraps the body of a stored file in its kind, format number, length and checksums.
// The header is the same in every format, so any release can say what is wrong with any file.
package envelope

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

// Kind is what a file holds. It has 8 letters at most.
type Kind string

// The kinds.
const (
	Snapshot Kind = "snapshot"
	Replay   Kind = "replay"
)

// Format is the highest format number that this release reads. A file has the lowest that can hold it.
const Format = 2

// MaxBody is the length of the longest body.
const MaxBody = 1 << 30

// magic can't begin a text, and doesn't survive a change of line endings.
const magic = "\x89FRAY\r\n\x1a"

// header is little-endian, and is followed by its own checksum. That tells a damaged length from a cut
// file, and a damaged format number from a newer one.
type header struct {
	Magic    [8]byte
	Kind     [8]byte // padded with zeros
	Format   uint32
	Length   uint64 // of the body
	Checksum uint32 // of the body
}

const (
	fieldsSize = 32
	headerSize = fieldsSize + 4
)

// Write writes one file.
func Write(w io.Writer, kind Kind, format uint32, body []byte) error {
	if len(body) > MaxBody {
		return fmt.Errorf("the %s would take %d bytes, and the limit is %d", kind, len(body), MaxBody)
	}
	fields := header{Magic: [8]byte([]byte(magic)), Format: format, Length: uint64(len(body)), Checksum: crc32.ChecksumIEEE(body)}
	copy(fields.Kind[:], kind)
	head, err := binary.Append(nil, binary.LittleEndian, fields)
	if err == nil {
		_, err = w.Write(binary.LittleEndian.AppendUint32(head, crc32.ChecksumIEEE(head)))
	}
	if err == nil {
		_, err = w.Write(body)
	}
	if err != nil {
		return fmt.Errorf("writing the %s: %w", kind, err)
	}
	return nil
}

// Read returns the body of one file. It reads nothing past its end.
func Read(r io.Reader, kind Kind) ([]byte, error) {
	fields, err := readHeader(r, kind)
	if err != nil {
		return nil, err
	}
	if err := fields.check(kind); err != nil {
		return nil, err
	}
	body, err := readUpTo(r, int(fields.Length), kind)
	switch {
	case err != nil:
		return nil, err
	case len(body) < int(fields.Length):
		return nil, fmt.Errorf("the %s is cut short: it has %d of its %d bytes", kind, headerSize+len(body), headerSize+fields.Length)
	case crc32.ChecksumIEEE(body) != fields.Checksum:
		return nil, Corrupt(kind, errors.New("its checksum doesn't match"))
	}
	return body, nil
}

// Begins reports whether a file starts as one of this kind does, whatever its format and the state of its body.
func (k Kind) Begins(r io.Reader) bool {
	fields, err := readHeader(r, k)
	return err == nil && fields.kind() == k
}

func (h *header) kind() Kind { return Kind(bytes.TrimRight(h.Kind[:], "\x00")) }

// Corrupt returns the error of a file that no battle wrote.
func Corrupt(kind Kind, cause error) error { return fmt.Errorf("the %s is corrupt: %w", kind, cause) }

// readUpTo takes memory as the bytes arrive, since the length may be a lie.
func readUpTo(r io.Reader, length int, kind Kind) ([]byte, error) {
	var buffer bytes.Buffer
	if _, err := buffer.ReadFrom(io.LimitReader(r, int64(length))); err != nil {
		return nil, fmt.Errorf("reading the %s: %w", kind, err)
	}
	return buffer.Bytes(), nil
}

func readHeader(r io.Reader, kind Kind) (fields header, err error) {
	head, err := readUpTo(r, headerSize, kind)
	switch {
	case err != nil:
		return fields, err
	case len(head) == 0:
		return fields, fmt.Errorf("the %s is cut short: it is empty", kind)
	case !strings.HasPrefix(magic, string(head[:min(len(head), len(magic))])):
		return fields, fmt.Errorf("this is not a Fray %s, or its start is corrupt", kind)
	case len(head) < headerSize:
		return fields, fmt.Errorf("the %s is cut short: it ends within its header", kind)
	case crc32.ChecksumIEEE(head[:fieldsSize]) != binary.LittleEndian.Uint32(head[fieldsSize:]):
		return fields, Corrupt(kind, errors.New("the checksum of its header doesn't match"))
	}
	_, err = binary.Decode(head, binary.LittleEndian, &fields)
	return fields, err
}

func (h *header) check(want Kind) error {
	switch kind := h.kind(); {
	case kind != Snapshot && kind != Replay:
		return fmt.Errorf("this is not a %s, but a file of the unknown kind %q", want, kind)
	case kind != want:
		return fmt.Errorf("this is a %s, not a %s", kind, want)
	case h.Format > Format:
		return fmt.Errorf("the %s is from a newer release: it has format %d, and this one reads up to %d", kind, h.Format, Format)
	case h.Format == 0:
		return Corrupt(kind, errors.New("there is no format 0"))
	case h.Length > MaxBody:
		return Corrupt(kind, fmt.Errorf("it claims %d bytes, and the limit is %d", h.Length, MaxBody))
	}
	return nil
}
