package document

import (
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/rules/limit"
)

// Source is the text that nodes were read from.
type Source struct {
	Name     string
	Size     int  // in bytes, once aliases are expanded
	BuiltIn  bool // the user can't edit it, so errors point elsewhere if they can
	Override bool // it has no lines to point at
	Text     string

	index  sync.Once
	starts []int32
}

// Problem is a mistake and its place.
type Problem struct {
	File         string
	Line, Column int
	Field        string
	Cause        string
	Source       string
}

// Line returns a line of the text, counted from 1, or "" if there is none.
func (s *Source) Line(number int) string {
	s.index.Do(func() {
		s.starts = append(make([]int32, 0, strings.Count(s.Text, "\n")+2), 0)
		for offset := range len(s.Text) {
			if s.Text[offset] == '\n' {
				s.starts = append(s.starts, int32(offset+1))
			}
		}
		s.starts = append(s.starts, int32(len(s.Text)+1))
	})
	if number < 1 || number >= len(s.starts) {
		return ""
	}
	return s.Text[s.starts[number-1] : s.starts[number]-1]
}

// excerpt returns a line, or the part of a long one that is around a column.
func (s *Source) excerpt(number, column int) string {
	const width, countable = 200, 1 << 16
	line := strings.TrimRight(s.Line(number), " \t")
	if len(line) <= width {
		return strings.Clone(strings.ToValidUTF8(line, string(utf8.RuneError)))
	}
	start := min(max(column-width/4, 0), len(line))
	if start < countable { // Further along, bytes stand in for characters, to stay linear.
		start = len(fmt.Sprintf("%.*s", start, line))
	}
	end := min(start+width, len(line))
	part := strings.ToValidUTF8(line[start:end], "")
	if start > 0 {
		part = "…" + part
	}
	if end < len(line) {
		part += "…"
	}
	return part
}

func (s *Source) problem(line, column int, cause string) Problem {
	if s.Override {
		return Problem{Cause: cause}
	}
	return Problem{File: s.Name, Line: line, Column: column, Cause: cause, Source: s.excerpt(line, column)}
}

func (s *Source) problemAt(offset int, cause string) *Problem {
	before := s.Text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	problem := s.problem(strings.Count(before, "\n")+1, column, cause)
	return &problem
}

// Problem returns a mistake at a node.
func (n *Node) Problem(field, cause string) Problem {
	problem := Problem{Cause: cause}
	if n != nil && n.Source != nil {
		problem = n.Source.problem(int(n.Line), int(n.Column), cause)
	}
	problem.Field = field
	return problem
}

// The causes of passing a limit.
var (
	TooLarge = fmt.Sprintf("the content is larger than the limit of %d MiB", limit.FileBytes>>20)
	TooDeep  = fmt.Sprintf("nested deeper than the limit of %d levels", limit.Depth)
)

// Read parses a file of YAML or JSON. An empty one gives a null node.
func Read(name string, data []byte) (*Node, *Problem) {
	return (&Source{Name: name}).read(data)
}

// ReadValue is Read for a value that is in no file.
func ReadValue(text string) (*Node, *Problem) { return (&Source{Override: true}).read([]byte(text)) }

func (s *Source) read(data []byte) (*Node, *Problem) {
	if s.Size = len(data); s.Size > limit.FileBytes {
		return nil, &Problem{File: s.Name, Cause: TooLarge}
	}
	if problem := s.decode(data); problem != nil {
		return nil, problem
	}
	reader := newJSONReader(s)
	reader.skipSpace()
	if reader.peek() != '{' {
		return s.parseYAML()
	}
	reader.offset++
	reader.skipSpace()
	quotesKeys := reader.peek() == '"'
	root, problem := s.ParseJSON()
	if problem == nil || problem.Cause == TooDeep {
		return root, problem
	}
	// A YAML flow mapping also starts with a brace.
	root, yamlProblem := s.parseYAML()
	if yamlProblem != nil && quotesKeys {
		return nil, problem
	}
	return root, yamlProblem
}
