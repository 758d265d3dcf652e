package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
)

const (
	mostSituations = 1 << 13 // pairs
	mostPlans      = 1 << 11
	// batchRows is how many choosers are looked up together. Their engagements stay in the nearest cache until they have chosen.
	batchRows = 64
)

// decisionCache is a fast path of Decision: one worker's memory of what duellists chose.
//
// An engaged duellist whose list reads only ranges and its own stamina (see rules.List.Cacheable) makes
// the same choice whenever those are the same, and a crowd is in few such situations. Its opponents are
// ranked by range and then in the order of ties, which is all that such a list can tell them apart by.
type decisionCache struct {
	situations [][2]knownSituation // by hash, the later first
	plans      map[plan]*keptPlan  // Many situations lead to one plan.
	version    uint64
	on         bool

	duels [batchRows]duel // for the batch in hand
}

// duel is one chooser's situation, and its plan if that is known.
type duel struct {
	situation
	places uint32 // four bits for each rank: the place of its engagement, or 0 past the last
	entry  uint32
	plan   *keptPlan
}

type situation struct {
	list    uint64 // its number, and its slots that are cooling
	stamina uint64 // the current, and the maximum
	ranges  uint32 // four bits for each rank, never 0, and then the rank of the first engagement
}

const firstRankAt = 24

type knownSituation struct {
	situation
	plan *keptPlan
}

// differs takes no branch.
func (s *situation) differs(other *situation) bool {
	return s.list^other.list|s.stamina^other.stamina|uint64(s.ranges^other.ranges) != 0
}

func (c *decisionCache) prepare(world *ecs.World) {
	if version := world.Caches.Version(cache.Decisions); c.version != version {
		c.version = version
		c.forget()
	}
	if wanted := min(mostSituations, 128<<(bits.Len32(uint32(world.Rows))/2)); len(c.situations) < wanted {
		c.situations = make([][2]knownSituation, wanted)
	}
}

func (c *decisionCache) forget() {
	clear(c.situations)
	clear(c.plans)
}

// lookUp finds the situations and the plans of those in a batch who are engaged. It sorts them by how many
// engagements they have, since loops that each do one thing have no branch to mispredict.
func (c *decisionCache) lookUp(s *decisionSystem, rows []int32) {
	var engaged, one, two, more [batchRows]uint8
	all, ones, twos, mores := uint(0), uint(0), uint(0), uint(0)
	for index, row := range rows {
		engaged[all%batchRows] = uint8(index)
		all += uint(count(s.status[row].Engagements > 0))
	}
	for _, index := range engaged[:all] {
		one[ones%batchRows], two[twos%batchRows], more[mores%batchRows] = index, index, index
		kind := uint(1) << (s.status[rows[index]].Engagements & 7)
		ones, twos, mores = ones+kind>>1&1, twos+kind>>2&1, mores+uint(count(kind > 4))
	}
	for _, index := range one[:ones] {
		row := rows[index]
		c.note(s, row, index, uint32(s.engagements[s.engaged[row].Entities[0]].Range)+1, 0)
	}
	for _, index := range two[:twos] {
		row := rows[index]
		entities, order := &s.engaged[row].Entities, s.world.Order(s.status[row].Team)
		a, b := s.rankKey(row, entities[0], order), s.rankKey(row, entities[1], order)
		swapped := uint32(count(b < a))
		c.note(s, row, index, uint32(min(a, b)>>36|max(a, b)>>36<<4)|swapped<<firstRankAt, swapped|(1-swapped)<<4)
	}
	for _, index := range more[:mores] {
		ranges, places := s.rankAll(rows[index])
		c.note(s, rows[index], index, ranges, places)
	}
	for _, index := range engaged[:all] { // One whose list doesn't suit the cache has an old situation, and its plan isn't used.
		own := &c.duels[index%batchRows]
		pair := &c.situations[own.entry]
		known := &pair[count(pair[0].differs(&own.situation))]
		if own.plan = known.plan; known.differs(&own.situation) {
			own.plan = nil
		}
	}
}

// rankKey sorts as one of a character's engagements ranks. Its lowest four bits are free.
func (s *decisionSystem) rankKey(row, entity int32, order grid.Order) uint64 {
	engagement := &s.engagements[entity]
	return uint64(engagement.Range+1)<<36 | uint64(order.Key(s.position[engagement.Other(row)].At))<<4
}

func (s *decisionSystem) rankAll(row int32) (ranges, places uint32) {
	var keys [6]uint64
	engaged, order := s.status[row].Engagements, s.world.Order(s.status[row].Team)
	for place, entity := range s.engaged[row].Entities[:engaged] {
		key := s.rankKey(row, entity, order) | uint64(place)
		for rank := range place {
			keys[rank], key = min(keys[rank], key), max(keys[rank], key)
		}
		keys[place] = key
	}
	for rank, key := range keys[:engaged] {
		ranges |= uint32(key>>36)<<(4*rank&31) | uint32(rank*count(key&15 == 0))<<firstRankAt
		places |= uint32(key&15) << (4 * rank & 31)
	}
	return ranges, places
}

// note finishes a character's situation.
func (c *decisionCache) note(s *decisionSystem, row int32, index uint8, ranges, places uint32) {
	skills, stamina, own := s.skillList[row], &s.stamina[row], &c.duels[index%batchRows]
	list := s.world.Catalog.Lists[skills.List]
	if !list.Cacheable {
		return
	}
	ranges &= 1<<firstRankAt - 1 | uint32(-count(list.UsesFirstEngagement))
	slots, left := uint64(skills.List)<<16|uint64(skills.Cooling()), uint64(stamina.Current)<<32|uint64(stamina.Maximum)
	entry := uint32(((slots<<28^uint64(ranges))*0x9e3779b97f4a7c15+left*0xbf58476d1ce4e5b9)>>48) & uint32(len(c.situations)-1)
	own.list, own.stamina, own.ranges, own.places, own.entry = slots, left, ranges, places, entry
}

// learn has the planner decide, and reports whether a plan can hold what it chose.
func (c *decisionCache) learn(s *decisionSystem, p *planner, row int32, now *duel) bool {
	pair := &c.situations[now.entry]
	if pair[0].situation == now.situation { // Someone earlier in the batch has met it.
		now.plan = pair[0].plan
		return true
	}
	p.begin(row, p.scratch[:0], nil)
	learned := plan{choice: p.choose(), list: p.list}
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
		learned.cards[index] = components.Card{Target: aim, Slot: card.Slot, Skill: card.Skill, Wait: card.Wait, Start: card.Start}
	}
	if now.plan = c.plans[learned]; now.plan == nil {
		if len(c.plans) == mostPlans {
			c.forget()
		} else if c.plans == nil {
			c.plans = map[plan]*keptPlan{}
		}
		now.plan = keepPlan(s, learned)
		c.plans[learned] = now.plan
	}
	pair[0], pair[1] = knownSituation{now.situation, now.plan}, pair[0]
	return true
}
