package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Room says whether a skill list can take one more slot.
type Room uint8

// The answers, in the order that they are checked.
const (
	HasRoom Room = iota
	TooManySlots
	TooManyInstances
	NoSlotID
)

// RoomFor says whether a character's list can take one more slot of a skill.
func (e *Engine) RoomFor(row int32, skill *rules.Skill) Room {
	switch list := e.world.List(row); {
	case len(list.Slots) >= e.world.Book.MaxSlots:
		return TooManySlots
	case list.Instances(skill) >= skill.MaxInstances:
		return TooManyInstances
	case list.NextID > limit.SlotID:
		return NoSlotID
	default:
		return HasRoom
	}
}

// ExclusiveHolder returns another character of a faction that has a skill which only one may have, or ecs.None.
func (e *Engine) ExclusiveHolder(faction int, except int32, skill *rules.Skill) int32 {
	world := e.world
	for row := int32(0); world.Book.ExclusiveSkills && !skill.Innate && row < world.Rows; row++ {
		if status := world.Status[row]; row != except && status.Alive() && int(status.Faction) == faction && world.List(row).Instances(skill) > 0 {
			return row
		}
	}
	return ecs.None
}

// InsertSlot adds a resolved slot at one place of a character's list, and returns its new id.
func (e *Engine) InsertSlot(row int32, place int, slot content.Slot) (id components.SlotID) {
	e.edit(row, func(list *rules.List) {
		list.Slots, list.IDs = slices.Insert(list.Slots, place, e.world.Catalog.Slot(slot)), slices.Insert(list.IDs, place, int32(list.NextID))
		id = components.SlotID(list.NextID)
		list.NextID++
	})
	return id
}

// DeleteSlot removes the slot at one place.
func (e *Engine) DeleteSlot(row int32, place int) {
	e.edit(row, func(list *rules.List) {
		list.Slots, list.IDs = slices.Delete(list.Slots, place, place+1), slices.Delete(list.IDs, place, place+1)
	})
}

// MoveSlot takes a slot from one place to another.
func (e *Engine) MoveSlot(row int32, from, to int) {
	e.edit(row, func(list *rules.List) { list.Slots, list.IDs = moved(list.Slots, from, to), moved(list.IDs, from, to) })
}

func moved[T any](values []T, from, to int) []T {
	value := values[from]
	return slices.Insert(slices.Delete(values, from, from+1), to, value)
}

// ReplaceSlot changes the settings of the slot at one place.
func (e *Engine) ReplaceSlot(row int32, place int, slot content.Slot) {
	e.edit(row, func(list *rules.List) { list.Slots[place] = e.world.Catalog.Slot(slot) })
}

// edit changes a copy of a character's list, since lists are shared.
func (e *Engine) edit(row int32, change func(list *rules.List)) {
	before := e.world.List(row)
	list := rules.List{Slots: slices.Clone(before.Slots), IDs: slices.Clone(before.IDs), NextID: before.NextID}
	change(&list)
	e.world.SetList(row, e.world.Catalog.List(list.Slots, list.IDs, list.NextID))
}
