package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// aimMove turns the hex that a move's card is aimed at into its destination.
func (p *planner) aimMove(attempt *Attempt, slot *rules.Slot, way route) {
	var steps stride
	r, card, distance := &p.router, &attempt.Card, p.beginMove(&steps, slot)
	switch routed := p.world.Book.Routed; {
	case routed && slot.Away:
		attempt.Stay = NoCause
		r.flee(&steps, card.Locked, nil)
	case routed:
		attempt.Stay = r.towardsRouted(&steps, card.Locked, card.Target, way)
	case slot.Away:
		r.awayLocally(&steps, card.Locked)
	default:
		r.towardsLocally(&steps, card.Locked, card.AtHex, way)
	}
	p.endMove(attempt, &steps, slot, distance)
}

// aimAtGroup is aim for a move whose target is all the enemies, or all the allies, who pass a filter.
func (p *planner) aimAtGroup(attempt *Attempt, slot *rules.Slot, filter *rules.Query) Reason {
	var steps stride
	var anyone bool
	r, distance := &p.router, p.beginMove(&steps, slot)
	if slot.Target == rules.Enemies && p.taunter != ecs.None {
		anyone = r.group.gatherOne(filter, p.taunter)
	} else {
		anyone = r.group.gather(filter, slot.Target == rules.Allies)
	}
	switch attempt.Card.Target, attempt.Stay = ecs.None, NoCause; {
	case !anyone:
		attempt.Stay = EmptyGroup
	case slot.Away:
		r.flee(&steps, 0, &r.group)
	default:
		r.approach(&steps)
	}
	p.endMove(attempt, &steps, slot, distance)
	return Passed
}

func (p *planner) beginMove(steps *stride, slot *rules.Slot) (distance int) {
	r, distance := &p.router, int(distanceOf(p.world, p.Row, slot.Skill))
	steps.begin(p.world, p.Row, slot.Skill, distance)
	if p.world.Book.Routed {
		r.notePaces()
	} else {
		r.paceList.paces = nil // A reload may have left some.
	}
	r.mover.Start, r.mover.Order, r.mover.Class = p.At, p.Order, steps.class
	r.way.Order, r.way.Class, r.obstacle, r.second, r.inCompany = p.Order, steps.class, 0, 0, false
	return distance
}

func (p *planner) endMove(attempt *Attempt, steps *stride, slot *rules.Slot, distance int) {
	if attempt.InTheWay = p.router.obstacle; steps.at != p.At && p.world.Book.Routed {
		if attempt.InTheWay = 0; p.world.Grid.Cell(steps.at) != 0 {
			attempt.InTheWay = steps.at
		}
	}
	if p.world.Book.Facing && steps.at != p.At {
		attempt.Card.Detail = uint8(grid.FacingOf(steps.at - steps.from))
	}
	if second := p.router.secondChoice(steps); second != 0 {
		attempt.Card.Detail |= uint8(grid.FacingOf(second-p.At)) << components.SecondDetail
	}
	if attempt.Card.Locked = steps.at; steps.left < 0 && !slot.Skill.Timed {
		attempt.Moves = steps.moves(distance)
	}
}

// canCharge reports whether a charge at a hex would get any nearer, or is next to it already.
func (p *planner) canCharge(skill *rules.Skill, at grid.Point) bool {
	var steps stride
	steps.begin(p.world, p.Row, skill, int(distanceOf(p.world, p.Row, skill)))
	return p.At.Distance(at) <= 1 || path.Nearer(p.At, at, p.Order, steps.canCharge) != p.At
}

// slow makes a card take as long as some number of moves would.
func slow(card *components.Card, moves int) {
	card.Wait = uint16(min(moves*(int(card.Wait)+1)-1, limit.Ticks))
}

// chargeStop returns where a charge at a hex would stop, with everyone where they now stand.
func chargeStop(steps *stride, aim grid.Point) grid.Point {
	for order := steps.world.Order(steps.team); steps.left > 0 && steps.take(path.Nearer(steps.at, aim, order, steps.canCharge)); {
	}
	return steps.at
}
