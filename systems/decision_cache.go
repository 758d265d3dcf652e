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
	mostSituations = 1 << 14
	mostPlans      = 1 << 11
	mostPlanCards  = 8
	// A plan's card is aimed at an opponent, by its rank, or at one of these.
	aimSelf   = 6
	aimNobody = 7
)

// decisionCache is a fast path of Decision: one worker's memory of what duellists chose.
//
// An engaged duellist whose list reads only ranges and its own stamina (see rules.List.Cacheable) makes
// the same choice whenever those are the same, and a crowd is in few such situations. Its opponents are
// ranked by range and then in the order of ties, which is all that such a list can tell them apart by.
type decisionCache struct {
	situations []knownSituation // direct-mapped
	plans      map[plan]*plan   // Many situations lead to one plan, and sharing it keeps the plans in the processor's cache.
	version    uint64
	on         bool

	// For the chunk in hand, by place among those who decide. Loops that each do one thing let the processor wait for many loads at once.
	duels [chunkRows]duel
}

// duel is one chooser's situation, and its plan if that is known.
type duel struct {
	situation
	places uint32 // four bits for each rank: the place of its engagement
	entry  uint32
	plan   *plan
}

type situation struct {
	list, stamina, maxStamina int32
	ranges                    uint32 // four bits for each rank, and then the rank of the first engagement
	cooling                   uint32
}

type knownSituation struct {
	situation
	plan *plan
}

// plan is a timeline for any duellist in some situations.
type plan struct {
	choice
	steps [8]int8                        // by rank
	cards [mostPlanCards]components.Card // with a rank for a target
}

func (c *decisionCache) prepare(world *ecs.World) {
	if version := world.Caches.Version(cache.Decisions); c.version != version {
		c.version = version
		c.forget()
	}
	if wanted := min(mostSituations, 256<<(bits.Len32(uint32(world.Rows))/2)); len(c.situations) < wanted {
		c.situations = make([]knownSituation, wanted)
	}
}

func (c *decisionCache) forget() {
	clear(c.situations)
	clear(c.plans)
}

// lookUp finds the situations and the plans of those among some rows whose engagements and list suit the cache.
func (c *decisionCache) lookUp(s *decisionSystem, rows []int32, memory *[chunkRows]uint16) {
	engaged := uint(0)
	for index, row := range rows {
		memory[engaged%chunkRows] = uint16(index)
		engaged += uint(count(s.status[row].Engagements > 0))
	}
	duellists, lists := memory[:0], s.world.Catalog.Lists
	for _, index := range memory[:engaged] {
		if row := rows[index]; lists[s.skillList[row].List].Cacheable {
			duellists = append(duellists, index)
			c.duels[index%chunkRows].note(s, row, lists[s.skillList[row].List].UsesFirstEngagement)
		}
	}
	if len(duellists) > 0 {
		c.prepare(s.world)
	}
	for _, index := range duellists {
		own := &c.duels[index%chunkRows]
		own.entry &= uint32(len(c.situations) - 1)
		known := &c.situations[own.entry]
		if own.plan = nil; known.situation == own.situation {
			own.plan = known.plan
		}
	}
}

// note works out a character's situation, whose ranges are never 0.
func (d *duel) note(s *decisionSystem, row int32, withFirst bool) {
	entities, status := &s.engaged[row].Entities, s.status[row]
	ranges, places := uint32(s.engagements[entities[0]].Range)+1, uint32(0)
	if status.Engagements > 1 {
		var keys [6]uint64
		order := s.world.Order(status.Team)
		for place, entity := range entities[:status.Engagements] {
			engagement := &s.engagements[entity]
			key := uint64(engagement.Range+1)<<36 | uint64(order.Key(s.position[engagement.Other(row)].At))<<4 | uint64(place)
			for rank := range place {
				keys[rank], key = min(keys[rank], key), max(keys[rank], key)
			}
			keys[place] = key
		}
		ranges = 0
		for rank, key := range keys[:status.Engagements] {
			ranges, places = ranges|uint32(key>>36)<<(4*rank&31), places|uint32(key&15)<<(4*rank&31)
			if withFirst && key&15 == 0 {
				ranges |= uint32(rank) << 24
			}
		}
	}
	skills, stamina := s.skillList[row], &s.stamina[row]
	d.list, d.stamina, d.maxStamina, d.ranges, d.cooling, d.places = skills.List, stamina.Current, stamina.Maximum, ranges, uint32(skills.Cooling()), places
	mixed := (uint64(skills.List)<<48 ^ uint64(skills.Cooling())<<32 ^ uint64(ranges)) * 0x9e3779b97f4a7c15
	d.entry = uint32((mixed ^ uint64(stamina.Current)<<20 ^ uint64(stamina.Maximum)) * 0xbf58476d1ce4e5b9 >> 40)
}

