package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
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

// expectedReach is a card's reaching one character, with the bounds of its damage or healing.
type expectedReach struct {
	card   components.Card
	row    int32
	amount [2]int32
	hurts  bool
}

// unsureAfter returns the bounds of the amount and of everyone's HP, as the effects of one reach will read
// them. That one lands, and each of the others may have.
func unsureAfter(world *ecs.World, reaches []expectedReach, landed int) *evaluate.Unsure {
	amount := reaches[landed].amount
	unsure := &evaluate.Unsure{Amount: [2]components.Fixed{rules.Count(amount[0]), rules.Count(amount[1])}, HP: map[int32][2]int32{}}
	type change struct{ leastHurt, mostHurt, leastHealed, mostHealed int64 }
	changes := map[int32]change{}
	for index, reach := range reaches {
		sum, least, most := changes[reach.row], int64(0), int64(reach.amount[1])
		if index == landed {
			least = int64(reach.amount[0])
		}
		if reach.hurts {
			sum.leastHurt, sum.mostHurt = sum.leastHurt+least, sum.mostHurt+most
		} else {
			sum.leastHealed, sum.mostHealed = sum.leastHealed+least, sum.mostHealed+most
		}
		changes[reach.row] = sum
	}
	for row, sum := range changes {
		health, shield := world.Health[row], shieldOf(world, row)
		after := func(healed, hurt int64) int32 {
			return int32(max(min(int64(health.Current)+healed, int64(health.Maximum))-max(hurt-shield, 0), 0))
		}
		unsure.HP[row] = [2]int32{after(sum.leastHealed, sum.mostHurt), after(sum.mostHealed, sum.leastHurt)}
	}
	return unsure
}

func shieldOf(world *ecs.World, row int32) (points int64) {
	for resource, amount := range world.ResourcesOf(row) {
		if world.Book.Resources[resource].Absorbs {
			points += int64(amount / components.One)
		}
	}
	return points
}

// foresight works out effects for the character that a planner is asking about.
type foresight struct {
	*waves
	planner *planner
}

// effects appends those that one of some reaches would have. But for HP, it reads the state as it is now.
func (w foresight) effects(effects []ExpectedEffect, reaches []expectedReach, landed int) []ExpectedEffect {
	card := &reaches[landed].card
	from := cardOrigin(w.world, card)
	if len(from.skill.Effects) == 0 {
		return effects
	}
	from.key = 0 // So no draw can show.
	due, unsure := call{origin: from, eventSkill: from.skill, other: reaches[landed].row}, unsureAfter(w.world, reaches, landed)
	for index := range from.skill.Effects {
		effect := &from.skill.Effects[index]
		var scopes [2]evaluate.Scope
		for end, luck := range [2]evaluate.Luck{evaluate.Lowest, evaluate.Highest} {
			scopes[end] = due.scope(w.world)
			scopes[end].Luck, scopes[end].Unsure = luck, unsure
		}
		w.findRecipients(&due, effect, &scopes[0])
		certain := slices.Clone(w.recipients)
		w.findRecipients(&due, effect, &scopes[1])
		for _, row := range w.recipients {
			if effect.To != components.RecipientSelf {
				scopes[0].Other, scopes[1].Other = row, row
			}
			expected := ExpectedEffect{Card: *card, Verb: verbs[effect.Verb].word, Target: row}
			expected.Chance = [2]components.Fixed{rules.Truth(slices.Contains(certain, row)), components.One}
			effects = w.effectOn(effects, expected, effect, &scopes)
		}
	}
	return effects
}

// effectOn is given, as the chance, the bounds of whether the target is a recipient at all.
func (w foresight) effectOn(effects []ExpectedEffect, expected ExpectedEffect, effect *rules.Effect, scopes *[2]evaluate.Scope) []ExpectedEffect {
	bounds := func(value func(*evaluate.Scope) components.Fixed) [2]components.Fixed {
		return [2]components.Fixed{value(&scopes[0]), value(&scopes[1])}
	}
	for end := range scopes {
		expected.Chance[end] = min(expected.Chance[end], scopes[end].Value(effect.If), scopes[end].Value(effect.Chance))
	}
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
		seen := w.world.Summarise(w.planner.seenCards(expected.Target))
		sums.beginEffect(blow, blows, &from, scope.Luck, seen.Footwork())
		sums.assessEffect(blow, effect.Amount, scope)
		return rules.Count(blow.damage)
	})
	return append(effects, expected)
}
