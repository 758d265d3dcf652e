package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// aim picks the target of the card in hand, and makes the checks that depend on it.
func (p *planner) aim(slot *rules.Slot, filter *rules.Query) engine.Reason {
	switch {
	case slot.Simple && (slot.Skill.Action != rules.Move || !p.book.Terrain.Walled):
		if target := p.NearestEnemy(); target != layout.None {
			return p.aimAt(slot, target)
		}
		return engine.NoTarget
	case slot.Target == rules.Self:
		return p.aimAt(slot, p.Row)
	case slot.Target == rules.Hex:
		return p.aimAtHex(slot, slot.At)
	case slot.Target == rules.Focal:
		if slot.Skill.Steps != 0 && p.Engaged == 0 {
			return engine.NoTarget
		}
		p.target, p.locked = layout.None, p.At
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
func (p *planner) pick(slot *rules.Slot, filter *rules.Query) engine.Reason {
	skill, allies, team := slot.Skill, slot.Target == rules.Ally, p.world.Teams[p.Team].Survivors
	if allies && team == 1 || !allies && team == p.world.Population {
		return engine.NoTarget
	}
	question := targeting.Question{Query: filter, Allies: allies, Criterion: slot.Criterion, Within: rules.Unbounded}
	if slot.Criterion == rules.Nearest && !p.thorough {
		question.Within = skill.Range // A nearest one beyond it would fail anyway.
	}
	target := p.Best(question)
	if target == layout.None {
		return engine.FilterFailed
	}
	if skill.Action == rules.Move && p.book.Terrain.Walled && slot.Criterion == rules.Nearest && !slot.Away {
		p.aimAt(slot, p.nearestByWalk(target, filter, allies))
		p.route.shared, p.route.cutOff = nil, false
		return engine.Passed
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

func (p *planner) aimAt(slot *rules.Slot, target int32) engine.Reason {
	skill := slot.Skill
	p.target, p.locked = target, p.world.Position[target]
	if skill.Action == rules.Move {
		if target != p.Row {
			p.locked = p.destination(slot, p.locked, false)
		}
		return engine.Passed
	}
	if reason := p.reaches(skill, p.locked); reason != engine.Passed {
		return reason
	}
	if skill.Action == rules.Heal && skill.Healing > 0 && skill.Area == 0 {
		if health := p.world.Health[target]; health.Current == health.Maximum {
			return engine.FullHealth
		}
	}
	return engine.Passed
}

func (p *planner) aimAtHex(slot *rules.Slot, at grid.Point) engine.Reason {
	p.target, p.locked, p.flags = layout.None, at, layout.AtHex
	if slot.Skill.Action == rules.Move {
		p.locked = p.destination(slot, at, true)
		return engine.Passed
	}
	return p.reaches(slot.Skill, at)
}

func (p *planner) reaches(skill *rules.Skill, at grid.Point) engine.Reason {
	switch {
	case int32(p.At.Distance(at)) > skill.Range:
		return engine.OutOfRange
	case skill.Sight && !p.book.Terrain.InSight(p.At, at):
		return engine.NoSight
	default:
		return engine.Passed
	}
}

func (p *planner) aimAtOpponent(skill *rules.Skill, place int) engine.Reason {
	p.target, p.locked = p.Opponents[place], p.world.Position[p.Opponents[place]]
	if skill.Reach == 0 {
		return engine.Passed
	}
	if p.projected = p.project(place, skill); skill.Reach>>p.projected&1 == 0 {
		return engine.OutOfRange
	}
	return engine.Passed
}

// project returns where the timeline, with the attack in hand, would leave an engagement's range.
func (p *planner) project(place int, skill *rules.Skill) uint8 {
	if !p.stepped || p.Engaged == 1 {
		return shifted(p.Ranges[place], p.netSteps)
	}
	var memory [limit.Cards]layout.Card
	cards, attack := withRoom(memory[:copy(memory[:], p.cards)], p.start)
	p.draft(attack, skill, 0)
	return shifted(p.Ranges[place], p.footwork(cards)[place])
}

func shifted(rung uint8, steps int) uint8 {
	return uint8(min(max(int(rung)+steps, 0), rules.Rungs-1))
}
