package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) upkeepSystem() {
	for _, someone := range b.characters {
		b.rest(someone)
	}
	for _, dead := range keep(b.characters, func(someone *character) bool { return someone.hp == 0 }) {
		b.remove(dead)
	}
	b.tick++
	b.raiseArmies(b.arrive)
}

func (b *Battle) rest(someone *character) {
	gain := someone.staminaRegen
	for _, held := range someone.cards {
		if held.due == b.tick {
			gain += held.skill.Recover
		}
	}
	someone.stamina = min(someone.stamina+gain, someone.maxStamina)
	someone.balance = min(someone.balance+*b.content.Rules.BalanceRegen, components.One)
	someone.cards = keep(someone.cards, func(held *card) bool { return held.due > b.tick })
	if len(someone.cards) == 0 {
		for _, each := range someone.slots {
			each.cooldown = max(each.cooldown-1, 0)
		}
	}
}

func (b *Battle) remove(dead *character) {
	b.emit(sim.Event{Type: sim.EventDeath, Source: dead.id, From: dead.at})
	for _, each := range dead.engagements {
		each.close()
		b.emit(each.event(sim.EventEngagementClosed, dead))
	}
	b.characters = keep(b.characters, func(someone *character) bool { return someone != dead })
	for _, someone := range b.characters {
		for _, held := range someone.cards {
			if held.target == dead {
				held.target = nil
			}
		}
	}
}
