package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) conditionsSystem() {
	for _, someone := range b.characters {
		if someone.hp > 0 {
			b.pulse(someone)
		}
		for id, last := range someone.stored {
			if last == b.tick {
				delete(someone.stored, id)
			}
		}
		for _, condition := range someone.applied {
			someone.store(condition, b.tick+1)
		}
		someone.applied = nil
		b.publish(someone)
	}
}

func (b *Battle) pulse(someone *character) {
	total := 0
	for _, id := range b.active(someone, someone.engagements) {
		if change := b.content.Conditions[id].HPPerTick; change != 0 {
			total += change
			b.emit(sim.Event{Type: sim.EventPulse, Source: someone.id, Condition: id, Damage: max(-change, 0), Healing: max(change, 0)})
		}
	}
	someone.changeHP(total)
}

func (b *Battle) publish(someone *character) {
	before, now := someone.published, b.active(someone, someone.engagements)
	for _, id := range keep(before, func(id string) bool { return !slices.Contains(now, id) }) {
		b.emit(sim.Event{Type: sim.EventConditionLost, Source: someone.id, Condition: id})
	}
	for _, id := range keep(now, func(id string) bool { return !slices.Contains(before, id) }) {
		b.emit(sim.Event{Type: sim.EventConditionGained, Source: someone.id, Condition: id})
	}
	someone.published = now
}

// applyTo hands a card's condition to a character, who is given it in the Conditions system.
func (c *card) applyTo(someone *character) {
	if c.skill.Applies != nil {
		someone.applied = append(someone.applied, *c.skill.Applies)
	}
}

// store keeps the longer of a condition that starts in the given tick, and the one already there.
func (c *character) store(condition content.StoredCondition, from int) {
	last := from + condition.Ticks - 1
	if condition.Permanent {
		last = endless
	}
	c.stored[condition.Condition] = max(last, c.stored[condition.Condition])
}

// active returns a character's active conditions in any of the given engagements, alphabetically.
func (b *Battle) active(someone *character, engagements []*engagement) []string {
	return keep(b.conditions, func(id string) bool {
		if _, stored := someone.stored[id]; stored {
			return true
		}
		when := b.content.Conditions[id].When
		return when != nil && slices.ContainsFunc(measure(someone, when.Measure, engagements), func(value ratio) bool {
			return (when.Below == nil || value.below(*when.Below)) && (when.Above == nil || value.above(*when.Above))
		})
	})
}

// activeAgainst returns the definitions of the conditions that count in a blow between two characters.
func (b *Battle) activeAgainst(someone, other *character) []content.Condition {
	var definitions []content.Condition
	for _, id := range b.active(someone, keep(someone.engagements, func(each *engagement) bool { return each.opponent(someone) == other })) {
		definitions = append(definitions, b.content.Conditions[id])
	}
	return definitions
}

// measure returns one value, or for pressure and control one for each engagement.
func measure(someone *character, name components.Measure, engagements []*engagement) []ratio {
	switch name {
	case components.MeasureFootwork:
		moving := keep(someone.cards, func(held *card) bool { return *held.skill.Moves })
		return []ratio{{components.Fixed(len(moving)), 1}}
	case components.MeasureBalance:
		return []ratio{{someone.balance, components.One}}
	case components.MeasureEngagements:
		return []ratio{{components.Fixed(len(someone.engagements)), 1}}
	case components.MeasureHP:
		return []ratio{someone.hpShare()}
	case components.MeasureStamina:
		return []ratio{share(someone.stamina, someone.maxStamina)}
	default:
		var values []ratio
		for _, each := range engagements {
			value := each.control
			if name == components.MeasurePressure {
				value = each.pressure
			}
			values = append(values, ratio{each.seenBy(each.opponent(someone), value), components.One})
		}
		return values
	}
}

// preventer returns the first condition that prevents an action, or "".
func (b *Battle) preventer(someone *character, action components.Action) string {
	for _, id := range b.conditions {
		_, stored := someone.stored[id]
		if !stored && !slices.Contains(someone.published, id) {
			continue
		}
		if condition := b.content.Conditions[id]; (stored || condition.When != nil) && slices.Contains(condition.Prevents, action) {
			return id
		}
	}
	return ""
}
