package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

var bracketedIndex = regexp.MustCompile(`\[(\d+)\]`)

// Edit returns a tree in which the field at a dotted path has a new value. Null removes it.
// A mapping for a section or an entry is merged into it, as a file's would be.
func (s *Shape) Edit(report *Report, root *document.Node, path string, value *document.Node) (*document.Node, error) {
	edited, err := editor{report, value}.edit(s, root, strings.Split(path, "."), 0)
	if err != nil && bracketedIndex.MatchString(path) {
		err = fmt.Errorf("an index follows a dot, as in %s", spelling.Quote(bracketedIndex.ReplaceAllString(path, ".$1")))
	}
	return edited, err
}

type editor struct {
	report *Report
	value  *document.Node
}

// edit returns what replaces a node, which is nil where the file has none yet.
func (e editor) edit(shape *Shape, node *document.Node, path []string, depth int) (*document.Node, error) {
	if len(path) == 0 {
		return e.value, nil
	}
	if node.Absent() && (shape.kind == listKind || shape.kind == hexKind) {
		return nil, fmt.Errorf("there is no %s, since the list isn't written here; set the whole list, or change the archetype or skill that it comes from", spelling.Quote(path[0]))
	} else if node.Absent() {
		node = e.value.Holding(document.Mapping)
	}
	node = shape.expand(node)
	switch {
	case shape.kind == structKind && node.Kind == document.Mapping:
		return e.field(shape, node, path, depth)
	case shape.kind == mapKind && node.Kind == document.Mapping:
		return e.entry(shape, node, path, depth)
	case shape.kind == dataKind && node.Kind == document.Mapping:
		return e.pair(shape, node, node.Find(path[0], strings.TrimSpace), path, depth)
	case shape.kind == dataKind && node.Kind == document.List:
		return e.item(&Shape{item: shape}, node, path, depth)
	case shape.kind == hexKind && node.Kind == document.List:
		if axis := slices.Index([]string{"q", "r"}, spelling.Fold(path[0])); axis >= 0 {
			path = slices.Concat([]string{strconv.Itoa(axis)}, path[1:])
		}
		return e.item(&Shape{item: coordinate}, node, path, depth)
	case shape.kind == listKind && node.Kind == document.List:
		return e.item(shape, node, path, depth)
	}
	return nil, fmt.Errorf("there is no %s inside a plain value", spelling.Quote(path[0]))
}

// pair edits the value at a place of a mapping, or adds one if the place is -1.
func (e editor) pair(shape *Shape, node *document.Node, place int, path []string, depth int) (*document.Node, error) {
	if depth >= mostFields {
		return nil, fmt.Errorf("%s", document.TooDeep)
	}
	edited := node.Holding(document.Mapping, slices.Clone(node.Items)...)
	if place < 0 {
		place, edited.Items = len(edited.Items), append(edited.Items, e.value.Saying(path[0]), nil)
	}
	old := edited.Items[place+1]
	value, err := e.edit(shape, old, path[1:], depth+1)
	if len(path) == 1 {
		edited.Items[place] = e.value.Saying(edited.Items[place].Text)
		if isLayered := shape.kind >= mapKind && (depth <= 1 || shape.Adds); isLayered && old.Is(document.Mapping) && value.Is(document.Mapping) {
			value = shape.merge(e.report, []*document.Node{old, value}, false)
		}
	}
	// In an entry that extends another, the null stays, to remove the parent's field too.
	if edited.Items[place+1] = value; value.Absent() && (value == nil || depth != 2 || shape.kind == dataKind || !extends(edited)) {
		edited.Items = slices.Delete(edited.Items, place, place+2)
	}
	return edited, err
}

func (e editor) field(shape *Shape, node *document.Node, path []string, depth int) (*document.Node, error) {
	fields := shape.lookup(path[0])
	if inner := shape.inlined(); fields == nil && inner != nil && !shape.suggests(path[0]) {
		return e.field(shape, node, append([]string{shape.Inline}, path...), depth)
	} else if fields == nil {
		return nil, fmt.Errorf("%s", shape.unknownField(path[0]))
	}
	return e.pair(fields[0].Shape, node, node.Find(path[0], spelling.Keyword), path, depth)
}

func (e editor) entry(shape *Shape, node *document.Node, path []string, depth int) (*document.Node, error) {
	for length := len(path); length > 0; length-- { // An id may have dots in it.
		if place := node.Find(strings.Join(path[:length], "."), spelling.Fold); place >= 0 {
			return e.pair(shape.item, node, place, path[length-1:], depth)
		}
	}
	// A section defines its ids, so a new one there may be a slip. A deeper map only uses ids, which are checked later.
	if len(path) == 1 && (e.value.Kind == document.Mapping || depth > 1) {
		return e.pair(shape.item, node, -1, path, depth)
	}
	var ids []string
	for key := range node.Pairs() {
		ids = append(ids, key.Text)
	}
	return nil, unknownItem(shape, path[0], ids)
}

func unknownItem(shape *Shape, word string, choices []string) error {
	noun := "name"
	if shape.item.kind == structKind {
		_, noun, _ = strings.Cut(shape.item.Noun, " ")
	}
	return fmt.Errorf("unknown %s %s%s", noun, spelling.Quote(word), spelling.Hint(word, choices))
}

func (e editor) item(shape *Shape, node *document.Node, path []string, depth int) (*document.Node, error) {
	index, rest, err := shape.pick(node, path)
	if err != nil {
		return nil, err
	}
	edited := node.Holding(document.List, slices.Clone(node.Items)...)
	edited.Items[index], err = e.edit(shape.item, node.Items[index], rest, depth+2)
	if edited.Items[index].Absent() {
		edited.Items = slices.Delete(edited.Items, index, index+1)
	}
	return edited, err
}

// pick finds the item that a path starts with: by index, by name, or as the only one.
func (s *Shape) pick(list *document.Node, path []string) (index int, rest []string, err error) {
	index, err = strconv.Atoi(path[0])
	switch {
	case err == nil && index >= 0 && index < len(list.Items):
		return index, path[1:], nil
	case err != nil && s.Named != "":
		return s.pickByName(list, path)
	case err != nil && s.item.kind == structKind && len(list.Items) == 1:
		return 0, path, nil
	case len(list.Items) == 0:
		return 0, nil, fmt.Errorf("there is no item %s: the list is empty", spelling.Quote(path[0]))
	}
	return 0, nil, fmt.Errorf("there is no item %s: the list's indexes are 0 to %d", spelling.Quote(path[0]), len(list.Items)-1)
}

func (s *Shape) pickByName(list *document.Node, path []string) (index int, rest []string, err error) {
	var names []string
	var places []int
	for index, item := range list.Items {
		if name := s.item.expand(item).Get(s.Named); !name.Absent() {
			names, places = append(names, name.Text), append(places, index)
		}
	}
	for length := len(path); length > 0; length-- {
		name := strings.Join(path[:length], ".")
		switch found := spelling.Among(name, names); {
		case len(found) == 1:
			return places[found[0]], path[length:], nil
		case len(found) > 1:
			return 0, nil, fmt.Errorf("%s is ambiguous: it names items %d and %d; use an index", spelling.Quote(name), places[found[0]], places[found[1]])
		}
	}
	return 0, nil, unknownItem(s, path[0], slices.Compact(names))
}
