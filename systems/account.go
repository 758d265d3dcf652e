package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// Account is an attack or a charge on one target, with its terms.
type Account struct {
	Card                     components.Card
	Target                   int32
	Chance                   components.Fixed
	Damage                   int32
	ChanceTerms, DamageTerms []Term
}

// TermKind is the kind of thing that a term comes from.
type TermKind uint8

// The kinds of term.
const (
	BaseTerm TermKind = iota
	OverlayTerm
	ConditionTerm
	GuardTerm
	RuleTerm
	lastTerm // ends the terms of one blow in a ledger
)

// Term is one line of an account.
type Term struct {
	Name     string
	Value    components.Fixed
	Holder   int32
	Kind     TermKind
	ofDamage bool
}

// ledger collects the terms of blows. A nil one collects nothing.
type ledger []Term

func (l *ledger) add(kind TermKind, name string, holder int32, value components.Fixed) {
	if l != nil && value != 0 {
		*l = append(*l, Term{Kind: kind, Name: name, Holder: holder, Value: value})
	}
}

func (l *ledger) multiply(kind TermKind, name string, holder int32, value components.Fixed) {
	if l != nil && value != components.One {
		*l = append(*l, Term{Kind: kind, Name: name, Holder: holder, Value: value, ofDamage: true})
	}
}

func (l *ledger) close() {
	if l != nil {
		*l = append(*l, Term{Kind: lastTerm})
	}
}

// Account itemises the attack or charge behind an event of the last tick.
func (e *Engine) Account(event ecs.Event) (Account, bool) {
	blows := &e.manoeuvre.charges.blows
	if number := int(event.Source / chunkRows); event.Kind == ecs.Attacked && number < len(e.chunks.list) {
		blows = &e.chunks.list[number].blows
	}
	for _, blow := range blows.list {
		if blow.source == event.Source && blow.target == event.Target && blow.skill == event.Skill && blow.start == event.Beat {
			card := components.Card{Owner: event.Source, Target: event.Target, Skill: event.Skill, Slot: blow.slot, Start: event.Beat}
			return itemise(e.world, blow, blows, card, e.world.TimedCards, e.world.TimedCards), true
		}
	}
	return Account{}, false
}

// itemise lists a blow's terms, from its list's ledger or by running its sums again.
func itemise(world *ecs.World, b blow, blows *blowList, card components.Card, own, other []components.Card) Account {
	skill := world.Skill(&card)
	notes := ledger{
		{Kind: BaseTerm, Name: skill.ID, Holder: card.Owner, Value: skill.Hit},
		{Kind: BaseTerm, Name: skill.ID, Holder: card.Owner, Value: components.Fixed(skill.Damage) * components.One, ofDamage: true},
	}
	b.gather(world.Book, own, other, &notes)
	if b.terms > 0 {
		for index := b.terms - 1; blows.terms[index].Kind != lastTerm; index++ {
			notes = append(notes, blows.terms[index])
		}
	} else {
		again := assessor{world: world, notes: &notes}
		again.own, again.other = appendActive(nil, world.Book, b.sourceMeasured, nil), appendActive(nil, world.Book, b.targetMeasured, nil)
		again.assessChance(&b)
		again.assessDamage(&b)
	}
	account := Account{Card: card, Target: b.target, Chance: components.Fixed(b.chance), Damage: b.damage}
	for _, term := range notes {
		if term.ofDamage {
			account.DamageTerms = append(account.DamageTerms, term)
		} else if term.Kind != lastTerm && (skill.Rolls || term.Kind == BaseTerm) {
			account.ChanceTerms = append(account.ChanceTerms, term)
		}
	}
	return account
}
