package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) upkeepSystem() {
	for _, someone := range b.characters {
		b.regenerate(someone)
		b.faceAttack(someone)
		b.rest(someone)
	}
	b.clearAway()
	b.tick, b.commands, b.isMidTick = b.tick+1, 0, false
	b.raiseArmies(func(written content.Character) *character { return b.arrive(written, sim.Event{}) })
	b.runStarts()
	b.updateSquads()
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
	for _, each := range someone.slots {
		if len(someone.cards) == 0 || b.content.Rules.Cooldowns == components.CooldownsAlways && each != someone.cards[0].slot {
			each.cooldown = max(each.cooldown-1, 0)
		}
	}
	for id, ticks := range someone.reactionCooldowns {
		someone.reactionCooldowns[id] = max(ticks-1, 0)
	}
}

// clearAway removes the dead and those who leave, and forgets how far the rest have moved.
func (b *Battle) clearAway() {
	for _, someone := range b.characters {
		switch someone.moved = 0; {
		case !someone.isUp():
			b.remove(someone, sim.Event{Type: sim.EventDeath, Killer: idOf(someone.fatal.doer)})
		case someone.isLeaving:
			b.remove(someone, sim.Event{Type: sim.EventLeave})
		}
	}
}

func (b *Battle) remove(gone *character, event sim.Event) {
	event.Source, event.From = gone.id, gone.at
	b.emit(event)
	for _, each := range gone.engagements {
		each.close()
		b.emit(each.event(sim.EventEngagementClosed, gone))
	}
	b.enlist(gone, "")
	b.characters = keep(b.characters, func(someone *character) bool { return someone != gone })
	for _, someone := range b.characters {
		for _, held := range someone.cards {
			if held.target == gone {
				held.target = nil
			}
		}
		for id, stored := range someone.stored {
			if stored.applier == gone {
				stored.applier = nil
				someone.stored[id] = stored
			}
		}
	}
}
