package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

const (
	mostCachedChoices = 4096
	mostCachedCards   = 8
	// A cached card is aimed at a rung, or at one of these.
	aimSelf   = rules.Rungs
	aimNobody = rules.Rungs + 1
)

// decisionCache is one worker's memory of what duellists chose.
//
// An engaged duellist whose list reads only ranges and its own stamina (see rules.List.Cacheable) makes
// the same choice whenever those are the same, and a crowd is in few such situations. Of the opponents at
// one range, such a list can only pick the first in the order of ties. So a situation needs only which
// ranges are present, and a card's target is remembered as a range.
type decisionCache struct {
	entries []cachedChoice // direct-mapped
	version uint64
	on      bool
	fresh   choice
	// The target and hex of each aim, for the chooser in hand.
	targets [16]int32
	hexes   [16]grid.Point
}

// choice sums up a timeline that Decision has filled.
type choice struct {
	timeline     components.Timeline
	stamina      int32
	started, due uint16 // places in the list, and on the timeline
}

type situation struct {
	list, stamina, maxStamina int32
	// circumstances is the cooling slots, the ranges present, and the first engagement. It is never 0.
	circumstances uint32
}

type cachedChoice struct {
	situation
	choice
	cards [mostCachedCards]cachedCard
}

type cachedCard struct {
	slot       int32
	skill      uint16
	start, aim uint8
}

func (c *decisionCache) prepare(world *ecs.World) {
	c.on = world.Caches.On(cache.Decisions)
	if version := world.Caches.Version(cache.Decisions); c.version != version {
		c.version = version
		clear(c.entries)
	}
}

// choose fills a planner's timeline, from memory if it can.
func (c *decisionCache) choose(p *planner) *choice {
	if p.Engaged == 0 || !p.list.Cacheable || len(p.preventers) > 0 || p.taunter != ecs.None || p.barred != 0 || p.world.Book.UsableTargets && p.Engaged > 1 || !c.on {
		return c.decide(p)
	}
	if wanted := min(mostCachedChoices, 128<<(bits.Len32(uint32(p.world.Rows))/2)); len(c.entries) < wanted {
		c.entries = make([]cachedChoice, wanted)
	}
	now := c.situationOf(p)
	mixed := (uint64(now.list)<<32 | uint64(now.circumstances)) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ uint64(now.stamina)<<20 ^ uint64(now.maxStamina)) * 0xbf58476d1ce4e5b9
	entry := &c.entries[int(mixed>>40)&(len(c.entries)-1)]
	if entry.situation != now {
		chosen := c.decide(p)
		entry.remember(p, now, chosen)
		return chosen
	}
	p.cards = p.cards[:entry.timeline.Count()]
	for index := range p.cards {
		card := &entry.cards[index%mostCachedCards]
		p.cards[index].Set(p.Row, c.targets[card.aim&15], c.hexes[card.aim&15], card.slot, card.skill, 0, card.start, false)
	}
	return &entry.choice
}

// decide runs Decision in full.
func (c *decisionCache) decide(p *planner) *choice {
	p.decide(nil)
	chosen := &c.fresh
	chosen.stamina, chosen.started, chosen.due = p.world.Stamina[p.Row].Current-p.stamina, p.started, dueCards(p.world, p.cards)
	if p.whole != nil {
		chosen.timeline = p.whole.Timeline
	} else {
		chosen.timeline = p.world.Summarise(p.cards)
	}
	return chosen
}

// situationOf also notes whom each aim stands for.
func (c *decisionCache) situationOf(p *planner) situation {
	present := uint32(0)
	for place, opponent := range p.Opponents[:p.Engaged] {
		rung, at := p.Ranges[place]&15, p.world.At(opponent)
		if present>>rung&1 == 0 || p.Order.Key(at) < p.Order.Key(c.hexes[rung]) {
			c.targets[rung], c.hexes[rung] = opponent, at
		}
		present |= 1 << rung
	}
	c.targets[aimSelf], c.targets[aimNobody], c.hexes[aimSelf], c.hexes[aimNobody] = p.Row, ecs.None, p.At, p.At
	if p.list.UsesFirstEngagement {
		present |= uint32(p.Ranges[0]) << rules.Rungs
		if c.targets[p.Ranges[0]&15] == p.Opponents[0] {
			present |= 1 << 15
		}
	}
	list := p.world.SkillList[p.Row]
	return situation{list: list.List, stamina: p.stamina, maxStamina: p.world.Stamina[p.Row].Maximum, circumstances: uint32(list.Cooling())<<16 | present}
}

func (c *cachedChoice) remember(p *planner, now situation, chosen *choice) {
	if len(p.cards) > mostCachedCards {
		return
	}
	c.situation, c.choice = now, *chosen
	for index, card := range p.cards {
		aim := uint8(aimNobody)
		if place := p.Opponent(card.Target); place >= 0 {
			aim = p.Ranges[place]
		} else if card.Target == p.Row {
			aim = aimSelf
		}
		c.cards[index] = cachedCard{skill: card.Skill, slot: card.Slot, start: card.Start, aim: aim}
	}
}
