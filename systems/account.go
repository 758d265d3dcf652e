package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// Account is an attack or a charge on one target, with its terms.
type Account struct {
	Card                     components.Card // of a blow that has none, only the owner
	Blow                     uint8
	Target                   int32
	Chance                   components.Fixed
	Damage                   int32
	ChanceTerms, DamageTerms []ReadTerm
	Key                      draw.Key // the parent of what it sets off
}

// ReadTerm is a term, with the values that its formula named.
type ReadTerm struct {
	Term
	Readings []evaluate.Reading
}

// accountable is the events that have an account.
const accountable = ecs.Kinds(1<<ecs.Attacked | 1<<ecs.Charged | 1<<ecs.Damaged)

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
	numberReading   // a value that the formula of the next term named
	testReading
	lastTerm // ends the terms of one blow in a ledger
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

func (l *ledger) noteReadings(readings []evaluate.Reading) {
	for _, reading := range readings {
		kind := numberReading
		if reading.IsTest {
			kind = testReading
		}
		*l = append(*l, Term{Kind: kind, Name: reading.Text, Value: reading.Value})
	}
}

// blowName is what tells apart the blows of one wave, besides their numbers.
type blowName struct {
	key       draw.Key
	skill     *rules.Skill
	condition *rules.Condition
	verb      rules.Verb
}

// Account itemises the blow behind an event of the last tick. The cause's wave is 0 for the blow of a card.
func (e *Engine) Account(event ecs.Event, cause ecs.Cause) (Account, bool) {
	if cause.Wave > 0 {
		return e.waves.account(&event, &cause)
	}
	world, blows := e.world, &e.manoeuvre.charges.blows
	if number := int(event.Source / chunkRows); event.Kind == ecs.Attacked && number < len(e.chunks.list) {
		blows = &e.chunks.list[number].blows
	}
	for _, blow := range blows.list {
		if blow.skill == event.Skill && blow.start == event.Beat && blow.isOf(&event) {
			card := components.Card{Owner: event.Source, Target: event.Target, Skill: event.Skill, Slot: blow.slot, Start: event.Beat}
			account, tick := itemise(world, blow, blows, card, world.TimedCards, world.TimedCards), world.Tick
			if !world.InPlay {
				tick--
			}
			account.Key = draw.Tick(world.Seed, tick).Card(world.ID(card.Owner), cardKey(&card, world.Skill(&card))).Reaching(world.ID(blow.target), int(blow.place))
			return account, true
		}
	}
	return Account{}, false
}

func (b *blow) isOf(event *ecs.Event) bool {
	return b.source == event.Source && b.target == event.Target && b.place == event.Blow
}

func (w *waves) account(event *ecs.Event, cause *ecs.Cause) (Account, bool) {
	for index := range w.blows.list {
		blow, name := &w.blows.list[index], &w.blowNames[index]
		if blow.card == cause.Wave && blow.terms > 0 && blow.isOf(event) && name.skill == cause.Skill && name.condition == cause.Condition &&
			(name.verb == rules.DamageVerb) == (event.Kind == ecs.Damaged) &&
			blow.chance == event.Chance && blow.outcome == event.Detail && (blow.outcome != rules.Hit || blow.damage == event.Amount) {
			account := itemise(w.world, *blow, &w.blows, components.Card{Owner: event.Source, Skill: event.Skill}, nil, nil)
			account.Key = name.key
			return account, true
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
	var readings []evaluate.Reading
	for _, term := range notes[:slices.IndexFunc(notes, func(term Term) bool { return term.Kind == lastTerm })] {
		if term.Kind == numberReading || term.Kind == testReading {
			readings = append(readings, evaluate.Reading{Text: term.Name, Value: term.Value, IsTest: term.Kind == testReading})
			continue
		}
		account.add(ReadTerm{term, readings})
		readings = nil
		for _, overlay := range overlays { // They come right after the base.
			if term.Kind == BaseTerm && overlay.ofDamage == term.ofDamage && (term.ofDamage || world.Skill(&card).Rolls) {
				account.add(ReadTerm{Term: overlay})
			}
		}
	}
	return account
}

func (a *Account) add(term ReadTerm) {
	if term.ofDamage {
		a.DamageTerms = append(a.DamageTerms, term)
	} else {
		a.ChanceTerms = append(a.ChanceTerms, term)
	}
}
