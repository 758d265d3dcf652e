package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Playable yields a command for each of a character's slots, from the top, and then for each
// always-available skill that no unplayed slot offers. With each comes its [*Refusal], or nil. Such a
// command leaves the target and the beat to the slot. So one that is refused may yet be played on another
// target, or at an earlier beat: see [Battle.Targets] and [Battle.Beats].
func (b *Battle) Playable(id components.CharacterID) iter.Seq2[PlayCard, error] {
	return func(yield func(PlayCard, error) bool) {
		row := b.world.Row(id)
		if row == ecs.None {
			return
		}
		var plays []PlayCard
		list := b.world.List(row)
		for place, slot := range list.Slots {
			plays = append(plays, PlayCard{Character: id, Skill: slot.Skill.ID, Slot: components.SlotID(list.IDs[place])})
		}
		for _, spare := range b.world.Book.Spares {
			if _, place := b.slotOfSkill(row, spare.Skill); place < 0 {
				plays = append(plays, PlayCard{Character: id, Skill: spare.Skill.ID})
			}
		}
		for _, play := range plays {
			if !yield(play, b.Check(play)) {
				return
			}
		}
	}
}

// Assignable yields a command for each skill, alphabetically, with its [*Refusal] or nil.
func (b *Battle) Assignable(id components.CharacterID) iter.Seq2[AssignSkill, error] {
	return func(yield func(AssignSkill, error) bool) {
		skills := b.world.Book.Skills
		for index := range skills {
			if assign := (AssignSkill{Character: id, Skill: skills[index].ID}); !yield(assign, b.Check(assign)) {
				return
			}
		}
	}
}

// Targets yields the command aimed at each character of the kind that its slot aims at, in id order, with
// its [*Refusal] or nil. For a manoeuvre or an attack with a reach, those are the engaged enemies.
func (b *Battle) Targets(play PlayCard) iter.Seq2[PlayCard, error] {
	return func(yield func(PlayCard, error) bool) {
		order, refusal := b.chooseSlot(play)
		if refusal != nil {
			return
		}
		aimed, world := play, b.world
		for row := int32(0); world == b.world && max(row, order.Row) < world.Rows; row++ {
			if world.Status[row].Alive() && b.aimsAt(order.Slot, order.Row, row) {
				if aimed.Target, aimed.At = world.ID(row), nil; !yield(aimed, b.Check(aimed)) {
					return
				}
			}
		}
	}
}

func (b *Battle) aimsAt(slot *rules.Slot, row, other int32) bool {
	allied := b.world.Status[row].Team == b.world.Status[other].Team
	switch {
	case slot.Skill.Duels:
		return b.world.Between(row, other) != ecs.None
	case slot.Target == rules.Self:
		return row == other
	case slot.Target == rules.Ally, slot.Target == rules.Hex && slot.Skill.Action == rules.Heal:
		return allied && row != other
	default:
		return !allied
	}
}

// Beats yields the command started at each of the ten beats, with its [*Refusal] or nil.
func (b *Battle) Beats(play PlayCard) iter.Seq2[PlayCard, error] {
	return func(yield func(PlayCard, error) bool) {
		timed := play
		for beat := range limit.Beats {
			if timed.Start = content.Ref(beat); !yield(timed, b.Check(timed)) {
				return
			}
		}
	}
}
