package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/sim"
)

// shove is a push whose direction and turn are settled.
type shove struct {
	strike
	direction hex.Hex
	rank      uint64
}

func (b *Battle) push(hits []strike) {
	var shoves []shove
	for _, each := range hits {
		if attacker := each.attack.owner; each.attack.skill.Push > 0 && each.victim != attacker {
			rank := draw.For(b.seed, b.tick, draw.Push).PushRank(attacker.id, each.attack.key(), each.victim.id)
			shoves = append(shoves, shove{each, b.pushDirection(each), rank})
		}
	}
	if len(shoves) == 0 {
		return
	}
	slices.SortStableFunc(shoves, func(one, other shove) int { return cmp.Compare(one.rank, other.rank) })
	for _, each := range shoves {
		victim, from := each.victim, each.victim.at
		for step := 0; step < each.attack.skill.Push && b.isFree(victim.at.Add(each.direction)); step++ {
			victim.at = victim.at.Add(each.direction)
		}
		if victim.at != from {
			victim.loseMovesDueFrom(b.tick + 1)
			b.emitFor(each.attack, sim.Event{Type: sim.EventPush, Target: victim.id, From: from, To: victim.at})
		}
	}
	b.updateEngagements(b.tick + 1)
}

func (b *Battle) pushDirection(blow strike) hex.Hex {
	origin := blow.attack.owner.at
	if blow.attack.skill.Area > 0 && blow.victim.at != blow.centre {
		origin = blow.centre
	}
	directions := b.neighbours(blow.attack.owner, hex.Hex{})
	return lowest(directions, func(direction hex.Hex) int { return -dot(direction, line(origin, blow.victim.at)) })[0]
}

func (c *character) loseMovesDueFrom(tick int) {
	c.cards = keep(c.cards, func(held *card) bool { return !held.is(components.ActionMove) || held.due < tick })
}
