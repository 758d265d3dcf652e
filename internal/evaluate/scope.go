// Package evaluate works out what follows from a world's state: the value of a formula, a character's
// stats, and the conditions that bear on it. It changes nothing, so workers may call it.
package evaluate

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/formula"
)

// Luck says what a formula's rolls give.
type Luck int8

// The kinds of luck. A preview asks for a formula's bounds, and so gives no roll away.
const (
	Drawn   Luck = 0
	Lowest  Luck = -1
	Highest Luck = 1
)

// Scope is the occasion on which a formula is read.
type Scope struct {
	World       *ecs.World
	Self, Other int32  // rows, or ecs.None
	Held        Active // the condition that the formula belongs to, if any
	Skill       *rules.Skill
	Amount      components.Fixed
	Key         draw.Key
	Luck        Luck
	Unsure      *Unsure // or nil
}

// Of returns a scope with no other party.
func Of(world *ecs.World, row int32) Scope { return Scope{World: world, Self: row, Other: ecs.None} }

// Value returns a field's value, within its bounds.
func (s *Scope) Value(number rules.Number) components.Fixed {
	if number.Formula == nil {
		return number.Constant
	}
	return s.run(number.Formula)
}

// Whole returns a field's value, rounded.
func (s *Scope) Whole(number rules.Number) int32 { return int32(rules.Whole(s.Value(number))) }

// Holds returns the answer of a test.
func (s *Scope) Holds(test rules.Number) bool { return s.Value(test) != 0 }

// Succeeds draws against a chance.
func (s *Scope) Succeeds(number rules.Number) bool {
	chance := s.Value(number)
	if chance == 0 || chance == components.One {
		return chance != 0
	}
	s.World.NoteDraw()
	return s.Key.Chance() < chance
}

func (s *Scope) run(compiled *rules.Formula) (value components.Fixed) {
	switch s.Luck {
	case Drawn:
		value = s.value(compiled.Root, compiled.Name)
	case Lowest:
		value = s.span(compiled.Root).low
	case Highest:
		value = s.span(compiled.Root).high
	}
	return min(max(value, compiled.Low), compiled.High)
}

func (s *Scope) value(e *rules.Expression, name draw.Purpose) components.Fixed {
	switch {
	case e.Op == formula.Number:
		return e.Value
	case e.A == nil:
		return s.read(e)
	}
	switch a := s.value(e.A, name); {
	case e.Op == formula.If && a == 0:
		return s.value(e.C, name)
	case e.Op == formula.If:
		return s.value(e.B, name)
	case e.Op == formula.And && a == 0, e.Op == formula.Or && a != 0:
		return a
	case e.Op == formula.Roll:
		low, high := rules.Whole(a), rules.Whole(s.value(e.B, name))
		if low != high {
			s.World.NoteDraw()
		}
		return rules.Count(s.Key.Roll(name, e.Number, min(low, high), max(low, high)))
	default:
		return rules.Apply(e.Op, a, s.value(e.B, name))
	}
}

// party returns whom a name is about.
func (s *Scope) party(e *rules.Expression) int32 {
	switch e.Party {
	case formula.Other:
		return s.Other
	case formula.Source:
		return s.World.Row(s.Held.Applier)
	case formula.Self:
	}
	return s.Self
}

// read returns a value of the battle.
func (s *Scope) read(e *rules.Expression) components.Fixed {
	world, row := s.World, s.party(e)
	if row == ecs.None && e.Op.HasParty() {
		return 0
	}
	switch e.Op { //nolint:exhaustive // The others have operands.
	case formula.Stat:
		return Stat(world, row, e.Number)
	case formula.Resource:
		return world.ResourcesOf(row)[e.Number]
	case formula.HP:
		return rules.Count(world.Health[row].Current)
	case formula.MaxHP:
		return rules.Count(world.Health[row].Maximum)
	case formula.Stamina:
		return components.Fixed(world.Stamina[row].Current)
	case formula.Balance:
		return world.Balance[row].Value
	case formula.Engagements:
		return rules.Count(world.Status[row].Engagements)
	case formula.Moved:
		return rules.Count(world.MovedBy(row))
	case formula.Has:
		return rules.Truth(s.stacks(row, uint16(e.Number)) > 0)
	case formula.Stacks:
		return rules.Count(s.stacks(row, uint16(e.Number)))
	case formula.Tagged:
		return rules.Truth(slices.Contains(world.Tags(row), e.Tag))
	case formula.Allies, formula.Enemies:
		return rules.Count(count(world, row, e))
	case formula.Distance:
		if s.Self == ecs.None || s.Other == ecs.None {
			return 0
		}
		return rules.Count(world.At(s.Self).Distance(world.At(s.Other)))
	case formula.On:
		return rules.Truth(int(world.Grid.Terrain.Kind(world.At(row))) == e.Number)
	case formula.Angle:
		return s.angle(row)
	case formula.Tick:
		return rules.Saturated(rules.Count(world.Tick))
	case formula.Amount:
		return s.Amount
	case formula.SkillTagged:
		return rules.Truth(s.Skill != nil && slices.Contains(s.Skill.Tags, e.Tag))
	default:
		panic("evaluate: a name has no meaning")
	}
}

// angle is where the other party stands for the holder, and where the holder stands for anyone else.
func (s *Scope) angle(row int32) components.Fixed {
	seen := s.Self
	if row == s.Self {
		seen = s.Other
	}
	if row == ecs.None || seen == ecs.None {
		return 0
	}
	return rules.Count(s.World.FacingOf(row).Angle(s.World.At(row), s.World.At(seen)))
}

// stacks lets a condition's own reaction see the stacks that it had, though it has lapsed since.
func (s *Scope) stacks(row int32, condition uint16) int32 {
	stacks := Stacks(s.World, row, condition)
	if stacks == 0 && row == s.Self && s.Held.Remembered && s.Held.Number == condition {
		return s.Held.Stacks
	}
	return stacks
}

// count returns how many allies or enemies above 0 HP are near a character, with a tag if one is given.
func count(world *ecs.World, row int32, e *rules.Expression) int32 {
	allies := e.Op == formula.Allies
	if e.Number == formula.All {
		own, others := world.Census(world.Status[row].Team, e.Tag)
		if !allies {
			return others
		}
		if world.Counts(row, e.Tag) {
			own--
		}
		return own
	}
	return world.CountNear(row, allies, e.Number, e.Tag, e.Counted)
}
