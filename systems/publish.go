package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// publication is a condition that is to be published for a character, or withdrawn.
type publication struct {
	heldBy
	published bool
}

// publishChunk writes the mask of a character that holds nothing else. For the rest it lists the changes.
func (s *conditionsSystem) publishChunk(_ int, chunk *chunk) {
	world, book, changes := s.world, s.world.Book, &s.changes[chunk.number].own
	report := chunk.log.Wanted.Has(ecs.ConditionGained) || chunk.log.Wanted.Has(ecs.ConditionLost)
	statuses := s.status[chunk.first:chunk.end]
	timelines, balances, all := s.timeline[chunk.first:][:len(statuses)], s.balance[chunk.first:][:len(statuses)], s.conditions[chunk.first:][:len(statuses)]
	for index, status := range statuses {
		row, conditions := chunk.first+int32(index), &all[index]
		if !status.Alive() {
			continue
		}
		if conditions.Holds.Len() > 0 || book.WatchesShares {
			changes.judge(world, chunk.log, row)
			continue
		}
		holding := book.Alone(timelines[index].Footwork(), status.Engagements, balances[index].Value)
		if status.Engagements > 0 {
			holding |= byEngagements(world, row)
		}
		if report && holding != conditions.Measured {
			reportMask(chunk.log, book, ecs.ConditionLost, row, conditions.Measured&^holding)
			reportMask(chunk.log, book, ecs.ConditionGained, row, holding&^conditions.Measured)
		}
		conditions.Measured = holding
	}
}

func reportMask(log *ecs.Log, book *rules.Book, kind ecs.Kind, row int32, mask uint32) {
	for ; mask != 0; mask &= mask - 1 {
		log.Note(kind, row, ecs.None, book.ByBit[bits.TrailingZeros32(mask)].Number)
	}
}

// judge lists how what is published for a character is to change.
func (c *conditionChanges) judge(world *ecs.World, log *ecs.Log, row int32) {
	c.before = world.AppendPublished(c.before[:0], row)
	c.active = appendActive(c.active[:0], world.Book, measuredInAny(world, row), world.HoldsOf(row))
	for _, condition := range c.before {
		if !slices.ContainsFunc(c.active, func(held activeCondition) bool { return held.Number == condition }) {
			c.published = append(c.published, publication{heldBy{row, condition}, false})
			log.Note(ecs.ConditionLost, row, ecs.None, condition)
		}
	}
	for _, held := range c.active {
		if !slices.Contains(c.before, held.Number) {
			c.published = append(c.published, publication{heldBy{row, held.Number}, true})
			log.Note(ecs.ConditionGained, row, ecs.None, held.Number)
		}
	}
}

func (c *conditionChanges) commit(world *ecs.World) {
	for _, change := range c.published {
		world.SetPublished(change.row, change.condition, change.published)
	}
	c.published = c.published[:0]
}

// publishNew is the system's work for characters that have just been created.
func (s *conditionsSystem) publishNew(first, end int32) {
	var silent ecs.Log
	for row := first; row < end; row++ {
		if s.conditions[row].Holds.Len() == 0 {
			s.conditions[row].Measured = measuredInAny(s.world, row)
		} else {
			s.newcomer.judge(s.world, &silent, row)
		}
	}
	s.newcomer.commit(s.world)
	s.query.Finish()
}
