package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// commanded returns the origin of a command that draws. If it counts, the next has another key.
func (b *Battle) commanded(counts bool) origin {
	from := origin{key: b.tickKey().Command(b.commands)}
	if counts {
		b.commands++
	}
	return from
}

// commandedChange checks a Damage or a Heal.
func (b *Battle) commandedChange(someone *character, amount int, source components.CharacterID) (*change, sim.Reason) {
	switch {
	case amount < 0 || amount > limit.HP:
		return nil, sim.InvalidCommand
	case b.isUnknown(source):
		return nil, sim.UnknownCharacter
	}
	from := b.commanded(b.hasEffects).reaching(someone, 0)
	from.doer = b.character(source)
	return &change{origin: from, to: someone, amount: amount}, ""
}

func (b *Battle) hurt(someone *character, order sim.Damage) sim.Reason {
	damage, reason := b.commandedChange(someone, order.Amount, order.Source)
	if reason == "" {
		(&plan{Battle: b, damages: []*change{damage}}).carryOut()
	}
	return reason
}

func (b *Battle) mend(someone *character, order sim.Heal) sim.Reason {
	heal, reason := b.commandedChange(someone, order.Amount, order.Source)
	if reason == "" {
		(&plan{Battle: b, heals: []*change{heal}}).carryOut()
	}
	return reason
}

// cast is a use with no doer, at any distance.
func (b *Battle) cast(order sim.Cast) sim.Reason {
	skill, known := b.content.Skills[order.Skill]
	castable := skill.Reach == nil && slices.Contains([]components.Action{components.ActionAttack, components.ActionHeal, components.ActionCast}, skill.Action)
	var at aim
	switch {
	case !known:
		return sim.UnknownSkill
	case !slices.Contains(b.factions, order.Faction), !castable, (order.Target == 0) == (order.At == nil):
		return sim.InvalidCommand
	case order.At != nil && !b.canAimAt(*order.At, order.Skill):
		return sim.HexNotFree
	case b.isUnknown(order.Target):
		return sim.UnknownCharacter
	case order.At != nil:
		at.centre = *order.At
	default:
		at = aimAt(nil, b.character(order.Target))
	}
	from, planned := b.commanded(true), plan{Battle: b}
	from.faction, from.skillID = order.Faction, order.Skill
	planned.addUse(from, at)
	planned.carryOut()
	return ""
}

func (c *character) setStat(order sim.SetStat) sim.Reason {
	switch _, known := c.bases[order.Stat]; {
	case !known:
		return sim.UnknownStat
	case order.Value != saturated(order.Value):
		return sim.InvalidCommand
	}
	c.bases[order.Stat] = order.Value
	return ""
}

func (b *Battle) setResource(someone *character, order sim.SetResource) sim.Reason {
	switch {
	case !slices.Contains(b.resources, order.Resource):
		return sim.UnknownResource
	case order.Value != saturated(order.Value):
		return sim.InvalidCommand
	}
	someone.resources[order.Resource] = clamp(order.Value, 0, b.capacity(someone, order.Resource))
	return ""
}
