// Package source opens the FILE argument of a command: a path, "-" for standard input, or the name
// of a stock scenario.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/include"
	"github.com/fraysim/fray/internal/store/envelope"
)

const (
	stockSuffix = ".yaml"
	// maxBytes is the limit on a file's size in docs/formats.md.
	maxBytes = 64 << 20
)

// Source is a scenario that can be loaded any number of times, from any goroutine.
type Source struct {
	name string
	path string
	text []byte // if it has no path, or is frozen
	load func(options ...content.Option) (*content.Set, error)
}

// Open finds what an argument names. A file wins over a stock scenario of the same name.
func Open(argument string, stdin io.Reader) (*Source, error) {
	if argument == "-" {
		return inMemory(argument, stdin)
	}
	info, err := os.Stat(argument)
	switch {
	case err == nil && info.Mode().IsRegular():
		return &Source{name: argument, path: argument, load: func(options ...content.Option) (*content.Set, error) {
			set, err := content.LoadFile(argument, options...)
			if err != nil {
				err = cmp.Or(mistaken(argument), err)
			}
			return set, err
		}}, nil
	case err == nil && !info.IsDir():
		return inMemory(argument, stdin) // a pipe can be read only once
	case slices.Contains(StockNames(), strings.ToLower(argument)):
		return Stock(strings.ToLower(argument)), nil
	case err == nil:
		return nil, fmt.Errorf("%s: is a directory", argument)
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing(argument)
	default:
		return nil, named(argument, err)
	}
}

// missing returns the error for an argument that names nothing. A suffix is easily left off, or added to a stock name.
func missing(argument string) error {
	for _, suffix := range []string{".yaml", ".yml", ".json"} {
		if _, err := os.Stat(argument + suffix); err == nil {
			return fmt.Errorf("%s: no such file; did you mean %[1]s%s?", argument, suffix)
		}
	}
	if name := strings.TrimSuffix(argument, stockSuffix); slices.Contains(StockNames(), name) {
		return fmt.Errorf("%s: no such file; did you mean the stock scenario %s?", argument, name)
	}
	return fmt.Errorf("%s: no such file, and not a stock scenario (%s)", argument, strings.Join(StockNames(), ", "))
}

// mistaken returns an error that names the right command, if a file is a snapshot or a replay.
func mistaken(path string) error {
	for command, kind := range map[string]envelope.Kind{"resume": envelope.Snapshot, "replay": envelope.Replay} {
		if _, err := Read(path, nil, func(r io.Reader) ([]byte, error) { return envelope.Read(r, kind) }); err == nil {
			return fmt.Errorf("%s: this is not a scenario; play it with 'sandbox %s'", path, command)
		}
	}
	return nil
}

// Stock returns the stock scenario with one of the [StockNames].
func Stock(name string) *Source {
	text, _ := fs.ReadFile(content.StockScenarios(), name+stockSuffix) // Load reports a wrong name.
	return &Source{name: name, text: text, load: func(options ...content.Option) (*content.Set, error) {
		return content.Load(content.StockScenarios(), name+stockSuffix, options...)
	}}
}

// StockNames returns the names of the stock scenarios, alphabetically.
func StockNames() []string {
	names, _ := fs.Glob(content.StockScenarios(), "*"+stockSuffix) // only a bad pattern fails
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, stockSuffix)
	}
	return names
}

func inMemory(argument string, stdin io.Reader) (*Source, error) {
	text, err := ReadAll(argument, stdin)
	if err != nil {
		return nil, err
	}
	return &Source{name: argument, text: text, load: func(options ...content.Option) (*content.Set, error) {
		return content.Parse(Label(argument), text, options...)
	}}, nil
}

// Name returns the argument that opens this source.
func (s *Source) Name() string { return s.name }

// Path returns the file that it is read from, or "" for a stock scenario or a pipe.
func (s *Source) Path() string { return s.path }

// Frozen returns a source that has read its files once and for all, for long work that loads them often.
func (s *Source) Frozen() *Source {
	if s.path == "" || mistaken(s.path) != nil {
		return s
	}
	read := include.Frozen(include.FromPath(s.path))
	frozen := &Source{name: s.name, path: s.path, load: func(options ...content.Option) (*content.Set, error) {
		return content.Load(read, s.path, options...)
	}}
	if len(read.Files) == 1 && len(read.Layers) == 1 && read.Layers[0].Source != nil {
		frozen.text = []byte(read.Layers[0].Source.Text)
	}
	return frozen
}

// Text returns the scenario as it was written. It is nil for a file that isn't frozen, or that includes others.
func (s *Source) Text() []byte { return s.text }

// Load loads the content. A file is read afresh each time.
func (s *Source) Load(options ...content.Option) (*content.Set, error) { return s.load(options...) }
