package document

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/fraysim/fray/internal/load/spelling"
)

// place is a line and a column, from 1.
type place struct{ line, column int }

// syntaxError is an error of the YAML parser, with where it stopped and where the thing that it was reading began.
type syntaxError struct {
	message     string
	stop, start place
}

var parserMessage = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)

// describe places an error. The parser's message has no column, and often the wrong line, so this reads the
// positions that it keeps to itself. Should a later version move them, the message's line serves.
func describe(decoder *yaml.Decoder, err error) *syntaxError {
	parts := parserMessage.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	fallback := place{max(line, 1), 1}
	stop := markOf(decoder, fallback, "parser", "parser", "problem_mark")
	if strings.HasPrefix(parts[2], "unknown anchor") {
		stop = markOf(decoder, fallback, "parser", "event", "start_mark")
	}
	return &syntaxError{message: parts[2], stop: stop, start: markOf(decoder, fallback, "parser", "parser", "context_mark")}
}

func markOf(decoder *yaml.Decoder, fallback place, path ...string) place {
	member := func(value reflect.Value, name string) reflect.Value {
		if value = reflect.Indirect(value); value.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		return value.FieldByName(name)
	}
	mark := reflect.ValueOf(decoder)
	for _, name := range path {
		mark = member(mark, name)
	}
	if line, column := member(mark, "line"), member(mark, "column"); line.CanInt() && column.CanInt() {
		return place{int(line.Int()) + 1, int(column.Int()) + 1}
	}
	return fallback
}

const lacksColon = `expected "key: value", with a space after the colon`

// runsOn finds a line that was meant for a key and a value, and that YAML joins to the next as one text.
var runsOn = regexp.MustCompile(`^[ -]*\w[^:#]*(:[^\s][^:]*)?$`)

// explain says what is wrong in the words of someone who writes files, not parsers.
func (s *Source) explain(fault *syntaxError) *Problem {
	at, cause := fault.stop, fault.message
	says := func(part string) bool { return strings.Contains(fault.message, part) }
	line := s.Line(at.line)
	switch margin := len(line) - len(strings.TrimLeft(line, " ")); {
	case says("exceeded max depth"):
		cause = TooDeep
	case says("control characters"):
		return s.problemAt(max(strings.IndexFunc(s.Text, isControl), 0), "YAML doesn't allow this control character")
	case strings.HasPrefix(line[margin:], "\t") || says("tab character"):
		at.column, cause = margin+1, "a tab can't indent YAML; use spaces"
	case strings.HasPrefix(line, "```"):
		at.column, cause = 1, "this is a Markdown fence; remove the lines that start with ```"
	case says("expected ',' or"):
		at, cause = s.unclosed(fault)
	case says("unexpected end of stream"), says("unexpected document indicator"):
		at, cause = fault.start, "this quote is never closed"
	case says("could not find expected ':'"):
		at, cause = fault.start, lacksColon
	case says("mapping values are not allowed") && runsOn.MatchString(s.Line(at.line-1)):
		at, cause = place{at.line - 1, indentation(s.Line(at.line-1)) + 1}, lacksColon
	case says("mapping values are not allowed"):
		cause = "a key can't start here; check this line's indentation, and put text that has a colon in quotes"
	case says("expected key"), says("expected '-' indicator"), says("expected <document start>"), says("block sequence entries are not allowed"):
		cause = "this doesn't line up with what is above it; check its indentation"
		if at.column > margin+1 {
			cause = "expected the line to end here"
		}
	case says("cannot start any token"):
		cause = "a value can't start with this character; put it in quotes"
	case says("expected node content"):
		cause = "expected a value here; check for a stray comma, or a bracket that is never closed"
	case says("unknown escape"), says("hexdecimal"):
		cause = `this text has a bad escape; write a backslash as \\, or use single quotes`
	case says("unknown anchor"):
		name := strings.TrimSuffix(strings.TrimPrefix(cause, "unknown anchor '"), "' referenced")
		cause = "no anchor " + spelling.Quote("&"+name) + " comes before this alias" + spelling.Hint(name, s.anchors())
	}
	for at.line > 1 && s.Line(at.line) == "" { // The parser stops past the last line.
		at = place{at.line - 1, len([]rune(s.Line(at.line-1))) + 1}
	}
	problem := s.problem(at.line, at.column, cause)
	return &problem
}

func isControl(letter rune) bool {
	return letter >= 0x7f && letter < 0xa0 && letter != 0x85 || letter == 0xfffe || letter == 0xffff
}

// unclosed blames the opening bracket if the parser ran on to a line that can't be inside it.
func (s *Source) unclosed(fault *syntaxError) (place, string) {
	opener, closer := "[", "]"
	if strings.Contains(fault.message, "}") {
		opener, closer = "{", "}"
	}
	if fault.stop.line > fault.start.line && indentation(s.Line(fault.stop.line)) <= indentation(s.Line(fault.start.line)) {
		return fault.start, "this " + opener + " is never closed"
	}
	cause := "expected a comma or " + closer
	if rest := []rune(s.Line(fault.stop.line)); fault.stop.column <= len(rest) && strings.ContainsRune("?:[]{}", rest[fault.stop.column-1]) {
		cause += "; if this " + string(rest[fault.stop.column-1]) + " is part of a text, put that text in quotes"
	}
	return fault.stop, cause
}

var anchorName = regexp.MustCompile(`&[\w-]+`)

func (s *Source) anchors() []string {
	names := anchorName.FindAllString(s.Text, 1000)
	for index, name := range names {
		names[index] = name[1:]
	}
	return names
}
