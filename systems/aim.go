package systems

import (
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/limit"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/targeting"
)

// aim picks the target of the attempt's card, and makes the checks that depend on it.
func (p *planner) aim(slot *rulebook.Slot, filter *rulebook.Query) engine.Reason {
	switch {
	case slot.Target == rulebook.Self:
		return p.aimAt(slot, p.Row)
	case slot.Target == rulebook.Hex:
		return p.aimAtHex(slot, slot.At)
	case slot.Target == rulebook.Focal:
		if slot.Skill.Steps != 0 && p.Engaged == 0 {
			return engine.NoTarget
		}
		p.attempt.Card.Target, p.attempt.Card.Locked = layout.None, p.At
		return engine.Passed
	case !slot.Skill.Duels:
		return p.pick(slot, filter)
	case p.Engaged == 0:
		return engine.NoTarget
	}
	place := p.Duellist(filter, slot.Criterion)
	if place < 0 {
		return engine.FilterFailed
	}
	return p.aimAtOpponent(slot.Skill, place)
}

// pick chooses among all enemies, or all allies.
func (p *planner) pick(slot *rulebook.Slot, filter *rulebook.Query) engine.Reason {
	skill, allies, team := slot.Skill, slot.Target == rulebook.Ally, p.world.Teams[p.Team].Survivors
	if allies && team == 1 || !allies && team == p.world.Population {
		return engine.NoTarget
	}
	question := targeting.Question{Query: filter, Allies: allies, Criterion: slot.Criterion, Within: rulebook.Unbounded}
	if slot.Criterion == rulebook.Nearest && !p.thorough {
		question.Within = skill.Range // A nearest one beyond it would fail anyway.
	}
	target := p.Best(question)
	if target == layout.None {
		return engine.FilterFailed
	}
	if skill.Action == rulebook.Move && p.book.Terrain.Walled && slot.Criterion == rulebook.Nearest && !slot.Away {
		target = p.nearestByWalk(target, filter, allies)
	}
	reason := p.aimAt(slot, target)
	if reason == engine.NoSight {
		question.Within, question.InSight = skill.Range, true
		if seen := p.Best(question); seen != layout.None {
			return p.aimAt(slot, seen)
		}
	}
	return reason
}

func (p *planner) aimAt(slot *rulebook.Slot, target int32) engine.Reason {
	skill, card := slot.Skill, &p.attempt.Card
	p.attempt.Candidate, card.Target, card.Locked = target, target, p.world.Position[target]
	if skill.Action == rulebook.Move {
		if target != p.Row {
			card.Locked = p.destination(slot, card.Locked, false)
		}
		return engine.Passed
	}
	if reason := p.reaches(skill, card.Locked); reason != engine.Passed {
		return reason
	}
	if skill.Action == rulebook.Heal && skill.Healing > 0 && skill.Area == 0 {
		if health := p.world.Health[target]; health.Current == health.Maximum {
			return engine.FullHealth
		}
	}
	return engine.Passed
}

func (p *planner) aimAtHex(slot *rulebook.Slot, at grid.Point) engine.Reason {
	card := &p.attempt.Card
	card.Target, card.Locked, card.Flags = layout.None, at, layout.AtHex
	if slot.Skill.Action == rulebook.Move {
		card.Locked = p.destination(slot, at, true)
		return engine.Passed
	}
	return p.reaches(slot.Skill, at)
}

func (p *planner) reaches(skill *rulebook.Skill, at grid.Point) engine.Reason {
	switch {
	case int32(p.At.Distance(at)) > skill.Range:
		return engine.OutOfRange
	case skill.Sight && !p.book.Terrain.InSight(p.At, at):
		return engine.NoSight
	default:
		return engine.Passed
	}
}

func (p *planner) aimAtOpponent(skill *rulebook.Skill, place int) engine.Reason {
	card, opponent := &p.attempt.Card, p.Opponents[place]
	p.attempt.Candidate, card.Target, card.Locked = opponent, opponent, p.world.Position[opponent]
	if skill.Reach == 0 {
		return engine.Passed
	}
	if p.attempt.Projected = p.project(place, card); skill.Reach>>p.attempt.Projected&1 == 0 {
		return engine.OutOfRange
	}
	return engine.Passed
}

// project returns where the timeline, with one more card that has no steps, would leave an engagement's range.
func (p *planner) project(place int, card *layout.Card) uint8 {
	if !p.stepped || p.Engaged == 1 {
		return shifted(p.Ranges[place], p.netSteps)
	}
	var memory [limit.Cards]layout.Card
	cards := withCard(memory[:copy(memory[:], p.cards)], card)
	return shifted(p.Ranges[place], p.footwork(cards)[place])
}

func shifted(rung uint8, steps int) uint8 {
	return uint8(min(max(int(rung)+steps, 0), rulebook.Rungs-1))
}
