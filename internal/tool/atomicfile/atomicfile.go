// Package atomicfile writes files that are either whole or untouched, whatever stops the program.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Check reports whether [Write] could write a path, and leaves nothing behind. Call it before long work.
func Check(path string) error {
	target, existing, err := resolve(path)
	if err != nil || isDevice(existing) {
		return named(path, err)
	}
	file, err := temporary(target)
	if err != nil {
		return named(path, err)
	}
	return named(path, errors.Join(file.Close(), os.Remove(file.Name())))
}

// Write replaces a file with what fill writes, or on any error leaves it as it was. It keeps the
// file's permissions, and follows symbolic links. A device or a pipe is written directly.
func Write(path string, fill func(io.Writer) error) error {
	target, existing, err := resolve(path)
	switch {
	case err != nil:
		return named(path, err)
	case isDevice(existing):
		return named(path, writeDevice(path, fill))
	default:
		return named(path, replace(target, existing, fill))
	}
}

// resolve returns the file that a path leads to, and its details if it exists.
func resolve(path string) (string, fs.FileInfo, error) {
	existing, err := os.Stat(path)
	switch {
	case path == "":
		return "", nil, errors.New("the path is empty")
	case errors.Is(err, fs.ErrNotExist):
		return path, nil, nil
	case err != nil:
		return "", nil, err
	case existing.IsDir():
		return "", nil, errors.New("it is a directory")
	case isDevice(existing):
		return path, existing, nil
	case existing.Mode().Perm()&0o222 == 0:
		return "", nil, errors.New("it is read-only")
	}
	target, err := filepath.EvalSymlinks(path)
	return target, existing, err
}

func isDevice(info fs.FileInfo) bool { return info != nil && !info.Mode().IsRegular() }

// temporary creates a file beside the target, since a rename can't cross file systems. Unlike
// os.CreateTemp, it leaves the permissions to the umask.
func temporary(target string) (*os.File, error) {
	directory, _ := filepath.Split(target)
	name := fmt.Sprintf("%s.fray-%016x.tmp", directory, rand.Uint64())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func replace(target string, existing fs.FileInfo, fill func(io.Writer) error) error {
	file, err := temporary(target)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if existing != nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no permissions
	}
	if err := buffered(file, fill); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), target)
}

func writeDevice(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, fill), file.Close())
}

func buffered(file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// named puts the user's path in an error, in place of the temporary one.
func named(path string, err error) error {
	var pathError *fs.PathError
	var linkError *os.LinkError
	switch {
	case err == nil:
		return nil
	case errors.As(err, &pathError):
		err = pathError.Err
	case errors.As(err, &linkError):
		err = linkError.Err
	}
	return fmt.Errorf("can't write %s: %w", path, err)
}
