package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// These lay the plans of the decisionCache.
//
// The first duellist to follow a plan in a tick lays all its cards. The timelines of the others refer to those
// same entities, since no system asks whose a guard or a step is. Only their attacks get entities of their own.

const (
	mostPlanCards = 8
	// A plan's card is aimed at an opponent, by its rank, or at one of these.
	aimSelf   = 6
	aimNobody = 7
)

// plan is a timeline for any duellist in some situations.
type plan struct {
	choice
	list  *rules.List
	steps [8]int8                        // by rank
	cards [mostPlanCards]components.Card // with a rank for a target
}

// keptPlan is a plan, and what a duellist who shares its cards needs of it.
type keptPlan struct {
	laid          components.Timeline // of the first to follow it
	round         uint64              // of Decision, in which that was
	cooling, long uint16              // the places whose cooldown starts, and those of them that last more than a tick
	attackCount   uint8
	shareable     bool
	rankSteps     [8]int8
	cost          int32
	attacks       [mostPlanCards]components.Card
	plan
}

func keepPlan(s *decisionSystem, learned plan) *keptPlan {
	kept := &keptPlan{plan: learned, shareable: learned.timeline.Count() > 0, rankSteps: learned.steps, cost: learned.stamina}
	s.postures.describe(s.world, &kept.timeline, kept.cards[:])
	for due := learned.due; due != 0; due &= due - 1 {
		card := learned.cards[bits.TrailingZeros16(due)]
		skill := s.world.Skill(&card)
		kept.shareable = kept.shareable && skill.Stage == vocabulary.AttackStage && card.Target < aimSelf
		kept.attacks[kept.attackCount], kept.attackCount = card, kept.attackCount+1
	}
	for place, slot := range learned.list.Slots {
		started := learned.started & (1 << place)
		kept.cooling, kept.long = kept.cooling|started, kept.long|started*uint16(count(slot.Skill.Cooldown > 1))
	}
	return kept
}

// sharesCards reports whether nothing in this tick will ask a timeline about the owner or the aim of a card.
func (s *decisionSystem) sharesCards() bool {
	book := s.world.Book
	return !s.watched && !book.Facing && !book.Rearranges && !book.Hears.Has(rules.OnPlayed) && !s.world.Log.Wanted.Has(ecs.CardPlayed)
}

// choose reports whether it has filled the timeline of a character that lookUp has seen, and that isn't restrained.
func (c *decisionCache) choose(s *decisionSystem, own *decider, chunk *chunk, row int32, now *duel) bool {
	if now.plan == nil && !c.learn(s, &own.planner, row, now) {
		return false
	}
	chosen := now.plan
	if chosen.round == s.round {
		s.share(own, chunk, row, now)
		return true
	}
	if s.world.Book.Rearranges { // A wave may change its engagements before Manoeuvre.
		if chosen.timeline.Stepping() {
			chunk.agenda.steppers = append(chunk.agenda.steppers, row)
		}
	} else {
		chunk.agenda.stepped = true
		s.noteSteps(row, now, 0)
	}
	cards := s.world.TimedCards[own.spare.next:][:chosen.timeline.Count()]
	for index := range cards {
		switch card, planned := &cards[index], &chosen.cards[index%mostPlanCards]; planned.Target {
		case aimSelf, aimNobody:
			*card = *planned
			card.Owner, card.Target, card.Locked = row, row|-int32(count(planned.Target == aimNobody)), s.position[row].At
		default:
			s.aimByRank(card, planned, row, now.places)
		}
	}
	s.lay(own, chunk, row, chosen.list, cards, &chosen.choice)
	if s.sharing && chosen.shareable {
		chosen.laid, chosen.round = s.timeline[row], s.round
	}
	return true
}

// noteSteps notes a plan's steps in the engagements from one rank on.
func (s *decisionSystem) noteSteps(row int32, now *duel, first uint8) {
	for rank := first; rank < s.status[row].Engagements; rank++ {
		engagement := &s.engagements[s.engaged[row].Entities[now.places>>(4*rank&31)&7]]
		engagement.Steps[count(engagement.B == row)] = int16(now.plan.steps[rank&7])
	}
}

func (s *decisionSystem) aimByRank(card, planned *components.Card, row int32, places uint32) {
	place := places >> (4 * planned.Target & 31) & 7
	opponent := s.engagements[s.engaged[row].Entities[place]].Other(row)
	*card = *planned
	card.Owner, card.Target, card.Locked, card.Detail = row, opponent, s.position[opponent].At, uint8(place)
}

// share is lay for a duellist whose plan has been laid in this tick. Few have more than two opponents or two
// attacks, so it writes two of each, needed or not: that costs less than a mispredicted branch.
func (s *decisionSystem) share(own *decider, chunk *chunk, row int32, now *duel) {
	chosen, agenda, first, places := now.plan, &chunk.agenda, own.spare.next, now.places
	s.timeline[row], agenda.stepped = chosen.laid, true
	entities := &s.engaged[row].Entities
	nearest, second := &s.engagements[entities[places&7]], &s.engagements[entities[places>>4&7]]
	second.Steps[count(second.B == row)] = int16(chosen.rankSteps[1]) // With one opponent, the next line overwrites it.
	nearest.Steps[count(nearest.B == row)] = int16(chosen.rankSteps[0])
	if s.status[row].Engagements > 2 {
		s.noteSteps(row, now, 2)
	}
	due := &agenda.due[vocabulary.AttackStage]
	cards, length := (*[mostPlanCards]components.Card)(s.world.TimedCards[first:]), len(*due)
	s.aimByRank(&cards[0], &chosen.attacks[0], row, places)
	s.aimByRank(&cards[1], &chosen.attacks[1], row, places)
	*due = append(*due, first, first+1)
	for index := uint8(2); index < chosen.attackCount; index++ {
		s.aimByRank(&cards[index], &chosen.attacks[index], row, places)
		*due = append(*due, first+int32(index))
	}
	own.spare.next, *due = first+int32(chosen.attackCount), (*due)[:length+int(chosen.attackCount)]
	agenda.payments = append(agenda.payments, payment{row: row, stamina: chosen.cost})
	s.skillList[row].StartShortCooldowns(chosen.cooling)
	for long := chosen.long; long != 0; long &= long - 1 {
		place := bits.TrailingZeros16(long)
		s.world.StartCooldown(row, place, chosen.list.Slots[place].Skill.Cooldown)
	}
}
