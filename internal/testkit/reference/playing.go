package reference

import (
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) playCard(player *character, order sim.PlayCard, result *sim.Result) sim.Reason {
	from, reason := b.slotToPlay(player, order)
	switch {
	case reason != "":
		return reason
	case order.Target != 0 && order.At != nil, order.Start != nil && (*order.Start < 0 || *order.Start >= beats):
		return sim.InvalidCommand
	case order.At != nil && !b.canAimAt(*order.At, from.skillID):
		return sim.HexNotFree
	case b.isUnknown(order.Target):
		return sim.UnknownCharacter
	case b.Outcome() != sim.Active:
		return sim.BattleOver
	case b.isWindingUp(player):
		return sim.Busy
	case player.hasPlayed(from):
		return sim.AlreadyPlayed
	}
	try := attempt{Battle: b, chooser: player, timeline: player.cards, commanded: true, order: order}
	played, reason := try.play(from)
	if played != nil {
		played.place()
		result.Card = b.viewCard(played)
	}
	return reason
}

func (c *character) hasPlayed(from *slot) bool {
	return slices.ContainsFunc(c.cards, func(held *card) bool { return held.id == from.id && held.skillID == from.skillID })
}

// slotToPlay falls back on a skill's first slot when none is usable, so that the refusal can say why.
func (b *Battle) slotToPlay(player *character, order sim.PlayCard) (*slot, sim.Reason) {
	if order.Slot != 0 {
		if named := player.slot(order.Slot); named != nil && (order.Skill == "" || order.Skill == named.skillID) {
			return named, ""
		}
		return nil, sim.UnknownSlot
	}
	skill, known := b.content.Skills[order.Skill]
	if !known {
		return nil, sim.UnknownSkill
	}
	slots := player.slotsOf(order.Skill)
	if usable := first(slots, func(each *slot) bool { return !player.hasPlayed(each) && each.cooldown == 0 }); usable != nil {
		return usable, ""
	}
	switch {
	case skill.AlwaysAvailable:
		return b.newSlot(0, b.defaultSlot(order.Skill)), ""
	case len(slots) > 0:
		return slots[0], ""
	default:
		return nil, sim.UnknownSlot
	}
}

// defaultSlot takes a known skill, whose own settings the loader has checked.
func (b *Battle) defaultSlot(skill string) content.Slot {
	resolved, _ := b.set.ResolveSlot(content.Slot{Skill: skill})
	return resolved
}

func (b *Battle) withdraw(player *character, order sim.WithdrawCard) sim.Reason {
	named := keep(player.cards, func(held *card) bool {
		return held.placed == b.tick && (order.Slot == 0 || order.Slot == held.id) &&
			(order.Skill == held.skillID || order.Skill == "" && order.Slot != 0)
	})
	if len(named) == 0 {
		return sim.NoSuchCard
	}
	named[len(named)-1].discard()
	return ""
}
