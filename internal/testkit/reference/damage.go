package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// change is one damage or one heal.
type change struct {
	origin
	to       *character
	amount   int
	restored int // by a heal, once it has landed
}

// landDamages deals the damages of one step. Each character's land in drawn order, on its absorbing resources first.
func (b *Battle) landDamages(step []*change) {
	taken := map[*character][]*change{}
	for _, damage := range inDrawnOrder(step) {
		taken[damage.to] = append(taken[damage.to], damage)
	}
	for _, victim := range keep(b.characters, func(someone *character) bool { return taken[someone] != nil }) {
		wasUp, absorbed := victim.isUp(), map[string]int{}
		for _, damage := range taken[victim] {
			if lost := -victim.changeHP(-b.absorb(victim, damage.amount, absorbed)); lost > 0 {
				b.raise(victim, damage.occurrence(components.OccurrenceDamaged, damage.doer, lost))
			}
		}
		for _, id := range alphabetical(absorbed) {
			b.emit(sim.Event{Type: sim.EventAbsorb, Source: victim.id, Resource: id, Damage: absorbed[id]})
		}
		if wasUp && !victim.isUp() {
			victim.fatal, victim.hasFallen = fatal(taken[victim]).origin, true
		}
	}
}

// absorb takes whole points of a damage from resources, adds them to a tally, and returns the rest.
func (b *Battle) absorb(victim *character, amount int, absorbed map[string]int) int {
	for _, id := range b.resources {
		if points := min(amount, floored(victim.resources[id])); points > 0 && b.content.Resources[id].Absorbs {
			victim.resources[id] -= fixed(points)
			absorbed[id] += points
			amount -= points
		}
	}
	return amount
}

// fatal returns the greatest damage of the source that dealt most in all. Of equals, it takes the earliest.
func fatal(damages []*change) *change {
	total := map[*character]int{}
	for _, damage := range damages {
		total[damage.doer] += damage.amount
	}
	killer := lowest(damages, func(damage *change) int { return -total[damage.doer] })[0].doer
	own := keep(damages, func(damage *change) bool { return damage.doer == killer })
	return lowest(own, func(damage *change) int { return -damage.amount })[0]
}

func (b *Battle) landHeals(step []*change) {
	for _, heal := range inDrawnOrder(step) {
		b.landHeal(heal)
	}
}

func (b *Battle) landHeal(heal *change) {
	if heal.to.isUp() || heal.descent.dying == heal.to {
		heal.restored = heal.to.changeHP(heal.amount)
	}
	if heal.restored > 0 {
		b.raise(heal.to, heal.occurrence(components.OccurrenceHealed, heal.doer, heal.restored))
	}
}
