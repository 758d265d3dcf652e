package reference

import (
	"math/big"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/limit"
)

// reading is all that a formula can see. A party that is missing is nil.
type reading struct {
	*Battle
	self, other, source *character
	skillID             string
	amount              components.Fixed
	key                 draw.Key
	answering           holding // in a reaction, its condition as it was held when the event was raised
}

// about returns the reading of a formula that concerns one character alone.
func (b *Battle) about(someone *character) reading {
	return reading{Battle: b, self: someone, key: b.tickKey().Character(someone.id)}
}

// number reads a formula within its field's bounds. The field's name keys its rolls.
func (r reading) number(field string, text content.Formula, low, high int) components.Fixed {
	return clamp(r.evaluate(field, r.tree(text)), fixed(low), fixed(high))
}

// numberOr reads a formula, or gives the constant that stands in its place.
func (r reading) numberOr(constant components.Fixed, field string, text content.Formula, low, high int) components.Fixed {
	if text == "" {
		return constant
	}
	return r.number(field, text, low, high)
}

func (r reading) wholeOr(constant int, field string, text content.Formula, low, high int) int {
	return rounded(r.numberOr(fixed(constant), field, text, low, high))
}

// holds reads a test. One that is left out holds.
func (r reading) holds(field string, text content.Formula) bool {
	return text == "" || r.evaluate(field, r.tree(text)) != 0
}

// isLucky draws against a chance. One that is left out is certain.
func (r reading) isLucky(chance content.Formula) bool {
	return r.key.Chance() < r.numberOr(components.One, "chance", chance, 0, 1)
}

func (b *Battle) tree(text content.Formula) *formula.Node {
	if b.trees[text] == nil {
		b.trees[text] = formula.Tree(text, b.names)
	}
	return b.trees[text]
}

// evaluate gives a test as 1 or 0. It reads every operand, since reading changes nothing.
func (r reading) evaluate(field string, node *formula.Node) components.Fixed {
	var operands []components.Fixed
	for _, operand := range node.Operands {
		operands = append(operands, r.evaluate(field, operand))
	}
	switch {
	case node.Op == formula.Roll:
		one, other := int64(rounded(operands[0])), int64(rounded(operands[1]))
		return fixed(int(r.key.Roll(draw.Named(field), node.Draw, min(one, other), max(one, other))))
	case len(operands) > 0:
		return saturated(calculate(node.Op, operands))
	case node.Op.HasParty():
		return r.valueOf([]*character{formula.Self: r.self, formula.Other: r.other, formula.Source: r.source}[node.Party], node)
	default:
		return saturated(r.occasion(node))
	}
}

func calculate(op formula.Op, x []components.Fixed) components.Fixed {
	switch op {
	case formula.Negate:
		return -x[0]
	case formula.Add:
		return x[0] + x[1]
	case formula.Subtract:
		return x[0] - x[1]
	case formula.Multiply:
		return scaled(x[0], x[1], components.One)
	case formula.Divide:
		return scaled(x[0], components.One, x[1])
	case formula.Min:
		return slices.Min(x)
	case formula.Max:
		return slices.Max(x)
	case formula.Clamp:
		return min(max(x[0], x[1]), x[2])
	case formula.Abs:
		return max(x[0], -x[0])
	case formula.Floor:
		return fixed(floored(x[0]))
	case formula.If:
		if x[0] != 0 {
			return x[1]
		}
		return x[2]
	default:
		return truth(decide(op, x))
	}
}

func decide(op formula.Op, x []components.Fixed) bool {
	switch op {
	case formula.Less:
		return x[0] < x[1]
	case formula.LessOrEqual:
		return x[0] <= x[1]
	case formula.Greater:
		return x[0] > x[1]
	case formula.GreaterOrEqual:
		return x[0] >= x[1]
	case formula.Equal:
		return x[0] == x[1]
	case formula.NotEqual:
		return x[0] != x[1]
	case formula.And:
		return !slices.Contains(x, 0)
	case formula.Or:
		return slices.Max(x) != 0
	default:
		return x[0] == 0
	}
}

// occasion gives the values that are no character's.
func (r reading) occasion(node *formula.Node) components.Fixed {
	switch node.Op {
	case formula.Distance:
		if r.self == nil || r.other == nil {
			return 0
		}
		return fixed(r.self.at.Distance(r.other.at))
	case formula.Tick:
		return fixed(r.tick)
	case formula.Amount:
		return r.amount
	case formula.SkillTagged:
		return truth(slices.Contains(r.content.Skills[r.skillID].Tags, node.ID))
	default:
		return node.Value
	}
}

func (r reading) valueOf(someone *character, node *formula.Node) components.Fixed {
	if someone == nil {
		return 0
	}
	switch node.Op {
	case formula.Stat:
		return r.stat(someone, node.ID)
	case formula.Resource:
		return someone.resources[node.ID]
	case formula.HP:
		return fixed(someone.hp)
	case formula.MaxHP:
		return fixed(someone.maxHP)
	case formula.Stamina:
		return someone.stamina
	case formula.Balance:
		return someone.balance
	case formula.Engagements:
		return fixed(len(someone.engagements))
	case formula.Moved:
		return fixed(someone.moved)
	case formula.On:
		return truth(r.ground[someone.at] == node.ID)
	case formula.Angle:
		if someone == r.self {
			return fixed(angle(someone, r.other))
		}
		return fixed(angle(someone, r.self))
	case formula.Has:
		return truth(r.stacksSeen(someone, node) > 0)
	case formula.Stacks:
		return fixed(r.stacksSeen(someone, node))
	case formula.Tagged:
		return truth(slices.Contains(someone.tags, node.ID))
	default:
		return fixed(len(keep(r.characters, func(other *character) bool { return isCounted(someone, other, node) })))
	}
}

// stacksSeen lets a reaction see its own condition after its holder has lost it.
func (r reading) stacksSeen(someone *character, node *formula.Node) int {
	stacks := r.stacks(someone, node.ID)
	if stacks == 0 && someone == r.self && node.ID == r.answering.id {
		return r.answering.stacks
	}
	return stacks
}

// isCounted reports whether a character is among another's allies(…) or enemies(…).
func isCounted(centre, other *character, node *formula.Node) bool {
	return other != centre && other.hp > 0 && centre.isEnemy(other) == (node.Op == formula.Enemies) &&
		(node.Within == formula.All || centre.at.Distance(other.at) <= node.Within) &&
		(node.ID == "" || slices.Contains(other.tags, node.ID))
}

func truth(holds bool) components.Fixed {
	if holds {
		return components.One
	}
	return 0
}

// scaled returns value × times ÷ over, rounded half up and saturated. Division by zero gives 0.
func scaled(value, times, over components.Fixed) components.Fixed {
	if over == 0 {
		return 0
	}
	exact := new(big.Rat).Mul(big.NewRat(int64(value), 1), big.NewRat(int64(times), int64(over)))
	exact.Add(exact, big.NewRat(1, 2))
	result := new(big.Int).Div(exact.Num(), exact.Denom())
	if !result.IsInt64() {
		return fixed(result.Sign() * limit.Value)
	}
	return saturated(components.Fixed(result.Int64()))
}
