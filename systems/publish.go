package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// publication is a condition that is to be published for a character, or withdrawn.
type publication struct {
	heldBy
	published bool
}

// publishAll is the last step of the system.
func (s *conditionsSystem) publishAll() {
	world, book := s.world, s.world.Book
	if len(book.ByBit)+len(book.Judged) == 0 && !world.AnyHolds() {
		return
	}
	s.notePressures()
	s.each(s.publish)
	clear(s.pressed[:world.Rows])
	for number := range s.changes {
		if changes := &s.changes[number].own; len(changes.published) > 0 {
			changes.commit(world)
		}
	}
}

// publishChunk writes the mask of a character for whom nothing else changes. For the rest it lists the changes.
func (s *conditionsSystem) publishChunk(_ int, chunk *chunk) {
	world, book, changes := s.world, s.world.Book, &s.changes[chunk.number].own
	report := chunk.log.Wanted.Has(ecs.ConditionGained) || chunk.log.Wanted.Has(ecs.ConditionLost)
	// No mask can be written while a formula may read it, or if max_hp follows it.
	inPlace := !book.FormulasReadMeasured && !book.ModifiesMaxHP && len(book.Judged) <= rules.JudgedBits
	places := everyPlace[:chunk.end-chunk.first]
	if inPlace && !report && len(book.Untabled)+len(book.Judged) == 0 {
		places = s.publishSettled(chunk)
	}
	for _, index := range places {
		row := chunk.first + int32(index)
		conditions := &s.conditions[row]
		if !s.status[row].Alive() {
			continue
		}
		if conditions.Unsettled || !s.judgedStay(row) {
			changes.judge(world, chunk.log, row)
			continue
		}
		holding := book.Alone(s.timeline[row].Footwork(), s.status[row].Engagements, s.balance[row].Value) | s.pressed[row]
		if len(book.Untabled) > 0 {
			holding = evaluate.StanceOf(world, row).Measured()
		}
		if !inPlace && holding != conditions.Measured {
			changes.judge(world, chunk.log, row)
			continue
		}
		if report && holding != conditions.Measured {
			reportMask(chunk.log, book, ecs.ConditionLost, row, conditions.Measured&^holding)
			reportMask(chunk.log, book, ecs.ConditionGained, row, holding&^conditions.Measured)
		}
		if inPlace {
			conditions.Measured = holding
		}
	}
}

// judgedStay reports whether the computed conditions that have no bit stay as they are, for a character whose holds are settled.
func (s *conditionsSystem) judgedStay(row int32) bool {
	for place, condition := range s.world.Book.Judged {
		holds := meetsWhen(evaluate.StanceOf(s.world, row), condition) && meetsIf(s.world, row, condition, nil)
		if place == rules.JudgedBits || holds != (s.conditions[row].Judged>>place&1 != 0) {
			return false
		}
	}
	return true
}

// notePressures works out, for publishSettled, which conditions hold for each character in any of its engagements.
// Going through those in order has no branch to mispredict, as going through each character's would.
func (s *conditionsSystem) notePressures() {
	const one = int32(components.One)
	world := s.world
	if len(s.pressed) < int(world.Rows) {
		s.pressed = make([]uint32, len(s.status))
	}
	pressed, byPressure, byControl := s.pressed, world.Book.ByPressure, world.Book.ByControl
	engagements := world.Engagements[:world.EngagementRows]
	for entity := range engagements {
		engagement := &engagements[entity]
		inUse := ^(engagement.A >> 31)
		pressed[engagement.A&inUse] |= (byPressure[one-engagement.Pressure] | byControl[one-engagement.Control]) & uint32(inUse)
		pressed[engagement.B&inUse] |= (byPressure[engagement.Pressure] | byControl[engagement.Control]) & uint32(inUse)
	}
}

// publishSettled does the work for those whose holds are settled, in a loop that calls nothing, and returns the places of the others.
func (s *conditionsSystem) publishSettled(chunk *chunk) []uint16 {
	statuses, tables, left := s.status[chunk.first:chunk.end], &s.world.Book.Measured, uint(0)
	timelines, balances, conditions := s.timeline[chunk.first:][:len(statuses)], s.balance[chunk.first:][:len(statuses)], s.conditions[chunk.first:][:len(statuses)]
	pressed, byBalance, others := s.pressed[chunk.first:][:len(statuses)], tables.ByBalance, &chunk.places
	for index := range statuses {
		if own := &conditions[index]; !own.Unsettled {
			own.Measured = tables.ByEngagements[statuses[index].Engagements&7] | tables.ByFootwork[timelines[index].Footwork()] | byBalance[balances[index].Value] | pressed[index]
		} else {
			others[left%chunkRows] = uint16(index)
			left++
		}
	}
	return others[:left]
}

