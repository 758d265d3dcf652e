package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// Account itemises the attack or charge behind an event of the last tick.
func (r *runner) Account(event state.Event) (engine.Account, bool) {
	world, strikes := r.world, r.travel.blows
	if event.Kind == state.Attacked && int(event.Source/chunkRows) < len(r.chunks) {
		strikes = r.chunks[event.Source/chunkRows].strikes
	}
	for _, strike := range strikes {
		if strike.source == event.Source && strike.target == event.Target && strike.skill == event.Skill && strike.start == event.Beat {
			card := layout.Card{Owner: event.Source, Target: event.Target, Skill: event.Skill, Slot: strike.slot, Start: event.Beat}
			return itemise(r.book, strike, &card, world.TimedCards, world.TimedCards), true
		}
	}
	return engine.Account{}, false
}

// itemise runs a strike's sums with a ledger.
func itemise(book *rules.Book, strike strike, card *layout.Card, own, other []layout.Card) engine.Account {
	skill := &book.Skills[card.Skill]
	notes := &ledger{
		chance: []engine.Term{{Kind: engine.Base, Name: skill.ID, Holder: card.Owner, Value: skill.Hit}},
		damage: []engine.Term{{Kind: engine.Base, Name: skill.ID, Holder: card.Owner, Value: components.Fixed(skill.Damage) * components.One}},
	}
	strike.gather(book, own, other, notes)
	strike.assessChance(book, skill, notes)
	strike.assessDamage(book, skill, notes)
	if !skill.Rolls {
		notes.chance = notes.chance[:1]
	}
	return engine.Account{
		Card: *card, Target: strike.target, Chance: components.Fixed(strike.chance), Damage: strike.damage,
		ChanceTerms: notes.chance, DamageTerms: notes.damage,
	}
}

// Preview works out what a timeline with one more card would do if nobody else placed a card or moved.
// It never reads another character's commanded cards.
func (r *runner) Preview(card layout.Card) engine.Preview {
	p := r.inquire(card.Owner)
	defer p.release()
	p.add(card)
	var preview engine.Preview
	steps := p.footwork(p.cards)
	for place, rung := range p.Ranges[:p.Engaged] {
		preview.Projected = append(preview.Projected, shifted(rung, steps[place]))
	}
	for index := range p.cards {
		for _, strike := range p.expectedStrikes(&p.cards[index], preview.Projected) {
			preview.Accounts = append(preview.Accounts, p.expect(strike, &p.cards[index]))
		}
	}
	return preview
}

func (p *planner) expectedStrikes(card *layout.Card, projected []uint8) []strike {
	world := p.world
	switch skill := world.Skill(card); {
	case skill.Reach != 0:
		if place := p.Opponent(card.Target); place >= 0 && skill.Reach>>projected[place]&1 != 0 {
			return withStrike(nil, card, 0, card.Target, world.Between(p.Row, card.Target))
		}
	case skill.Action == rules.Attack:
		return victims(nil, world, card, 0)
	case skill.Action == rules.Charge:
		if target := world.Grid.Cell(card.Locked).Row(); target != layout.None && chargeEnd(world, card).Distance(card.Locked) == 1 {
			return withStrike(nil, card, 0, target, world.Between(p.Row, target))
		}
	}
	return nil
}

func (p *planner) expect(strike strike, card *layout.Card) engine.Account {
	world, other, stamina := p.world, p.cards, p.stamina
	if strike.target != p.Row {
		other, stamina = nil, world.Stamina[strike.target].Current
		if world.Winding(strike.target) != nil {
			other = world.CardsOf(strike.target)
		}
	}
	own, seen := world.Summarise(p.cards), world.Summarise(other)
	if world.Skill(card).Action == rules.Attack {
		strike.face(&own, &seen)
	}
	strike.observeWith(world, &own, &seen, &p.stamina, &stamina)
	return itemise(p.book, strike, card, p.cards, other)
}
