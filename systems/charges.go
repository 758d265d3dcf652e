package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// charges is the part of Manoeuvre that plays the due charges, one at a time in an order drawn.
type charges struct {
	world    *ecs.World
	ranges   *rangeSystem
	landing  *landing
	assessor assessor
	due      []rankedCard
	blows    blowList // kept for accounts
}

type rankedCard struct {
	rank  uint64
	place int32
}

func (c *charges) play(chunks []chunk) {
	world := c.world
	c.due = c.due[:0]
	for number := range chunks {
		for _, place := range chunks[number].agenda.due[vocabulary.ChargeStage] {
			if card := dueCard(world, place); card != nil {
				c.due = append(c.due, rankedCard{place: place})
			}
		}
	}
	if len(c.due) > 1 {
		world.NoteDraw()
		stream := draw.For(world.Seed, world.Tick, draw.Charge)
		for index := range c.due {
			c.due[index].rank = stream.ChargeRank(world.ID(world.Card(c.due[index].place).Owner))
		}
		slices.SortFunc(c.due, func(a, b rankedCard) int { return cmp.Compare(a.rank, b.rank) })
	}
	for _, charge := range c.due {
		c.charge(charge.place)
	}
}

func (c *charges) charge(place int32) {
	world, card := c.world, c.world.Card(place)
	row, from := card.Owner, world.At(card.Owner)
	steps, target := chargeEnd(world, card)
	to := steps.at
	if to != from {
		world.Relocate(row, to)
		world.Face(row, grid.FacingOf(to-steps.from))
		c.ranges.noteMoved(row)
		if world.Book.TracksMoves {
			c.landing.waves.reactions.noteMove(cardOrigin(world, card), row, from, to)
		}
	}
	if target == ecs.None {
		world.Log.AddFor(ecs.Charged, card, ecs.None).Between(from, to)
		return
	}
	blow := c.blows.add(card, place, target, world.Between(row, target))
	c.assessor.begin(blow, &c.blows, world.Skill(card), blowKey(world, card, blow), footworkOf(world, row), footworkOf(world, target))
	c.assessor.assessChance(blow)
	c.assessor.assessDamage(blow)
	c.landing.strike(c.blows.list[len(c.blows.list)-1:])
	world.Log.AddFor(ecs.Charged, card, target).Between(from, to).With(blow.damage, 0)
	c.landing.waves.endStep()
}

// chargeEnd returns where a charge would stop, and whom it would strike, with everyone where they now stand.
func chargeEnd(world *ecs.World, card *components.Card) (steps stride, target int32) {
	skill := world.Skill(card)
	steps.begin(world, card.Owner, skill, cmp.Or(int(card.Detail), max(int(rules.Whole(skill.Formulas.Distance.Constant)), 1)))
	if chargeStop(&steps, card.Locked).Distance(card.Locked) != 1 {
		return steps, ecs.None
	}
	return steps, world.Grid.Cell(card.Locked).Row()
}
