package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// ExpectedEffect is one effect of a card on one recipient, with the bounds of its numbers.
type ExpectedEffect struct {
	Card           components.Card
	Verb, Subject  string // the subject is a condition, resource, skill or archetype
	Target         int32
	Amount, Chance [2]components.Fixed
}

// foresee appends the effects that a card would have for one character that it reaches, with the state as
// it is now. The amount is the bounds of the damage or healing that comes first.
func (w *waves) foresee(effects []ExpectedEffect, card *components.Card, reached int32, amount [2]int32) []ExpectedEffect {
	from := cardOrigin(w.world, card)
	from.key = 0 // A tie for "most" is shown one way, which needn't be the way that is drawn.
	due := call{origin: from, eventSkill: from.skill, other: reached}
	for index := range from.skill.Effects {
		effect := &from.skill.Effects[index]
		var scopes [2]evaluate.Scope
		for end, luck := range [2]evaluate.Luck{evaluate.Lowest, evaluate.Highest} {
			due.amount = amount[end]
			scopes[end] = due.scope(w.world)
			scopes[end].Luck = luck
		}
		w.findRecipients(&due, effect, &scopes[1])
		for _, row := range w.recipients {
			if effect.To != components.RecipientSelf {
				scopes[0].Other, scopes[1].Other = row, row
			}
			effects = w.foreseeOn(effects, ExpectedEffect{Card: *card, Verb: verbs[effect.Verb].word, Target: row}, effect, &scopes)
		}
	}
	return effects
}

func (w *waves) foreseeOn(effects []ExpectedEffect, expected ExpectedEffect, effect *rules.Effect, scopes *[2]evaluate.Scope) []ExpectedEffect {
	bounds := func(value func(*evaluate.Scope) components.Fixed) [2]components.Fixed {
		first, second := value(&scopes[0]), value(&scopes[1])
		return [2]components.Fixed{min(first, second), max(first, second)}
	}
	expected.Chance = bounds(func(scope *evaluate.Scope) components.Fixed {
		return min(scope.Value(effect.If), scope.Value(effect.Chance))
	})
	if expected.Chance[1] == 0 {
		return effects
	}
	for _, gain := range effect.Gains {
		expected.Subject, expected.Amount = w.world.Book.ResourceName(gain.Resource), bounds(func(scope *evaluate.Scope) components.Fixed { return scope.Value(gain.Amount) })
		effects = append(effects, expected)
	}
	if effect.Verb == rules.GainVerb {
		return effects
	}
	expected.Subject = effect.Subject
	expected.Amount = bounds(func(scope *evaluate.Scope) components.Fixed {
		if effect.Verb != rules.DamageVerb {
			return rules.Count(scope.Whole(effect.Amount))
		}
		blows, sums, from := &blowList{}, assessor{world: w.world}, origin{skill: scope.Skill}
		blow := blows.add(&expected.Card, 0, expected.Target, w.world.Between(scope.Self, expected.Target))
		sums.beginEffect(blow, blows, &from, scope.Luck)
		sums.assessEffect(blow, effect.Amount, scope.Value(effect.Amount))
		return rules.Count(blow.damage)
	})
	return append(effects, expected)
}
