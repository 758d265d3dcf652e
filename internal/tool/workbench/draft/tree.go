package draft

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

type node = document.Node

func mapping(items ...*node) *node { return &node{Kind: document.Mapping, Items: items} }
func list(items ...*node) *node    { return &node{Kind: document.List, Items: items} }
func number(value int) *node       { return document.Plain(strconv.Itoa(value)) }
func hexNode(at hex.Hex) *node     { return list(number(at.Q), number(at.R)) }

// itemsOf also takes one item that is written without its brackets.
func itemsOf(value *node) []*node {
	switch {
	case value.Absent():
		return nil
	case value.Kind == document.List:
		return slices.Clone(value.Items)
	default:
		return []*node{value}
	}
}

// placeOf returns where in Items the value is that one step of a path leads to, or -1.
func placeOf(parent *node, step string) int {
	if parent.Is(document.List) {
		if index, err := strconv.Atoi(step); err == nil && index >= 0 && index < len(parent.Items) {
			return index
		}
		return -1
	}
	for _, fold := range []func(string) string{spelling.Fold, spelling.Keyword} {
		if index := parent.Find(step, fold); index >= 0 {
			return index + 1
		}
	}
	return -1
}

// get returns the value at a path, or nil.
func get(value *node, path ...string) *node {
	for _, step := range path {
		place := placeOf(value, step)
		if place < 0 {
			return nil
		}
		value = value.Items[place]
	}
	return value
}

// with returns a tree that has a value at a path, or lacks it if the value is nil. It shares all else with the old tree.
func with(parent, value *node, path ...string) *node {
	if len(path) == 0 {
		return value
	}
	place := placeOf(parent, path[0])
	switch {
	case place < 0 && value == nil:
		return parent
	case place < 0 && parent.Is(document.Mapping):
		return mapping(append(slices.Clip(parent.Items), document.Text(path[0]), with(nil, value, path[1:]...))...)
	case place < 0:
		return mapping(document.Text(path[0]), with(nil, value, path[1:]...))
	}
	changed := &node{Kind: parent.Kind, Items: slices.Clone(parent.Items)}
	if changed.Items[place] = with(parent.Items[place], value, path[1:]...); changed.Items[place] == nil {
		first := place
		if parent.Kind == document.Mapping {
			first--
		}
		changed.Items = slices.Delete(changed.Items, first, place+1)
	}
	return changed
}

// treeOf returns a value of the content package as a file would have it.
func treeOf(value any) *node {
	text, _ := json.Marshal(map[string]any{"value": value}) // Loaded content always marshals.
	tree, _ := document.ReadValue(string(text))
	return get(tree, "value")
}

// typed marks all text as a person typed it, so that 12 is written as a number.
func typed(value *node) *node {
	value.Quoted = false
	for _, item := range value.Items {
		typed(item)
	}
	return value
}

// spelled returns a value for the page, with every scalar as the text that it is written in.
func spelled(value *node) any {
	switch value.Kind {
	case document.Null:
		return nil
	case document.Scalar:
		return value.Text
	case document.List:
		items := make([]any, len(value.Items))
		for index, item := range value.Items {
			items[index] = spelled(item)
		}
		return items
	default:
		return ordered{value}
	}
}

// ordered is a mapping whose JSON keeps the order of its keys.
type ordered struct{ *node }

func (o ordered) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for key, value := range o.Pairs() {
		pair, err := json.Marshal(map[string]any{key.Text: spelled(value)})
		if err != nil {
			return nil, err
		}
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = append(text, pair[1:len(pair)-1]...)
	}
	return append(text, '}'), nil
}

// says returns the text at a path, or "".
func says(value *node, path ...string) string {
	if found := get(value, path...); found.Is(document.Scalar) {
		return found.Text
	}
	return ""
}
