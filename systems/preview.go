package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// Preview is what a timeline with one more card would do.
type Preview struct {
	Projected []uint8 // for each engagement, from the first
	Accounts  []Account
}

// Preview works out what a timeline with one more card would do if nobody else placed a card or moved.
// It never reads another character's commanded cards.
func (e *Engine) Preview(card components.Card) (preview Preview) {
	p := e.inquire(card.Owner)
	p.add(card)
	stamina := &e.world.Stamina[p.Row].Current
	defer func(unpaid int32) { *stamina = unpaid }(*stamina)
	*stamina = p.stamina // Conditions are judged once the cards are paid for.

	steps := footwork(e.world.Book, &p.Duels, p.cards)
	for place, rung := range p.Ranges[:p.Engaged] {
		preview.Projected = append(preview.Projected, shifted(rung, steps[place]))
	}
	for _, card := range p.cards {
		blows := p.expectedBlows(&card, preview.Projected)
		for _, blow := range blows.list {
			preview.Accounts = append(preview.Accounts, p.expect(blow, &blows, card))
		}
	}
	return preview
}

func (p *planner) expectedBlows(card *components.Card, projected []uint8) (blows blowList) {
	world := p.world
	switch skill := world.Skill(card); {
	case skill.Reach != 0:
		if place := p.Opponent(card.Target); place >= 0 && skill.Reach>>projected[place]&1 != 0 {
			blows.add(card, 0, card.Target, world.Between(p.Row, card.Target))
		}
	case skill.Action == rules.Attack:
		blows.addVictims(world, card, 0)
	case skill.Action == rules.Charge:
		if _, target := chargeEnd(world, card); target != ecs.None {
			blows.add(card, 0, target, world.Between(p.Row, target))
		}
	}
	return blows
}

func (p *planner) expect(b blow, blows *blowList, card components.Card) Account {
	world, other := p.world, p.cards
	if b.target != p.Row {
		other = nil
		if world.Winding(b.target) != nil {
			other = world.CardsOf(b.target)
		}
	}
	own, seen := world.Summarise(p.cards), world.Summarise(other)
	if world.Skill(&card).Action == rules.Attack {
		b.face(&own, &seen)
		b.gather(world.Book, p.cards, other, nil)
	}
	sums := assessor{world: world}
	sums.begin(&b, blows, &own, &seen)
	sums.assessChance(&b)
	sums.assessDamage(&b)
	return itemise(world, b, blows, card, p.cards, other)
}
