package sim

import (
	"cmp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

func (c Damage) plan(b *Battle) (change, *Refusal) {
	row, source, refusal := b.patient(c.Character, c.Amount, c.Source)
	return func(*Result) { b.engine.Hurt(row, int32(c.Amount), source) }, refusal
}

func (c Heal) plan(b *Battle) (change, *Refusal) {
	row, source, refusal := b.patient(c.Character, c.Amount, c.Source)
	return func(*Result) { b.engine.Heal(row, int32(c.Amount), source) }, refusal
}

func (b *Battle) patient(id components.CharacterID, amount int, by components.CharacterID) (row, source int32, refusal *Refusal) {
	row, refusal = b.row(id)
	if refusal == nil && (amount < 0 || amount > limit.HP) {
		refusal = refuse(InvalidCommand, "the amount is %d, and must be from 0 to %d", amount, limit.HP)
	}
	source, unknown := b.optionalRow(by)
	return row, source, cmp.Or(refusal, unknown)
}

// optionalRow is row, but the id 0 is nobody.
func (b *Battle) optionalRow(id components.CharacterID) (int32, *Refusal) {
	if id == 0 {
		return ecs.None, nil
	}
	return b.row(id)
}

func (c AddCondition) plan(b *Battle) (change, *Refusal) {
	row, _, refusal := b.condition(c.Character, c.Condition)
	switch {
	case refusal != nil:
	case c.Permanent == (c.Ticks != 0) || c.Ticks < 0 || c.Ticks > limit.Ticks:
		refusal = refuse(InvalidCommand, "a condition is permanent, or lasts from 1 to %d ticks", limit.Ticks)
	case c.Stacks < 0 || c.Stacks > limit.Stacks:
		refusal = refuse(InvalidCommand, "the stacks are %d, and must be from 1 to %d", c.Stacks, limit.Stacks)
	}
	source, unknown := b.optionalRow(c.Source)
	stored := content.StoredCondition{Condition: c.Condition, Ticks: c.Ticks, Permanent: c.Permanent, Stacks: c.Stacks}
	return func(*Result) { b.engine.Store(row, b.world.Book.Lasting(stored), source) }, cmp.Or(refusal, unknown)
}

func (c RemoveCondition) plan(b *Battle) (change, *Refusal) {
	row, number, refusal := b.condition(c.Character, c.Condition)
	return func(*Result) { b.engine.Drop(row, number) }, refusal
}

func (b *Battle) condition(id components.CharacterID, condition string) (row int32, number uint16, refusal *Refusal) {
	row, refusal = b.row(id)
	number, known := b.world.Book.Condition(condition)
	if refusal == nil && !known {
		refusal = refuse(UnknownCondition, "there is no condition %.60q", condition)
	}
	return row, number, refusal
}

func (c SetStat) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	stat := b.world.Book.Stat(c.Stat)
	if refusal == nil && stat < 0 {
		refusal = refuse(UnknownStat, "there is no stat %.60q", c.Stat)
	}
	return func(*Result) { b.world.SetStat(row, stat, c.Value) }, cmp.Or(refusal, checkValue(c.Value))
}

func (c SetResource) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	resource := b.world.Book.Resource(c.Resource)
	if refusal == nil && resource < 0 {
		refusal = refuse(UnknownResource, "there is no resource %.60q", c.Resource)
	}
	return func(*Result) { b.engine.SetResource(row, resource, c.Value) }, cmp.Or(refusal, checkValue(c.Value))
}

func checkValue(value components.Fixed) *Refusal {
	if value != rules.Saturated(value) {
		return refuse(InvalidCommand, "the value is %v, and must be within %d of 0", value, limit.Value)
	}
	return nil
}

func (c Cast) plan(b *Battle) (change, *Refusal) {
	skill, refusal := b.skill(c.Skill)
	faction := b.world.FindFaction(c.Faction)
	switch {
	case refusal != nil:
		return nil, refusal
	case faction < 0:
		return nil, refuse(InvalidCommand, "the battle has no faction %.60q", c.Faction)
	case skill.Reach != 0 || skill.Action != rules.Attack && skill.Action != rules.Heal && skill.Action != rules.Cast:
		return nil, refuse(InvalidCommand, "%s needs a caster: only a heal, a cast, or an attack with a range can do without", skill.ID)
	case (c.Target == 0) == (c.At == nil):
		return nil, refuse(InvalidCommand, "give either a target or a hex")
	case c.At != nil && !b.canAimAt(*c.At, skill):
		return nil, refuse(HexNotFree, "%v is blocked or off the board", *c.At)
	}
	target, refusal := b.optionalRow(c.Target)
	return func(*Result) {
		if c.At != nil {
			b.engine.Cast(skill, uint8(faction), target, grid.FromHex(*c.At))
		} else {
			b.engine.Cast(skill, uint8(faction), target, b.world.At(target))
		}
	}, refusal
}
