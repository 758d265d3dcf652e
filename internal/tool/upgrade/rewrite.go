package upgrade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// edit replaces some bytes of a text.
type edit struct {
	from, to int
	text     string
}

// editor plans the edits that add settings to a file, each in the style of the place where it goes.
type editor struct {
	text   string
	isJSON bool
	edits  []edit
}

// rewrite returns the text of a file with some settings added. It reads the result back, to be sure of it.
func rewrite(root, settings *document.Node) ([]byte, error) {
	_, notJSON := root.Source.ParseJSON()
	e := editor{text: root.Source.Text, isJSON: notJSON == nil}
	e.top(root, settings)
	slices.SortStableFunc(e.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var text []byte
	done := 0
	for _, edit := range e.edits {
		text, done = append(append(text, e.text[done:max(edit.from, done)]...), edit.text...), max(edit.to, done)
	}
	text = append(text, e.text[done:]...)
	if again, problem := document.Read("", text); problem != nil || !holds(again, root, settings) {
		return nil, fmt.Errorf("%s: its anchors, aliases or layout leave no safe place for what it needs; add this by hand:\n\n%s",
			root.Source.Name, strings.TrimSpace(string(settings.YAML())))
	}
	return text, nil
}

// holds reports whether a tree is an old one with some settings laid over it, in any order of keys.
func holds(tree, old, settings *document.Node) bool {
	switch {
	case settings == nil:
		return tree.Equal(old)
	case !old.Is(document.Mapping) || settings.Kind != document.Mapping:
		return string(tree.AppendJSON(nil)) == string(settings.AppendJSON(nil))
	}
	count := len(old.Items)
	for key := range settings.Pairs() {
		if old.Get(key.Text) == nil {
			count += 2
		}
	}
	for key, value := range tree.Pairs() {
		if !holds(value, old.Get(key.Text), settings.Get(key.Text)) {
			return false
		}
	}
	return tree.Is(document.Mapping) && len(tree.Items) == count
}

func (e *editor) insert(at int, text string) { e.edits = append(e.edits, edit{at, at, text}) }

func (e *editor) offset(node *document.Node) (offset int) {
	for range node.Line - 1 {
		offset = e.nextLine(offset)
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(e.text[offset:])
		offset += size
	}
	return offset
}

func (e *editor) lineStart(offset int) int { return strings.LastIndexByte(e.text[:offset], '\n') + 1 }

func (e *editor) nextLine(offset int) int {
	if end := strings.IndexByte(e.text[offset:], '\n'); end >= 0 {
		return offset + end + 1
	}
	return len(e.text)
}

func (e *editor) top(root, settings *document.Node) {
	missing := e.descend(root, settings)
	switch start := e.offset(root); {
	case missing == nil:
	case root.Absent():
		e.insert(len(e.text), "\n"+block(missing, 0))
	case e.text[start] == '{':
		e.intoBraces(start, missing)
	default:
		first := root.Items[0]
		margin := int(first.Column) - 1
		e.insert(e.lineStart(e.offset(first)), block(keep(missing, func(key string) bool { return key == "format" }), margin))
		if sections := missing.Without("format"); len(sections.Items) > 0 {
			const heading = "# The rules and stock of format 1, so that this plays as it did.\n"
			at, gap := e.firstSection(root), "\n"
			if at > e.offset(first) && strings.HasSuffix(e.text[:at], "\n\n") {
				gap = ""
			}
			e.insert(at, gap+strings.Repeat(" ", margin)+heading+block(sections, margin)+"\n")
		}
	}
}

// firstSection returns where the lone values at the top of a file end: above the next key, and its comments.
func (e *editor) firstSection(root *document.Node) int {
	first := e.lineStart(e.offset(root.Items[0]))
	for key, value := range root.Pairs() {
		if value.Kind < document.List || spelling.Keyword(key.Text) == "include" {
			continue
		}
		start, comment := e.lineStart(e.offset(key)), strings.Repeat(" ", int(key.Column)-1)+"#"
		for start > first && strings.HasPrefix(e.text[e.lineStart(start-1):], comment) {
			start = e.lineStart(start - 1)
		}
		return start
	}
	return first
}

// descend plans the settings whose keys a mapping has already, and returns the rest.
func (e *editor) descend(mapping, settings *document.Node) *document.Node {
	return filter(settings, func(key string, setting *document.Node) *document.Node {
		place := mapping.Find(key, spelling.Keyword)
		if place < 0 {
			return setting
		}
		e.value(mapping.Items[place], mapping.Items[place+1], setting)
		return nil
	})
}

// afterKey matches from a key to its value: the colon, any anchor, and a lone word if that is the value.
var afterKey = regexp.MustCompile(`^[^:]*:((?:[ \t]*&[^\s,{}]+)?)[ \t]*((?:[^\s,{}#][^\s,{}]*)?)`)

func (e *editor) value(key, value, setting *document.Node) {
	start := e.offset(key)
	found := afterKey.FindStringSubmatchIndex(e.text[start:])
	if found == nil {
		return
	}
	colon, end := start+found[3], start+found[5]
	word := e.text[start+found[4] : end]
	if value.Kind != document.Mapping {
		if word == "" {
			end = colon
		}
		e.edits = append(e.edits, edit{colon, end, " " + e.flow(setting)})
		return
	}
	if strings.HasPrefix(word, "*") {
		e.edits = append(e.edits, edit{colon, end, " {<<: " + word + ", " + e.flow(setting)[1:]})
		return
	}
	missing := e.descend(value, setting)
	if missing == nil {
		return
	}
	if next := e.skipSpace(end); e.text[next] == '{' {
		e.intoBraces(next, missing)
	} else {
		e.insert(e.nextLine(end), block(missing, next-e.lineStart(next)))
	}
}

var space = regexp.MustCompile(`^(?:[\s\pZ]|(?:#|//).*)*`)

// skipSpace also skips comments. It stops at the last byte.
func (e *editor) skipSpace(offset int) int {
	return min(offset+len(space.FindString(e.text[offset:])), len(e.text)-1)
}

func (e *editor) intoBraces(brace int, missing *document.Node) {
	next, separator := e.skipSpace(brace+1), " "
	if e.lineStart(next) > brace && e.text[next] != '}' {
		separator = "\n" + e.text[e.lineStart(next):next]
	}
	var pairs []string
	for key, value := range missing.Pairs() {
		pair := e.flow(missing.Holding(document.Mapping, key, value))
		pairs = append(pairs, pair[1:len(pair)-1])
	}
	if e.text[next] != '}' {
		pairs = append(pairs, "")
	}
	e.insert(next, strings.Join(pairs, ","+separator))
}

func (e *editor) flow(node *document.Node) string {
	if e.isJSON {
		return string(node.AppendJSON(nil))
	}
	return node.Flow()
}

// block writes the pairs of a mapping on lines of their own.
func block(mapping *document.Node, margin int) string {
	if mapping == nil {
		return ""
	}
	var text strings.Builder
	for _, line := range strings.SplitAfter(string(mapping.YAML()), "\n") {
		if strings.TrimSpace(line) != "" {
			text.WriteString(strings.Repeat(" ", margin) + line)
		}
	}
	return text.String()
}
