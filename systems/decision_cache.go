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

	// For the chooser in hand, by rank.
	entities [8]int32
	targets  [8]int32
	hexes    [8]grid.Point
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
	c.on = world.Caches.On(cache.Decisions)
	if version := world.Caches.Version(cache.Decisions); c.version != version {
		c.version = version
		c.forget()
	}
}

func (c *decisionCache) forget() {
	clear(c.situations)
	clear(c.plans)
}

// choose reports whether it has filled the timeline of an engaged character that isn't restrained, and whose list is cacheable.
func (c *decisionCache) choose(s *decisionSystem, own *decider, chunk *chunk, row int32, list *rules.List) bool {
	world, engaged := s.world, int(s.status[row].Engagements)
	skills, stamina := s.skillList[row], &s.stamina[row]
	now := situation{list: skills.List, stamina: stamina.Current, maxStamina: stamina.Maximum, cooling: uint32(skills.Cooling())}
	now.ranges = c.rank(s, row, engaged, list.UsesFirstEngagement)
	mixed := (uint64(now.list)<<48 ^ uint64(now.cooling)<<32 ^ uint64(now.ranges)) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ uint64(now.stamina)<<20 ^ uint64(now.maxStamina)) * 0xbf58476d1ce4e5b9
	if wanted := min(mostSituations, 256<<(bits.Len32(uint32(world.Rows))/2)); len(c.situations) < wanted {
		c.situations = make([]knownSituation, wanted)
	}
	known := &c.situations[int(mixed>>40)&(len(c.situations)-1)]
	if known.situation != now && !c.learn(&own.planner, row, known, now) {
		return false
	}
	chosen := known.plan
	cards := world.TimedCards[own.spare.next:][:chosen.timeline.Count()]
	for index := range cards {
		card, planned := &cards[index], &chosen.cards[index%mostPlanCards]
		*card = *planned
		card.Owner, card.Target, card.Locked = row, c.targets[planned.Target&7], c.hexes[planned.Target&7]
	}
	s.lay(own, chunk, row, list, cards, &chosen.choice)
	if !chosen.timeline.Stepping() {
		return true
	}
	if world.Book.Reacts { // A wave may change its engagements before Manoeuvre.
		chunk.agenda.steppers = append(chunk.agenda.steppers, row)
		return true
	}
	chunk.agenda.stepped = true
	for rank := range engaged {
		s.engagements[c.entities[rank&7]].Steps[count(c.targets[rank&7] < row)] = int16(chosen.steps[rank&7])
	}
	return true
}

// rank notes whom each aim stands for, and returns the ranges of a situation, which are never 0.
func (c *decisionCache) rank(s *decisionSystem, row int32, engaged int, withFirst bool) (ranges uint32) {
	entities, at := &s.engaged[row].Entities, s.position[row].At
	c.targets[aimSelf], c.targets[aimNobody], c.hexes[aimSelf], c.hexes[aimNobody] = row, ecs.None, at, at
	var keys [6]uint64
	order := s.world.Order(s.status[row].Team)
	for place := range engaged {
		engagement := &s.engagements[entities[place]]
		key := uint64(engagement.Range)<<35 | uint64(order.Key(s.position[engagement.Other(row)].At))<<3 | uint64(place)
		for rank := range place { // An insertion with no branch to mispredict.
			keys[rank], key = min(keys[rank], key), max(keys[rank], key)
		}
		keys[place] = key
	}
	for rank, key := range keys[:engaged] {
		entity := entities[key&7]
		opponent := s.engagements[entity].Other(row)
		c.entities[rank], c.targets[rank], c.hexes[rank] = entity, opponent, s.position[opponent].At
		ranges |= uint32(key>>35+1) << (4 * rank & 31)
		if withFirst && key&7 == 0 {
			ranges |= uint32(rank) << 24
		}
	}
	return ranges
}

// learn has the planner decide, and reports whether a plan can hold what it chose.
func (c *decisionCache) learn(p *planner, row int32, known *knownSituation, now situation) bool {
	p.begin(row, p.scratch[:0], nil)
	learned := plan{choice: p.choose()}
	if len(p.cards) > mostPlanCards {
		return false
	}
	steps := footwork(p.world.Book, &p.Duels, p.cards)
	copy(learned.cards[:], p.cards)
	for index := range p.cards {
		card := &learned.cards[index]
		card.Owner, card.Target, card.Locked = 0, aimNobody, 0
		for rank, target := range c.targets {
			if target == p.cards[index].Target && (rank < p.Engaged || rank == aimSelf) {
				card.Target = int32(rank)
			}
		}
	}
	for rank, opponent := range c.targets[:p.Engaged] {
		learned.steps[rank] = int8(steps[p.Opponent(opponent)])
	}
	if c.plans[learned] == nil {
		if len(c.plans) == mostPlans {
			c.forget()
		} else if c.plans == nil {
			c.plans = map[plan]*plan{}
		}
		c.plans[learned] = new(plan)
		*c.plans[learned] = learned
	}
	known.situation, known.plan = now, c.plans[learned]
	return true
}
