// Package formula reads the formulas of content into trees whose names and types are settled. It evaluates nothing.
//
// The loader calls [Check] on each formula. The engine and the reference then get its tree from [Tree].
package formula

import (
	"iter"

	"github.com/fraysim/fray/components"
)

// Op is what a node computes.
type Op uint8

// The operations. Those from Stat to Enemies are about the node's Party.
const (
	Number Op = iota // Value

	Negate
	Add
	Subtract
	Multiply
	Divide
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	Equal
	NotEqual
	And
	Or
	Not

	Min // two or more operands
	Max
	Clamp
	Abs
	Floor
	If
	Roll // Draw

	Stat     // ID
	Resource // ID
	HP
	MaxHP
	Stamina
	Balance
	Engagements
	Moved
	Angle
	On      // ID
	Has     // ID
	Stacks  // ID
	Tagged  // ID
	Allies  // Within, and ID if only those with a tag count
	Enemies // as Allies

	Distance
	Tick
	Amount
	SkillTagged // ID
)

// HasParty reports whether an operation reads one character.
func (o Op) HasParty() bool { return o >= Stat && o <= Enemies }

// Compares reports whether an operation compares two numbers.
func (o Op) Compares() bool { return o >= Less && o <= NotEqual }

// Party is whose value a node reads.
type Party uint8

// The parties.
const (
	Self Party = iota
	Other
	Source
)

// All is the Within of a count over the whole board.
const All = 0

// Node is one part of a formula.
type Node struct {
	Op       Op
	Party    Party
	IsTest   bool // it is true or false, and not a number
	Value    components.Fixed
	ID       string // a stat, resource, condition or terrain as its definition spells it, or a folded tag
	Within   int    // hexes, or All
	Draw     int    // a roll's place among the formula's rolls, from 0, in the order of the text
	Operands []*Node
	Text     string // its part of the formula, with any brackets around it
	Offset   int    // where Text starts, in bytes
}

// Nodes yields a node and all below it, each before its operands. It yields nothing for nil.
func (n *Node) Nodes() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if n == nil || !yield(n) {
		return false
	}
	for _, operand := range n.Operands {
		if !operand.walk(yield) {
			return false
		}
	}
	return true
}

// Mistake is what is wrong with a formula, and where.
type Mistake struct {
	Offset int // in bytes
	Cause  string
}

// Tree returns the tree of a formula that has passed [Check], or nil for one that is left out.
// It panics on any other text, which loaded content can't hold.
func Tree[Text ~string](text Text, names *Names) *Node {
	if text == "" {
		return nil
	}
	root, mistake := parse(string(text), names)
	if mistake != nil {
		panic("formula: " + string(text) + " was never checked: " + mistake.Cause)
	}
	return root
}
