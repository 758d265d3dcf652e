package document

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A repair rewrites a line, given the text below it. It moves no node.
type repair func(line, below string) string

// repairs are for a file that the YAML parser refuses or misreads. Those that could change a block of text come
// last, and narrowing spaces can uncover more of the others.
var repairs = []repair{cleanMargin, indentMap, cleanIndentation, narrowSpaces, cleanIndentation, indentMap}

func (r repair) apply(text string) string {
	var repaired strings.Builder
	for text != "" {
		line, below, _ := strings.Cut(text, "\n")
		repaired.WriteString(r(line, below))
		repaired.WriteString(text[len(line) : len(text)-len(below)])
		text = below
	}
	return repaired.String()
}

// cleanMargin repairs what YAML 1.2 allows at the very start of a line, and the parser doesn't.
func cleanMargin(line, below string) string {
	switch {
	case strings.HasPrefix(line, "%YAML 1.2"):
		return "%YAML 1.1"
	case strings.HasPrefix(line, "\t"):
		return cleanIndentation(line, below)
	}
	return line
}

// cleanIndentation empties a blank line, and makes spaces of the tabs before a comment.
func cleanIndentation(line, _ string) string {
	content := strings.TrimLeft(line, " \t")
	if strings.HasPrefix(content, "#") {
		return strings.Repeat(" ", len(line)-len(content)) + content
	} else if content == "" {
		return ""
	}
	return line
}

// wideSpaces come with text pasted from a web page, or typed through an input method. YAML takes them for letters.
const wideSpaces = "\u00a0\u202f\u3000"

// narrowSpaces makes plain spaces of the wide ones that indent a line or follow punctuation, up to its first quote.
func narrowSpaces(line, _ string) string {
	isSyntax, quoted := true, false
	return strings.Map(func(letter rune) rune {
		if isSyntax && !quoted && strings.ContainsRune(wideSpaces, letter) {
			letter = ' '
		}
		isSyntax, quoted = strings.ContainsRune(" :,-[]{}", letter), quoted || letter == '"' || letter == '\''
		return letter
	}, line)
}

var wideSeparator = regexp.MustCompile(`(^-?|:)[` + wideSpaces + `]| [` + wideSpaces + `]+(#|$)`)

// hasWideSeparator reports whether a key, an id or a number has taken in the wide space that stood beside it.
func hasWideSeparator(node *Node) bool {
	for index, item := range node.Items {
		isText := node.Kind == Mapping && index%2 == 1 && isTextKey(node.Items[index-1])
		if !isText && hasWideSeparator(item) {
			return true
		}
	}
	return !node.Quoted && wideSeparator.MatchString(node.Text)
}

var (
	mapHeader = regexp.MustCompile(`(?i)^( *map *: +\|)([-+]?(\s+#.*|\s*))$`)
	mapRow    = regexp.MustCompile(`^ *(#[#.\t\pZ]*|(\S[\t\pZ]+)*\S[\t\pZ]*)(\n|$)`)
)

// indentMap states the indentation of a map that has a row left of its first, as a hexagon does. Otherwise
// YAML ends the block there, and takes a row that starts with a wall for a comment.
func indentMap(line, below string) string {
	if !strings.Contains(line, "|") || !mapHeader.MatchString(line) {
		return line
	}
	isRectangle := startsRectangle(below)
	for first, rows := 0, 0; below != ""; {
		var row string
		row, below, _ = strings.Cut(below, "\n")
		switch indent := indentation(row); {
		case strings.TrimSpace(row) == "":
			continue
		case indent <= indentation(line) || strings.Contains(row, "|"): // Stopping at a | keeps nested headers linear.
			return line
		case rows == 0:
			first = indent
		case indent < first:
			// A map has an odd number of rows, so one line of # under a whole map is a comment too.
			if row[indent] == '#' && !isRectangle && (!mapRow.MatchString(row) || rows%2 == 1 && !mapRow.MatchString(strings.TrimLeft(below, " \n"))) {
				return line
			}
			return mapHeader.ReplaceAllString(line, "${1}1${2}")
		}
		rows++
	}
	return line
}

// startsRectangle reports whether the second row is as wide as the first and starts left of it, as in the layout even_r.
func startsRectangle(rows string) bool {
	first, rest, _ := strings.Cut(rows, "\n")
	second, _, _ := strings.Cut(rest, "\n")
	width := func(row string) int { return utf8.RuneCountInString(strings.Join(strings.Fields(row), "")) }
	return indentation(second) < indentation(first) && width(first) == width(second)
}

// isMisread reports whether YAML took a wide space for a letter, or rows of the board's map for comments.
func isMisread(root *Node, text string) bool {
	if drawn := root.Get("board").Get("map"); drawn != nil && drawn.Block {
		lines := strings.SplitN(text, "\n", int(drawn.Line))
		if header, below, _ := strings.Cut(lines[len(lines)-1], "\n"); indentMap(header, below) != header &&
			(root.Get("board").Get("layout") != nil || !startsRectangle(below)) {
			return true
		}
	}
	return strings.ContainsAny(text, wideSpaces) && hasWideSeparator(root)
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
