package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/state"
)

// push is a hit that will move its target, once all of Resolution's other effects are done.
type push struct {
	rank   uint64
	card   *layout.Card
	target int32
	step   grid.Point
}

func (r *runner) notePush(card *layout.Card, skill *rules.Skill, target int32) {
	world := r.world
	origin, at := world.Position[card.Owner], world.Position[target]
	if centre, _ := impact(world, card, skill); skill.Area > 0 && centre != at {
		origin = centre
	}
	r.pushes = append(r.pushes, push{
		rank: draw.For(world.Seed, world.Tick, draw.Push).PushRank(world.ID(card.Owner), cardKey(card, skill), world.ID(target)),
		card: card, target: target, step: heading(origin, at, world.Order(world.Status[card.Owner].Team)),
	})
}

// heading returns the step that is closest to the line between two hexes: the one with the greatest dot product.
func heading(from, to grid.Point, order grid.Order) (best grid.Point) {
	q, r, greatest := to.Q()-from.Q(), to.R()-from.R(), 0
	for _, step := range grid.Steps {
		unit := grid.Origin + order.Turn(step)
		if product := q*unit.Q() + r*unit.R() + (q+r)*(unit.Q()+unit.R()); product > greatest {
			best, greatest = order.Turn(step), product
		}
	}
	return best
}

func (r *runner) playPushes() {
	if len(r.pushes) == 0 {
		return
	}
	world := r.world
	slices.SortStableFunc(r.pushes, func(a, b push) int { return cmp.Compare(a.rank, b.rank) })
	for _, push := range r.pushes {
		from, to := world.Position[push.target], world.Position[push.target]
		for left := world.Skill(push.card).Push; left > 0 && world.Grid.Free(to+push.step); left-- {
			to += push.step
		}
		if to != from {
			r.displace(push.target, to)
			world.Log.AddFor(state.Pushed, push.card, push.target).Between(from, to)
		}
	}
	r.pushes = r.pushes[:0]
	r.reengage()
}

// displace moves a character against its will. A move that it has yet to make no longer has a path.
func (r *runner) displace(row int32, to grid.Point) {
	world := r.world
	world.Relocate(row, to)
	r.moved = append(r.moved, row)
	cards := world.CardsOf(row)
	for index := range cards {
		if card := &cards[index]; world.Skill(card).Action == rules.Move && (card.Wait > 0 || !r.decided) {
			world.SetCards(row, slices.Delete(cards, index, index+1))
			return
		}
	}
}
