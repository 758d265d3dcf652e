package story

import (
	"fmt"
	"slices"
	"strings"
)

const (
	labelWidth = 9
	// unbroken is a space that [Wrap] doesn't break at. No user's text has it, once made safe.
	unbroken = "\x00"
)

// passage is what happened from one tick to another.
type passage struct {
	first, last int
	lines       []string
	// A passage of nothing but walking keeps its moves, so that the next such can join it.
	moves *moves
}

// log lays out passages under their ticks. It holds the last one back, in case the next is more of the same.
type log struct {
	held   passage
	headed bool
}

// add takes one tick's passage, and returns any text that is now settled.
func (l *log) add(next passage) string {
	switch {
	case len(next.lines) == 0:
		return ""
	case l.held.moves != nil && next.moves != nil:
		l.held.moves.join(next.moves)
		l.held.lines = l.held.moves.lines()
	case next.first != l.held.last+1 || !slices.Equal(next.lines, l.held.lines):
		text := l.finish()
		l.held = next
		return text
	}
	l.held.last = next.last
	return ""
}

// finish returns the passage that was held back.
func (l *log) finish() string {
	if len(l.held.lines) == 0 {
		return ""
	}
	var text strings.Builder
	if !l.headed {
		l.headed = true
		fmt.Fprintf(&text, "%*s\n", labelWidth-2, "tick")
	}
	label := fmt.Sprint(l.held.first)
	if l.held.last > l.held.first {
		label += fmt.Sprint("-", l.held.last)
	}
	for _, line := range l.held.lines {
		fmt.Fprintf(&text, "%*s  %s\n", labelWidth-2, label, Wrap(line, labelWidth+2))
		label = ""
	}
	l.held = passage{}
	return text.String()
}

// Wrap breaks text that starts near a column so that it fits the page, and indents its later lines to that column.
func Wrap(text string, column int) string {
	var out strings.Builder
	used := column
	for i, word := range strings.Split(text, " ") {
		word = strings.ReplaceAll(word, unbroken, " ")
		switch {
		case i == 0:
		case used+1+width(word) > pageWidth:
			out.WriteString("\n" + strings.Repeat(" ", column))
			used = column
		default:
			out.WriteByte(' ')
			used++
		}
		out.WriteString(word)
		used += width(word)
	}
	return out.String()
}
