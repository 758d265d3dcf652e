package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
)

// routeToNearest finishes the card of a move of one step, on a board without walls, at a nearest enemy that isn't a neighbour.
func (p *planner) routeToNearest(card *components.Card, slot *rules.Slot, from grid.Point, team uint8) {
	if !p.router.stepQuickly(card, from, team) {
		attempt := Attempt{Card: *card}
		p.Begin(card.Owner)
		p.aimMove(&attempt, slot, route{rivals: anyEnemy})
		*card = attempt.Card
	}
}

// stepQuickly is a fast path of towardsRouted for such a move. It settles the cards of the bulk of an army, who follow or wait with no look ahead, and
// reports whether this is one of them.
func (r *router) stepQuickly(card *components.Card, from grid.Point, team uint8) bool {
	r.notePaces()
	world, paces := r.world, r.paceList.paces
	trail, other := &world.Trails[card.Owner], &world.Trails[card.Target]
	if len(paces) == 0 || trail.Aim == other.From || other.Aim == trail.From {
		return false
	}
	around := world.Grid.Around(from)
	var holding [8]path.Directions // by presence
	rivals := grid.Rivals(&around, team)
	for direction, cell := range &around {
		holding[max(paces[cell.Row()+1], presence(rivals>>direction&1)*enemy)&7] |= 1 << direction
	}
	if holding[underWay]|holding[waiting] == 0 {
		return false
	}
	order, own, passable := world.Order(team), paces[card.Owner+1], holding[nobody]|holding[underWay]
	cheapest, heading := path.NearerSteps(from, card.Locked), grid.Point(0)
	if own == underWay {
		heading = trail.Heading.Step()
	}
	step := cheapest.First(order)
	if holding[waiting] == 0 {
		if step = heading; cheapest&passable&path.DirectionOf(heading) == 0 {
			step = cheapest.Straightest(from, card.Locked, order)
		}
	}
	wanted, second := path.DirectionOf(step), cheapest.Without(step).First(order)
	follows := wanted&holding[underWay] != 0 && step != -heading
	waits := wanted&passable == 0 && (passable == 0 || holding[waiting] != 0 && own == waiting && drawsPatience(world, card.Owner))
	if !follows && !waits {
		return false
	}
	for _, at := range path.Flanks(from, from+step, order) {
		if second == 0 && follows && passable&path.DirectionOf(at-from) != 0 && world.Grid.Terrain.Open(at) {
			second = at - from
		}
	}
	card.Locked, card.Detail = from+step, uint8(grid.FacingOf(second))<<components.SecondDetail
	if world.Book.Facing {
		card.Detail |= uint8(grid.FacingOf(step))
	}
	return true
}
