package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/sim"
)

// storedCondition is what a character keeps of one.
type storedCondition struct {
	ticks, stacks int
	applier       *character
}

// application is a condition on its way to a character.
type application struct {
	origin
	to *character
	content.StoredCondition
}

func (b *Battle) conditionsSystem() {
	opening := len(b.events)
	b.pulse()
	for _, someone := range b.characters {
		if someone.hp > 0 {
			b.raise(someone, b.ownOccurrence(someone, components.OccurrenceTick))
		}
		b.lapse(someone)
	}
	b.updateMaxHP(b.characters...)
	b.runWaves()
	for _, given := range drain(&b.applications) {
		b.store(given.to, given.StoredCondition, given.doer)
	}
	b.updateMaxHP(b.characters...)
	b.events = append(b.events, b.publish(b.characters)...)
	b.updateMaxHP(b.characters...)
	if !b.hasEffects {
		slices.SortStableFunc(b.events[opening:], func(one, other sim.Event) int { return cmp.Compare(one.Source, other.Source) })
	}
}

// pulse makes each character's hp_per_tick one damage or one heal, from the condition that gave most in that direction.
func (b *Battle) pulse() {
	var damages, heals []*change
	for _, someone := range keep(b.characters, (*character).isUp) {
		total, gave, active := 0, map[string]int{}, b.active(someone, someone.engagements)
		for _, held := range active {
			each := held.readBy(b.about(someone)).numberOr(fixed(held.HPPerTick), held.id+".hp_per_tick", held.HPPerTickFormula, -limit.HP, limit.HP)
			amount := rounded(each * components.Fixed(held.stacks))
			if total, gave[held.id] = total+amount, amount; amount != 0 {
				b.emit(sim.Event{Type: sim.EventPulse, Source: someone.id, Condition: held.id, Damage: max(-amount, 0), Healing: max(amount, 0)})
			}
		}
		if total == 0 {
			continue
		}
		direction := cmp.Compare(total, 0)
		chief := lowest(active, func(held holding) int { return -direction * gave[held.id] })[0]
		sum := &change{origin: origin{doer: chief.applier, key: b.about(someone).key}, to: someone, amount: min(direction*total, limit.HP*limit.Stacks)}
		if total < 0 {
			damages = append(damages, sum)
		} else {
			heals = append(heals, sum)
		}
	}
	b.landDamages(damages)
	b.landHeals(heals)
}

// lapse counts stored conditions down, and drops those that have run out, unless they are about to be given again.
func (b *Battle) lapse(someone *character) {
	for _, id := range alphabetical(someone.stored) {
		stored := someone.stored[id]
		if stored.ticks != endless {
			stored.ticks--
			someone.stored[id] = stored
		}
		if stored.ticks > 0 || slices.ContainsFunc(b.applications, func(given application) bool { return given.to == someone && given.Condition == id }) {
			continue
		}
		expired := b.ownOccurrence(someone, components.OccurrenceExpired)
		expired.only = id
		b.raise(someone, expired)
		delete(someone.stored, id)
	}
}

// hand takes the conditions that one step applies. They wait in drawn order, after those of earlier steps.
func (b *Battle) hand(step []application) {
	b.applications = append(b.applications, inDrawnOrder(step)...)
}

// store adds stacks up to max_stacks, and keeps the longer duration.
func (b *Battle) store(someone *character, given content.StoredCondition, applier *character) {
	if given.Permanent {
		given.Ticks = endless
	}
	had := someone.stored[given.Condition]
	someone.stored[given.Condition] = storedCondition{
		ticks:   max(had.ticks, given.Ticks),
		stacks:  min(had.stacks+max(given.Stacks, 1), max(b.definitions[given.Condition].MaxStacks, 1)),
		applier: applier,
	}
}

// storeNow stores conditions between ticks. It then judges those that have an if, all at once.
func (b *Battle) storeNow(applications []application) {
	for _, given := range applications {
		b.store(given.to, given.StoredCondition, given.doer)
	}
	judged := keep(applications, func(given application) bool { return b.definitions[given.Condition].If != "" })
	deserving := keep(judged, func(given application) bool { return b.deservesPublishing(given.to, given.Condition) })
	for _, given := range judged {
		given.to.published = keep(given.to.published, func(id string) bool { return id != given.Condition })
	}
	for _, given := range deserving {
		given.to.published = slices.Compact(slices.Sorted(slices.Values(append(given.to.published, given.Condition))))
	}
}

func (b *Battle) deservesPublishing(someone *character, id string) bool {
	definition, read := b.definitions[id], b.about(someone)
	read.source = someone.stored[id].applier
	return (b.ownStacks(someone, id) > 0 || definition.When != nil && measures(someone, definition.When, someone.engagements) ||
		definition.WhenFormula != "" && read.holds("when", definition.WhenFormula)) && read.holds("if", definition.If)
}

// publish judges for all the characters before it changes any, and returns their losses and gains.
func (b *Battle) publish(characters []*character) (events []sim.Event) {
	judged := make([][]string, len(characters))
	for index, someone := range characters {
		judged[index] = keep(b.conditions, func(id string) bool { return b.deservesPublishing(someone, id) })
	}
	for index, someone := range characters {
		before, now := someone.published, judged[index]
		for _, id := range keep(before, func(id string) bool { return !slices.Contains(now, id) }) {
			events = append(events, sim.Event{Type: sim.EventConditionLost, Source: someone.id, Condition: id})
		}
		for _, id := range keep(now, func(id string) bool { return !slices.Contains(before, id) }) {
			events = append(events, sim.Event{Type: sim.EventConditionGained, Source: someone.id, Condition: id})
		}
		someone.published = now
	}
	return events
}
