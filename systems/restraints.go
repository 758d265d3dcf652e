package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// findRestraints lists the conditions that prevent some skill of a character's, and finds who taunts it.
func (p *planner) findRestraints(row int32) {
	world, standing := p.world, evaluate.AppendDoing(p.preventers[:0], p.world, row, rules.Restraining)
	p.preventers, p.taunter = standing[:0], ecs.None
	for _, held := range standing {
		if held.Taunts && p.taunter == ecs.None {
			if applier := world.Row(held.Applier); applier != ecs.None && world.Status[applier].Team != world.Status[row].Team {
				p.taunter = applier
			}
		}
		if held.Preventing() {
			p.preventers = append(p.preventers, held)
		}
	}
}

// preventer returns the first of those conditions that prevents a skill, or nil.
func (p *planner) preventer(skill *rules.Skill) *rules.Condition {
	for _, held := range p.preventers {
		if held.Prevents>>skill.Action&1 != 0 || held.PreventedTag(skill) != "" {
			return held.Condition
		}
	}
	return nil
}

// hiddenFrom reports whether a character is an enemy that the chooser may not aim at.
func (p *planner) hiddenFrom(row int32) bool {
	return p.world.Status[row].Team != p.Team && (p.taunter != ecs.None && row != p.taunter || p.world.Book.Hides && evaluate.Untargetable(p.world, row))
}

// aimAtTaunter is aim for a chooser that has one enemy candidate.
func (p *planner) aimAtTaunter(attempt *Attempt, slot *rules.Slot, filter *rules.Query) Reason {
	switch place := p.Opponent(p.taunter); {
	case p.hiddenFrom(p.taunter) || slot.Skill.Duels && place < 0:
		return NoTarget
	case !p.Passes(filter, p.taunter):
		return FilterFailed
	case slot.Skill.Duels:
		return p.aimAtOpponent(attempt, slot.Skill, place)
	default:
		return p.aimAt(attempt, slot, p.taunter, route{})
	}
}

// whyNobody tells a filter that has left nobody from there being no enemy to aim at.
func (p *planner) whyNobody(attempt *Attempt, slot *rules.Slot) Reason {
	switch {
	case !p.thorough || !p.world.Book.Hides || slot.Target != rules.Enemy:
	case slot.Skill.Duels && p.Duellist(&p.world.Book.Visible, rules.Nearest, 0) < 0, !slot.Skill.Duels && !p.Exists(&p.world.Book.Visible, false):
		attempt.Hidden = true
		return NoTarget
	}
	return FilterFailed
}
