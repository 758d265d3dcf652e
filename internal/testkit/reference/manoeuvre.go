package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/sim"
)

func (b *Battle) manoeuvreSystem() {
	for _, played := range b.due(components.ActionMove, components.ActionGuard, components.ActionManoeuvre) {
		b.hand(b.reach(b.originOf(played).reaching(played.owner, 0), played.owner, 0))
	}
	for _, someone := range b.characters {
		for between, steps := range footwork(someone, someone.cards) {
			between.steps += steps
		}
	}
	charges, stream := b.due(components.ActionCharge), draw.For(b.seed, b.tick, draw.Charge)
	slices.SortFunc(charges, func(one, other *card) int {
		return cmp.Compare(stream.ChargeRank(one.owner.id), stream.ChargeRank(other.owner.id))
	})
	for _, played := range charges {
		b.charge(played)
	}
	b.move()
	b.raiseMoves()
	b.awaitsRange = true
	b.runWaves()
	b.awaitsRange = false
}

// footwork returns the steps that a timeline adds to each of its owner's engagements.
func footwork(owner *character, timeline []*card) map[*engagement]int {
	total := map[*engagement]int{}
	for _, played := range timeline {
		steps := played.skill.Steps
		if steps == 0 || len(owner.engagements) == 0 {
			continue
		}
		focal := focalEngagement(played, timeline)
		for _, each := range owner.engagements {
			switch {
			case each == focal:
				total[each] += steps
			case !*played.skill.Propagate:
			case steps < 0 && each.rung >= focal.rung:
				total[each] += steps + 1
			case steps > 0 && each.rung <= focal.rung:
				total[each] += steps - 1
			}
		}
	}
	return total
}

func focalEngagement(manoeuvre *card, timeline []*card) *engagement {
	owner := manoeuvre.owner
	if locked := owner.engagementWith(manoeuvre.target); locked != nil {
		return locked
	}
	for _, other := range timeline {
		if aimed := owner.engagementWith(other.target); aimed != nil && other.takes(components.ChannelWeapon) {
			return aimed
		}
	}
	return owner.engagements[0]
}

// chargeStop returns where a charge would end, with everyone where they now stand.
func (b *Battle) chargeStop(played *card) hex.Hex {
	steps := b.beginStride(played)
	for !steps.isOver() {
		nearer := keep(b.neighbours(played.owner, steps.at), func(next hex.Hex) bool {
			return b.holder(next) == nil && steps.affords(next) && next.Distance(played.locked) < steps.at.Distance(played.locked)
		})
		if nearer == nil {
			break
		}
		steps.take(nearer[0])
	}
	return steps.at
}

func (b *Battle) charge(played *card) {
	charger, at := played.owner, b.chargeStop(played)
	event := sim.Event{Type: sim.EventCharge, From: charger.at, To: at}
	b.displace(b.originOf(played), charger, at)
	b.faceAlong(charger, played.lastStep)
	victim := b.holder(played.locked)
	if victim == nil || at.Distance(played.locked) != 1 {
		b.emitFor(played, event)
		return
	}
	struck := blow{origin: b.originOf(played).reaching(victim, 0), victim: victim, landed: true}
	struck.damage = b.damage(struck, played.skill)
	event.Target, event.Damage = victim.id, struck.damage
	b.emitFor(played, event)
	b.hand(b.landBlows([]blow{struck}, nil))
}
