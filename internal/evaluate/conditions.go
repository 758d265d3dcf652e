package evaluate

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
)

// fewConditions is as many as a character usually has at once.
const fewConditions = 12

// Active is a condition that bears on a character now.
type Active struct {
	*rules.Condition
	Applier    components.CharacterID
	Stacks     int32
	Remembered bool // its formulas see these stacks, though it may have lapsed
}

// Stacks returns a character's stacks of a condition, suspended or not.
func Stacks(world *ecs.World, row int32, condition uint16) int32 {
	if hold := world.HoldOn(row, condition); hold != nil && hold.Held() > 0 {
		return hold.Held()
	}
	if world.Book.Conditions[condition].Computed && world.Publishes(row, condition) {
		return 1
	}
	return 0
}

// AppendStanding appends a character's stored and passive conditions, and the computed ones as they were
// last published, in the order of their ids. It leaves out those that are suspended.
func AppendStanding(list []Active, world *ecs.World, row int32) []Active {
	return AppendDoing(list, world, row, rules.Stands)
}

// AppendDoing is AppendStanding for those that do any of some things.
func AppendDoing(list []Active, world *ecs.World, row int32, doings rules.Doings) []Active {
	return merge(list, world.Book, world.Conditions[row].Measured&world.Book.Doing[doings], world.HoldsOf(row), doings, false)
}

// AppendMeasured appends the conditions of a mask.
func AppendMeasured(list []Active, book *rules.Book, measured uint32) []Active {
	for ; measured != 0; measured &= measured - 1 {
		list = append(list, Active{Condition: book.ByBit[bits.TrailingZeros32(measured)], Stacks: 1})
	}
	return list
}

// AppendActive is AppendStanding into an empty list, but that the measured conditions are as they are now,
// of which a Stance has given the mask.
func AppendActive(list []Active, stance Stance, measured uint32) []Active {
	world := stance.World
	list = merge(list, world.Book, measured, world.HoldsOf(stance.Row), rules.Stands, true)
	for _, condition := range world.Book.Unmasked {
		place, found := slices.BinarySearchFunc(list, condition, func(held Active, wanted *rules.Condition) int { return int(held.Number) - int(wanted.Number) })
		if !found && stance.Holds(condition.When) {
			list = slices.Insert(list, place, Active{Condition: condition, Stacks: 1})
		}
	}
	return list
}

func merge(list []Active, book *rules.Book, measured uint32, holds []ecs.Hold, doings rules.Doings, live bool) []Active {
	for index := range holds {
		hold := &holds[index]
		condition, stacks := &book.Conditions[hold.Condition], hold.Held()
		if condition.Does&doings == 0 {
			continue
		}
		if stacks == 0 && hold.Published && condition.Computed && (!live || !condition.Live) {
			stacks = 1
		}
		if stacks > 0 && (hold.Published || !condition.Suspends) {
			list = AppendMeasured(list, book, measured&condition.BitsBefore)
			list = append(list, Active{Condition: condition, Stacks: stacks, Applier: components.CharacterID(hold.Applier)})
			measured &^= condition.BitsBefore | condition.Bit
		}
	}
	return AppendMeasured(list, book, measured)
}

// Untargetable reports whether a character is no candidate or trigger for its enemies.
func Untargetable(world *ecs.World, row int32) bool {
	var memory [fewConditions]Active
	return len(AppendDoing(memory[:0], world, row, rules.Hiding)) > 0
}
