package schema

import (
	"slices"

	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// Merge lays trees over one another, the last on top. Sections merge by key, and so do the entries
// of a map. Any other value is replaced whole.
func (s *Shape) Merge(report *Report, layers ...*document.Node) *document.Node {
	return s.merge(report, layers, true)
}

// stack is the values that the layers give to one key.
type stack struct {
	key    *document.Node
	layer  int // the last one that had the key
	values []*document.Node
}

func (s *Shape) merge(report *Report, layers []*document.Node, isTop bool) *document.Node {
	merged := layers[len(layers)-1].Holding(document.Mapping)
	for _, stack := range s.stacks(report, layers) {
		report.Enter(stack.key.Text)
		value := stack.values[len(stack.values)-1]
		if s.kind == mapKind && s.item.kind != structKind {
			value = lastValue(stack.values)
		} else if s.kind == mapKind {
			value = s.item.mergeEntry(report, stack.values)
		} else if fields := s.lookup(stack.key.Text); isTop && fields != nil {
			value = fields[0].mergeSection(report, stack.values)
		} else if fields != nil && fields[0].Adds && fields[0].kind == mapKind {
			value = fields[0].mergeAdding(report, stack.values)
		}
		if value != nil {
			merged.Items = append(merged.Items, stack.key, value)
		}
		report.Leave()
	}
	return merged
}

// stacks groups values by key. A key keeps its first spelling and its last position.
func (s *Shape) stacks(report *Report, layers []*document.Node) []*stack {
	fold := spelling.Keyword
	if s.kind == mapKind {
		fold = spelling.Fold
	}
	var stacks []*stack
	byKey := map[string]*stack{}
	for layer, node := range layers {
		for key, value := range node.Pairs() {
			switch found := byKey[fold(key.Text)]; {
			case found == nil:
				found = &stack{key: key, layer: layer, values: []*document.Node{value}}
				stacks, byKey[fold(key.Text)] = append(stacks, found), found
			case found.layer == layer:
				report.Enter(key.Text)
				report.repeated(key, found.key)
				report.Leave()
			default:
				found.key, found.layer, found.values = key.Saying(found.key.Text), layer, append(found.values, value)
			}
		}
	}
	return stacks
}

func (s *Shape) mergeSection(report *Report, values []*document.Node) *document.Node {
	last, kind := values[len(values)-1], document.Mapping
	if s.Appends {
		kind = document.List
	} else if s.kind != mapKind && s.kind != structKind {
		return last
	}
	// A value of the wrong kind is reported here, and what the other layers say still stands.
	values = slices.DeleteFunc(values, func(value *document.Node) bool {
		if value.Kind != kind && !value.Absent() {
			decoder{Report: report}.expect(value, kind, s.expectation())
		}
		return value.Kind != kind
	})
	switch {
	case len(values) == 0:
		return nil
	case len(values) == 1 && (kind == document.List || values[0].Source != nil && values[0].Source.BuiltIn):
		return values[0]
	case kind == document.Mapping:
		return s.merge(report, values, false)
	}
	joined := values[len(values)-1].Holding(document.List)
	for _, value := range values {
		joined.Items = append(joined.Items, value.Items...)
	}
	return joined
}

// lastValue is mergeEntry for an entry that is a plain value.
func lastValue(values []*document.Node) *document.Node {
	for len(values) > 1 && values[len(values)-1].Absent() {
		if values[len(values)-1].Text != "" {
			return nil
		}
		values = values[:len(values)-1]
	}
	return values[len(values)-1]
}

// mergeAdding merges the mappings that come after the last null.
func (s *Shape) mergeAdding(report *Report, values []*document.Node) *document.Node {
	first := len(values)
	for first > 0 && values[first-1].Kind == document.Mapping {
		first--
	}
	if len(values)-first < 2 {
		return values[len(values)-1]
	}
	return s.merge(report, values[first:], false)
}

// mergeEntry returns nil for an entry that null removed. An id with nothing after it changes nothing.
func (s *Shape) mergeEntry(report *Report, values []*document.Node) *document.Node {
	var layers []*document.Node
	for index, value := range values {
		switch {
		case value.Kind == document.Mapping:
			layers = append(layers, value)
		case value.Kind != document.Null:
			return value
		case value.Text != "" && index > 0:
			layers = nil
		case len(layers) == 0:
			layers = append(layers, value.Holding(document.Mapping))
		}
	}
	switch len(layers) {
	case 0:
		return nil
	case 1:
		return layers[0]
	}
	return s.merge(report, layers, false)
}
