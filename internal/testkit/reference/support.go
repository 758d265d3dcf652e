package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

// supportSystem takes cards away only at its end, so interrupts act after heals, and all at once.
func (b *Battle) supportSystem() {
	var (
		due         = b.due(vocabulary.Actions()...)
		acting      = b.due(components.ActionHeal, components.ActionCast, components.ActionInterrupt)
		supports    = b.healPatients(acting)
		applied     []application
		interrupted []*character
	)
	for _, played := range acting {
		if played.is(components.ActionInterrupt) {
			event := sim.Event{Type: sim.EventInterrupt, To: played.locked}
			if victim := b.holder(played.locked); victim != nil {
				event.Target, event.Cancelled = victim.id, len(victim.cards)
				interrupted = append(interrupted, victim)
				applied = append(applied, b.reach(b.originOf(played).reaching(victim, 0), victim, 0)...)
			}
			b.emitFor(played, event)
		} else if supports[played] == nil {
			b.emit(played.whiff())
		}
		for _, each := range supports[played] {
			b.emitFor(played, b.supportEvent(each))
			applied = append(applied, b.reach(each.origin, each.to, each.restored)...)
		}
	}
	b.hand(applied)
	for _, victim := range interrupted {
		victim.cards = nil
	}
	for _, played := range due {
		if b.hasEffects && (slices.Contains(played.owner.cards, played) || slices.Contains(acting, played)) {
			b.raise(played.owner, b.originOf(played).occurrence(components.OccurrencePlayed, played.target, 0))
		}
	}
	b.runWaves()
}

// healPatients reads every heal before any lands, and returns what each card did. A cast heals by 0.
// A card that whiffs has nil, which a cast that comes down to leave a terrain never does.
func (b *Battle) healPatients(cards []*card) map[*card][]*change {
	var heals []*change
	byCard := map[*card][]*change{}
	for _, played := range keep(cards, func(played *card) bool { return !played.is(components.ActionInterrupt) }) {
		_, patients, arrives := b.comeDown(played)
		if arrives && played.is(components.ActionCast) && played.skill.Leaves != "" {
			byCard[played] = []*change{}
		}
		for _, patient := range patients {
			heal := b.support(b.originOf(played), patient)
			heals, byCard[played] = append(heals, heal), append(byCard[played], heal)
		}
	}
	if b.hasEffects {
		heals = inDrawnOrder(heals)
	}
	for _, heal := range heals {
		b.landHeal(heal)
	}
	return byCard
}

// support works out a heal or a cast on one character.
func (b *Battle) support(from origin, patient *character) *change {
	from, skill := from.reaching(patient, 0), b.content.Skills[from.skillID]
	return &change{origin: from, to: patient, amount: b.reading(from, patient).wholeOr(skill.Healing, "healing", skill.HealingFormula, 0, limit.HP)}
}

func (b *Battle) supportEvent(done *change) sim.Event {
	if b.content.Skills[done.skillID].Action == components.ActionCast {
		return sim.Event{Type: sim.EventCast, Target: done.to.id, To: done.to.at}
	}
	return sim.Event{Type: sim.EventHeal, Target: done.to.id, To: done.to.at, Healing: done.restored}
}
