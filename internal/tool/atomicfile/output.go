package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
)

// Kind is a kind of file that a command writes.
type Kind struct {
	Name    string               // as in "a snapshot"
	Matches func(io.Reader) bool // nil if the user edits such files, so that none may be replaced
}

// KindByStart returns the kind of the files whose first 64 KiB match a regular expression.
func KindByStart(name, pattern string) Kind {
	return Kind{Name: name, Matches: func(r io.Reader) bool {
		start, err := io.ReadAll(io.LimitReader(r, 64<<10))
		return err == nil && regexp.MustCompile(pattern).Match(start)
	}}
}

// Output is a file that a command writes. Unless forced, it replaces only an empty file or one of its own kind.
type Output struct {
	Path  string
	Kind  Kind
	Force bool
}

// Check reports whether the output could be written. Call it before long work.
func (o Output) Check() error {
	if err := Check(o.Path); err != nil {
		return err
	}
	return named(o.Path, o.checkKind())
}

// Write is [Write], if the file that is there by now may be replaced.
func (o Output) Write(fill func(io.Writer) error) error {
	if err := o.checkKind(); err != nil {
		return named(o.Path, err)
	}
	return Write(o.Path, fill)
}

func (o Output) checkKind() error {
	_, existing, err := resolve(o.Path)
	if err != nil || o.Force || existing == nil || isDevice(existing) || existing.Size() == 0 {
		return err
	}
	const advice = "give another path, or --force to replace it"
	if o.Kind.Matches == nil {
		return errors.New("it exists already; " + advice)
	}
	file, err := os.Open(o.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	if !o.Kind.Matches(file) {
		return fmt.Errorf("it exists, and isn't %s; %s", o.Kind.Name, advice)
	}
	return nil
}
