package sim

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/systems"
)

// Explain says what a character will decide in the coming tick, and why. It runs the code that decides,
// and changes nothing. It can't foresee what a later command or a [BeforeDecision] system will change.
// Its error is a [*Refusal].
func (b *Battle) Explain(id components.CharacterID) (Explanation, error) {
	row, refusal := b.row(id)
	if refusal != nil {
		return Explanation{}, refusal
	}
	list := b.world.List(row)
	explanation := Explanation{Character: id, Slots: make([]Verdict, len(list.Slots))}
	var attempts []systems.Attempt
	var skipped string
	switch abstains := b.abstains(row); {
	case abstains == nil:
		if attempts = b.engine.Explain(row); len(attempts) < len(list.Slots) {
			skipped = list.Slots[len(attempts)-1].Skill.ID + " takes the whole tick"
		}
	case abstains.Reason == InvalidCommand:
		return Explanation{}, abstains
	default:
		explanation.Reason, explanation.Text, skipped = abstains.Reason, abstains.Text, abstains.Text
	}
	var laid []components.Card
	for place, slot := range list.Slots {
		verdict := Verdict{Status: Skipped, Text: skipped}
		if place < len(attempts) {
			verdict = b.verdict(attempts[place], systems.Order{Row: row, Slot: slot, Place: place, Start: -1}, laid)
		}
		if verdict.Status == Selected {
			laid = append(laid, attempts[place].Card)
		}
		verdict.Slot, verdict.Skill = components.SlotID(list.IDs[place]), slot.Skill.ID
		explanation.Slots[place] = verdict
	}
	return explanation, nil
}

// abstains says why a character won't decide, if it won't.
func (b *Battle) abstains(row int32) *Refusal {
	switch refusal := b.occupied(row); {
	case refusal != nil:
		return refusal
	case len(b.commanded(row)) > 0:
		return refuse(Commanded, "%s has commanded cards", b.world.Name(row))
	case b.world.Status[row].Player():
		return refuse(PlayerControlled, "%s acts on commands only", b.world.Name(row))
	default:
		return nil
	}
}

func (b *Battle) verdict(attempt systems.Attempt, order systems.Order, laid []components.Card) Verdict {
	if attempt.Reason != systems.Passed {
		return b.reject(rejection{Attempt: attempt, order: order, laid: laid})
	}
	card := b.card(attempt.Card)
	verdict := Verdict{Status: Selected, Card: &card, Candidate: card.Target, Text: b.intent(attempt.Card, order.Slot)}
	aim := b.aimName(attempt.Card, order.Slot)
	if attempt.Walking {
		verdict.Text, aim = b.march(attempt.Card), "its place"
	}
	if order.Slot.Skill.Action == rules.Move && (attempt.Walking || order.Slot.Target != rules.Self) {
		b.explainRoute(&verdict, attempt, order.Slot, aim)
	}
	verdict.Text += b.timing(card, order.Slot.Skill)
	return verdict
}

// march says where an order takes a card's owner.
func (b *Battle) march(card components.Card) string {
	squad := b.world.SquadOf(card.Owner)
	goal := fmt.Sprintf("%v, where its squad %.60q is going", squad.Order.At().Hex(), squad.Name)
	if place, placed := b.PlaceOf(b.world.ID(card.Owner)); placed {
		goal = fmt.Sprintf("%v, its place in the squad %.60q", place, squad.Name)
	}
	if card.Locked == b.world.At(card.Owner) {
		return "stays, with no way nearer to " + goal
	}
	return fmt.Sprintf("to %v, towards %s", card.Locked.Hex(), goal)
}

// intent says what a card is aimed at.
func (b *Battle) intent(card components.Card, slot *rules.Slot) string {
	aim := b.aimName(card, slot)
	switch move := slot.Skill.Action == rules.Move; {
	case slot.Target == rules.Focal && slot.Skill.Steps == 0:
		return "in place"
	case slot.Target == rules.Focal:
		return "on its focal engagement"
	case slot.Target == rules.Self && move:
		return "stays where it is"
	case slot.Target == rules.Self:
		return "on itself"
	case !move:
		return "at " + aim
	case card.Locked != b.world.At(card.Owner) && slot.Away:
		return fmt.Sprintf("to %v, away from %s", card.Locked.Hex(), aim)
	case card.Locked != b.world.At(card.Owner) && card.Locked == slot.At:
		return "to " + aim
	case card.Locked != b.world.At(card.Owner):
		return fmt.Sprintf("to %v, towards %s", card.Locked.Hex(), aim)
	case slot.Away:
		return "stays, with no better hex away from " + aim
	case card.Locked == slot.At:
		return "stays on " + aim
	default:
		return "stays, with no way nearer to " + aim
	}
}

func (b *Battle) aimName(card components.Card, slot *rules.Slot) string {
	switch {
	case card.Target != ecs.None:
		return fmt.Sprintf("%s (%s)", b.world.Name(card.Target), pickName(slot, b.world.Name(card.Owner)))
	case slot.Target.IsGroup():
		return "its " + string(slot.Source.Target)
	default:
		return slot.At.Hex().String()
	}
}

func (b *Battle) timing(card Card, skill *rules.Skill) string {
	switch {
	case skill.Timed:
		return fmt.Sprintf(", from beat %d to %d", card.Start, card.End)
	case card.Due > b.world.Tick:
		return fmt.Sprintf(", due in tick %d", card.Due)
	default:
		return ""
	}
}

// pickName names whom a slot picks, as in "nearest enemy that is tagged healer".
func pickName(slot *rules.Slot, owner string) string {
	name := fmt.Sprintf(slot.Criterion.Descriptor().Wording, slot.Source.Target)
	if len(slot.Filter.Checks) > 0 {
		name += " that is " + describeTests(slot.Filter.Checks, owner)
	}
	if slot.Source.Where != "" {
		name += " where " + string(slot.Source.Where)
	}
	if slot.Source.Prefer != "" {
		name += " of those with the highest " + string(slot.Source.Prefer)
	}
	return name
}
