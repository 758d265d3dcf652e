package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// aimMove turns the hex that a move's card is aimed at into its destination.
func (p *planner) aimMove(attempt *Attempt, slot *rules.Slot, way route) {
	var steps stride
	r, card, distance := &p.router, &attempt.Card, int(distanceOf(p.world, p.Row, slot.Skill))
	steps.begin(p.world, p.Row, slot.Skill, distance)
	r.mover.Start, r.mover.Order, r.mover.Class = p.At, p.Order, steps.class
	if slot.Away {
		r.awayLocally(&steps, card.Locked)
	} else {
		r.towardsLocally(&steps, card.Locked, card.AtHex, way)
	}
	if p.world.Book.Facing && steps.at != p.At {
		card.Detail = uint8(grid.FacingOf(steps.at - steps.from))
	}
	if card.Locked = steps.at; steps.left < 0 && !slot.Skill.Timed {
		attempt.Moves = steps.moves(distance)
	}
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
