package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// Account is an attack or a charge on one target, with its terms.
type Account struct {
	Card                     components.Card // of a blow that has none, only the owner
	Blow                     uint8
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
	ReplacementTerm // a damage_taken, and the damage that it leaves
	lastTerm        // ends the terms of one blow in a ledger
)

// Term is one line of an account.
type Term struct {
	Name     string
	Value    components.Fixed
	Formula  *rules.Formula // or nil
	Holder   int32
	Stacks   uint16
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

func (l *ledger) note(term Term) {
	if l != nil {
		*l = append(*l, term)
	}
}

// Account itemises the blow behind an event of the last tick. The wave is 0 for the blow of a card.
func (e *Engine) Account(event ecs.Event, wave int32) (Account, bool) {
	blows := &e.manoeuvre.charges.blows
	if number := int(event.Source / chunkRows); wave > 0 {
		blows = &e.waves.blows
	} else if event.Kind == ecs.Attacked && number < len(e.chunks.list) {
		blows = &e.chunks.list[number].blows
	}
	for _, blow := range blows.list {
		same := blow.skill == event.Skill && blow.start == event.Beat
		if wave > 0 {
			same = blow.card == wave && blow.chance == event.Chance && (blow.outcome != rules.Hit || blow.damage == event.Amount) && blow.outcome == event.Detail
		}
		if same && blow.source == event.Source && blow.target == event.Target && blow.place == event.Blow {
			card := components.Card{Owner: event.Source, Target: event.Target, Skill: event.Skill, Slot: blow.slot, Start: event.Beat}
			return itemise(e.world, blow, blows, card, e.world.TimedCards, e.world.TimedCards), true
		}
	}
	return Account{}, false
}

// itemise lists a blow's terms, from its list's ledger or by running its sums again.
func itemise(world *ecs.World, b blow, blows *blowList, card components.Card, own, other []components.Card) Account {
	var overlays, notes ledger
	if b.empowering|b.protecting != 0 {
		b.gather(world.Book, own, other, &overlays)
	}
	if b.terms > 0 {
		notes = blows.terms[b.terms-1:]
	} else {
		again := assessor{world: world, skill: world.Skill(&card), notes: &notes}
		again.own, again.other = evaluate.AppendMeasured(nil, world.Book, b.sourceMeasured), evaluate.AppendMeasured(nil, world.Book, b.targetMeasured)
		again.assessChance(&b)
		again.assessDamage(&b)
	}
	account := Account{Card: card, Blow: b.place, Target: b.target, Chance: components.Fixed(b.chance), Damage: b.damage}
	for _, term := range notes[:slices.IndexFunc(notes, func(term Term) bool { return term.Kind == lastTerm })] {
		account.add(term)
		for _, overlay := range overlays { // They come right after the base.
			if term.Kind == BaseTerm && overlay.ofDamage == term.ofDamage && (term.ofDamage || world.Skill(&card).Rolls) {
				account.add(overlay)
			}
		}
	}
	return account
}

func (a *Account) add(term Term) {
	if term.ofDamage {
		a.DamageTerms = append(a.DamageTerms, term)
	} else {
		a.ChanceTerms = append(a.ChanceTerms, term)
	}
}
