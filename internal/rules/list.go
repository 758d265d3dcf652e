package rules

import "slices"

// List is an immutable skill list, which every character that has the same one shares.
type List struct {
	// ByDistance and ByRange have a bit for each slot that could pass, given the distance to the nearest
	// enemy (the last entry stands for all beyond) and the range of one engagement. Decision skips the rest.
	ByDistance   [16]uint16
	ByRange      [Rungs]uint16
	ByPlanner    uint16 // the slots that have no shortcut
	UsesDistance bool   // ByDistance tells an unengaged character something
	// Cacheable says that, while engaged, its choice depends only on the ranges present, stamina and cooldowns.
	// UsesFirstEngagement says that it may also depend on which engagement is the first.
	Cacheable, UsesFirstEngagement bool
	// Travels has a bit for each move and charge, and Walk one for the move that orders use, if there is one.
	Travels, Walk uint16
	Slots         []*Slot
	Shortcuts     []Shortcut // by place
	SeeksEnemy    bool       // the nearest enemy has a say in its shortcuts
	IDs           []int32    // the instance id of each slot
	NextID        int
}

func (b *Book) newList(slots []*Slot, ids []int32, nextID int) *List {
	list := &List{Slots: slices.Clone(slots), IDs: slices.Clone(ids), NextID: nextID, Cacheable: true}
	const beyond = len(list.ByDistance) - 1
	for index, slot := range slots {
		list.Shortcuts = append(list.Shortcuts, b.shortcut(slot, ids[index]))
		list.SeeksEnemy = list.SeeksEnemy || slot.Enabled && list.Shortcuts[index].Way > ByAim
		if list.Shortcuts[index].Way == ByPlanner {
			list.ByPlanner |= 1 << index
		}
		if !slot.Enabled {
			continue
		}
		if slot.Skill.Travels {
			list.Travels |= 1 << index
		}
		if list.Walk == 0 && slot.Skill.Action == Move && !slot.Away {
			list.Walk = 1 << index
		}
		near, far, ranges := slot.enemyBounds()
		for distance := min(int(near), beyond); distance <= min(int(far), beyond); distance++ {
			list.ByDistance[distance] |= 1 << index
		}
		if list.ByDistance[1]>>index&1 != 0 {
			list.Cacheable = list.Cacheable && slot.cacheable()
			list.UsesFirstEngagement = list.UsesFirstEngagement || slot.Target == Focal && slot.Skill.Steps != 0
		}
		for rung := range list.ByRange {
			list.ByRange[rung] |= ranges >> rung & 1 << index
		}
	}
	list.UsesDistance = slices.ContainsFunc(list.ByDistance[2:], func(mask uint16) bool { return mask != list.ByDistance[2] })
	list.SeeksEnemy = list.SeeksEnemy || list.UsesDistance
	return list
}

// Find returns the place of the slot with an instance id, or -1.
func (l *List) Find(id int) int {
	if place := uint(id - 1); place < uint(len(l.IDs)) && int(l.IDs[place]) == id { // It is there unless the list has been edited.
		return id - 1
	}
	return slices.IndexFunc(l.IDs, func(have int32) bool { return int(have) == id })
}

// Instances returns how many slots hold a skill.
func (l *List) Instances(skill *Skill) (count int) {
	for _, slot := range l.Slots {
		if slot.Skill == skill {
			count++
		}
	}
	return count
}

// Needs reports whether the list can't lose a slot of a skill, since that is its last of an innate one.
func (l *List) Needs(skill *Skill) bool { return skill.Innate && l.Instances(skill) == 1 }