// choose reports whether it has filled the timeline of a character that lookUp has seen, and that isn't restrained.
func (c *decisionCache) choose(s *decisionSystem, own *decider, chunk *chunk, row int32, list *rules.List, now *duel) bool {
	if now.plan == nil && !c.learn(s, &own.planner, row, now) {
		return false
	}
	var aims [8]aimOfRank
	world, chosen, at := s.world, now.plan, s.position[row].At
	aims[aimSelf], aims[aimNobody] = aimOfRank{target: row, hex: at}, aimOfRank{target: ecs.None, hex: at}
	// A wave may change its engagements before Manoeuvre. Otherwise its steps are known now.
	entities, places, early := &s.engaged[row].Entities, now.places, int16(-count(!world.Book.Rearranges))
	for rank := range s.status[row].Engagements {
		engagement := &s.engagements[entities[places&7]]
		opponent, aim := engagement.Other(row), &aims[rank&7]
		aim.target, aim.hex, aim.place, places = opponent, s.position[opponent].At, uint8(places&7), places>>4
		engagement.Steps[count(opponent < row)] = int16(chosen.steps[rank&7]) & early
	}
	cards := world.TimedCards[own.spare.next:][:chosen.timeline.Count()]
	for index := range cards {
		card, planned := &cards[index], &chosen.cards[index%mostPlanCards]
		aim := &aims[planned.Target&7]
		*card = *planned
		card.Owner, card.Target, card.Locked, card.Detail = row, aim.target, aim.hex, aim.place
	}
	s.lay(own, chunk, row, list, cards, &chosen.choice)
	if chunk.agenda.stepped = true; early == 0 && chosen.timeline.Stepping() {
		chunk.agenda.steppers = append(chunk.agenda.steppers, row)
	}
	return true
}

type aimOfRank struct {
	target int32
	hex    grid.Point
	place  uint8
}

// learn has the planner decide, and reports whether a plan can hold what it chose.
func (c *decisionCache) learn(s *decisionSystem, p *planner, row int32, now *duel) bool {
	known := &c.situations[now.entry]
	if known.situation == now.situation { // Someone earlier in the chunk has met it.
		now.plan = known.plan
		return true
	}
	p.begin(row, p.scratch[:0], nil)
	learned := plan{choice: p.choose()}
	if len(p.cards) > mostPlanCards {
		return false
	}
	var ranks [6]int32
	steps := footwork(p.world.Book, &p.Duels, p.cards)
	for rank := range p.Engaged {
		place := now.places >> (4 * rank) & 7
		ranks[place], learned.steps[rank] = int32(rank), int8(steps[place])
	}
	for index, card := range p.cards {
		aim := int32(aimNobody)
		if place := p.Opponent(card.Target); place >= 0 {
			aim = ranks[place]
		} else if card.Target == row {
			aim = aimSelf
		}
		card.Owner, card.Target, card.Locked = 0, aim, 0
		learned.cards[index] = card
	}
	if c.plans[learned] == nil {
		c.keep(s, learned)
	}
	now.plan = c.plans[learned]
	*known = knownSituation{now.situation, now.plan}
	return true
}

func (c *decisionCache) keep(s *decisionSystem, learned plan) {
	if len(c.plans) == mostPlans {
		c.forget()
	} else if c.plans == nil {
		c.plans = map[plan]*plan{}
	}
	kept := learned
	s.postures.describe(s.world, &kept.timeline, kept.cards[:])
	c.plans[learned] = &kept
}
