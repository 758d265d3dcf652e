// Package document reads YAML and JSON, as editors save them, into one tree that keeps every position.
// It also writes such a tree. It gives no meaning to keys or scalars.
package document

import (
	"iter"
	"slices"

	"github.com/fraysim/fray/internal/load/spelling"
)

// Kind is the kind of a node.
type Kind uint8

// The kinds of node.
const (
	Null Kind = iota // its Text is empty where nothing was written
	Scalar
	List
	Mapping
)

// Node is one value. Aliases and layers share nodes, so a tree is never changed once it is built.
type Node struct {
	Kind         Kind
	Quoted       bool // text, whatever it looks like
	Block        bool // text that starts on the line below
	Implied      bool // stands for a level that a short form left out
	Line, Column int32
	Source       *Source // nil for Go values
	Text         string
	Items        []*Node // of a mapping: key, value, key, value…
}

// Plain returns a number, a boolean or a key.
func Plain(text string) *Node { return &Node{Kind: Scalar, Text: text} }

// Text returns a string.
func Text(text string) *Node { return &Node{Kind: Scalar, Text: text, Quoted: true} }

// Absent reports whether a value is missing or null.
func (n *Node) Absent() bool { return n == nil || n.Kind == Null }

// Is reports whether a value is there, and of a kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Holding returns a new node at the same position.
func (n *Node) Holding(kind Kind, items ...*Node) *Node {
	return &Node{Kind: kind, Line: n.Line, Column: n.Column, Source: n.Source, Items: items}
}

// Saying returns a scalar at the same position.
func (n *Node) Saying(text string) *Node {
	return &Node{Kind: Scalar, Line: n.Line, Column: n.Column, Source: n.Source, Text: text}
}

// Pairs yields the keys and values of a mapping, and nothing for any other node.
func (n *Node) Pairs() iter.Seq2[*Node, *Node] {
	return func(yield func(key, value *Node) bool) {
		for index := 0; n.Is(Mapping) && index < len(n.Items); index += 2 {
			if !yield(n.Items[index], n.Items[index+1]) {
				return
			}
		}
	}
}

// Find returns the place in Items of a key, however it is spelled, or -1.
func (n *Node) Find(key string, fold func(string) string) int {
	key = fold(key)
	for index := 0; n.Is(Mapping) && index < len(n.Items); index += 2 {
		if fold(n.Items[index].Text) == key {
			return index
		}
	}
	return -1
}

// Get returns the value of a keyword, or nil.
func (n *Node) Get(key string) *Node {
	if index := n.Find(key, spelling.Keyword); index >= 0 {
		return n.Items[index+1]
	}
	return nil
}

// Without returns a mapping that lacks a keyword.
func (n *Node) Without(key string) *Node {
	index := n.Find(key, spelling.Keyword)
	if index < 0 {
		return n
	}
	return n.Holding(Mapping, slices.Concat(n.Items[:index], n.Items[index+2:])...)
}

// Describe names a value for a message.
func (n *Node) Describe() string {
	switch n.Kind {
	case Scalar:
		return spelling.Quote(n.Text)
	case List:
		return "a list"
	case Mapping:
		return "a mapping"
	default:
		return "nothing"
	}
}

// Equal reports whether two trees say the same, in the same order.
func (n *Node) Equal(other *Node) bool {
	if n == nil || other == nil {
		return n == other
	}
	return n.Kind == other.Kind && n.Text == other.Text && n.Quoted == other.Quoted &&
		slices.EqualFunc(n.Items, other.Items, (*Node).Equal)
}

// Depth returns how many lists and mappings are nested in a value.
func (n *Node) Depth() int {
	if n.Kind < List {
		return 0
	}
	deepest := 0
	for _, item := range n.Items {
		deepest = max(deepest, item.Depth())
	}
	return deepest + 1
}
