package snapshot

import (
	"fmt"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/store/wire"
)

func (in *importer) list(place int32) (int32, error) {
	if err := within("its skill list", place, 0, int32(len(in.Lists))-1); err != nil {
		return 0, err
	}
	if in.lists[place] == ecs.None {
		number, err := in.compileList(&in.Lists[place])
		if err != nil {
			return 0, err
		}
		in.lists[place] = number
	}
	return in.lists[place], nil
}

func (in *importer) compileList(list *List) (int32, error) {
	if most := in.world.Book.MaxSlots; len(list.Slots) > most {
		return 0, fmt.Errorf("it needs %d slots, and max_slots is %d", len(list.Slots), most)
	}
	if err := within("its next slot id", list.NextSlot, 1, limit.SlotID+1); err != nil {
		return 0, err
	}
	var slots []*rules.Slot
	var ids []int32
	for _, source := range list.Slots {
		if source.ID < 1 || source.ID >= list.NextSlot || slices.Contains(ids, source.ID) {
			return 0, fmt.Errorf("slot id %d is repeated, or was never given out", source.ID)
		}
		slot, err := in.slot(source)
		if err != nil {
			return 0, fmt.Errorf("slot %d (%.60q): %w", source.ID, source.Skill, err)
		}
		slots, ids = append(slots, slot), append(ids, source.ID)
	}
	number := in.world.Catalog.List(slots, ids, int(list.NextSlot))
	return number, in.checkInstances(in.world.Catalog.Lists[number])
}

func (in *importer) checkInstances(list *rules.List) error {
	for _, slot := range list.Slots {
		if count := list.Instances(slot.Skill); count > slot.Skill.MaxInstances {
			return fmt.Errorf("it has %d slots of %.60q, whose max_instances is %d", count, slot.Skill.ID, slot.Skill.MaxInstances)
		}
	}
	for _, skill := range in.innate {
		if list.Instances(skill) == 0 {
			return fmt.Errorf("it lacks the innate skill %.60q", skill.ID)
		}
	}
	return nil
}

func innateSkills(book *rules.Book) (skills []*rules.Skill) {
	for index := range book.Skills {
		if book.Skills[index].Innate {
			skills = append(skills, &book.Skills[index])
		}
	}
	return skills
}

func (in *importer) slot(source Slot) (*rules.Slot, error) {
	key := [2]string{source.Skill, source.Settings}
	if slot := in.slots[key]; slot != nil {
		return slot, nil
	}
	settings, err := wire.DecodeSettings([]byte(source.Settings))
	if err != nil {
		return nil, err
	}
	resolved, err := in.world.Book.Set.ResolveSlot(content.Slot{Skill: source.Skill, Settings: settings})
	if err != nil {
		return nil, err
	}
	in.slots[key] = in.world.Catalog.Slot(resolved)
	return in.slots[key], nil
}

func (in *importer) cooldowns(row int32, character *Character) error {
	for _, cooldown := range character.Cooldowns {
		place := in.world.List(row).Find(int(cooldown.Slot))
		if place < 0 {
			return fmt.Errorf("it has a cooldown for slot %d, but no such slot", cooldown.Slot)
		}
		if err := within("a cooldown", cooldown.Ticks, 1, limit.Ticks); err != nil {
			return err
		}
		in.world.StartCooldown(row, place, uint16(cooldown.Ticks))
	}
	return nil
}
