package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// push is a hit that will move its target, once all of Resolution's other effects are done.
type push struct {
	rank   uint64
	card   *components.Card
	target int32
	step   grid.Point
}

// pushes is the part of Resolution that moves those who were hit, one at a time in an order drawn.
type pushes struct {
	world  *ecs.World
	ranges *rangeSystem
	due    []push
}

func (p *pushes) add(card *components.Card, skill *rules.Skill, target int32) {
	world := p.world
	origin, at := world.At(card.Owner), world.At(target)
	if centre, _ := impact(world, card, skill); skill.Area > 0 && centre != at {
		origin = centre
	}
	p.due = append(p.due, push{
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

func (p *pushes) play() {
	if len(p.due) == 0 {
		return
	}
	world := p.world
	if len(p.due) > 1 {
		world.NoteDraw()
	}
	slices.SortStableFunc(p.due, func(a, b push) int { return cmp.Compare(a.rank, b.rank) })
	for _, push := range p.due {
		from, to := world.At(push.target), world.At(push.target)
		for left := world.Skill(push.card).Push; left > 0 && world.FreeFor(push.target, to+push.step); left-- {
			to += push.step
		}
		if to != from {
			p.ranges.displace(push.target, to)
			world.Log.AddFor(ecs.Pushed, push.card, push.target).Between(from, to)
		}
	}
	p.due = p.due[:0]
	p.ranges.reengage()
}
