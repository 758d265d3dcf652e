package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// edit carries out the commands that change a skill list.
func (b *Battle) edit(command sim.Command, result *sim.Result) sim.Reason {
	switch order := command.(type) {
	case sim.AssignSkill:
		return b.on(order.Character, func(owner *character) sim.Reason { return b.assign(owner, order.Skill, 0, result) })
	case sim.DuplicateSlot:
		return b.onSlot(order.Character, order.Slot, func(owner *character, source *slot) sim.Reason {
			return b.assign(owner, source.skillID, slices.Index(owner.slots, source)+1, result)
		})
	case sim.UnassignSlot:
		return b.onSlot(order.Character, order.Slot, (*character).unassign)
	case sim.ReorderSlot:
		return b.onSlot(order.Character, order.Slot, func(owner *character, moved *slot) sim.Reason { return owner.reorder(moved, order.Index) })
	case sim.EnableSlot:
		return b.edit(sim.ChangeSlot{Character: order.Character, Slot: order.Slot, Settings: content.Settings{Enabled: &order.Enabled}}, result)
	case sim.ChangeSlot:
		return b.onSlot(order.Character, order.Slot, func(_ *character, changed *slot) sim.Reason { return b.change(changed, order.Settings) })
	default:
		return sim.InvalidCommand
	}
}

func (c *character) slot(id components.SlotID) *slot {
	return first(c.slots, func(each *slot) bool { return each.id == id })
}

func (c *character) slotsOf(skill string) []*slot {
	return keep(c.slots, func(each *slot) bool { return each.skillID == skill })
}

func (b *Battle) onSlot(id components.CharacterID, slotID components.SlotID, act func(*character, *slot) sim.Reason) sim.Reason {
	return b.on(id, func(owner *character) sim.Reason {
		if named := owner.slot(slotID); named != nil {
			return act(owner, named)
		}
		return sim.UnknownSlot
	})
}

func (b *Battle) assign(owner *character, skillID string, index int, result *sim.Result) sim.Reason {
	skill, known := b.content.Skills[skillID]
	switch {
	case !known:
		return sim.UnknownSkill
	case len(owner.slots) >= b.content.Rules.MaxSlots:
		return sim.TooManySlots
	case len(owner.slotsOf(skillID)) >= skill.MaxInstances:
		return sim.TooManyInstances
	case b.heldByAnother(owner, owner.faction, skillID):
		return sim.FactionExclusive
	}
	b.insertSlot(owner, index, b.defaultSlot(skillID))
	result.Slot = owner.lastSlotID
	return ""
}

// heldByAnother reports whether faction_exclusive_skills keeps a skill from a character.
func (b *Battle) heldByAnother(asker *character, faction, skill string) bool {
	return b.content.Rules.FactionExclusiveSkills && !b.content.Skills[skill].Innate &&
		slices.ContainsFunc(b.characters, func(other *character) bool {
			return other != asker && other.faction == faction && len(other.slotsOf(skill)) > 0
		})
}

func (c *character) unassign(removed *slot) sim.Reason {
	if removed.skill.Innate && len(c.slotsOf(removed.skillID)) == 1 {
		return sim.InnateSkill
	}
	c.slots = keep(c.slots, func(each *slot) bool { return each != removed })
	return ""
}

func (c *character) reorder(moved *slot, index int) sim.Reason {
	if index < 0 || index >= len(c.slots) {
		return sim.InvalidCommand
	}
	c.slots = slices.Insert(keep(c.slots, func(each *slot) bool { return each != moved }), index, moved)
	return ""
}

// change replaces the settings that are given. A slot that stops aiming at a hex forgets it.
func (b *Battle) change(changed *slot, given content.Settings) sim.Reason {
	given.Enabled = cmp.Or(given.Enabled, changed.Enabled)
	given.Target = cmp.Or(given.Target, changed.Target)
	given.Criterion = cmp.Or(given.Criterion, changed.Criterion)
	given.Behavior = cmp.Or(given.Behavior, changed.Behavior)
	given.If, given.Where, given.Prefer = cmp.Or(given.If, changed.If), cmp.Or(given.Where, changed.Where), cmp.Or(given.Prefer, changed.Prefer)
	given.Start = cmp.Or(given.Start, changed.Start)
	if given.Target == components.TargetHex {
		given.At = cmp.Or(given.At, changed.At)
	}
	if given.Triggers == nil {
		given.Triggers = changed.Triggers
	}
	if given.Filter == nil {
		given.Filter = changed.Filter
	}
	resolved, err := b.set.ResolveSlot(content.Slot{Skill: changed.skillID, Settings: given})
	if err != nil {
		return sim.InvalidCommand
	}
	changed.Settings = resolved.Settings
	return ""
}
