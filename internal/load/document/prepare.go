package document

import (
	"regexp"
	"strings"
)

var drawingHeader = regexp.MustCompile(`(?i)^( *map *: +\|)([-+]?(\s+#.*|\s*))$`)

// wideSpaces come with text pasted from a web page, or typed through an input method. YAML takes them for letters.
const wideSpaces = "\u00a0\u202f\u3000"

// unquoted finds each line up to its first quote.
var unquoted = regexp.MustCompile(`(?m)^[^"'\n]+`)

// narrow makes plain spaces of the wide ones that indent a line or follow punctuation.
func narrow(line string) string {
	isSyntax := true
	return strings.Map(func(letter rune) rune {
		if isSyntax && strings.ContainsRune(wideSpaces, letter) {
			letter = ' '
		}
		isSyntax = strings.ContainsRune(" :,-[]{}", letter)
		return letter
	}, line)
}

// prepare mends what people write and the YAML parser refuses or misreads. Every node keeps its position.
func prepare(text string) string {
	if strings.ContainsAny(text, wideSpaces) {
		text = unquoted.ReplaceAllStringFunc(text, narrow)
	}
	if !strings.ContainsAny(text, "|\t") && !strings.Contains(text, "%YAML") {
		return text
	}
	var mended strings.Builder
	mended.Grow(len(text))
	for more := true; more; {
		var line string
		line, text, more = strings.Cut(text, "\n")
		mended.WriteString(prepareLine(line, text))
		if more {
			mended.WriteByte('\n')
		}
	}
	return mended.String()
}

func prepareLine(line, rest string) string {
	switch content := strings.TrimLeft(line, " \t"); {
	case content == "":
		return ""
	case content[0] == '#': // A tab before a comment indents nothing.
		return strings.ReplaceAll(line[:len(line)-len(content)], "\t", " ") + content
	case strings.HasPrefix(line, "%YAML 1.2"):
		return "%YAML 1.1"
	case strings.Contains(line, "|") && drawingHeader.MatchString(line) && widens(indentation(line), rest):
		return drawingHeader.ReplaceAllString(line, "${1}1${2}")
	}
	return line
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// widens reports whether a drawing has a row that starts left of its first, as a hexagon does. Unless
// the header states the indentation, YAML ends the block there, and takes a row of walls for a comment.
func widens(header int, rows string) bool {
	first := -1
	for rows != "" {
		var row string
		row, rows, _ = strings.Cut(rows, "\n")
		switch indent := indentation(row); {
		case strings.TrimSpace(row) == "":
		case indent <= header:
			return false
		case first < 0:
			first = indent
		case indent < first:
			return strings.Contains(row, ".") || strings.Trim(row, "# \t") == ""
		}
		if strings.Contains(row, "|") {
			return false // Not a drawing, and stopping here keeps nested headers linear.
		}
	}
	return false
}
