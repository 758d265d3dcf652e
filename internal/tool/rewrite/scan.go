package rewrite

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fraysim/fray/internal/load/document"
)

// piece is a value, and the bytes that it is written in.
type piece struct {
	node *document.Node
	// It takes the bytes between from and end. Any anchor ends at open, and the value itself begins at start.
	from, open, start, end int
	anchor, alias          string
	flow                   bool // it is a collection in brackets
	entries                []entry
}

// entry is an item of a list, or a key and its value.
type entry struct {
	key    *document.Node
	start  int // of its key or dash
	comma  int // the one after it, or 0
	value  *piece
	merges []string // the anchors of a << key, which has no node
}

// scanner finds the bytes of each node of a tree. The parser gives only where a node begins, and resolves aliases.
type scanner struct {
	text     string
	json     bool
	at       int
	comments [][2]int
}

var (
	property     = regexp.MustCompile(`^[&!][^\s,\[\]{}]*`)
	aliasName    = regexp.MustCompile(`^\*[^\s,\[\]{}]+`)
	quotedScalar = regexp.MustCompile(`(?s)^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	blockHeader  = regexp.MustCompile(`^[|>][-+0-9]*`)
	mergeKey     = regexp.MustCompile(`^<<\s*:\s*(?:\*[^\s,\[\]{}]+|\[[^\]]*\])`)
	mergedName   = regexp.MustCompile(`\*([^\s,\[\]{}]+)`)
	yamlComment  = regexp.MustCompile(`^#.*`)
	jsonComment  = regexp.MustCompile(`^(?:(?:#|//).*|(?s:/\*.*?\*/))`)
)

func (s *scanner) take(pattern *regexp.Regexp) string {
	taken := pattern.FindString(s.text[s.at:])
	s.at += len(taken)
	return taken
}

func (s *scanner) takeByte(wanted byte) bool {
	if s.at < len(s.text) && s.text[s.at] == wanted {
		s.at++
		return true
	}
	return false
}

// skip passes spaces and comments.
func (s *scanner) skip() {
	for s.skipWhile(unicode.IsSpace); s.comment(); {
		s.skipWhile(unicode.IsSpace)
	}
}

func (s *scanner) skipWhile(skipped func(rune) bool) {
	s.at = len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], skipped))
}

func (s *scanner) finishLine() {
	s.skipWhile(func(letter rune) bool { return letter != '\n' && unicode.IsSpace(letter) })
	s.comment()
}

func (s *scanner) comment() bool {
	start, pattern := s.at, yamlComment
	if s.json {
		pattern = jsonComment
	}
	if s.take(pattern) == "" {
		return false
	}
	if last := len(s.comments) - 1; last < 0 || s.comments[last][0] < start {
		s.comments = append(s.comments, [2]int{start, s.at})
	}
	return true
}

// root scans the top mapping, which comes after any header.
func (s *scanner) root(node *document.Node) *piece {
	for range node.Line - 1 {
		s.at += strings.IndexByte(s.text[s.at:], '\n') + 1
	}
	if strings.HasPrefix(s.text[s.at:], "--- ") {
		s.at += len("--- ")
	}
	return s.value(node)
}

func (s *scanner) value(node *document.Node) *piece {
	found := &piece{node: node, from: s.at, open: s.at, start: s.at, end: s.at}
	if node.Kind == document.Null && node.Text == "" {
		return found
	}
	for s.skip(); property.MatchString(s.text[s.at:]); s.skip() {
		if name, isAnchor := strings.CutPrefix(s.take(property), "&"); isAnchor {
			found.anchor = name
		}
		found.open = s.at
	}
	found.start = s.at
	switch alias := s.take(aliasName); {
	case alias != "":
		found.alias = alias[1:]
	case node.Kind < document.List:
		s.scalar(node)
	default:
		s.collection(found)
	}
	found.end = s.at
	return found
}

// scalar relies on plain and block text differing from its value in nothing but spaces.
func (s *scanner) scalar(node *document.Node) {
	if s.take(quotedScalar) != "" {
		return
	}
	if node.Quoted && s.take(blockHeader) != "" {
		s.finishLine()
	}
	for _, word := range strings.Fields(node.Text) {
		s.skipWhile(unicode.IsSpace)
		s.at = min(s.at+len(word), len(s.text))
	}
}

func (s *scanner) collection(found *piece) {
	node := found.node
	if node.Kind == document.List {
		found.flow = s.takeByte('[')
		for _, item := range node.Items {
			s.skip()
			start := s.at
			_ = found.flow || s.takeByte('-')
			s.add(found, entry{start: start, value: s.value(item)})
		}
	} else {
		found.flow = s.takeByte('{')
		s.pairs(found)
	}
	if found.flow {
		s.skip()
		s.at = min(s.at+1, len(s.text))
	} else {
		s.finishLine()
	}
}

func (s *scanner) pairs(found *piece) {
	node := found.node
	for key, value := range node.Pairs() {
		if key.Line < node.Line || key.Line == node.Line && key.Column < node.Column {
			continue // It was merged in from an anchor.
		}
		s.merges(found)
		s.skip()
		start := s.at
		s.scalar(key)
		s.skip()
		s.takeByte(':')
		s.add(found, entry{key: key, start: start, value: s.value(value)})
	}
	s.merges(found)
}

// merges takes any << keys that come next in a mapping.
func (s *scanner) merges(found *piece) {
	for {
		before := s.at
		s.skip()
		start := s.at
		written := s.take(mergeKey)
		if written == "" || !found.flow && s.column(start) != s.column(found.start) {
			s.at = before
			return
		}
		merged := entry{start: start, value: &piece{from: s.at, open: s.at, start: s.at, end: s.at}}
		for _, name := range mergedName.FindAllStringSubmatch(written, -1) {
			merged.merges = append(merged.merges, name[1])
		}
		s.add(found, merged)
	}
}

func (s *scanner) add(found *piece, added entry) {
	if found.flow {
		if s.skip(); s.takeByte(',') {
			added.comma = s.at - 1
		}
	}
	found.entries = append(found.entries, added)
}

func (s *scanner) column(at int) int {
	return utf8.RuneCountInString(s.text[strings.LastIndexByte(s.text[:at], '\n')+1 : at])
}
