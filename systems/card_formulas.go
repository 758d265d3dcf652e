package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// readFor returns a field of a skill or of its slot, as one character would place it now.
func readFor(world *ecs.World, row int32, number rules.Number, skill *rules.Skill) components.Fixed {
	scope := evaluate.Scope{World: world, Self: row, Other: ecs.None, Skill: skill}
	return scope.Value(number)
}

func (p *planner) read(number rules.Number, skill *rules.Skill) components.Fixed {
	return readFor(p.world, p.Row, number, skill)
}

// RangeOf returns the range that a skill has for a character now.
func RangeOf(world *ecs.World, row int32, skill *rules.Skill) int32 {
	if !skill.Varies {
		return skill.Range
	}
	return int32(rules.Whole(readFor(world, row, skill.Formulas.Range, skill)))
}

// CooldownOf is RangeOf for the cooldown.
func CooldownOf(world *ecs.World, row int32, skill *rules.Skill) uint16 {
	if !skill.Varies {
		return skill.Cooldown
	}
	return uint16(rules.Whole(readFor(world, row, skill.Formulas.Cooldown, skill)))
}

// distanceOf is RangeOf for the distance of a move or a charge.
func distanceOf(world *ecs.World, row int32, skill *rules.Skill) uint8 {
	if !skill.Varies {
		return skill.Distance
	}
	return uint8(rules.Whole(readFor(world, row, skill.Formulas.Distance, skill)))
}

// vary writes into a card what its skill's formulas give.
func (p *planner) vary(card *components.Card, skill *rules.Skill) {
	card.Wait = uint16(rules.Whole(p.read(skill.Formulas.TickCost, skill)))
	if skill.Action == rules.Charge && skill.Formulas.Distance.Formula != nil {
		card.Detail = distanceOf(p.world, p.Row, skill)
	}
}
