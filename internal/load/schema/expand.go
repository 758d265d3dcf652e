package schema

import (
	"slices"

	"github.com/fraysim/fray/internal/load/document"
)

// expand rewrites a short form as the long one, one level deep.
func (s *Shape) expand(node *document.Node) *document.Node {
	switch {
	case node.Absent():
		return node
	case s.kind == listKind && s.Span && node.Kind == document.Scalar:
		return implied(node.Holding(document.List, node, node))
	case s.kind == listKind && s.Span && node.Kind == document.List && len(node.Items) == 1:
		return node.Holding(document.List, node.Items[0], node.Items[0])
	case s.kind == listKind && s.Single && node.Kind != document.List:
		return implied(node.Holding(document.List, node))
	case s.kind == structKind && s.Bare != "" && node.Kind == document.Scalar:
		return implied(node.Holding(document.Mapping, node.Saying(s.Bare), node))
	case s.kind == structKind && s.Inline != "" && node.Kind == document.Mapping && node.Get(s.Inline) == nil:
		return s.gather(node)
	}
	return node
}

func implied(node *document.Node) *document.Node {
	node.Implied = true
	return node
}

// gather moves the keys of an inline item into a list of one.
func (s *Shape) gather(node *document.Node) *document.Node {
	var own, inner []*document.Node
	for key, value := range node.Pairs() {
		if s.lookup(key.Text) == nil && !s.suggests(key.Text) {
			inner = append(inner, key, value)
		} else {
			own = append(own, key, value)
		}
	}
	if inner == nil {
		return node
	}
	list := implied(node.Holding(document.List, node.Holding(document.Mapping, inner...)))
	return node.Holding(document.Mapping, append(own, node.Saying(s.Inline), list)...)
}

// suggests reports whether a key that an inline item lacks is a mistake for one of the owner's.
func (s *Shape) suggests(key string) bool {
	inner := s.inlined()
	return inner.lookup(key) == nil && inner.meant(key) == "" && s.meant(key) != ""
}

// Shorten rewrites a tree in the short forms that a person would write.
func (s *Shape) Shorten(node *document.Node) *document.Node {
	if node.Kind < document.List || s.kind < listKind {
		return node
	}
	short := node.Holding(node.Kind, slices.Clone(node.Items)...)
	for index, item := range short.Items {
		if s.kind == listKind || s.kind == mapKind && index%2 == 1 {
			short.Items[index] = s.item.Shorten(item)
		} else if index%2 == 1 {
			short.Items[index] = s.lookup(short.Items[index-1].Text)[0].Shorten(item)
		}
	}
	if s.kind != structKind {
		return short
	}
	if len(short.Items) == 2 && short.Items[0].Text == s.Bare {
		return short.Items[1]
	}
	return s.spread(short)
}

// spread undoes gather, where no key of the item would be taken for the owner's.
func (s *Shape) spread(node *document.Node) *document.Node {
	if s.Inline == "" {
		return node
	}
	list := node.Get(s.Inline)
	if list == nil || len(list.Items) != 1 {
		return node
	}
	for key := range list.Items[0].Pairs() {
		if s.lookup(key.Text) != nil {
			return node
		}
	}
	at := slices.Index(node.Items, list)
	return node.Holding(document.Mapping, slices.Concat(node.Items[:at-1], list.Items[0].Items, node.Items[at+1:])...)
}
