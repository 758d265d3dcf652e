package sim

import (
	"reflect"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// Do carries out a command at once, or returns a [*Refusal] and changes nothing. Order counts: lockstep
// peers must give the same commands in the same order.
func (b *Battle) Do(command Command) (Result, error) {
	var result Result
	if !b.stepping {
		b.world.RenewCatalog()
	}
	command, carryOut, refusal := b.plan(command)
	if refusal != nil {
		return result, refusal
	}
	log := &b.world.Log
	first, causes := len(log.Events), len(log.Causes)
	carryOut(&result)
	kinds := b.settings.events
	if b.stepping {
		kinds = b.visible
	}
	b.eachEvent(first, kinds, func(event Event) bool {
		result.Events = append(result.Events, event)
		return true
	})
	if !b.stepping {
		log.Events, log.Causes = log.Events[:first], log.Causes[:causes]
		b.recordCommand(command)
	}
	return result, nil
}

// Check returns the error that [Battle.Do] would, and changes nothing.
func (b *Battle) Check(command Command) error {
	if _, _, refusal := b.plan(command); refusal != nil {
		return refusal
	}
	return nil
}

// plan also returns the command as a value, since a pointer to one has the same methods.
func (b *Battle) plan(command Command) (Command, change, *Refusal) {
	value := reflect.Indirect(reflect.ValueOf(command))
	if !value.IsValid() || value.Type().PkgPath() != reflect.TypeFor[End]().PkgPath() {
		return nil, nil, refuse(InvalidCommand, "%T is not one of the commands", command)
	}
	if b.world.Ended {
		return nil, nil, refuse(BattleOver, "the battle has been ended")
	}
	if reflect.TypeOf(command).Kind() == reflect.Pointer {
		command, _ = value.Interface().(Command)
	}
	carryOut, refusal := command.plan(b)
	return command, carryOut, refusal
}

func (b *Battle) row(id components.CharacterID) (int32, *Refusal) {
	row := b.world.Row(id)
	if row == ecs.None {
		return row, refuse(UnknownCharacter, "no living character has the id %d", id)
	}
	return row, nil
}

// slot returns a character's row, and the place of one of its slots.
func (b *Battle) slot(id components.CharacterID, slot components.SlotID) (row int32, place int, refusal *Refusal) {
	if row, refusal = b.row(id); refusal != nil {
		return row, 0, refusal
	}
	if place = b.world.List(row).Find(int(slot)); place < 0 {
		refusal = refuse(UnknownSlot, "%s has no slot %d", b.world.Name(row), slot)
	}
	return row, place, refusal
}

func (b *Battle) skill(id string) (*rules.Skill, *Refusal) {
	if skill := b.world.Book.Skill(id); skill != nil {
		return skill, nil
	}
	return nil, refuse(UnknownSkill, "there is no skill %.60q", id)
}
