// Package terminal prints for people: text that can't drive their terminal, tables and progress.
package terminal

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe returns a user's text as one line, with whatever could drive a terminal spelled out, as in \x1b.
func Safe(text string) string { return escape(text, "") }

// SafeLines is [Safe] for a message, whose line breaks and tabs it keeps.
func SafeLines(text string) string { return escape(text, "\n\t") }

func escape(text, kept string) string {
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case drives(r) && !strings.ContainsRune(kept, r):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}

// drives reports whether a character moves the cursor, starts a sequence or reorders the line.
func drives(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Number writes a whole number with commas, as in 10,000.
func Number[T int | int64](number T) string {
	digits := strconv.FormatInt(int64(number), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number and a noun that takes an s, as in "1 tick" or "1,200 ticks".
func Count(number int, noun string) string {
	if number != 1 {
		noun += "s"
	}
	return Number(number) + " " + noun
}
