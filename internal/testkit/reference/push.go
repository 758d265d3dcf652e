package reference

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// shove is a push whose direction is settled, or a jump.
type shove struct {
	origin
	place     int // of the blow that pushes
	to        *character
	direction hex.Hex
	hexes     int
	lead      int                // its victim's distance from its source, which for a pull is negative
	landing   components.Landing // "" for a push
}

// displacement is one change of hex, whose events are yet to be raised.
type displacement struct {
	origin
	mover    *character
	from, to hex.Hex
}

func (b *Battle) pushesOf(blows []blow) (shoves []shove) {
	for _, each := range blows {
		skill, from := b.content.Skills[each.skillID], each.victim.at
		if each.doer != nil {
			from = each.doer.at
		}
		if skill.Area > 0 && !isDirected(skill, each.origin) && each.victim.at != each.centre {
			from = each.centre
		}
		if each.landed && skill.Push > 0 && each.victim != each.doer && from != each.victim.at {
			each.key = each.key.Pushing()
			shoves = append(shoves, shove{
				origin: each.origin, place: each.place, to: each.victim, direction: b.direction(each.faction, from, each.victim.at),
				hexes: skill.Push, lead: from.Distance(each.victim.at),
			})
		}
	}
	return shoves
}

// direction returns the one of the six that is closest to a line.
func (b *Battle) direction(faction string, from, to hex.Hex) hex.Hex {
	directions := b.neighbours(&character{team: b.teamOf(faction)}, hex.Hex{})
	return lowest(directions, func(direction hex.Hex) int { return -dot(direction, line(from, to)) })[0]
}

// shove carries out pushes and jumps one at a time, in the order given. With routed movement the highest lead comes before that.
func (b *Battle) shove(shoves []shove) {
	if b.isRouted() {
		slices.SortStableFunc(shoves, func(one, other shove) int { return other.lead - one.lead })
	}
	for _, each := range shoves {
		kind, mover, to := sim.EventPush, each.to, each.to.at
		for step := 0; step < each.hexes && b.isFreeFor(mover.tags, to.Add(each.direction)); step++ {
			to = to.Add(each.direction)
		}
		if each.landing != "" {
			if each.doer == nil || each.doer.isDead || each.doer == each.to {
				continue
			}
			kind, mover, to = sim.EventJump, each.doer, b.landing(each)
		}
		if to != mover.at {
			b.emit(each.describe(sim.Event{Type: kind, Target: each.to.id, From: mover.at, To: to}))
			b.displace(each.origin, mover, to)
			b.loseMoves(mover)
		}
	}
	if len(b.displacements) > 0 && !b.awaitsRange {
		b.updateEngagements()
	}
	b.raiseMoves()
}

// landing returns where a jump ends, which is where it began if there is no room.
func (b *Battle) landing(jump shove) hex.Hex {
	from := jump.doer.at
	free := keep(jump.to.at.Neighbors(), func(at hex.Hex) bool { return at == from || b.isFreeFor(jump.doer.tags, at) })
	switch {
	case free == nil:
		return from
	case jump.landing == components.LandingBeside:
		return drawHex(jump.key, lowest(free, from.Distance))
	default:
		return drawHex(jump.key, lowest(free, func(at hex.Hex) int { return -from.Distance(at) }))
	}
}

func (b *Battle) displace(cause origin, mover *character, to hex.Hex) {
	if to != mover.at {
		b.displacements = append(b.displacements, displacement{cause, mover, mover.at, to})
		mover.at, mover.moved = to, mover.moved+mover.at.Distance(to)
		b.updateMaxHP(mover)
	}
}

// raiseMoves comes when all the movement of a system, a beat or a wave is over.
func (b *Battle) raiseMoves() {
	for _, each := range drain(&b.displacements) {
		hexes := each.from.Distance(each.to)
		b.raise(each.mover, each.occurrence(components.OccurrenceMoved, nil, hexes))
		b.raiseNearby(each.occurrence(components.OccurrenceEnemyMoved, each.mover, hexes), each.mover.isEnemy, each.from, each.to)
	}
}

// loseMoves takes away the moves that are due in a tick yet to begin. A commanded one is yet to be paid for, so nothing is lost.
func (b *Battle) loseMoves(someone *character) {
	for _, move := range keep(someone.cards, func(held *card) bool { return held.is(components.ActionMove) && held.due >= b.nextTick() }) {
		move.discard()
	}
}
