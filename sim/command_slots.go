package sim

import (
	"cmp"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/systems"
)

func (c AssignSkill) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal != nil {
		return nil, refusal
	}
	skill, refusal := b.skill(c.Skill)
	if refusal != nil {
		return nil, refusal
	}
	return b.insertSlot(row, 0, skill)
}

func (c DuplicateSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	return b.insertSlot(row, place+1, b.world.List(row).Slots[place].Skill)
}

func (b *Battle) insertSlot(row int32, place int, skill *rules.Skill) (change, *Refusal) {
	switch list := b.world.List(row); b.engine.RoomFor(row, skill) {
	case systems.TooManySlots:
		return nil, refuse(TooManySlots, "%s has %d slots, which is max_slots", b.world.Name(row), len(list.Slots))
	case systems.TooManyInstances:
		return nil, refuse(TooManyInstances, "%s already has %d of %s, and its max_instances is %d", b.world.Name(row), list.Instances(skill), skill.ID, skill.MaxInstances)
	case systems.NoSlotID:
		return nil, refuse(OverLimit, "%s has used all %d slot ids", b.world.Name(row), limit.SlotID)
	case systems.HasRoom:
	}
	if refusal := b.exclusive(int(b.world.Status[row].Faction), row, skill); refusal != nil {
		return nil, refusal
	}
	source, err := b.Content().ResolveSlot(content.Slot{Skill: skill.ID})
	if err != nil {
		return nil, refuse(InvalidCommand, "%v", err)
	}
	return func(result *Result) { result.Slot = b.engine.InsertSlot(row, place, source) }, nil
}

// exclusive refuses a skill that another character of a faction holds, where the rules forbid that.
func (b *Battle) exclusive(faction int, except int32, skill *rules.Skill) *Refusal {
	if holder := b.engine.ExclusiveHolder(faction, except, skill); holder != ecs.None {
		return refuse(FactionExclusive, "%s has %s, and only one of a faction may", b.world.Name(holder), skill.ID)
	}
	return nil
}

func (c UnassignSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	if skill := b.world.List(row).Slots[place].Skill; b.world.List(row).Needs(skill) {
		return nil, refuse(InnateSkill, "%s is innate, so its last slot stays; disable it instead", skill.ID)
	}
	return func(*Result) { b.engine.DeleteSlot(row, place) }, nil
}

func (c ReorderSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	if count := len(b.world.List(row).Slots); c.Index < 0 || c.Index >= count {
		return nil, refuse(InvalidCommand, "the index is %d, and must be from 0 to %d", c.Index, count-1)
	}
	return func(*Result) { b.engine.MoveSlot(row, place, c.Index) }, nil
}

func (c EnableSlot) plan(b *Battle) (change, *Refusal) {
	return ChangeSlot{Character: c.Character, Slot: c.Slot, Settings: content.Settings{Enabled: &c.Enabled}}.plan(b)
}

func (c ChangeSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	source := b.world.List(row).Slots[place].Source
	source.Settings = changedSettings(source.Settings, c.Settings)
	source, err := b.Content().ResolveSlot(source)
	if err != nil {
		return nil, refuse(InvalidCommand, "%v", err)
	}
	return func(*Result) { b.engine.ReplaceSlot(row, place, source) }, nil
}

func changedSettings(settings, given content.Settings) content.Settings {
	if given.Target != "" && given.Target != settings.Target {
		settings.At = nil
	}
	settings.Enabled, settings.Start = cmp.Or(given.Enabled, settings.Enabled), cmp.Or(given.Start, settings.Start)
	settings.Target, settings.At = cmp.Or(given.Target, settings.Target), cmp.Or(given.At, settings.At)
	settings.Criterion, settings.Behavior = cmp.Or(given.Criterion, settings.Criterion), cmp.Or(given.Behavior, settings.Behavior)
	settings.If, settings.Where, settings.Prefer = cmp.Or(given.If, settings.If), cmp.Or(given.Where, settings.Where), cmp.Or(given.Prefer, settings.Prefer)
	if given.Triggers != nil {
		settings.Triggers = given.Triggers
	}
	if given.Filter != nil {
		settings.Filter = given.Filter
	}
	return settings
}
