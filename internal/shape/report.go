package shape

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/document"
	"github.com/fraysim/fray/internal/spelling"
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
	index int // if the key is empty
}

type finding struct {
	path  []string
	node  *document.Node // nil if the path has to find it
	cause string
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
	path := make([]string, len(r.path))
	for index, step := range r.path {
		if path[index] = step.key; step.index >= 0 {
			path[index] = strconv.Itoa(step.index)
		}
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

// Unknown refuses a word that is none of the choices.
func (r *Report) Unknown(field, noun, word string, choices func() []string) {
	if !r.Full() && !r.Spoiled(field) {
		r.Refuse(field, "unknown %s %s%s", noun, spelling.Quote(word), spelling.Hint(word, choices()))
	}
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

// Problems returns the findings, placed in the tree that the value came from. That is nil for Go values.
func (r *Report) Problems(shape *Shape, root *document.Node) []document.Problem {
	problems := make([]document.Problem, 0, len(r.findings))
	for _, finding := range r.findings {
		node, field := shape.locate(root, finding.path)
		if finding.node != nil && (finding.node.Source == nil || !finding.node.Source.BuiltIn) {
			node = finding.node
		}
		problems = append(problems, node.Problem(field, finding.cause))
	}
	return problems
}

// locate returns the last node on a path that the user wrote, and the path without the levels that a short form left out.
func (s *Shape) locate(node *document.Node, path []string) (place *document.Node, field string) {
	place = node
	var written []string
	for _, key := range path {
		var at *document.Node
		hidden := false
		if node != nil && s != nil {
			node = s.expand(node)
			hidden = node.Implied
			s, at, node = s.child(node, key)
			hidden = node != nil && (hidden || node.Implied)
		}
		if node != nil && node.Kind == document.Scalar {
			at = node
		}
		if at != nil && (at.Source == nil || !at.Source.BuiltIn) {
			place = at
		}
		if !hidden {
			written = append(written, fmt.Sprintf("%.100s", key))
		}
	}
	return place, strings.Join(slices.Clip(written), ".")
}

// child returns the shape, the key's node and the value that one step of a path leads to. Any may be nil.
func (s *Shape) child(node *document.Node, key string) (shape *Shape, at, value *document.Node) {
	shape, fold := s.item, spelling.Fold
	if s.kind == structKind {
		if fold = spelling.Keyword; s.lookup(key) != nil {
			shape = s.lookup(key)[0].Shape
		}
	}
	if index := node.Find(key, fold); index >= 0 {
		return shape, node.Items[index], node.Items[index+1]
	}
	if index, err := strconv.Atoi(key); err == nil && node.Kind == document.List && index >= 0 && index < len(node.Items) {
		return shape, node.Items[index], node.Items[index]
	}
	return nil, nil, nil
}
