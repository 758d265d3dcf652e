package sim

import (
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/systems"
)

// Preview says what a card would do, or returns the [*Refusal] that playing it would. It changes nothing.
//
// It supposes that nobody else places a card or moves, and it never reads what others have commanded.
// So a defender shows as stationary and unguarded, unless a wind-up says otherwise. Ranges and attacks
// are judged from where everyone stands, and by the HP that they have: before any move, charge or heal.
func (b *Battle) Preview(play PlayCard) (Preview, error) {
	card, refusal := b.try(play)
	if refusal != nil {
		return Preview{}, refusal
	}
	world, row := b.world, card.Owner
	skill, expected := world.Skill(&card), b.engine.Preview(card)
	preview := Preview{
		Card: b.card(card), Stamina: components.Fixed(skill.Stamina), Cooldown: int(skill.Cooldown),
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
	for _, account := range expected.Accounts {
		preview.Attacks = append(preview.Attacks, b.account(account))
	}
	return preview, nil
}

// Account itemises an attack event of the last step, or a charge event that has a target. It reports
// false for any other event.
func (b *Battle) Account(event Event) (Account, bool) {
	world, skill := b.world, b.world.Book.Skill(event.Skill)
	stored := ecs.Event{Kind: ecs.Attacked, Source: world.LastRow(event.Source), Target: world.LastRow(event.Target), Beat: uint8(event.Beat)}
	if !b.stepped || skill == nil || int(stored.Beat) != event.Beat || min(stored.Source, stored.Target) == ecs.None || event.Type != EventAttack && event.Type != EventCharge {
		return Account{}, false
	}
	if stored.Skill = skill.Index; event.Type == EventCharge {
		stored.Kind, event.Outcome = ecs.Charged, "hit"
	}
	itemised, found := b.engine.Account(stored)
	if !found {
		return Account{}, false
	}
	account := b.account(itemised)
	account.Outcome = event.Outcome
	return account, true
}

var termKinds = [...]TermKind{
	systems.BaseTerm: TermBase, systems.OverlayTerm: TermOverlay, systems.ConditionTerm: TermCondition, systems.GuardTerm: TermGuard, systems.RuleTerm: TermRule,
}

func (b *Battle) account(itemised systems.Account) Account {
	card := b.card(itemised.Card)
	return Account{
		Source: card.Owner, Target: b.world.ID(itemised.Target), Skill: card.Skill, Slot: card.Slot, Beat: card.Start,
		Chance: itemised.Chance, Damage: int(itemised.Damage),
		ChanceTerms: b.terms(itemised.ChanceTerms, vocabulary.Percent, signedPercent),
		DamageTerms: b.terms(itemised.DamageTerms, components.Fixed.String, times),
	}
}

func (b *Battle) terms(terms []systems.Term, base, other func(components.Fixed) string) []Term {
	described := make([]Term, len(terms))
	for index, term := range terms {
		value := other(term.Value)
		if term.Kind == systems.BaseTerm {
			value = base(term.Value)
		}
		described[index] = Term{Kind: termKinds[term.Kind], Name: term.Name, Holder: b.world.ID(term.Holder), Value: term.Value, Text: term.Name + " " + value}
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
