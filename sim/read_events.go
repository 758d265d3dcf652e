package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
)

// Events yields the events of the last [Battle.Step], of the types that the battle records. They last until
// the next step, reset, reload or rollback. The events of a command are in its [Result].
func (b *Battle) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) { b.eachEvent(0, b.visible, yield) }
}

func (b *Battle) eachEvent(first int, kinds ecs.Kinds, yield func(Event) bool) {
	for index := first; index < len(b.world.Log.Events); index++ {
		if stored := &b.world.Log.Events[index]; kinds.Has(stored.Kind) && !yield(b.event(stored)) {
			return
		}
	}
}

func (b *Battle) event(stored *ecs.Event) (event Event) {
	world := b.world
	event.Type, event.Source, event.Target = eventTypes[stored.Kind], world.ID(stored.Source), world.ID(stored.Target)
	if stored.Kind <= ecs.Pushed {
		event.Skill, event.Slot, event.Beat = world.Book.Skills[stored.Skill].ID, components.SlotID(stored.Slot), int(stored.Beat)
	}
	if stored.From != 0 {
		event.From = stored.From.Hex()
	}
	if stored.To != 0 {
		event.To = stored.To.Hex()
	}
	switch amount := int(stored.Amount); stored.Kind {
	case ecs.CardPlayed:
		event.Due = amount
	case ecs.Healed:
		event.Healing = amount
	case ecs.Interrupted:
		event.Cancelled = amount
	case ecs.Charged:
		event.Damage = amount
	case ecs.Attacked:
		event.Damage, event.Chance, event.Outcome = amount, components.Fixed(stored.Chance), world.Book.Outcomes[stored.Detail].ID
	case ecs.RangeChanged:
		event.Range, event.PreviousRange = ladder[stored.Detail], ladder[amount]
	case ecs.EngagementOpened, ecs.EngagementClosed:
		event.Range = ladder[stored.Detail]
	case ecs.Pulsed, ecs.CardCancelled, ecs.ConditionGained, ecs.ConditionLost:
		event.Condition, event.Damage, event.Healing = world.Book.Conditions[stored.Detail].ID, max(-amount, 0), max(amount, 0)
	default:
	}
	return event
}
