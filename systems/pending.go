package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/limit"
)

// pendingConditions holds the conditions that have been applied in this tick, which act from the next.
type pendingConditions struct {
	world *ecs.World
	list  []application
	step  uint32
}

type application struct {
	key       draw.Key
	step      uint32
	row, doer int32
	lasting   rules.Lasting
}

func (p *pendingConditions) add(from origin, row int32, lasting rules.Lasting) {
	p.list = append(p.list, application{key: from.key, step: p.step, row: row, doer: from.doer, lasting: lasting})
	if p.world.HoldOn(row, lasting.Condition) != nil {
		p.world.EditHold(row, lasting.Condition, func(hold *ecs.Hold) { hold.Reapplied = true })
	}
}

// give stores them. Outside the Conditions system, each is judged at once.
func (p *pendingConditions) give(judged bool) {
	world := p.world
	slices.SortFunc(p.list, func(a, b application) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.lasting.Condition, b.lasting.Condition), cmp.Compare(a.step, b.step), cmp.Compare(a.key, b.key))
	})
	for index, applied := range p.list {
		store(world, applied.row, applied.lasting, applied.doer)
		if before := p.list[max(index-1, 0)]; world.Book.ReadsAppliers && before.doer != applied.doer &&
			before.row == applied.row && before.lasting.Condition == applied.lasting.Condition && before.step == applied.step {
			world.NoteDraw()
		}
	}
	if judged && world.Book.Suspends {
		judgeStored(world, p.list)
	}
	for index, applied := range p.list {
		if index == 0 || p.list[index-1].row != applied.row {
			updateMaxHP(world, applied.row)
		}
	}
	p.list = p.list[:0]
}

// judgeStored publishes or withdraws, all at once, those of some conditions that have an "if".
func judgeStored(world *ecs.World, stored []application) {
	var changes []publication
	for _, applied := range stored {
		if condition := &world.Book.Conditions[applied.lasting.Condition]; condition.Suspends {
			inForce := meetsIf(world, applied.row, condition, world.HoldOn(applied.row, condition.Number))
			changes = append(changes, publication{heldBy{applied.row, condition.Number}, inForce})
		}
	}
	for _, change := range changes {
		world.SetPublished(change.row, change.condition, change.published)
	}
}

// store gives a character a condition for the next ticks to be played. It adds stacks, and keeps the longer duration.
func store(world *ecs.World, row int32, lasting rules.Lasting, applier int32) {
	world.EditHold(row, lasting.Condition, func(hold *ecs.Hold) {
		hold.Stacks = min(hold.Stacks+lasting.Stacks, world.Book.Conditions[lasting.Condition].MaxStacks)
		hold.Ticks, hold.Applier, hold.Reapplied = max(hold.Ticks, lasting.Ticks), int32(world.ID(applier)), false
		if hold.Permanent || lasting.Permanent {
			hold.Permanent, hold.Ticks = true, 0
		}
	})
}

// drop takes stacks of a stored condition from a character, and returns how many it took.
func drop(world *ecs.World, row int32, condition, stacks uint16) (dropped uint16) {
	if world.HoldOn(row, condition) == nil {
		return 0
	}
	world.EditHold(row, condition, func(hold *ecs.Hold) {
		dropped = min(stacks, hold.Stacks)
		hold.Stacks -= dropped
		if hold.Stacks == 0 {
			hold.Ticks, hold.Permanent, hold.Applier = 0, false, 0
		}
	})
	return dropped
}

// updateMaxHP makes a character's max_hp follow its standing conditions.
func updateMaxHP(world *ecs.World, row int32) {
	if world.Book.ModifiesMaxHP {
		modified := evaluate.Modified(world, row, rules.MaxHP, rules.Count(world.BaseMaxHP(row)))
		world.SetMaxHP(row, int32(min(max(rules.Whole(modified), 1), limit.HP)))
	}
}
