package include

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/fraysim/fray/internal/load/document"
)

// system is where files come from.
type system interface {
	open(name string) (fs.File, error)
	regular(name string) error // Opening a pipe or a device could wait for ever.
	beside(from, name string) string
	identity(name string) string // the same for every name of one file
	siblings(name string) (base string, entries []fs.DirEntry)
}

var (
	errTooLarge   = errors.New(document.TooLarge)
	errNotRegular = errors.New("it is not a regular file")
	errFolder     = errors.New("it is a folder, not a file")
	errOutside    = errors.New("it is outside the file system")
)

func readAll(files system, name string, most int) ([]byte, error) {
	file, err := files.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errFolder
	} else if err == nil && info.Size() > int64(most) {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(most)+1))
	if len(data) > most {
		return nil, errTooLarge
	}
	return data, err
}

func checkRegular(info fs.FileInfo, err error) error {
	if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return errNotRegular
	}
	return err
}

type virtual struct{ files fs.FS }

func (v virtual) open(name string) (fs.File, error) { return v.files.Open(path.Clean(name)) }
func (virtual) identity(name string) string         { return path.Clean(name) }

func (virtual) beside(from, name string) string {
	if path.IsAbs(name) {
		return name
	}
	return path.Join(path.Dir(from), name)
}

func (v virtual) regular(name string) error {
	if !fs.ValidPath(name) {
		return errOutside
	}
	return checkRegular(fs.Stat(v.files, name))
}

func (v virtual) siblings(name string) (string, []fs.DirEntry) {
	entries, _ := fs.ReadDir(v.files, path.Dir(name)) // They only serve a suggestion.
	return path.Base(name), entries
}

type native struct{}

func (native) open(name string) (fs.File, error) { return os.Open(name) }
func (native) regular(name string) error         { return checkRegular(os.Stat(name)) }

func (native) beside(from, name string) string {
	if name = filepath.FromSlash(name); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(from), name)
}

func (native) identity(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	return name
}

func (native) siblings(name string) (string, []fs.DirEntry) {
	entries, _ := os.ReadDir(filepath.Dir(name)) // They only serve a suggestion.
	return filepath.Base(name), entries
}
