package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules/draw"
)

// push is a hit that will move its target, once all of Resolution's other effects are done.
type push struct {
	rank uint64
	blow *blow
	step grid.Point
	lead int16
}

// leadOf ranks a push ahead of its drawn order, highest first, so that a victim has left before the one behind it comes.
func leadOf(world *ecs.World, source, victim grid.Point) int16 {
	if !world.Book.Routed {
		return 0
	}
	return int16(source.Distance(victim))
}

// pushes is the part of Resolution that moves those who were hit, one at a time in an order drawn.
type pushes struct {
	world *ecs.World
	waves *waves
	due   []push
}

func (p *pushes) add(b *blow) {
	world, card := p.world, p.world.Card(b.card)
	at, _ := aimOf(world, card, world.Skill(card))
	stream := draw.For(world.Seed, world.Tick, draw.Push).Blow(int(b.place))
	step, lead := at.pushHeading(world, world.Skill(card), b.target)
	p.due = append(p.due, push{
		rank: stream.PushRank(world.ID(b.source), cardKey(card, world.Skill(card)), world.ID(b.target)),
		blow: b, step: step, lead: lead,
	})
}

func (p *pushes) play() {
	if len(p.due) == 0 {
		return
	}
	world := p.world
	if len(p.due) > 1 {
		world.NoteDraw()
	}
	slices.SortStableFunc(p.due, func(a, b push) int { return cmp.Or(cmp.Compare(b.lead, a.lead), cmp.Compare(a.rank, b.rank)) })
	for _, push := range p.due {
		card, target := world.Card(push.blow.card), push.blow.target
		from := world.At(target)
		if to := pushEnd(world, target, push.step, int32(world.Skill(card).Push)); to != from {
			pushing := cardOrigin(world, card).reaching(world, target, push.blow.place)
			pushing.key = pushing.key.Pushing()
			p.waves.displace(pushing, target, to)
			world.Log.AddFor(ecs.Pushed, card, target).Between(from, to)
		}
	}
	p.due = p.due[:0]
	p.waves.ranges.reengage()
}

// pushEnd returns where a push stops, which is before the first hex that isn't free.
func pushEnd(world *ecs.World, row int32, step grid.Point, hexes int32) grid.Point {
	at := world.At(row)
	for ; hexes > 0 && world.FreeFor(row, at+step); hexes-- {
		at += step
	}
	return at
}
