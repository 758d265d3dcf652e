package systems

import (
	"math"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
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
		return p.aim(attempt, slot, &slot.Unfiltered)
	case p.hiddenFrom(order.Target):
		attempt.Hidden = true
		return NoTarget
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
	first := len(e.roster.starting)
	row := e.roster.spawn(recruit, faction, at)
	e.waves.start(first)
	return row
}

// Remove takes a character off the board.
func (e *Engine) Remove(row int32) {
	e.waves.fates.take(row) // Nobody has killed it.
	e.roster.remove(row, ecs.Died)
}

// Teleport puts a character on a free hex.
func (e *Engine) Teleport(row int32, to grid.Point) {
	e.world.Log.Add(ecs.Teleported, row, ecs.None).Between(e.world.At(row), to)
	e.ranges.displace(row, to)
	e.ranges.reengage()
}

// command carries out some actions as a step of their own, with all that they cause.
func (e *Engine) command(from origin, counted bool, plan func(origin)) {
	world, waves, first := e.world, e.waves, len(e.roster.starting)
	blows, terms := len(waves.blows.list), len(waves.blows.terms)
	from.key = draw.Tick(world.Seed, world.Tick).Command(world.Commands)
	if counted && world.Commands < math.MaxInt32 {
		world.Commands++
	}
	waves.beginScope()
	budget := waves.budget
	plan(from)
	waves.budget = budget // What the command itself reaches isn't counted.
	waves.carryOut()
	waves.runOutside()
	waves.start(first)
	if !e.hooked { // The events of a system's commands are the tick's, and so have accounts.
		waves.blows.list, waves.blows.terms = waves.blows.list[:blows], waves.blows.terms[:terms]
	}
}

// Hurt takes HP from a character. At 0 it is removed at once, or in Upkeep if the tick's cards are in play.
func (e *Engine) Hurt(row, amount, source int32) {
	e.command(origin{doer: source}, e.world.Book.Reacts, func(from origin) {
		e.waves.add(rules.DamageVerb, action{origin: from.reaching(e.world, row, 0), verb: rules.DamageVerb, target: row, amount: amount})
	})
}

// Heal restores a character's HP, even from 0, unless its death has fired a reaction.
func (e *Engine) Heal(row, amount, source int32) {
	e.command(origin{doer: source}, e.world.Book.Reacts, func(from origin) {
		if fate := e.waves.fates.of(row); !fate.final && amount > 0 && e.world.Health[row].Current == 0 {
			from.rescues, fate.dead, fate.killer = row+1, false, 0
		}
		e.waves.add(rules.HealVerb, action{origin: from.reaching(e.world, row, 0), verb: rules.HealVerb, target: row, amount: amount})
	})
}

// Cast resolves a skill for a faction, with no caster. The target may be ecs.None.
func (e *Engine) Cast(skill *rules.Skill, faction uint8, target int32, at grid.Point) {
	e.command(origin{doer: ecs.None, skill: skill, faction: faction}, true, func(from origin) {
		e.waves.planSkill(from, from.key, aim{user: ecs.None, team: e.world.Factions[faction].Team, target: target, centre: at})
	})
}

// Store gives a character a condition for the next ticks to be played. The applier may be ecs.None.
func (e *Engine) Store(row int32, lasting rules.Lasting, applier int32) {
	e.waves.pending.add(origin{doer: applier}, row, lasting)
	e.waves.pending.give(true)
}

// Drop takes a stored condition from a character.
func (e *Engine) Drop(row int32, condition uint16) {
	drop(e.world, row, condition, limit.Stacks)
	updateMaxHP(e.world, row)
}

// SetResource sets a resource, within its bounds.
func (e *Engine) SetResource(row int32, resource int, value components.Fixed) {
	e.world.SetAmount(row, resource, min(max(value, 0), evaluate.ResourceMax(e.world, row, resource)))
}

// Adapt gives everyone the stats and resources that the content of a reload adds to an older book's.
func (e *Engine) Adapt(old *rules.Book) {
	world := e.world
	for row := range world.Rows {
		for number, stat := range world.Book.Stats {
			if old.Stat(stat.ID) < 0 {
				world.SetStat(row, number, stat.Default)
			}
		}
		updateMaxHP(world, row)
		for number := range world.Book.Resources {
			if old.Resource(world.Book.Resources[number].ID) < 0 {
				openResource(world, row, number, nil)
			} else if world.Book.Resources[number].Max.Formula == nil {
				e.SetResource(row, number, world.Amount(row, number))
			}
		}
	}
}
