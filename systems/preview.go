package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// Preview is what a timeline with one more card would do.
type Preview struct {
	Projected []uint8 // for each engagement, from the first
	Accounts  []ExpectedBlow
	Effects   []ExpectedEffect
}

// ExpectedBlow is the account of a blow with its formulas at their lowest, and at their highest.
type ExpectedBlow struct {
	Low, High Account
}

// Preview works out what a timeline with one more card would do if nobody else placed a card or moved.
// It never reads another character's commanded cards, and gives no roll away.
func (e *Engine) Preview(card components.Card) (preview Preview) {
	world, p := e.world, e.inquire(card.Owner)
	p.add(card)
	defer p.supposePaid()()

	steps := footwork(world.Book, &p.Duels, p.cards)
	for place, rung := range p.Ranges[:p.Engaged] {
		after := shifted(rung, steps[place])
		if world.Book.ContestedFootwork {
			after = stopped(rung, after, reachOn(world, p.cards, p.Opponents[place]))
		}
		preview.Projected = append(preview.Projected, after)
	}
	var reaches []expectedReach
	for _, card := range p.cards {
		for _, blow := range p.expectedBlows(&card, preview.Projected).list {
			expected := ExpectedBlow{p.expect(blow, card, evaluate.Lowest), p.expect(blow, card, evaluate.Highest)}
			preview.Accounts = append(preview.Accounts, expected)
			reaches = append(reaches, expectedReach{card: card, row: blow.target, amount: [2]int32{expected.Low.Damage, expected.High.Damage}, hurts: true})
		}
		for _, row := range reachedBy(world, &card) {
			reaches = append(reaches, expectedReach{card: card, row: row, amount: expectedHealing(world, &card, row)})
		}
	}
	for index := range reaches {
		preview.Effects = foresight{e.waves, p}.effects(preview.Effects, reaches, index)
	}
	return preview
}

// supposePaid pays for the timeline, since conditions and formulas are read once that is done, and returns the refund.
func (p *planner) supposePaid() (refund func()) {
	stamina, resources := &p.world.Stamina[p.Row].Current, p.world.ResourcesOf(p.Row)
	unpaidStamina, unpaid := *stamina, slices.Clone(resources)
	*stamina = p.stamina
	for index := range resources {
		resources[index] = max(resources[index]-p.spent[index], 0)
	}
	return func() {
		*stamina = unpaidStamina
		copy(resources, unpaid)
	}
}

func (p *planner) expectedBlows(card *components.Card, projected []uint8) *blowList {
	world, skill, blows := p.world, p.world.Skill(card), &blowList{}
	if skill.Action == rules.Charge {
		if _, target := chargeEnd(world, card); target != ecs.None {
			blows.add(card, 0, target, world.Between(p.Row, target))
		}
	}
	for strike := uint8(0); skill.Action == rules.Attack && int(strike) < len(skill.Strikes); strike++ {
		if skill.Reach == 0 {
			blows.addVictims(world, card, 0, strike, false)
		} else if place := p.Opponent(card.Target); place >= 0 && skill.Reach>>projected[place]&1 != 0 {
			blows.add(card, 0, card.Target, world.Between(p.Row, card.Target)).place = strike
		}
	}
	return blows
}

// supposeCharged lets formulas see the character where its charge would end, and returns the way back. It stays put on the grid.
func (p *planner) supposeCharged(card *components.Card) (undo func()) {
	world := p.world
	steps, _ := chargeEnd(world, card)
	if steps.at == p.At {
		return func() {}
	}
	place := func(at grid.Point, way grid.Facing, moved int) {
		world.Relocate(p.Row, at)
		world.Face(p.Row, way)
		if world.Book.TracksMoves {
			world.SetMoved(p.Row, int32(moved))
		}
	}
	way := world.FacingOf(p.Row)
	place(steps.at, grid.FacingOf(steps.at-steps.from), p.At.Distance(steps.at))
	return func() {
		if place(p.At, way, 0); world.Book.Facing {
			world.Facing[p.Row].Way = way // Face never takes a facing away.
		}
	}
}

// seenCards returns what a preview supposes to be on a character's timeline.
func (p *planner) seenCards(row int32) []components.Card {
	if row == p.Row {
		return p.cards
	} else if p.world.Winding(row) != nil {
		return p.world.CardsOf(row)
	}
	return nil
}

func (p *planner) expect(b blow, card components.Card, luck evaluate.Luck) Account {
	world, other, blows := p.world, p.seenCards(b.target), &blowList{records: true}
	own, seen := world.Summarise(p.cards), world.Summarise(other)
	if world.Skill(&card).Action == rules.Attack {
		b.face(&own, &seen)
		b.gather(world.Book, p.cards, other, nil)
	} else {
		defer p.supposeCharged(&card)()
	}
	sums := assessor{world: world, luck: luck}
	sums.begin(&b, blows, world.Skill(&card), 0, own.Footwork(), seen.Footwork())
	sums.assessChance(&b)
	sums.assessDamage(&b)
	return itemise(world, b, blows, card, p.cards, other)
}

// boundOfReplaced takes one bound of some damage through each damage_taken. It follows the other bound
// too, since a damage_taken may give less for more.
func (a *assessor) boundOfReplaced(b *blow, base rules.Number, scope *evaluate.Scope, damage components.Fixed) components.Fixed {
	opposite, oppositeScope := assessor{world: a.world, own: a.own, other: a.other, skill: a.skill, luck: -a.luck}, evaluate.Scope{}
	if scope != nil {
		oppositeScope = *scope
		oppositeScope.Luck = -a.luck
	}
	far := opposite.multiplied(b, base, &oppositeScope)
	for index := range a.other {
		if held := &a.other[index]; held.DamageTaken != nil {
			unsure := &evaluate.Unsure{Amount: [2]components.Fixed{damage, far}}
			damage, far = a.replaced(b, held, damage, unsure), opposite.replaced(b, held, far, unsure)
		}
	}
	return damage
}

// reachedBy returns whom a card that doesn't strike would reach.
func reachedBy(world *ecs.World, card *components.Card) []int32 {
	switch skill := world.Skill(card); {
	case skill.OnOwner:
		return []int32{card.Owner}
	case skill.Action == rules.Interrupt && world.Grid.Cell(card.Locked) != 0:
		return []int32{world.Grid.Cell(card.Locked).Row()}
	case skill.Action == rules.Heal || skill.Action == rules.Cast:
		if at, found := aimOf(world, card, skill); found {
			return at.reached(nil, world, skill)
		}
	}
	return nil
}

func expectedHealing(world *ecs.World, card *components.Card, row int32) [2]int32 {
	from, lost := cardOrigin(world, card), world.Health[row].Maximum-world.Health[row].Current
	return [2]int32{min(healing(world, &from, row, evaluate.Lowest), lost), min(healing(world, &from, row, evaluate.Highest), lost)}
}
