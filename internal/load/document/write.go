package document

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fraysim/fray/internal/load/numeral"
)

// AppendJSON appends a tree as compact JSON, escaped as encoding/json would escape it.
func (n *Node) AppendJSON(out []byte) []byte {
	switch n.Kind {
	case Null:
		return append(out, "null"...)
	case Scalar:
		if word, ok := n.word(); ok {
			return append(out, word...)
		}
		return appendJSONText(out, n.Text)
	case List:
		out = append(out, '[')
		for index, item := range n.Items {
			out = item.AppendJSON(separate(out, index, ","))
		}
		return append(out, ']')
	default:
		out = append(out, '{')
		for index := 0; index < len(n.Items); index += 2 {
			out = append(appendJSONText(separate(out, index, ","), n.Items[index].Text), ':')
			out = n.Items[index+1].AppendJSON(out)
		}
		return append(out, '}')
	}
}

func separate(out []byte, index int, separator string) []byte {
	if index > 0 {
		return append(out, separator...)
	}
	return out
}

// word returns a scalar that is a number or a boolean.
func (n *Node) word() (string, bool) {
	switch {
	case n.Quoted:
		return "", false
	case n.Text == "true" || n.Text == "True" || n.Text == "TRUE":
		return "true", true
	case n.Text == "false" || n.Text == "False" || n.Text == "FALSE":
		return "false", true
	}
	return numeral.JSON(n.Text)
}

func appendJSONText(out []byte, text string) []byte {
	if !strings.ContainsFunc(text, func(letter rune) bool { return !isWordLetter(letter) }) {
		return append(append(append(out, '"'), text...), '"')
	}
	quoted, _ := json.Marshal(text) // A string always marshals.
	return append(out, quoted...)
}

func isWordLetter(letter rune) bool {
	return unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '_' || letter == '-' || letter == ' '
}

const (
	lineWidth  = 120
	longestKey = 1000 // YAML needs a ? before a key of 1,024 characters.
)

// YAML writes a mapping as a tidy file: what fits on a line stays on one, and sections stand apart.
func (n *Node) YAML() []byte {
	var out []byte
	wasLong := false
	for key, value := range n.Pairs() {
		section := appendPair(nil, key, value, 0)
		isLong := slices.Index(section, '\n') < len(section)-1
		if len(out) > 0 && (isLong || wasLong) {
			out = append(out, '\n')
		}
		out, wasLong = append(out, section...), isLong
	}
	return out
}

// Flow writes a value as YAML on one line.
func (n *Node) Flow() string {
	line, _ := n.appendLine(nil, math.MaxInt)
	return string(line)
}

func appendPair(out []byte, key, value *Node, indent int) []byte {
	start := len(out)
	if len(key.Text) > longestKey/10 && len(appendYAMLText(nil, key.Text)) > longestKey {
		out = appendYAMLText(append(out, "? "...), key.Text)
		out = append(append(out, '\n'), strings.Repeat(" ", indent)...)
	} else {
		out = appendYAMLText(out, key.Text)
	}
	out = append(out, ':')
	if value.isDrawing() {
		return appendDrawing(out, value.Text, indent+2)
	}
	// The entries of a section get a line each, however short they are.
	isSection := indent == 0 && slices.ContainsFunc(value.Items, func(item *Node) bool { return item.Kind == Mapping })
	if line, fits := value.appendLine(append(out, ' '), start-indent+lineWidth); fits && !isSection {
		return append(line, '\n')
	}
	return value.appendBlock(append(append(out, '\n'), strings.Repeat(" ", indent+2)...), indent+2)
}

// appendLine appends a value in flow style, and reports whether it ends by a given length or can't be split.
func (n *Node) appendLine(out []byte, end int) ([]byte, bool) {
	if n.Kind == Null {
		return append(out, "null"...), true
	}
	if n.Kind == Scalar {
		if word, ok := n.word(); ok {
			return append(out, word...), true
		}
		return appendYAMLText(out, n.Text), true
	}
	brackets := "[]"
	if n.Kind == Mapping {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for index, item := range n.Items {
		fits := true
		switch {
		case n.Kind == List:
			out, fits = item.appendLine(separate(out, index, ", "), end)
		case index%2 == 0:
			out = appendYAMLText(separate(out, index, ", "), item.Text)
		default:
			out, fits = item.appendLine(append(out, ": "...), end)
		}
		if !fits || len(out) >= end || item.isDrawing() {
			return out, false
		}
	}
	return append(out, brackets[1]), true
}

// appendBlock appends a list or a mapping with an item on each line. The first line is already indented.
func (n *Node) appendBlock(out []byte, indent int) []byte {
	margin := strings.Repeat(" ", indent)
	for index, item := range n.Items {
		if n.Kind == Mapping {
			if index%2 == 0 {
				out = appendPair(separate(out, index, margin), item, n.Items[index+1], indent)
			}
			continue
		}
		out = append(separate(out, index, margin), "- "...)
		out = appendItem(out, item, indent+2)
	}
	return out
}

func appendItem(out []byte, item *Node, indent int) []byte {
	if line, fits := item.appendLine(out, len(out)-indent+lineWidth); fits {
		return append(line, '\n')
	}
	return item.appendBlock(out, indent)
}

// isDrawing reports whether text is whole rows of a board's map, which a block keeps exactly.
func (n *Node) isDrawing() bool {
	return n.Kind == Scalar && strings.Trim(n.Text, "#. \n") == "" &&
		(strings.HasSuffix(n.Text, ".\n") || strings.HasSuffix(n.Text, "#\n")) && !strings.Contains(n.Text, " \n")
}

func appendDrawing(out []byte, text string, indent int) []byte {
	out = append(out, " |2\n"...)
	for _, row := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		out = append(append(append(out, strings.Repeat(" ", indent)...), row...), '\n')
	}
	return out
}

// appendYAMLText quotes all but words that every YAML reader takes for text.
func appendYAMLText(out []byte, text string) []byte {
	plain := text != "" && !strings.HasSuffix(text, " ")
	for offset, letter := range text {
		plain = plain && isWordLetter(letter) && (offset > 0 || unicode.IsLetter(letter))
	}
	if plain && len(text) <= len("false") {
		plain = !slices.Contains([]string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(text))
	}
	if plain {
		return append(out, text...)
	}
	return strconv.AppendQuote(out, text) // YAML has all of Go's escapes.
}
