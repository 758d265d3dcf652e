package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

var occurrences = vocabulary.Occurrences()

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
	if stored.Cause > 0 {
		cause := &world.Log.Causes[stored.Cause-1]
		event.Wave, event.Amount, event.Squad = int(cause.Wave), cause.Amount, cause.Squad
		if cause.Skill != nil {
			event.Skill = cause.Skill.ID
		}
		if cause.Condition != nil {
			event.Cause = cause.Condition.ID
		}
	} else if stored.Kind <= ecs.Pushed || stored.Kind == ecs.Cast {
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
	case ecs.Healed, ecs.Restored:
		event.Healing = amount
	case ecs.Interrupted:
		event.Cancelled = amount
	case ecs.Charged, ecs.Damaged:
		event.Damage = amount
	case ecs.Attacked:
		event.Damage, event.Chance, event.Outcome = amount, components.Fixed(stored.Chance), world.Book.Outcomes[stored.Detail].ID
		event.Blow = int(stored.Blow)
	case ecs.RangeChanged:
		event.Range, event.PreviousRange = ladder[stored.Detail], ladder[amount]
	case ecs.EngagementOpened, ecs.EngagementClosed:
		event.Range = ladder[stored.Detail]
	case ecs.Pulsed, ecs.CardCancelled, ecs.ConditionGained, ecs.ConditionLost:
		event.Condition, event.Damage, event.Healing = world.Book.Conditions[stored.Detail].ID, max(-amount, 0), max(amount, 0)
	case ecs.Died:
		event.Killer, event.Target = event.Target, 0
	case ecs.Reacted:
		event.Reaction = occurrences[stored.Detail]
	case ecs.Absorbed, ecs.Gained:
		event.Resource, event.Damage = world.Book.ResourceName(int(int16(stored.Detail))), amount
	case ecs.Applied, ecs.Removed:
		event.Condition, event.Stacks, event.Ticks = world.Book.Conditions[stored.Detail].ID, amount, int(stored.Chance)
	case ecs.TerrainChanged:
		event.Terrain = world.Book.TerrainName(grid.Kind(stored.Detail))
	case ecs.Ordered:
		event.Order = orders[stored.Detail]
	case ecs.Arrived, ecs.Moved, ecs.MoveBlocked, ecs.Whiffed, ecs.Pushed, ecs.Spawned, ecs.Teleported, ecs.Cast, ecs.Jumped, ecs.Left, ecs.WavesCut:
	}
	return event
}
