package include

import (
	"bytes"
	"io/fs"
	"path/filepath"
)

// Through is files that are named as the operating system names them, and read by a function: from an
// editor's unsaved text, say. Unlike in any other [fs.FS], a name may be absolute or lead out of Directory.
type Through struct {
	Directory string // where relative names start
	Read      func(name string) ([]byte, error)
}

// Open returns what Read gives for a name.
func (t Through) Open(name string) (fs.File, error) {
	data, err := t.Read(name)
	return memoryFile{bytes.NewReader(data)}, err
}

func (t Through) open(name string) (fs.File, error)     { return t.Open(name) }
func (Through) regular(string) error                    { return nil }
func (Through) beside(from, name string) string         { return native{}.beside(from, name) }
func (Through) siblings(string) (string, []fs.DirEntry) { return "", nil }

func (t Through) identity(name string) string { return native{}.identity(t.Path(name)) }

// Path returns where the file of a name is.
func (t Through) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(t.Directory, name)
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (memoryFile) Close() error               { return nil }
