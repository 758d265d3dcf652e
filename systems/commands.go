package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Try plans a commanded card, and changes nothing. The other methods here carry out commands that have been checked.
func (e *Engine) Try(order Order) Attempt {
	var attempt Attempt
	p, slot := e.inquire(order.Row), int32(0)
	if order.Place >= 0 {
		slot = p.list.IDs[order.Place]
	}
	attempt.Reason, attempt.Card.Commanded = p.obey(&attempt, order), true
	return p.complete(attempt, order.Slot.Skill, slot)
}

// obey is the checks of Decision without enabled, triggers and filter.
func (p *planner) obey(attempt *Attempt, order Order) Reason {
	slot := order.Slot
	if reason := p.ready(attempt, slot.Skill, order.Place); reason != Passed {
		return reason
	}
	earliest, latest := int(slot.Start), limit.Beats
	if order.Start >= 0 {
		earliest, latest = order.Start, order.Start
	}
	if reason := p.fit(attempt, slot.Skill, earliest, latest); reason != Passed {
		return reason
	}
	guard := slot.Skill.Action == rules.Guard
	switch {
	case order.At != 0 && (guard || slot.Skill.Duels):
		return NoTarget
	case order.At != 0:
		return p.aimAtHex(attempt, slot, order.At)
	case order.Target == ecs.None:
		return p.aim(attempt, slot, &p.world.Book.Everyone)
	case guard && order.Target != p.Row, slot.Skill.Duels && p.Opponent(order.Target) < 0:
		return NoTarget
	case slot.Skill.Duels:
		return p.aimAtOpponent(attempt, slot.Skill, p.Opponent(order.Target))
	default:
		return p.aimAt(attempt, slot, order.Target, route{})
	}
}

// Play puts a card that Try planned on its owner's timeline.
func (e *Engine) Play(card components.Card) {
	cards, room := withRoom(slices.Grow(slices.Clip(e.world.CardsOf(card.Owner)), 1), card.Start)
	*room = card
	e.world.SetCards(card.Owner, cards)
}

// Spawn creates a character on a free hex.
func (e *Engine) Spawn(recruit *rules.Recruit, faction uint8, at grid.Point) int32 {
	return e.roster.spawn(recruit, faction, at)
}

// Remove takes a character off the board.
func (e *Engine) Remove(row int32) { e.roster.remove(row) }

// Teleport puts a character on a free hex.
func (e *Engine) Teleport(row int32, to grid.Point) {
	e.world.Log.Add(ecs.Teleported, row, ecs.None).Between(e.world.At(row), to)
	e.ranges.displace(row, to)
	e.ranges.reengage()
}

// Hurt takes HP from a character. At 0 it is removed at once, or in Upkeep if the tick's cards are in play.
func (e *Engine) Hurt(row, amount int32) {
	e.world.Hurt(row, amount)
	if e.world.Health[row].Current == 0 && !e.world.InPlay {
		e.roster.remove(row)
	}
}

// Store gives a character a condition for the next ticks to be played.
func (e *Engine) Store(row int32, lasting rules.Lasting) { store(e.world, row, lasting) }

// Drop takes a stored condition from a character.
func (e *Engine) Drop(row int32, condition uint16) { drop(e.world, row, condition) }
