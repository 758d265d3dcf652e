package systems

import (
	"cmp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// aim picks the target of a card, and makes the checks that depend on it.
func (p *planner) aim(attempt *Attempt, slot *rules.Slot, filter *rules.Query) Reason {
	switch {
	case p.taunter != ecs.None && slot.Target == rules.Enemy:
		return p.aimAtTaunter(attempt, slot, filter)
	case slot.Simple && (slot.Skill.Action != rules.Move || !p.world.Grid.Terrain.Walled):
		if target := p.NearestEnemy(); target != ecs.None {
			return p.aimAt(attempt, slot, target, route{rivals: anyEnemy})
		}
		return NoTarget
	case slot.Simple && !slot.Away:
		if walk, at := p.router.nearestByKeptWalk(p.Row, filter); walk != nil {
			return p.aimAt(attempt, slot, p.world.Grid.Cell(at).Row(), route{shared: walk, rivals: anyEnemy})
		}
		return p.pick(attempt, slot, filter)
	case slot.Target.IsGroup():
		return p.aimAtGroup(attempt, slot, filter)
	case slot.Target == rules.Self:
		return p.aimAt(attempt, slot, p.Row, route{})
	case slot.Target == rules.Hex:
		return p.aimAtHex(attempt, slot, slot.At)
	case slot.Target == rules.Focal:
		if slot.Skill.Steps != 0 && p.Engaged == 0 {
			return NoTarget
		}
		attempt.Card.Target, attempt.Card.Locked = ecs.None, p.At
		return Passed
	case !slot.Skill.Duels:
		return p.pick(attempt, slot, filter)
	case p.Engaged == 0:
		return NoTarget
	}
	unusable := p.beyondReach(slot.Skill, attempt.Card.Start)
	place := p.Duellist(filter, slot.Criterion, unusable)
	if place < 0 && unusable != 0 {
		place = p.Duellist(filter, slot.Criterion, 0) // It shows why the slot fails.
	}
	if place < 0 {
		return p.whyNobody(attempt, slot)
	}
	return p.aimAtOpponent(attempt, slot.Skill, place)
}

// beyondReach returns a bit for each engagement that the rule targeting: usable passes over.
func (p *planner) beyondReach(skill *rules.Skill, start uint8) (places uint8) {
	for place := 0; p.world.Book.UsableTargets && p.Engaged > 1 && skill.Reach != 0 && place < p.Engaged; place++ {
		if skill.Reach>>p.project(place, skill, start)&1 == 0 {
			places |= 1 << place
		}
	}
	return places
}

// pick chooses among all enemies, or all allies.
func (p *planner) pick(attempt *Attempt, slot *rules.Slot, filter *rules.Query) Reason {
	skill, allies, team := slot.Skill, slot.Target == rules.Ally, p.world.Teams[p.Team].Survivors
	if allies && team == 1 || !allies && team == p.world.Population {
		return NoTarget
	}
	question := targeting.Question{Query: filter, Allies: allies, Criterion: slot.Criterion, Within: rules.Unbounded}
	if p.world.Book.UsableTargets && skill.Action != rules.Move {
		usable := question
		usable.Query, usable.Within, usable.InSight = cmp.Or(filter.Usable, filter), RangeOf(p.world, p.Row, skill), skill.Sight
		if target := p.Best(usable); target != ecs.None {
			return p.aimAt(attempt, slot, target, route{})
		}
		if !p.thorough { // The rest only finds the reason.
			return OutOfRange
		}
	}
	if slot.Criterion == rules.Nearest && !p.thorough && filter.Shared.Prefer.Formula == nil {
		question.Within = RangeOf(p.world, p.Row, skill) // A nearest one beyond it would fail anyway.
	}
	target, way := p.Best(question), route{}
	if target == ecs.None {
		return p.whyNobody(attempt, slot)
	}
	if skill.Action == rules.Move && slot.Criterion == rules.Nearest && !slot.Away {
		if p.world.Grid.Terrain.Walled {
			target, way = p.router.nearestByWalk(target, filter, allies)
		}
		if !way.lone {
			way.rivals = anyCandidate
		}
	}
	reason := p.aimAt(attempt, slot, target, way)
	if reason == NoSight {
		question.Within, question.InSight = RangeOf(p.world, p.Row, skill), true
		if seen := p.Best(question); seen != ecs.None {
			return p.aimAt(attempt, slot, seen, route{})
		}
	}
	return reason
}

func (p *planner) aimAt(attempt *Attempt, slot *rules.Slot, target int32, way route) Reason {
	card, skill := &attempt.Card, slot.Skill
	card.Target, card.Locked = target, p.world.At(target)
	if skill.Action == rules.Move {
		if target != p.Row {
			p.aimMove(attempt, slot, way)
		}
		return Passed
	}
	if reason := p.reaches(skill, card.Locked); reason != Passed {
		return reason
	}
	if skill.NeedsWounds() {
		if health := p.world.Health[target]; health.Current == health.Maximum {
			return FullHealth
		}
	}
	return Passed
}

func (p *planner) aimAtHex(attempt *Attempt, slot *rules.Slot, at grid.Point) Reason {
	card := &attempt.Card
	card.Target, card.Locked, card.AtHex = ecs.None, at, true
	if slot.Skill.Action == rules.Move {
		p.aimMove(attempt, slot, route{})
		return Passed
	}
	return p.reaches(slot.Skill, at)
}

func (p *planner) reaches(skill *rules.Skill, at grid.Point) Reason {
	switch {
	case int32(p.At.Distance(at)) > RangeOf(p.world, p.Row, skill):
		return OutOfRange
	case skill.Sight && !p.world.Grid.Terrain.InSight(p.At, at):
		return NoSight
	case skill.Action == rules.Charge && p.world.Book.Routed && !p.canCharge(skill, at):
		return NoWay
	default:
		return Passed
	}
}

func (p *planner) aimAtOpponent(attempt *Attempt, skill *rules.Skill, place int) Reason {
	attempt.Card.Target, attempt.Card.Locked = p.Opponents[place], p.world.At(p.Opponents[place])
	if skill.Reach == 0 {
		return Passed
	}
	attempt.Projected = p.project(place, skill, attempt.Card.Start)
	if skill.Reach>>attempt.Projected&1 == 0 {
		return OutOfRange
	}
	return Passed
}

// project returns where the timeline, with one more attack, would leave the range of its engagement.
func (p *planner) project(place int, skill *rules.Skill, start uint8) uint8 {
	if !p.stepped || p.Engaged == 1 {
		return shifted(p.Ranges[place], p.netSteps)
	}
	var memory [limit.Cards]components.Card
	cards, attack := withRoom(memory[:copy(memory[:], p.cards)], start)
	attack.Target, attack.Skill = p.Opponents[place], skill.Index
	return shifted(p.Ranges[place], footwork(p.world.Book, &p.Duels, cards)[place])
}
