// Package resultfile is the JSON in which sweeps, round robins and searches are stored, to be merged or resumed.
package resultfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
)

const (
	// Format is the version of every kind of file.
	Format = 1
	prefix = "fray-"
	// maxBytes only stops an endless stream. The largest grids write far less.
	maxBytes = 1 << 30
)

// Header begins a file.
type Header struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

// HeaderOf returns the header of what a command writes.
func HeaderOf(command string) Header { return Header{Kind: prefix + command, Format: Format} }

// Command returns the command that wrote a file.
func (h Header) Command() string { return strings.TrimPrefix(h.Kind, prefix) }

// Sealed ends a file. It is the only part that is read back.
type Sealed struct {
	Result   json.RawMessage `json:"result"`
	Checksum string          `json:"checksum"`
}

// Seal returns a result with its checksum.
func Seal(result any) (Sealed, error) {
	data, err := json.Marshal(result)
	return Sealed{Result: data, Checksum: fmt.Sprintf("%x", sha256.Sum256(data))}, err
}

// Write writes a file that has nothing but a result.
func Write(w io.Writer, command string, result any) error {
	sealed, err := Seal(result)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(File{Header: HeaderOf(command), Sealed: sealed})
}

// File is a file that has been read.
type File struct {
	Header
	Sealed
	Text []byte `json:"-"`
}

// Read reads a file of any kind. The command is the one that the caller expects, for messages.
func Read(r io.Reader, command string) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes))
	if err != nil {
		return nil, err
	}
	data, _ = document.ToUTF8(data) // Windows PowerShell's > writes UTF-16.
	file := &File{Text: data}
	err = json.Unmarshal(data, file)
	switch ours := strings.HasPrefix(file.Kind, prefix); {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("it is empty, as the output of a sweep that didn't finish is")
	case ours && file.Format > Format:
		return nil, fmt.Errorf("it has %s format %d, and this version reads up to %d", file.Command(), file.Format, Format)
	case err != nil && bytes.TrimSpace(data)[0] == '{':
		return nil, fmt.Errorf("it is cut short, or isn't the output of %s --output json: %w", command, err)
	case err != nil, !ours, file.Format != Format:
		return nil, fmt.Errorf("it isn't the output of %s --output json", command)
	}
	return file, nil
}

// Open decodes the result of a command, and holds it to a check. It sums the result as Seal lays it out,
// so a file may be indented or have its keys sorted.
func Open[T any](file *File, command string, check func(*T) error) (*T, error) {
	if file.Command() != command {
		return nil, fmt.Errorf("it isn't the output of %s --output json, but of %s", command, file.Command())
	}
	result := new(T)
	if err := json.Unmarshal(file.Result, result); err != nil {
		return nil, fmt.Errorf("it is corrupt: %w", err)
	}
	if sealed, err := Seal(result); err != nil || sealed.Checksum != file.Checksum {
		return nil, errors.New("it is corrupt: its checksum doesn't match its counts")
	}
	if err := check(result); err != nil {
		return nil, fmt.Errorf("it is corrupt: %w", err)
	}
	return result, nil
}
