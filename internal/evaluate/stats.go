package evaluate

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// Stat returns the value of one of a character's stats.
func Stat(world *ecs.World, row int32, stat int) components.Fixed {
	if !world.Book.Stats[stat].Modified {
		return world.StatsOf(row)[stat]
	}
	return Modified(world, row, stat, world.StatsOf(row)[stat])
}

// Modified returns a base value of a stat, or of rules.MaxHP, with the adds and multiplies of a character's standing conditions.
func Modified(world *ecs.World, row int32, stat int, value components.Fixed) components.Fixed {
	var memory [fewConditions]Active
	factor := components.One
	for _, held := range AppendDoing(memory[:0], world, row, rules.Modifying) {
		for _, added := range held.Adds {
			if added.Of == stat {
				value = rules.Saturated(value + rules.Saturated(added.Value*components.Fixed(held.Stacks)))
			}
		}
		for _, multiplier := range held.Multiplies {
			if multiplier.Of == stat {
				factor = rules.Stacked(factor, multiplier.Value, held.Stacks)
			}
		}
	}
	return rules.Times(value, factor)
}

// OfResources returns the scope in which a character's resources have their max and regen.
func OfResources(world *ecs.World, row int32) Scope {
	return Scope{World: world, Self: row, Other: ecs.None, Key: draw.Tick(world.Seed, world.Tick).Character(world.ID(row))}
}

// ResourceMax returns the most of a resource, or of rules.Stamina, that a character can have now.
func ResourceMax(world *ecs.World, row int32, resource int) components.Fixed {
	if resource == rules.Stamina {
		return components.Fixed(world.Stamina[row].Maximum)
	}
	if most := world.Book.Resources[resource].Max; most.Formula == nil {
		return most.Constant
	}
	scope := OfResources(world, row)
	return scope.Value(world.Book.Resources[resource].Max)
}
