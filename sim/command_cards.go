package sim

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/systems"
)

func (c PlayCard) plan(b *Battle) (change, *Refusal) {
	card, refusal := b.try(c)
	return func(result *Result) {
		b.engine.Play(card)
		result.Card = b.card(card)
	}, refusal
}

// try returns the card that a command would place.
func (b *Battle) try(play PlayCard) (components.Card, *Refusal) {
	order, refusal := b.order(play)
	if refusal != nil {
		return components.Card{}, refusal
	}
	attempt := b.engine.Try(order)
	if attempt.Reason != systems.Passed {
		verdict := b.reject(rejection{Attempt: attempt, order: order, laid: b.commanded(order.Row), given: play.Target != 0 || play.At != nil})
		return components.Card{}, &Refusal{Reason: verdict.Reason, Text: verdict.Text}
	}
	return attempt.Card, nil
}

// order checks what a command names, and that its character is free to play it.
func (b *Battle) order(play PlayCard) (order systems.Order, refusal *Refusal) {
	if order, refusal = b.chooseSlot(play); refusal != nil {
		return order, refusal
	}
	if refusal = b.aimOrder(&order, play); refusal != nil {
		return order, refusal
	}
	if refusal = b.occupied(order.Row); refusal != nil {
		return order, refusal
	}
	if b.played(order.Row, order.Slot.Skill, b.slotID(order.Row, order.Place)) >= 0 {
		return order, refuse(AlreadyPlayed, "%s has already played that %s for this tick", b.world.Name(order.Row), order.Slot.Skill.ID)
	}
	return order, nil
}

// occupied says why a character can't place a card at all, if it can't.
func (b *Battle) occupied(row int32) *Refusal {
	switch card := b.world.Winding(row); {
	case b.world.InPlay:
		return refuse(InvalidCommand, "this tick's cards have been played")
	case b.Outcome() != Active:
		return refuse(BattleOver, "the battle is over")
	case card != nil:
		return refuse(Busy, "%s is winding up %s, due in tick %d", b.world.Name(row), b.world.Skill(card).ID, b.card(*card).Due)
	default:
		return nil
	}
}

func (b *Battle) chooseSlot(play PlayCard) (order systems.Order, refusal *Refusal) {
	order = systems.Order{Target: ecs.None, Start: -1}
	if play.Slot != 0 {
		if order.Row, order.Place, refusal = b.slot(play.Character, play.Slot); refusal != nil {
			return order, refusal
		}
		if order.Slot = b.world.List(order.Row).Slots[order.Place]; play.Skill != "" && play.Skill != order.Slot.Skill.ID {
			return order, refuse(UnknownSlot, "slot %d of %s is %s, not %.60q", play.Slot, b.world.Name(order.Row), order.Slot.Skill.ID, play.Skill)
		}
		return order, nil
	}
	if order.Row, refusal = b.row(play.Character); refusal != nil {
		return order, refusal
	}
	if play.Skill == "" {
		return order, refuse(UnknownSkill, "name a skill or a slot")
	}
	skill, refusal := b.skill(play.Skill)
	if refusal != nil {
		return order, refusal
	}
	if order.Slot, order.Place = b.slotOfSkill(order.Row, skill); order.Slot == nil {
		return order, refuse(UnknownSlot, "%s doesn't have %s", b.world.Name(order.Row), skill.ID)
	}
	return order, nil
}

// slotOfSkill returns the first usable slot of a skill, else its spare slot, else its first, whose checks then say why not.
func (b *Battle) slotOfSkill(row int32, skill *rules.Skill) (found *rules.Slot, foundAt int) {
	list := b.world.List(row)
	for place, slot := range list.Slots {
		if slot.Skill != skill {
			continue
		}
		if b.world.Cooldown(row, place) == 0 && b.played(row, skill, list.IDs[place]) < 0 {
			return slot, place
		}
		if found == nil {
			found, foundAt = slot, place
		}
	}
	for _, spare := range b.world.Book.Spares {
		if spare.Skill == skill {
			return spare, -1
		}
	}
	return found, foundAt
}

func (b *Battle) aimOrder(order *systems.Order, play PlayCard) (refusal *Refusal) {
	switch {
	case play.Target != 0 && play.At != nil:
		return refuse(InvalidCommand, "give a target or a hex, not both")
	case play.Start != nil && (*play.Start < 0 || *play.Start >= limit.Beats):
		return refuse(InvalidCommand, "the start is beat %d, and must be from 0 to %d", *play.Start, limit.Beats-1)
	case play.At != nil && !b.canAimAt(*play.At, order.Slot.Skill):
		return refuse(HexNotFree, "%v is blocked or off the board", *play.At)
	case play.At != nil:
		order.At = grid.FromHex(*play.At)
	case play.Target != 0:
		order.Target, refusal = b.row(play.Target)
	}
	if play.Start != nil {
		order.Start = *play.Start
	}
	return refusal
}

// canAimAt reports whether a hex is part of the board, and no wall unless the skill changes terrain.
func (b *Battle) canAimAt(at hex.Hex, skill *rules.Skill) bool {
	ground, inside := b.GroundAt(at)
	return inside && (!ground.Wall || skill.Leaves != grid.Plain)
}

func (b *Battle) slotID(row int32, place int) int32 {
	if place < 0 {
		return 0
	}
	return b.world.List(row).IDs[place]
}

// played returns the place on the timeline of a slot's commanded card, or -1.
func (b *Battle) played(row int32, skill *rules.Skill, slot int32) int {
	return slices.IndexFunc(b.commanded(row), func(card components.Card) bool { return card.Slot == slot && card.Skill == skill.Index })
}

func (c WithdrawCard) plan(b *Battle) (change, *Refusal) {
	row, refusal := b.row(c.Character)
	if refusal != nil {
		return nil, refusal
	}
	cards := b.commanded(row)
	for place, card := range slices.Backward(cards) {
		bySlot, bySkill := c.Slot != 0 && int(card.Slot) == int(c.Slot), b.world.Skill(&card).ID == c.Skill
		if bySlot && (bySkill || c.Skill == "") || c.Slot == 0 && bySkill {
			return func(*Result) { b.world.SetCards(row, slices.Delete(cards, place, place+1)) }, nil
		}
	}
	return nil, refuse(NoSuchCard, "%s has no such commanded card", b.world.Name(row))
}
