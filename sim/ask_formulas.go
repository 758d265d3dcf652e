package sim

import (
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/systems"
)

// rejectIf is for a slot whose "if" is false.
func (b *Battle) rejectIf(verdict *Verdict, failed rejection) {
	slot := failed.order.Slot
	scope := evaluate.Scope{World: b.world, Self: failed.order.Row, Other: ecs.None, Skill: slot.Skill}
	verdict.Formula = &Failure{Formula: slot.Source.If, Values: readings(&scope, slot.If)}
	verdict.Text = fmt.Sprintf("it needs %s%s", slot.Source.If, describeReadings(": ", verdict.Formula.Values))
}

// rejectWhere is for a slot whose "where" leaves nobody.
func (b *Battle) rejectWhere(verdict *Verdict, failed rejection) {
	slot := failed.order.Slot
	scope := evaluate.Scope{World: b.world, Self: ecs.None, Other: failed.Candidate}
	verdict.Formula = &Failure{Formula: slot.Source.Where, Values: readings(&scope, slot.Filter.Shared.Where)}
	verdict.Text = fmt.Sprintf("it needs an %s where %s%s", slot.Source.Target, slot.Source.Where,
		describeReadings(": for "+b.world.Name(failed.Candidate)+", ", verdict.Formula.Values))
}

func readings(scope *evaluate.Scope, number rules.Number) []Reading {
	return publicReadings(scope.AppendReadings(nil, number))
}

func publicReadings(readings []evaluate.Reading) []Reading {
	found := []Reading{}
	for _, reading := range readings {
		found = append(found, Reading{Name: reading.Text, Value: reading.Value, IsTest: reading.IsTest})
	}
	return found
}

func describeReadings(opening string, readings []Reading) string {
	phrases := make([]string, len(readings))
	for index, reading := range readings {
		phrases[index] = fmt.Sprintf("%s is %v", reading.Name, reading.Value)
		if reading.IsTest {
			phrases[index] = fmt.Sprintf("%s is %t", reading.Name, reading.Value != 0)
		}
	}
	if len(phrases) == 0 {
		return ""
	}
	return opening + strings.Join(phrases, " and ")
}

func (b *Battle) expectedEffect(expected systems.ExpectedEffect) ExpectedEffect {
	card := b.card(expected.Card)
	effect := ExpectedEffect{
		Skill: card.Skill, Slot: card.Slot, Verb: expected.Verb, Subject: expected.Subject, Target: b.world.ID(expected.Target),
		Amount: Bounds{Low: expected.Amount[0], High: expected.Amount[1]}, Chance: Bounds{Low: expected.Chance[0], High: expected.Chance[1]},
	}
	effect.Text = effect.describe(b.world.Name(expected.Target))
	if effect.Chance.Low < components.One {
		effect.Text += ", with a chance of " + effect.Chance.describe(vocabulary.Percent)
	}
	return effect
}

// describe says what an effect does to a recipient, as in "deals 4 to 8 damage to Bo".
func (e ExpectedEffect) describe(recipient string) string {
	size, negative := e.Amount, e.Amount.High <= 0 && e.Amount.Low < 0
	if negative {
		size = Bounds{Low: -size.High, High: -size.Low}
	}
	amount := size.describe(components.Fixed.String)
	switch {
	case e.Verb == "damage":
		return fmt.Sprintf("deals %s damage to %s", amount, recipient)
	case e.Verb == "heal":
		return fmt.Sprintf("heals %s for %s", recipient, amount)
	case e.Verb == "gain" && negative:
		return fmt.Sprintf("takes %s %s from %s", amount, e.Subject, recipient)
	case e.Verb == "gain":
		return fmt.Sprintf("gives %s %s %s", recipient, amount, e.Subject)
	case e.Verb == "apply" && size.High > components.One:
		return fmt.Sprintf("applies %s stacks of %s to %s", amount, e.Subject, recipient)
	case e.Verb == "apply":
		return fmt.Sprintf("applies %s to %s", e.Subject, recipient)
	case e.Verb == "remove" && size.Low < rules.Count(limit.Stacks):
		return fmt.Sprintf("removes %s of the stacks of %s from %s", amount, e.Subject, recipient)
	case e.Verb == "remove":
		return fmt.Sprintf("removes %s from %s", e.Subject, recipient)
	case e.Verb == "push" && negative:
		return fmt.Sprintf("pulls %s by %s", recipient, amount)
	case e.Verb == "push":
		return fmt.Sprintf("pushes %s by %s", recipient, amount)
	case e.Verb == "jump":
		return "jumps next to " + recipient
	case e.Verb == "spawn":
		return fmt.Sprintf("spawns %s × %s near %s", amount, e.Subject, recipient)
	case e.Verb == "use":
		return fmt.Sprintf("uses %s on %s", e.Subject, recipient)
	default:
		return "takes " + recipient + " off the field"
	}
}

func (b Bounds) describe(value func(components.Fixed) string) string {
	if b.Low == b.High {
		return value(b.Low)
	}
	return value(b.Low) + " to " + value(b.High)
}
