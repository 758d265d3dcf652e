package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// activeCondition is a condition that bears on a character now.
type activeCondition struct {
	*rules.Condition
}

// appendActive merges some measured conditions with the stored ones, in the order of their ids.
func appendActive(list []activeCondition, book *rules.Book, measured uint32, holds []ecs.Hold) []activeCondition {
	for index := range holds {
		condition := &book.Conditions[holds[index].Condition]
		for ; measured != 0 && book.ByBit[bits.TrailingZeros32(measured)].Number < condition.Number; measured &= measured - 1 {
			list = append(list, activeCondition{book.ByBit[bits.TrailingZeros32(measured)]})
		}
		if holds[index].Stacks > 0 {
			list, measured = append(list, activeCondition{condition}), measured&^condition.Bit
		}
	}
	for ; measured != 0; measured &= measured - 1 {
		list = append(list, activeCondition{book.ByBit[bits.TrailingZeros32(measured)]})
	}
	return list
}

// appendStanding appends a character's stored conditions, and the computed ones as they were last published.
func appendStanding(list []activeCondition, world *ecs.World, row int32) []activeCondition {
	return appendActive(list, world.Book, world.Conditions[row].Measured, world.HoldsOf(row))
}

// measuredIn returns the measured conditions that hold for a character now, in one engagement or none.
func measuredIn(world *ecs.World, row int32, timeline *components.Timeline, engagement int32) uint32 {
	book := world.Book
	if len(book.ByBit) == 0 {
		return 0
	}
	holding := book.Alone(timeline.Footwork(), world.Status[row].Engagements, world.Balance[row].Value)
	if engagement != ecs.None {
		pressure, control := world.Engagements[engagement].SharesAgainst(row)
		holding |= book.ByPressure[pressure] | book.ByControl[control]
	}
	if book.WatchesShares {
		holding |= byShares(world, row)
	}
	return holding
}

// measuredInAny is measuredIn for any of a character's engagements.
func measuredInAny(world *ecs.World, row int32) uint32 {
	return measuredIn(world, row, &world.Timeline[row], ecs.None) | byEngagements(world, row)
}

func byEngagements(world *ecs.World, row int32) (holding uint32) {
	for _, entity := range world.EngagementsOf(row) {
		pressure, control := world.Engagements[entity].SharesAgainst(row)
		holding |= world.Book.ByPressure[pressure] | world.Book.ByControl[control]
	}
	return holding
}

func byShares(world *ecs.World, row int32) (holding uint32) {
	for _, condition := range world.Book.OnHP {
		if condition.When.Holds(world.Health[row].Current, world.Health[row].Maximum) {
			holding |= condition.Bit
		}
	}
	for _, condition := range world.Book.OnStamina {
		if condition.When.Holds(world.Stamina[row].Current, world.Stamina[row].Maximum) {
			holding |= condition.Bit
		}
	}
	return holding
}
