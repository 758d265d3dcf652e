package rules

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/formula"
)

// Number is a field that content may give as a constant or as a formula. A test is 1 or 0.
type Number struct {
	Constant components.Fixed
	Formula  *Formula // or nil
}

// Is reports whether it is one constant.
func (n Number) Is(constant components.Fixed) bool { return n.Formula == nil && n.Constant == constant }

// Formula is a compiled formula.
type Formula struct {
	Root      *Expression
	Low, High components.Fixed // its field's bounds
	Name      draw.Purpose     // keys its rolls
	Text      string
}

// Expression is one node of a compiled formula. Names are numbers, and no operation but "if" has over two operands.
type Expression struct {
	Op      formula.Op
	Party   formula.Party
	IsTest  bool
	Number  int // of its stat, resource, condition, terrain or roll; or the distance of a count
	Counted int // a count's place in the book's CountedTags, or -1
	Value   components.Fixed
	A, B, C *Expression
	Tag     string
	Text    string
}

// readsConditions reports whether it depends on anyone's conditions, as a stat may.
func (n Number) readsConditions() bool {
	var reads func(*Expression) bool
	reads = func(e *Expression) bool {
		return e != nil && (e.Op == formula.Has || e.Op == formula.Stacks || e.Op == formula.Stat || reads(e.A) || reads(e.B) || reads(e.C))
	}
	return n.Formula != nil && reads(n.Formula.Root)
}

// readsBattle reports whether it depends on anything but the skill, the distance and the amount.
func (e *Expression) readsBattle() bool {
	switch {
	case e == nil:
		return false
	case e.A != nil:
		return e.Op == formula.Roll || e.A.readsBattle() || e.B.readsBattle() || e.C.readsBattle()
	default:
		return e.Op != formula.Number && e.Op != formula.Distance && e.Op != formula.SkillTagged && e.Op != formula.Amount
	}
}

// bounds are a field's, in whole numbers.
type bounds struct {
	low, high int
}

// number compiles a field. The name keys its rolls, as draw.Key.Roll says.
func (b *Book) number(text content.Formula, constant components.Fixed, name string, within bounds) Number {
	tree := formula.Tree(text, b.names)
	switch low, high := Count(within.low), Count(within.high); {
	case tree == nil:
		return Number{Constant: constant}
	case tree.Op == formula.Number:
		return Number{Constant: min(max(tree.Value, low), high)}
	default:
		return Number{Formula: &Formula{Root: b.expression(tree), Low: low, High: high, Name: draw.Named(name), Text: string(text)}}
	}
}

// test compiles a test, which holds if it is left out.
func (b *Book) test(text content.Formula, name string) Number {
	return b.number(text, components.One, name, bounds{0, 1})
}

func (b *Book) expression(node *formula.Node) *Expression {
	operands := make([]*Expression, len(node.Operands), max(len(node.Operands), 3))
	for index, operand := range node.Operands {
		operands[index] = b.expression(operand)
	}
	switch op := node.Op; {
	case op == formula.Clamp:
		return folded(formula.Min, folded(formula.Max, operands[0], operands[1]), operands[2])
	case op == formula.If && operands[0].Op == formula.Number:
		return either(operands[0].Value != 0, operands[1], operands[2])
	case len(operands) == 1:
		return folded(op, operands[0], &Expression{})
	case len(operands) > 0 && op != formula.If && op != formula.Roll:
		for _, next := range operands[1:] {
			operands[0] = folded(op, operands[0], next)
		}
		return operands[0]
	}
	if node.Op == formula.Moved && !b.sealed { // A slot that is edited in play asks only in Decision, when it is 0.
		b.namesMoved = true
	}
	operands = operands[:3]
	return &Expression{
		Op: node.Op, Party: node.Party, IsTest: node.IsTest, Number: b.numberOf(node), Counted: b.counted(node), Value: node.Value,
		A: operands[0], B: operands[1], C: operands[2], Tag: node.ID, Text: node.Text,
	}
}

func (b *Book) counted(node *formula.Node) int {
	if (node.Op == formula.Allies || node.Op == formula.Enemies) && node.Within != formula.All && !b.sealed && !slices.Contains(b.CountedTags, node.ID) {
		b.CountedTags = append(b.CountedTags, node.ID)
	}
	return slices.Index(b.CountedTags, node.ID)
}

func folded(op formula.Op, a, b *Expression) *Expression {
	if a.Op == formula.Number && b.Op == formula.Number {
		return &Expression{Value: Apply(op, a.Value, b.Value)}
	}
	return &Expression{Op: op, A: a, B: b}
}

func (b *Book) numberOf(node *formula.Node) int {
	switch node.Op { //nolint:exhaustive // Of the others, only a count has a number.
	case formula.Stat:
		return b.Stat(node.ID)
	case formula.Resource:
		return b.Resource(node.ID)
	case formula.Has, formula.Stacks:
		return int(b.conditionIndex[node.ID])
	case formula.Roll:
		return node.Draw
	case formula.On:
		kind, _ := b.TerrainKind(node.ID)
		return int(kind)
	default:
		return node.Within
	}
}

// readsSource reports whether any of some formulas asks about a condition's applier.
func (b *Book) readsSource(texts ...content.Formula) bool {
	for _, text := range texts {
		for node := range formula.Tree(text, b.names).Nodes() {
			if node.Party == formula.Source {
				return true
			}
		}
	}
	return false
}
