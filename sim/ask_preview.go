package sim

import (
	"fmt"
	"math"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/systems"
)

// Preview says what a card would do, or returns the [*Refusal] that playing it would. It changes nothing.
//
// It supposes that nobody else places a card or moves, and it never reads what others have commanded.
// So a defender shows as stationary and unguarded, unless a wind-up says otherwise. Ranges and attacks
// are judged from where everyone stands, and by the HP that they have: before any move, charge or heal. Only a
// charge's own blow is judged from the end of its run.
func (b *Battle) Preview(play PlayCard) (Preview, error) {
	card, refusal := b.try(play)
	if refusal != nil {
		return Preview{}, refusal
	}
	world, row := b.world, card.Owner
	skill, expected := world.Skill(&card), b.engine.Preview(card)
	preview := Preview{
		Card: b.card(card), Stamina: components.Fixed(skill.Stamina), Cooldown: int(systems.CooldownOf(world, row, skill)),
		Ranges: []ProjectedRange{}, Overlaps: []Card{}, Attacks: []Account{},
	}
	preview.StaminaLeft = b.character(row).Stamina - preview.Stamina
	for place, entity := range world.EngagementsOf(row) {
		engagement := b.engagement(row, entity)
		preview.Ranges = append(preview.Ranges, ProjectedRange{Opponent: engagement.B, Present: engagement.Range, Projected: ladder[expected.Projected[place]]})
	}
	for other := range b.CardsOf(play.Character) {
		if other.Start < preview.Card.End && preview.Card.Start < other.End {
			preview.Overlaps = append(preview.Overlaps, other)
		}
	}
	for _, cost := range skill.Cost {
		preview.Costs = append(preview.Costs, Resource{Name: world.Book.ResourceName(cost.Of), Value: cost.Value, Max: evaluate.ResourceMax(world, row, cost.Of)})
	}
	for _, blow := range expected.Accounts {
		preview.Attacks = append(preview.Attacks, b.expectedAccount(blow))
	}
	for _, effect := range expected.Effects {
		preview.Effects = append(preview.Effects, b.expectedEffect(effect))
	}
	return preview, nil
}

// Account itemises an event of the last step that is an attack, a charge that has a target, or the damage of an
// effect. It reports false for any other event, and for the effects that come after a million terms in one tick.
func (b *Battle) Account(event Event) (Account, bool) {
	world, skill := b.world, b.world.Book.Skill(event.Skill)
	stored := ecs.Event{
		Kind: ecs.Attacked, Source: world.LastRow(event.Source), Target: world.LastRow(event.Target),
		Beat: uint8(event.Beat), Blow: uint8(event.Blow), Chance: int32(event.Chance), Amount: int32(event.Damage),
	}
	switch {
	case !b.stepped || int(stored.Beat) != event.Beat || int(stored.Blow) != event.Blow || min(stored.Source, stored.Target) == ecs.None,
		event.Wave < 0 || event.Wave > math.MaxInt32:
		return Account{}, false
	case event.Type == EventDamage && event.Wave > 0:
		stored.Kind, stored.Chance, event.Outcome = ecs.Damaged, int32(components.One), "hit"
	case event.Type == EventCharge && skill != nil:
		stored.Kind, stored.Skill, event.Outcome = ecs.Charged, skill.Index, "hit"
	case event.Type == EventAttack && skill != nil:
		stored.Skill = skill.Index
	default:
		return Account{}, false
	}
	if event.Outcome != "hit" {
		stored.Detail = rules.Missed
	}
	cause := ecs.Cause{Wave: int32(event.Wave), Skill: skill}
	if number, found := world.Book.Condition(event.Cause); found {
		cause.Condition = &world.Book.Conditions[number]
	}
	itemised, found := b.engine.Account(stored, cause)
	if !found {
		return Account{}, false
	}
	account := b.account(itemised)
	account.Skill, account.Outcome = event.Skill, event.Outcome
	account.Chain = b.appendChain(nil, itemised.Key, 1)
	if event.Wave == 0 { // A card's push is no event of a wave, but a reaction may answer it.
		account.Chain = b.appendChain(account.Chain, itemised.Key.Pushing(), 1)
	}
	return account, true
}

func (b *Battle) appendChain(chain []Link, parent draw.Key, depth int) []Link {
	log := &b.world.Log
	for _, place := range log.SetOffBy(parent) {
		if stored := &log.Events[place]; b.visible.Has(stored.Kind) {
			chain = b.appendChain(append(chain, Link{Event: b.event(stored), Depth: depth}), log.Causes[stored.Cause-1].Key, depth+1)
		}
	}
	return chain
}

func (b *Battle) expectedAccount(blow systems.ExpectedBlow) Account {
	account := b.account(blow.Low)
	account.Skill = b.world.Skill(&blow.Low.Card).ID
	if blow.High.Chance != blow.Low.Chance {
		account.MostChance = blow.High.Chance
	}
	if blow.High.Damage != blow.Low.Damage {
		account.MostDamage = int(blow.High.Damage)
	}
	return account
}

var termKinds = [...]TermKind{
	systems.BaseTerm: TermBase, systems.OverlayTerm: TermOverlay, systems.ConditionTerm: TermCondition, systems.GuardTerm: TermGuard, systems.RuleTerm: TermRule,
	systems.ReplacementTerm: TermDamageTaken,
}

func (b *Battle) account(itemised systems.Account) Account {
	card := itemised.Card
	return Account{
		Source: b.world.ID(card.Owner), Target: b.world.ID(itemised.Target), Slot: components.SlotID(card.Slot), Beat: int(card.Start), Blow: int(itemised.Blow),
		Chance: itemised.Chance, Damage: int(itemised.Damage),
		ChanceTerms: b.terms(itemised.ChanceTerms, vocabulary.Percent, signedPercent),
		DamageTerms: b.terms(itemised.DamageTerms, components.Fixed.String, times),
	}
}

func (b *Battle) terms(terms []systems.ReadTerm, base, other func(components.Fixed) string) []Term {
	described := make([]Term, len(terms))
	for index, term := range terms {
		line := Term{Kind: termKinds[term.Kind], Name: term.Name, Holder: b.world.ID(term.Holder), Value: term.Value, Text: term.Name + " " + other(term.Value)}
		if term.Kind == systems.BaseTerm {
			line.Text = term.Name + " " + base(term.Value)
		}
		if term.Kind == systems.ReplacementTerm {
			line.Text = term.Name + " makes it " + base(term.Value)
		}
		if term.Stacks > 1 {
			line.Stacks, line.Text = int(term.Stacks), fmt.Sprintf("%s, with %d stacks", line.Text, term.Stacks)
		}
		if term.Formula != nil {
			line.Formula = content.Formula(term.Formula.Text)
			line.Values = describeReadings("", publicReadings(term.Readings))
		}
		described[index] = line
	}
	return described
}

func signedPercent(share components.Fixed) string {
	if share < 0 {
		return "−" + vocabulary.Percent(-share)
	}
	return "+" + vocabulary.Percent(share)
}

// times shows at least two decimal places, as in ×1.10.
func times(multiplier components.Fixed) string {
	whole, fraction, _ := strings.Cut(multiplier.String(), ".")
	return "×" + whole + "." + fraction + "00"[min(len(fraction), 2):]
}
