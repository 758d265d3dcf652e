package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/optional"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

const usualWithin = 4

// squad is its name and its order. Its members are those who point to it.
type squad struct {
	name    string
	order   components.Order
	at      hex.Hex
	within  int
	isNamed bool // by the content, so it is never forgotten
}

func (s *squad) walks() bool {
	return s != nil && (s.order == components.OrderMove || s.order == components.OrderAttackMove)
}

func (b *Battle) membersOf(group *squad) []*character {
	return keep(b.characters, func(someone *character) bool { return someone.squad == group })
}

func (b *Battle) nameSquads() {
	name := func(traits content.Traits) {
		if traits.Squad != "" {
			b.squads[traits.Squad] = &squad{name: traits.Squad, order: components.OrderFree, isNamed: true}
		}
	}
	for _, traits := range b.content.Archetypes {
		name(traits)
	}
	for _, listed := range b.content.Characters {
		name(listed.Traits)
	}
	for _, army := range b.content.Armies {
		name(army.Traits)
	}
}

// enlist moves a character to a squad, or with "" out of any.
func (b *Battle) enlist(someone *character, name string) {
	if name != "" && b.squads[name] == nil {
		b.squads[name] = &squad{name: name, order: components.OrderFree}
	}
	before := someone.squad
	if before == b.squads[name] {
		return
	}
	someone.squad, someone.place = b.squads[name], nil
	if before != nil && !before.isNamed && b.membersOf(before) == nil {
		delete(b.squads, before.name)
	}
}

func (b *Battle) setSquad(someone *character, name string) sim.Reason {
	if name != "" && strings.TrimSpace(name) == "" {
		return sim.InvalidCommand
	}
	b.enlist(someone, name)
	return ""
}

func (b *Battle) giveOrder(order sim.GiveOrder) sim.Reason {
	switch walks := (&squad{order: order.Order}).walks(); {
	case b.squads[order.Squad] == nil:
		return sim.UnknownSquad
	case !slices.Contains(vocabulary.Orders(), order.Order), walks != (order.At != nil):
		return sim.InvalidCommand
	case walks && !b.isInside(*order.At):
		return sim.HexNotFree
	case order.Within != 0 && order.Order != components.OrderAttackMove, order.Within < 0, order.Within > longestRange:
		return sim.InvalidCommand
	}
	b.announce(content.Order{Squad: order.Squad, Kind: order.Order, At: order.At, Within: order.Within})
	b.handOutPlaces()
	return ""
}

func (b *Battle) announce(order content.Order) {
	b.replaceOrder(b.squads[order.Squad], order)
	b.emit(sim.Event{Type: sim.EventOrder, Squad: order.Squad, Order: order.Kind, To: b.squads[order.Squad].at})
}

func (b *Battle) replaceOrder(group *squad, order content.Order) {
	group.order, group.at, group.within = order.Kind, optional.Or(order.At, hex.Hex{}), 0
	if order.Kind == components.OrderAttackMove {
		group.within = cmp.Or(order.Within, usualWithin)
	}
	for _, member := range b.membersOf(group) {
		member.place = nil
	}
}

// updateSquads ends Upkeep, and loading.
func (b *Battle) updateSquads() {
	b.handOutPlaces()
	isWaiting := map[*squad]bool{}
	for _, someone := range b.characters {
		if someone.squad.walks() && !b.hasArrived(someone) {
			isWaiting[someone.squad] = true
			b.noteIfClose(someone)
			b.trade(someone)
		}
	}
	for _, name := range alphabetical(b.squads) {
		if group := b.squads[name]; group.walks() && !isWaiting[group] && b.membersOf(group) != nil {
			b.emit(sim.Event{Type: sim.EventArrive, Squad: name, To: group.at})
			b.replaceOrder(group, content.Order{Kind: components.OrderHold})
		}
	}
	for _, order := range keep(b.content.Orders, func(order content.Order) bool { return order.Tick == b.tick }) {
		b.announce(order)
	}
	b.handOutPlaces()
}

// walkingSlot returns the slot that a character walks to its place with, or nil.
func (c *character) walkingSlot() *slot {
	return first(c.slots, func(each *slot) bool {
		return *each.Enabled && each.skill.Action == components.ActionMove && each.Behavior == components.BehaviorTowards
	})
}

// isWalking reports whether a character's order has it walk in this tick, in place of following its list.
func (b *Battle) isWalking(someone *character) bool {
	return someone.squad.walks() && !slices.ContainsFunc(b.among(someone, components.TargetEnemy), func(enemy *character) bool {
		return someone.at.Distance(enemy.at) <= someone.squad.within
	})
}

// isBarred reports whether a character's order rules out one of its slots.
func (b *Battle) isBarred(someone *character, from *slot) bool {
	if b.isWalking(someone) {
		return from != someone.walkingSlot() || someone.isOnPlace()
	}
	return someone.squad != nil && someone.squad.order == components.OrderHold &&
		(from.skill.Action == components.ActionMove || from.skill.Action == components.ActionCharge)
}

// heading returns the hex that a walking member aims at. A far one goes straight for its place for as long as
// that shortens its walk to the squad's hex, and if no step would, or an outsider stands on those steps, for that hex.
func (b *Battle) heading(member *character) hex.Hex {
	switch {
	case member.place == nil:
		return member.squad.at
	case member.place.isClose:
		return member.place.at
	}
	at, walk := member.at, b.walksTo(member.tags, member.squad.at)
	for range limit.Distance {
		nearer := b.nearer(member, at, member.place.at)
		if nearer == nil || b.cost(member.tags, nearer[0]) == 0 || walk(nearer[0]) >= walk(at) {
			break
		}
		if other := b.holder(nearer[0]); other != nil && b.isRouted() && (member.isEnemy(other) || b.paceOf(other) == atRest && other.squad != member.squad) {
			return member.squad.at
		}
		at = nearer[0]
	}
	if at == member.at {
		return member.squad.at
	}
	return at
}

// nearer returns the neighbours of a hex that are nearer a goal, in the chooser's board order.
func (b *Battle) nearer(chooser *character, from, goal hex.Hex) []hex.Hex {
	return keep(b.neighbours(chooser, from), func(next hex.Hex) bool { return next.Distance(goal) < from.Distance(goal) })
}

func (b *Battle) viewSquad(group *squad) sim.Squad {
	if group == nil {
		return sim.Squad{}
	}
	return sim.Squad{Name: group.name, Members: len(b.membersOf(group)), Order: group.order, At: group.at, Within: group.within}
}
