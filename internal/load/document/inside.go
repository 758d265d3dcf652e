package document

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// opening matches what a file has between a scalar's position and its text: an anchor or tag, then a quote or a block's header.
var opening = regexp.MustCompile(`^(?:[&!]\S*\s+)*(?:(["'])|[|>].*)?`)

// Inside returns a node at the place in the file of a byte of a scalar's text, or the scalar if that can't be told.
// Quotes, folding and indentation change only spaces and escapes, so it matches all else, letter by letter.
func (n *Node) Inside(offset int) *Node {
	const countable = 1 << 16 // Many mistakes far along one line would take long to place.
	if !n.Is(Scalar) || n.Source == nil || n.Column > countable || offset > len(n.Text) || n.Source.Line(int(n.Line)) == "" {
		return n
	}
	file := n.Source.Text[n.Source.starts[n.Line-1]:]
	rest := file
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	start := opening.FindStringSubmatch(rest)
	rest = rest[len(start[0]):]
	for place, wanted := range n.Text {
		if unicode.IsSpace(wanted) && place < offset {
			continue
		} else if unicode.IsSpace(wanted) {
			break
		}
		letter, after := unescape(rest, start[1])
		for ; unicode.IsSpace(letter); letter, after = unescape(rest, start[1]) {
			rest = after
		}
		if letter != wanted || rest == "" {
			return n
		} else if place >= offset {
			break
		}
		rest = after
	}
	before, inside := file[:len(file)-len(rest)], n.Saying(n.Text[offset:])
	inside.Line += int32(strings.Count(before, "\n"))
	inside.Column = int32(utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1)
	return inside
}

// unescape reads one letter of a scalar that is written in a kind of quote, or in none.
func unescape(text, quote string) (letter rune, rest string) {
	switch {
	case quote == "'" && strings.HasPrefix(text, "''"):
		return '\'', text[2:]
	case quote == `"` && strings.HasPrefix(text, `\`):
		if letter, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
			return letter, rest
		}
		text = text[1:] // as before a slash or the end of a line
	}
	letter, size := utf8.DecodeRuneInString(text)
	return letter, text[size:]
}
