package evaluate

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// AnyEngagement is the engagement of a stance that asks about them all.
const AnyEngagement int32 = -2

// Stance is what the measures of a character are taken from.
type Stance struct {
	World      *ecs.World
	Row        int32
	Engagement int32 // an entity, ecs.None or AnyEngagement
	Footwork   uint8 // a preview asks about cards that haven't been played
}

// StanceOf returns a character's stance as it is now, in any of its engagements.
func StanceOf(world *ecs.World, row int32) Stance {
	return Stance{World: world, Row: row, Engagement: AnyEngagement, Footwork: world.Timeline[row].Footwork()}
}

// Holds reports whether the "when" of one measured condition holds.
func (s Stance) Holds(when *rules.Threshold) bool {
	const one = int32(components.One)
	switch world := s.World; when.Measure {
	case components.MeasureFootwork:
		return when.Holds(int32(s.Footwork), 1)
	case components.MeasureEngagements:
		return when.Holds(int32(world.Status[s.Row].Engagements), 1)
	case components.MeasureBalance:
		return when.Holds(int32(world.Balance[s.Row].Value), one)
	case components.MeasureHP:
		return when.Holds(world.Health[s.Row].Current, world.Health[s.Row].Maximum)
	case components.MeasureStamina:
		return when.Holds(world.Stamina[s.Row].Current, world.Stamina[s.Row].Maximum)
	case components.MeasurePressure, components.MeasureControl:
	}
	return slices.ContainsFunc(s.World.EngagementsOf(s.Row), func(entity int32) bool {
		share, control := s.World.Engagements[entity].SharesAgainst(s.Row)
		if when.Measure == components.MeasureControl {
			share = control
		}
		return (s.Engagement == AnyEngagement || s.Engagement == entity) && when.Holds(share, one)
	})
}

// Measured returns the answers of Holds for all the conditions that have a bit, from the book's tables.
func (s Stance) Measured() uint32 {
	world, book := s.World, s.World.Book
	if len(book.ByBit) == 0 {
		return 0
	}
	holding := book.Alone(s.Footwork, world.Status[s.Row].Engagements, world.Balance[s.Row].Value)
	if s.Engagement == AnyEngagement {
		holding |= byEngagements(world, s.Row)
	} else if s.Engagement != ecs.None {
		holding |= book.Against(&world.Engagements[s.Engagement], s.Row)
	}
	for _, condition := range book.Untabled {
		if s.Holds(condition.When) {
			holding |= condition.Bit
		}
	}
	return holding
}

// byEngagements returns the conditions that hold in any of a character's engagements.
func byEngagements(world *ecs.World, row int32) (holding uint32) {
	for _, entity := range world.EngagementsOf(row) {
		holding |= world.Book.Against(&world.Engagements[entity], row)
	}
	return holding
}
