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
		played.applyTo(played.owner)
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

func (b *Battle) charge(played *card) {
	charger := played.owner
	event := sim.Event{Type: sim.EventCharge, From: charger.at}
	for range played.skill.Distance {
		nearer := keep(b.neighbours(charger, charger.at), func(next hex.Hex) bool {
			return b.isFree(next) && next.Distance(played.locked) < charger.at.Distance(played.locked)
		})
		if len(nearer) > 0 {
			charger.at = nearer[0]
		}
	}
	event.To = charger.at
	if victim := b.holder(played.locked); victim != nil && charger.at.Distance(played.locked) == 1 {
		event.Target, event.Damage = victim.id, b.damage(played, victim)
		victim.changeHP(-event.Damage)
		played.applyTo(victim)
	}
	b.emitFor(played, event)
}

func (b *Battle) move() {
	moves := keep(b.due(components.ActionMove), func(move *card) bool { return move.locked != move.owner.at })
	successful := keep(moves, func(move *card) bool { return b.arrives(move, moves) })
	for _, move := range moves {
		event := sim.Event{Type: sim.EventMoveBlocked, From: move.owner.at, To: move.locked}
		if slices.Contains(successful, move) {
			event.Type, move.owner.at = sim.EventMove, move.locked
		}
		b.emitFor(move, event)
	}
}

// arrives reports whether a move gets its destination. Marching, it may wait on a chain of others.
func (b *Battle) arrives(move *card, moves []*card) bool {
	stream := draw.For(b.seed, b.tick, draw.Move)
	for range moves { // A chain with more links than there are moves is a ring.
		rivals := keep(moves, func(rival *card) bool { return rival.locked == move.locked })
		if lowest(rivals, func(rival *card) uint64 { return stream.MoveRank(rival.owner.id, rival.locked) })[0] != move {
			return false
		}
		holder := b.holder(move.locked)
		if holder == nil {
			return true
		}
		move = first(moves, func(ahead *card) bool { return ahead.owner == holder })
		if move == nil || !b.content.Rules.Marching {
			return false
		}
	}
	return false
}
