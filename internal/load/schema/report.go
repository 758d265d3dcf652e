package schema

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// MostFindings is where a report stops, so that a huge wrong file is refused quickly.
const MostFindings = 1000

// Report collects mistakes, each with the path of its field. The zero value is ready to use.
type Report struct {
	path     []step
	findings []finding
	spoiled  map[string]bool
}

type step struct {
	key   string
	index int // or -1 for a key
}

type finding struct {
	path   []string
	node   *document.Node // nil if the path has to find it
	cause  string
	atKey  bool // it is about the entry's id, and not its value
	inside bool // it is at an offset in the field's text
	offset int
}

// Enter descends into a field or an entry.
func (r *Report) Enter(key string) { r.push(step{key: key, index: -1}) }

// EnterItem descends into an item of a list.
func (r *Report) EnterItem(index int) { r.push(step{index: index}) }

func (r *Report) push(next step) {
	if r.path == nil {
		r.path = make([]step, 0, 8)
	}
	r.path = append(r.path, next)
}

// Leave undoes one Enter or EnterItem.
func (r *Report) Leave() { r.path = r.path[:len(r.path)-1] }

// Count returns the number of findings.
func (r *Report) Count() int { return len(r.findings) }

// Full reports whether further findings would be dropped.
func (r *Report) Full() bool { return len(r.findings) >= MostFindings }

// below returns the present path, followed by a dotted one.
func (r *Report) below(field string) []string {
	path := make([]string, 0, len(r.path)+1)
	for _, step := range r.path {
		if step.index >= 0 {
			step.key = strconv.Itoa(step.index)
		}
		path = append(path, step.key)
	}
	if field == "" {
		return path
	}
	return append(path, strings.Split(field, ".")...)
}

// Spoiled reports whether a field, or one that holds it, has a value that was refused.
func (r *Report) Spoiled(field string) bool {
	return len(r.spoiled) > 0 && r.SpoiledAt(r.below(field)...)
}

// SpoiledAt is Spoiled for a path from the top.
func (r *Report) SpoiledAt(path ...string) bool {
	prefix := ""
	for _, key := range path {
		if prefix += key + "\x00"; r.spoiled[prefix] {
			return true
		}
	}
	return false
}

func (r *Report) spoil(field string) {
	if r.spoiled == nil {
		r.spoiled = map[string]bool{}
	}
	if !r.Full() {
		r.spoiled[strings.Join(r.below(field), "\x00")+"\x00"] = true
	}
}

// Fail records a mistake in a field below the present one, unless it follows from an earlier mistake.
func (r *Report) Fail(field, format string, arguments ...any) {
	if !r.Full() && !r.Spoiled(field) {
		r.findings = append(r.findings, finding{path: r.below(field), cause: fmt.Sprintf(format, arguments...)})
	}
}

// Refuse is Fail for a value that is of no further use: nothing more is said about it.
func (r *Report) Refuse(field, format string, arguments ...any) {
	r.Fail(field, format, arguments...)
	r.spoil(field)
}

// RefuseInside is Refuse for a mistake at a byte of the field's text.
func (r *Report) RefuseInside(field string, offset int, cause string) {
	count := r.Count()
	if r.Refuse(field, "%s", cause); r.Count() > count {
		r.findings[count].inside, r.findings[count].offset = true, offset
	}
}

// FailKey records a mistake in the id of the present entry.
func (r *Report) FailKey(cause string) {
	if !r.Full() && !r.Spoiled("") {
		r.findings = append(r.findings, finding{path: r.below(""), cause: cause, atKey: true})
	}
}

// Unknown refuses a word that is none of the choices.
func (r *Report) Unknown(field, noun, word string, choices func() []string) {
	if !r.Spoiled(field) {
		r.Refuse(field, "%s", r.unknown(noun, word, choices))
	}
}

func (r *Report) unknown(noun, word string, choices func() []string) string {
	const mostHints = 200
	hint := ""
	if r.Count() < mostHints {
		hint = spelling.Hint(word, choices())
	}
	return "unknown " + noun + " " + spelling.Quote(word) + hint
}

// FailAt records a mistake in the present field, at a known node.
func (r *Report) FailAt(node *document.Node, format string, arguments ...any) {
	if !r.Full() {
		r.findings = append(r.findings, finding{path: r.below(""), node: node, cause: fmt.Sprintf(format, arguments...)})
	}
}

func (r *Report) refuseAt(node *document.Node, format string, arguments ...any) {
	r.FailAt(node, format, arguments...)
	r.spoil("")
}
