package sim

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Lists are shared and immutable, so each edit makes a new one.

// editList gives a character its list as changed by an edit of copies of its slots and ids.
func (b *Battle) editList(row int32, edit func(list *rules.List)) {
	before := b.world.List(row)
	list := rules.List{Slots: slices.Clone(before.Slots), IDs: slices.Clone(before.IDs), NextID: before.NextID}
	edit(&list)
	b.world.SetList(row, b.world.Catalog.List(list.Slots, list.IDs, list.NextID))
}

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
	switch list := b.world.List(row); {
	case len(list.Slots) >= b.world.Book.MaxSlots:
		return nil, refuse(TooManySlots, "%s has %d slots, which is max_slots", b.name(row), len(list.Slots))
	case list.Instances(skill) >= skill.MaxInstances:
		return nil, refuse(TooManyInstances, "%s already has %d of %s, and its max_instances is %d", b.name(row), list.Instances(skill), skill.ID, skill.MaxInstances)
	case list.NextID > limit.SlotID:
		return nil, refuse(OverLimit, "%s has used all %d slot ids", b.name(row), limit.SlotID)
	}
	if refusal := b.exclusive(int(b.world.Status[row].Faction), row, skill); refusal != nil {
		return nil, refusal
	}
	source, err := b.Content().ResolveSlot(content.Slot{Skill: skill.ID})
	if err != nil {
		return nil, refuse(InvalidCommand, "%v", err)
	}
	return func(result *Result) {
		b.editList(row, func(list *rules.List) {
			result.Slot = components.SlotID(list.NextID)
			list.Slots = slices.Insert(list.Slots, place, b.world.Catalog.Slot(source))
			list.IDs = slices.Insert(list.IDs, place, uint16(list.NextID))
			list.NextID++
		})
	}, nil
}

// exclusive refuses a skill that another character of a faction holds, where the rules forbid that.
func (b *Battle) exclusive(faction int, except int32, skill *rules.Skill) *Refusal {
	world := b.world
	if !world.Book.ExclusiveSkills || skill.Innate {
		return nil
	}
	for row := range world.Rows {
		if row != except && world.Living(row) != layout.None && int(world.Status[row].Faction) == faction && world.List(row).Instances(skill) > 0 {
			return refuse(FactionExclusive, "%s has %s, and only one of a faction may", b.name(row), skill.ID)
		}
	}
	return nil
}

func (c UnassignSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	if skill := b.world.List(row).Slots[place].Skill; skill.Innate && b.world.List(row).Instances(skill) == 1 {
		return nil, refuse(InnateSkill, "%s is innate, so its last slot stays; disable it instead", skill.ID)
	}
	return func(*Result) {
		b.editList(row, func(list *rules.List) {
			list.Slots, list.IDs = slices.Delete(list.Slots, place, place+1), slices.Delete(list.IDs, place, place+1)
		})
	}, nil
}

func (c ReorderSlot) plan(b *Battle) (change, *Refusal) {
	row, place, refusal := b.slot(c.Character, c.Slot)
	if refusal != nil {
		return nil, refusal
	}
	if count := len(b.world.List(row).Slots); c.Index < 0 || c.Index >= count {
		return nil, refuse(InvalidCommand, "the index is %d, and must be from 0 to %d", c.Index, count-1)
	}
	return func(*Result) {
		b.editList(row, func(list *rules.List) {
			list.Slots, list.IDs = moved(list.Slots, place, c.Index), moved(list.IDs, place, c.Index)
		})
	}, nil
}

func moved[T any](values []T, from, to int) []T {
	value := values[from]
	return slices.Insert(slices.Delete(values, from, from+1), to, value)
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
	return func(*Result) {
		b.editList(row, func(list *rules.List) { list.Slots[place] = b.world.Catalog.Slot(source) })
	}, nil
}

func changedSettings(settings, given content.Settings) content.Settings {
	if given.Target != "" && given.Target != settings.Target {
		settings.At = nil
	}
	settings.Enabled, settings.Start = cmp.Or(given.Enabled, settings.Enabled), cmp.Or(given.Start, settings.Start)
	settings.Target, settings.At = cmp.Or(given.Target, settings.Target), cmp.Or(given.At, settings.At)
	settings.Criterion, settings.Behavior = cmp.Or(given.Criterion, settings.Criterion), cmp.Or(given.Behavior, settings.Behavior)
	if given.Triggers != nil {
		settings.Triggers = given.Triggers
	}
	if given.Filter != nil {
		settings.Filter = given.Filter
	}
	return settings
}
