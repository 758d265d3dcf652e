// Package include reads a content file, and those that it includes, as layers.
package include

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Result is the files that were read.
type Result struct {
	Layers     []*document.Node // mappings, bottom first, without their include keys
	Files      []string         // the first file, then the others as they were met
	Problems   []document.Problem
	Incomplete bool // some file couldn't be read
}

// FromText reads text that can't include files.
func FromText(name string, text []byte) Result {
	reader := &reader{}
	reader.Files = []string{name}
	reader.parse(name, text)
	return reader.Result
}

// Frozen stands for a file system from which a file has been read already. It gives the same layers ever
// after, whatever becomes of the files.
type Frozen Result

// Open finds nothing, since [FromFS] needn't look.
func (Frozen) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// FromFS reads a file of a file system.
func FromFS(files fs.FS, name string) Result {
	if read, frozen := files.(Frozen); frozen {
		read.Layers, read.Problems = slices.Clone(read.Layers), slices.Clone(read.Problems)
		return Result(read)
	}
	if files == nil {
		return Result{Problems: []document.Problem{{File: name, Cause: "there is no file system to read from"}}, Incomplete: true}
	}
	if through, isThrough := files.(Through); isThrough {
		return from(through, name)
	}
	return from(virtual{files}, name)
}

// FromPath reads a file of the operating system.
func FromPath(path string) Result { return from(native{}, path) }

func from(files system, name string) Result {
	reader := &reader{system: files, seen: map[string]bool{}}
	if err := reader.read(name); err != nil {
		reader.stop(document.Problem{File: name, Cause: reason(err)})
	}
	return reader.Result
}

type reader struct {
	Result
	system system
	seen   map[string]bool
	open   []string // the chain of files being read
	size   int
	halted bool // a limit was passed
}

func (r *reader) stop(problem document.Problem) {
	r.Problems, r.Incomplete = append(r.Problems, problem), true
	r.halted = r.halted || len(r.Problems) >= 100
}

func reason(err error) string {
	var pathError *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "no such file"
	case errors.As(err, &pathError):
		return pathError.Err.Error()
	}
	return err.Error()
}

func (r *reader) read(name string) error {
	data, err := readAll(r.system, name, limit.FileBytes-r.size)
	if err != nil {
		r.halted = r.halted || errors.Is(err, errTooLarge)
		return err
	}
	r.Files, r.seen[r.system.identity(name)] = append(r.Files, name), true
	r.open = append(r.open, name)
	r.parse(name, data)
	r.open = r.open[:len(r.open)-1]
	return nil
}

func (r *reader) parse(name string, data []byte) {
	root, problem := document.Read(name, data)
	switch {
	case problem != nil:
		r.size += len(data)
		r.stop(*problem)
		return
	case root.Absent():
		root = root.Holding(document.Mapping)
	case root.Kind != document.Mapping:
		r.stop(root.Problem("", "expected keys and values, such as characters: […], not "+root.Describe()))
		return
	}
	if r.size += root.Source.Size; r.size > limit.FileBytes {
		r.stop(root.Problem("", document.TooLarge))
		r.halted = true
	}
	includes := root.Get("include")
	root = root.Without("include").Without("$schema")
	if again := root.Find("include", spelling.Keyword); again >= 0 {
		r.stop(root.Items[again].Problem("include", `duplicate key "include"; list the files under one`))
	}
	if includes.Is(document.List) {
		for _, item := range includes.Items {
			r.include(name, item)
		}
	} else if !includes.Absent() {
		r.include(name, includes)
	}
	r.Layers = append(r.Layers, root)
}

func (r *reader) include(from string, item *document.Node) {
	if r.halted {
		return
	}
	if cause := r.follow(from, item); cause != "" {
		r.stop(item.Problem("include", cause))
	}
}

// follow returns why a file can't be included, or "".
func (r *reader) follow(from string, item *document.Node) string {
	if item.Kind != document.Scalar || item.Text == "" {
		return "expected the name of a file, not " + item.Describe()
	}
	if r.system == nil {
		return "text that isn't read from a file can't include one"
	}
	name := r.system.beside(from, strings.ReplaceAll(item.Text, `\`, "/"))
	if identity := r.system.identity(name); r.seen[identity] {
		if start := slices.IndexFunc(r.open, func(open string) bool { return r.system.identity(open) == identity }); start >= 0 {
			return "include cycle: " + strings.Join(r.open[start:], " includes ") + " includes " + name
		}
		return "" // A second reading would undo what later files changed, and place its characters twice.
	}
	if len(r.open) > limit.Depth {
		r.halted = true
		return fmt.Sprintf("includes are nested deeper than the limit of %d", limit.Depth)
	}
	err := r.system.regular(name)
	if err == nil {
		err = r.read(name)
	}
	if err != nil {
		return "can't read " + spelling.Quote(item.Text) + ": " + reason(err) + r.hint(name, err)
	}
	return ""
}

func (r *reader) hint(name string, err error) string {
	if !errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	base, entries := r.system.siblings(name)
	names := make([]string, len(entries))
	for index, entry := range entries {
		names[index] = entry.Name()
	}
	return spelling.Suggest(base, names)
}
