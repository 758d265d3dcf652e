package rewrite

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/fraysim/fray/internal/load/document"
)

const lineWidth = 120

// fresh writes a value that has no old text to follow. One that needs lines of its own begins with a line break.
func (r *rewriter) fresh(value *document.Node, in place) string {
	line := r.line(value, in.flow)
	isSection := in.column == 0 && !in.item && slices.ContainsFunc(value.Items, func(item *document.Node) bool { return item.Kind == document.Mapping })
	switch margin := "\n" + strings.Repeat(" ", in.column+2); {
	case in.flow || r.json || in.top && len(value.Items) == 0:
		return line
	case in.top:
		return r.block(value, 0)
	case isDrawing(value):
		return "|2" + margin + strings.ReplaceAll(strings.TrimSuffix(value.Text, "\n"), "\n", margin)
	case value.Kind < document.List || !isSection && in.column+len(line) <= lineWidth && !slices.ContainsFunc(value.Items, isDrawing):
		return line
	case in.item:
		return strings.TrimPrefix(r.block(value, in.column+2), margin)
	default:
		return r.block(value, in.column+2)
	}
}

func isDrawing(value *document.Node) bool {
	return value.Kind == document.Scalar && strings.HasSuffix(value.Text, "\n") && strings.TrimSpace(value.Text) != "" &&
		!strings.ContainsFunc(value.Text, func(letter rune) bool { return letter != '\n' && !unicode.IsPrint(letter) })
}

func (r *rewriter) block(value *document.Node, column int) string {
	var text strings.Builder
	margin := "\n" + strings.Repeat(" ", column)
	for key, item := range value.Pairs() {
		text.WriteString(margin + r.freshEntry(key, item, place{column: column}))
	}
	for index := 0; value.Kind == document.List && index < len(value.Items); index++ {
		text.WriteString(margin + r.freshEntry(nil, value.Items[index], place{column: column, item: true}))
	}
	return text.String()
}

func (r *rewriter) freshEntry(key, value *document.Node, in place) string {
	text := r.fresh(value, in)
	switch {
	case in.item && in.flow:
		return text
	case in.item:
		return "- " + text
	case strings.HasPrefix(text, "\n"):
		return r.scalarText(document.Text(key.Text), true) + ":" + text
	default:
		return r.scalarText(document.Text(key.Text), true) + ": " + text
	}
}

func (r *rewriter) line(value *document.Node, inFlow bool) string {
	var parts []string
	switch value.Kind {
	case document.Null:
		return "null"
	case document.Scalar:
		return r.scalarText(value, inFlow)
	case document.List:
		for _, item := range value.Items {
			parts = append(parts, r.line(item, true))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	default:
		for key, item := range value.Pairs() {
			parts = append(parts, r.freshEntry(key, item, place{flow: true}))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
}

var (
	jsonWord  = regexp.MustCompile(`^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$`)
	plainText = regexp.MustCompile(`^-?[\pL\pN_(][\pL\pN_ .,()%*/+<>=!-]*$`)
	// notText is what some YAML reader would take for a number, a truth or a null.
	notText = regexp.MustCompile(`(?i)^(?:[-\d].*|true|false|yes|no|on|off|y|n)$`)
)

// scalarText takes text that isn't quoted for what a person typed, so 12 is a number.
func (r *rewriter) scalarText(value *document.Node, inFlow bool) string {
	text := value.Text
	isPlain := !r.json && plainText.MatchString(text) && !strings.HasSuffix(text, " ") && !strings.EqualFold(text, "null") &&
		(!inFlow || !strings.Contains(text, ",")) && (!value.Quoted || !notText.MatchString(text))
	switch {
	case isPlain || !value.Quoted && jsonWord.MatchString(text):
		return text
	case r.json:
		quoted, _ := json.Marshal(text) // A string always marshals.
		return string(quoted)
	default:
		return document.Text(text).Flow()
	}
}
