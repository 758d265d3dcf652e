package schema

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Problems returns the findings, placed in the tree that the value came from. That is nil for Go values.
func (r *Report) Problems(shape *Shape, root *document.Node) []document.Problem {
	problems := make([]document.Problem, 0, len(r.findings))
	finder := finder{}
	for _, finding := range r.findings {
		node, field := finder.locate(shape, root, finding.path, finding.atKey)
		if isUsers(finding.node) {
			node = finding.node
		} else if finding.inside {
			node = node.Inside(finding.offset)
		}
		problems = append(problems, node.Problem(field, finding.cause))
	}
	return problems
}

func isUsers(node *document.Node) bool {
	return node != nil && (node.Source == nil || !node.Source.BuiltIn)
}

// finder indexes the keys of each mapping that it meets, so that many findings in a huge one stay linear.
type finder map[*document.Node]map[string]int

// locate returns the last node on a path that the user wrote, and the path without the levels that a short form left out.
func (f finder) locate(shape *Shape, node *document.Node, path []string, atKey bool) (place *document.Node, field string) {
	place = node
	var written []string
	for _, key := range path {
		var at *document.Node
		hidden := false
		if node != nil && shape != nil {
			parent := shape.expand(node)
			shape, at, node = f.child(shape, parent, key)
			hidden = node != nil && (parent.Implied || node.Implied)
		}
		if at != nil && node.Kind == document.Scalar && !atKey {
			at = node
		}
		if isUsers(at) {
			place = at
		}
		if !hidden {
			written = append(written, fmt.Sprintf("%.100s", key))
		}
	}
	return place, strings.Join(written, ".")
}

// child returns the shape, the key's node and the value that one step of a path leads to. Any may be nil.
func (f finder) child(parent *Shape, node *document.Node, key string) (shape *Shape, at, value *document.Node) {
	shape, fold := parent.item, spelling.Fold
	if parent.kind == structKind {
		if fold = spelling.Keyword; parent.lookup(key) != nil {
			shape = parent.lookup(key)[0].Shape
		}
	}
	if node.Kind == document.List {
		if index, err := strconv.Atoi(key); err == nil && index >= 0 && index < len(node.Items) {
			return shape, node.Items[index], node.Items[index]
		}
		return nil, nil, nil
	}
	if f[node] == nil {
		f[node] = make(map[string]int, len(node.Items)/2)
		for index := len(node.Items) - 2; index >= 0; index -= 2 {
			f[node][fold(node.Items[index].Text)] = index
		}
	}
	if index, found := f[node][fold(key)]; found {
		return shape, node.Items[index], node.Items[index+1]
	}
	return nil, nil, nil
}
