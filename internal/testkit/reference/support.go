package reference

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/sim"
)

// supportSystem takes cards away only at its end, so interrupts act after heals, and all at once.
func (b *Battle) supportSystem() {
	var interrupted []*character
	for _, played := range b.due(components.ActionHeal, components.ActionInterrupt) {
		if played.is(components.ActionHeal) {
			b.heal(played)
			continue
		}
		event := sim.Event{Type: sim.EventInterrupt, To: played.locked}
		if victim := b.holder(played.locked); victim != nil {
			event.Target, event.Cancelled = victim.id, len(victim.cards)
			interrupted = append(interrupted, victim)
			played.applyTo(victim)
		}
		b.emitFor(played, event)
	}
	for _, victim := range interrupted {
		victim.cards = nil
	}
}

func (b *Battle) heal(played *card) {
	patients := b.patients(played)
	if len(patients) == 0 {
		b.emit(played.whiff())
	}
	for _, patient := range patients {
		b.emitFor(played, sim.Event{Type: sim.EventHeal, Target: patient.id, To: patient.at, Healing: patient.changeHP(played.skill.Healing)})
		played.applyTo(patient)
	}
}

func (b *Battle) patients(played *card) []*character {
	centre := played.locked
	if played.aim != components.TargetHex {
		if played.target == nil {
			return nil
		}
		centre = played.target.at
	}
	return keep(b.within(centre, played.skill.Area), func(patient *character) bool {
		return played.skill.Area == 0 || played.skill.FriendlyFire || !played.owner.isEnemy(patient)
	})
}