var everyPlace = func() (places [chunkRows]uint16) {
	for place := range places {
		places[place] = uint16(place)
	}
	return places
}()

func reportMask(log *ecs.Log, book *rules.Book, kind ecs.Kind, row int32, mask uint32) {
	for ; mask != 0; mask &= mask - 1 {
		log.Note(kind, row, ecs.None, book.ByBit[bits.TrailingZeros32(mask)].Number)
	}
}

// judge lists how what is published for a character is to change.
func (c *conditionChanges) judge(world *ecs.World, log *ecs.Log, row int32) {
	first, stance := len(c.published), evaluate.StanceOf(world, row)
	measured, holds := stance.Measured(), world.HoldsOf(row)
	for index := range holds {
		hold := &holds[index]
		if condition := &world.Book.Conditions[hold.Condition]; !condition.Computed {
			c.note(row, condition, hold.Published, hold.Held() > 0 && meetsIf(world, row, condition, hold))
		} else if hold.Held() > 0 {
			measured |= condition.Bit
		}
	}
	for _, condition := range world.Book.Judged {
		hold := world.HoldOn(row, condition.Number)
		held := hold != nil && hold.Held() > 0 || meetsWhen(stance, condition)
		c.note(row, condition, hold != nil && hold.Published, held && meetsIf(world, row, condition, hold))
	}
	for changed := measured ^ world.Conditions[row].Measured; changed != 0; changed &= changed - 1 {
		condition := world.Book.ByBit[bits.TrailingZeros32(changed)]
		c.published = append(c.published, publication{heldBy{row, condition.Number}, measured&condition.Bit != 0})
	}
	if log.Wanted != 0 {
		reportChanges(log, c.published[first:])
	}
}

func (c *conditionChanges) note(row int32, condition *rules.Condition, was, now bool) {
	if was != now {
		c.published = append(c.published, publication{heldBy{row, condition.Number}, now})
	}
}

func meetsWhen(stance evaluate.Stance, condition *rules.Condition) bool {
	if condition.When != nil {
		return stance.Holds(condition.When)
	}
	scope := evaluate.Of(stance.World, stance.Row)
	return scope.Holds(condition.WhenFormula)
}

// meetsIf judges a condition's "if". The hold may be nil.
func meetsIf(world *ecs.World, row int32, condition *rules.Condition, hold *ecs.Hold) bool {
	if !condition.Suspends {
		return true
	}
	scope := evaluate.Of(world, row)
	if hold != nil {
		scope.Held.Applier = components.CharacterID(hold.Applier)
	}
	return scope.Holds(condition.If)
}

// reportChanges records one character's losses, and then its gains.
func reportChanges(log *ecs.Log, changes []publication) {
	slices.SortFunc(changes, func(a, b publication) int { return int(a.condition) - int(b.condition) })
	for _, change := range changes {
		if !change.published {
			log.Note(ecs.ConditionLost, change.row, ecs.None, change.condition)
		}
	}
	for _, change := range changes {
		if change.published {
			log.Note(ecs.ConditionGained, change.row, ecs.None, change.condition)
		}
	}
}

func (c *conditionChanges) commit(world *ecs.World) {
	for _, change := range c.published {
		world.SetPublished(change.row, change.condition, change.published)
	}
	for index, change := range c.published {
		if index == 0 || c.published[index-1].row != change.row {
			updateMaxHP(world, change.row)
		}
	}
	c.published = c.published[:0]
}

// publishNew is the system's work for characters that have just been created.
func (s *conditionsSystem) publishNew(first, end int32) {
	var silent ecs.Log
	for row := first; row < end; row++ {
		s.newcomers.judge(s.world, &silent, row)
		if !s.world.Book.Suspends && len(s.world.Book.Judged) == 0 { // No answer depends on another's, so none need be kept.
			s.newcomers.commit(s.world)
		}
	}
	s.newcomers.commit(s.world)
}
