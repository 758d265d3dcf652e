package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Label returns what messages call an argument.
func Label(argument string) string {
	if argument == "-" {
		return "<stdin>"
	}
	return argument
}

// Read gives a path, or standard input for "-", to a decoder, which must use it all. Any error names the argument.
func Read[T any](argument string, stdin io.Reader, decode func(io.Reader) (T, error)) (T, error) {
	if argument == "-" {
		value, err := whole(stdin, decode)
		return value, named(argument, err)
	}
	file, err := os.Open(argument)
	if err != nil {
		var none T
		return none, named(argument, err)
	}
	defer file.Close()
	value, err := whole(file, decode)
	return value, named(argument, err)
}

func whole[T any](r io.Reader, decode func(io.Reader) (T, error)) (T, error) {
	value, err := decode(r)
	if err != nil {
		return value, err
	}
	if extra, _ := io.CopyN(io.Discard, r, 1); extra > 0 {
		return value, errors.New("the file is corrupt: there is more after its end")
	}
	return value, nil
}

// ReadAll reads a path, or standard input for "-", up to the limit on a content file's size.
func ReadAll(argument string, stdin io.Reader) ([]byte, error) {
	return Read(argument, stdin, func(r io.Reader) ([]byte, error) {
		text, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
		if len(text) > maxBytes {
			return nil, fmt.Errorf("the file is over the limit of %d MiB", maxBytes>>20)
		}
		return text, err
	})
}

func named(argument string, err error) error {
	if err == nil {
		return nil
	}
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		err = pathError.Err // it would name the path again
	}
	return fmt.Errorf("%s: %w", Label(argument), err)
}
