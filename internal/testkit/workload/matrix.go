package workload

import (
	"fmt"
	"iter"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Cell is one slot's settings, which most of a varied crowd tries in every tick.
type Cell struct {
	Settings content.Settings
	Use      Use
}

// Use says which skills a cell's settings are put on.
type Use string

// The uses. Both tries the two in one list, in half the time of trying each alone.
const (
	Both   Use = "both"
	Attack Use = "attack"
	Move   Use = "move"
)

// Matrix yields every criterion × target × filter × trigger, negated too, for each use.
func Matrix() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		triggers := slices.Concat([][]content.Trigger{nil}, everyTrigger())
		for _, settings := range everyChoice() {
			for _, settings.Triggers = range triggers {
				for _, use := range []Use{Both, Attack, Move} {
					if use.takes(settings.Target) && !yield(Cell{settings, use}) {
						return
					}
				}
			}
		}
	}
}

// Cover yields the cells of the matrix that have no trigger, and each trigger on the plainest of them.
// A trigger is answered before the target is chosen, and apart from it, so their costs only add up.
func Cover() iter.Seq[Cell] {
	var cells []Cell
	for _, settings := range everyChoice() {
		cells = append(cells, Cell{settings, Both})
	}
	plain := cells[0].Settings
	for _, plain.Triggers = range everyTrigger() {
		cells = append(cells, Cell{plain, Both})
	}
	return slices.Values(cells)
}

// Workload returns the cell's battle, named as in criterion=nearest/target=enemy/filter=not-idle/trigger=none/use=both.
func (c Cell) Workload() Workload {
	return generated(c.name(), crowdLeadIn, crowdTicks, func(agents int) content.Scenario {
		return crowd(agents, crowdKinds, func(int) []content.Slot { return c.slots() })
	})
}

// takes gives one cell to each target that only one action has.
func (u Use) takes(target components.Target) bool {
	return u == Both || target != components.TargetFocal && !vocabulary.IsGroupTarget(target)
}

func (c Cell) slots() []content.Slot {
	switch {
	case c.Settings.Target == components.TargetFocal:
		return []content.Slot{{Skill: shuffle, Settings: c.Settings}} // only a manoeuvre takes it
	case c.Use == Attack:
		return []content.Slot{{Skill: strike, Settings: c.Settings}}
	case c.Use == Move, vocabulary.IsGroupTarget(c.Settings.Target):
		return []content.Slot{{Skill: step, Settings: c.Settings}}
	default:
		return strikeAndStep(c.Settings)
	}
}

func (c Cell) name() string {
	criterion, filter, trigger := "none", "none", "none"
	if c.Settings.Criterion != "" {
		criterion = string(c.Settings.Criterion)
	}
	for _, test := range c.Settings.Filter {
		filter = negated(test.Not, string(test.Kind))
	}
	for _, asked := range c.Settings.Triggers {
		test := asked.Tests[0]
		trigger = negated(asked.Not, string(asked.Scope)+"-"+negated(test.Not, string(test.Kind)))
	}
	return fmt.Sprintf("criterion=%s/target=%s/filter=%s/trigger=%s/use=%s", criterion, c.Settings.Target, filter, trigger, c.Use)
}

func negated(not bool, name string) string {
	if not {
		return "not-" + name
	}
	return name
}

// everyChoice returns every criterion × target × filter. A target with no candidates has neither of the others.
func everyChoice() []content.Settings {
	var choices []content.Settings
	for _, target := range vocabulary.Targets() {
		switch target {
		case components.TargetSelf, components.TargetFocal, components.TargetEnemies, components.TargetAllies:
			choices = append(choices, content.Settings{Target: target})
		case components.TargetHex:
			choices = append(choices, content.Settings{Target: target, At: &hex.Hex{}})
		case components.TargetEnemy, components.TargetAlly:
			for _, criterion := range vocabulary.Criteria() {
				choices = append(choices, content.Settings{Target: target, Criterion: criterion})
				for _, test := range everyTest() {
					choices = append(choices, content.Settings{Target: target, Criterion: criterion, Filter: []content.Test{test}})
				}
			}
		}
	}
	return choices
}

// everyTrigger returns every scope × test in three forms: someone passes, nobody passes, and someone fails.
func everyTrigger() [][]content.Trigger {
	var triggers [][]content.Trigger
	for _, scope := range vocabulary.Scopes() {
		for _, test := range everyTest() {
			tests := []content.Test{test}
			triggers = append(triggers, []content.Trigger{{Scope: scope, Tests: tests}})
			if !test.Not {
				triggers = append(triggers, []content.Trigger{{Scope: scope, Tests: tests, Not: true}})
			}
		}
	}
	return triggers
}

// everyTest returns each test and its negation, with a value that parts the crowd.
func everyTest() []content.Test {
	var tests []content.Test
	for _, kind := range vocabulary.Tests() {
		test := content.Test{Kind: kind}
		switch vocabulary.ValueOf(kind) {
		case vocabulary.DistanceValue:
			test.Distance = 3
		case vocabulary.ShareValue:
			test.Share = 40 * components.Percent
		case vocabulary.ConditionValue:
			test.Condition = marked
		case vocabulary.RangeValue:
			test.Range = components.RangeNear // the opening range
		case vocabulary.TagValue:
			test.Tag = veteran
		case vocabulary.NoValue:
		}
		opposite := test
		opposite.Not = true
		tests = append(tests, test, opposite)
	}
	return tests
}
