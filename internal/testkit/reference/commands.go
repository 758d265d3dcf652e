package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// Do carries out a command, or returns the reason that it is refused. A game's own components are
// beyond the rules, so it refuses a SetComponent.
func (b *Battle) Do(command sim.Command) (sim.Result, sim.Reason) {
	ofLastStep := b.events
	b.events = nil
	var result sim.Result
	reason := sim.BattleOver
	if b.ended == nil {
		b.openScope()
		reason = b.obey(command, &result)
		b.settle()
		b.runStarts()
	}
	result.Events, b.events = b.events, ofLastStep
	return result, reason
}

func (b *Battle) obey(command sim.Command, result *sim.Result) sim.Reason {
	switch order := command.(type) {
	case sim.PlayCard:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.playCard(someone, order, result) })
	case sim.WithdrawCard:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.withdraw(someone, order) })
	case sim.SetControl:
		return b.on(order.Character, func(someone *character) sim.Reason { return someone.setControl(order.Control) })
	case sim.Remove:
		return b.on(order.Character, func(someone *character) sim.Reason {
			b.remove(someone, sim.Event{Type: sim.EventDeath})
			return ""
		})
	case sim.Teleport:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.teleport(someone, order) })
	case sim.Damage:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.hurt(someone, order) })
	case sim.Heal:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.mend(someone, order) })
	case sim.AddCondition:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.addCondition(someone, order) })
	case sim.RemoveCondition:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.removeCondition(someone, order) })
	case sim.SetStat:
		return b.on(order.Character, func(someone *character) sim.Reason { return someone.setStat(order) })
	case sim.SetResource:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.setResource(someone, order) })
	case sim.SetSquad:
		return b.on(order.Character, func(someone *character) sim.Reason { return b.setSquad(someone, order.Squad) })
	case sim.GiveOrder:
		return b.giveOrder(order)
	case sim.SetTerrain:
		return b.setTerrain(order)
	case sim.Cast:
		return b.cast(order)
	case sim.Spawn:
		return b.spawn(order.Character, result)
	case sim.End:
		return b.end(order)
	default:
		return b.edit(command, result)
	}
}

func (b *Battle) character(id components.CharacterID) *character {
	return first(b.characters, func(someone *character) bool { return someone.id == id })
}

// isUnknown reports whether an id that may be left out names nobody.
func (b *Battle) isUnknown(id components.CharacterID) bool { return id != 0 && b.character(id) == nil }

func (b *Battle) on(id components.CharacterID, act func(*character) sim.Reason) sim.Reason {
	if someone := b.character(id); someone != nil {
		return act(someone)
	}
	return sim.UnknownCharacter
}

func (c *character) setControl(control components.Control) sim.Reason {
	if !slices.Contains(vocabulary.Controls(), control) {
		return sim.InvalidCommand
	}
	c.control = control
	return ""
}

func (b *Battle) teleport(someone *character, order sim.Teleport) sim.Reason {
	if !b.isFreeFor(someone.tags, order.To) {
		return sim.HexNotFree
	}
	b.emit(sim.Event{Type: sim.EventTeleport, Source: someone.id, From: someone.at, To: order.To})
	someone.at = order.To
	b.updateMaxHP(someone)
	b.loseMoves(someone)
	b.updateEngagements()
	return ""
}

func (b *Battle) addCondition(someone *character, order sim.AddCondition) sim.Reason {
	switch {
	case !slices.Contains(b.conditions, order.Condition):
		return sim.UnknownCondition
	case order.Permanent == (order.Ticks != 0), order.Ticks < 0, order.Ticks > limit.Ticks, order.Stacks < 0, order.Stacks > limit.Stacks:
		return sim.InvalidCommand
	case b.isUnknown(order.Source):
		return sim.UnknownCharacter
	}
	given := content.StoredCondition{Condition: order.Condition, Ticks: order.Ticks, Permanent: order.Permanent, Stacks: order.Stacks}
	b.hand([]application{{origin{doer: b.character(order.Source)}, someone, given}})
	return ""
}

func (b *Battle) removeCondition(someone *character, order sim.RemoveCondition) sim.Reason {
	if !slices.Contains(b.conditions, order.Condition) {
		return sim.UnknownCondition
	}
	delete(someone.stored, order.Condition)
	return ""
}

func (b *Battle) spawn(written content.Character, result *sim.Result) sim.Reason {
	resolved, err := b.set.ResolveCharacter(written)
	switch {
	case err != nil:
		return sim.InvalidCommand
	case !b.isFreeFor(resolved.Tags, written.At):
		return sim.HexNotFree
	case len(b.factions) == limit.Factions && !slices.Contains(b.factions, resolved.Faction):
		return sim.OverLimit
	case slices.ContainsFunc(resolved.Skills, func(entry content.Slot) bool { return b.heldByAnother(nil, resolved.Faction, entry.Skill) }):
		return sim.FactionExclusive
	}
	b.mention(resolved.Faction)
	result.Character = b.arrive(written, sim.Event{}).id
	return ""
}

func (b *Battle) end(order sim.End) sim.Reason {
	if order.Winner != "" && !slices.Contains(b.teams, order.Winner) {
		return sim.InvalidCommand
	}
	b.ended = &order
	return ""
}
