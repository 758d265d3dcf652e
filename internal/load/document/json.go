package document

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// jsonReader reads JSON, with the comments and trailing commas that editors allow. The YAML parser
// refuses some valid JSON (tabs, surrogate pairs, long keys), and encoding/json keeps no positions.
type jsonReader struct {
	source  *Source
	text    string
	offset  int
	problem *Problem
	stack   []*Node // the items of the open lists and mappings

	counted      int // the offset of line and column
	line, column int32
}

func newJSONReader(source *Source) *jsonReader {
	return &jsonReader{source: source, text: source.Text, line: 1, column: 1}
}

// ParseJSON parses the source's text as JSON alone.
func (s *Source) ParseJSON() (*Node, *Problem) {
	reader := newJSONReader(s)
	root := reader.value(0)
	if reader.skipSpace(); reader.offset < len(reader.text) {
		reader.expected("the end of the file")
	}
	if reader.problem != nil {
		return nil, reader.problem
	}
	return root, nil
}

func (r *jsonReader) peek() byte {
	if r.offset < len(r.text) {
		return r.text[r.offset]
	}
	return 0
}

func (r *jsonReader) fail(cause string) {
	if r.problem == nil {
		r.problem = r.source.problemAt(r.offset, cause)
	}
}

func (r *jsonReader) expected(what string) {
	if r.offset >= len(r.text) {
		r.offset = len(strings.TrimRight(r.text, " \t\n"))
		r.fail("expected " + what + ", but the file ends here")
		return
	}
	letter, _ := utf8.DecodeRuneInString(r.text[r.offset:])
	r.fail("expected " + what + ", not " + spelling.Quote(string(letter)))
}

func (r *jsonReader) skipSpace() {
	for {
		switch rest := r.text[r.offset:]; {
		case rest == "":
			return
		case rest[0] == ' ' || rest[0] == '\n' || rest[0] == '\t' || rest[0] == '\r':
			r.offset++
		case strings.HasPrefix(rest, "\u00a0"):
			r.offset += len("\u00a0")
		case rest[0] == '#' || strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			r.offset += len(comment)
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[2:], "*/"):
			r.offset += strings.Index(rest[2:], "*/") + 4
		default:
			return
		}
	}
}

func (r *jsonReader) node(kind Kind) *Node {
	for ; r.counted < r.offset; r.counted++ {
		if letter := r.text[r.counted]; letter == '\n' {
			r.line, r.column = r.line+1, 1
		} else if utf8.RuneStart(letter) {
			r.column++
		}
	}
	return &Node{Kind: kind, Line: r.line, Column: r.column, Source: r.source}
}

func (r *jsonReader) value(depth int) *Node {
	switch r.skipSpace(); r.peek() {
	case '{':
		return r.collection(Mapping, '}', depth+1)
	case '[':
		return r.collection(List, ']', depth+1)
	case '"':
		return r.quoted()
	default:
		return r.word()
	}
}

func (r *jsonReader) collection(kind Kind, closer byte, depth int) *Node {
	node, first := r.node(kind), len(r.stack)
	if depth > limit.Depth {
		r.fail(TooDeep)
		return node
	}
	r.offset++
	for r.skipSpace(); r.problem == nil && r.peek() != closer; r.skipSpace() {
		if kind == Mapping {
			r.key()
		}
		item := r.value(depth)
		r.stack = append(r.stack, item)
		if r.skipSpace(); r.peek() == ',' {
			r.offset++
		} else if r.peek() != closer {
			r.expected("a comma or " + string(closer))
		}
	}
	if r.problem == nil {
		r.offset++
		node.Items = slices.Clone(r.stack[first:])
	}
	r.stack = r.stack[:first]
	return node
}

func (r *jsonReader) key() {
	if r.peek() != '"' {
		r.expected("a key in double quotes")
		return
	}
	r.stack = append(r.stack, r.quoted())
	if r.skipSpace(); r.peek() != ':' {
		r.expected("a colon")
		return
	}
	r.offset++
}

func (r *jsonReader) quoted() *Node {
	node, escaped := r.node(Scalar), false
	node.Quoted = true
	end := r.offset + 1
	for ; end < len(r.text) && r.text[end] != '"' && r.text[end] != '\n'; end++ {
		if r.text[end] == '\\' {
			escaped = true
			end++
		}
	}
	if end >= len(r.text) || r.text[end] != '"' {
		r.fail("this quote is not closed on its line")
		return node
	}
	node.Text = r.text[r.offset+1 : end]
	if escaped && json.Unmarshal([]byte(r.text[r.offset:end+1]), &node.Text) != nil {
		r.fail(`this text has a bad escape; write a backslash as \\`)
	}
	r.offset = end + 1
	return node
}

func (r *jsonReader) word() *Node {
	node, rest := r.node(Scalar), r.text[r.offset:]
	if end := strings.IndexAny(rest, " \t\r\n,]}/"); end >= 0 {
		rest = rest[:end]
	}
	node.Text = rest
	if rest == "null" {
		node.Kind = Null
	} else if !isJSONWord(rest) {
		r.expected("a value")
		return node
	}
	r.offset += len(rest)
	return node
}

func isJSONWord(word string) bool {
	if word == "true" || word == "false" || word != "" && strings.Trim(word, "0123456789") == "" {
		return true
	}
	_, isNumber := numeral.JSON(word)
	return isNumber
}
