package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/targeting"
)

// Explain runs Decision for one character that has no cards, and records each slot that it reaches.
func (r *runner) Explain(row int32) []engine.Attempt {
	p := r.inquire(row)
	defer p.release()
	attempts := make([]engine.Attempt, 0, len(p.list.Slots))
	p.decide(func(slot *rules.Slot, attempt engine.Attempt) {
		switch attempt.Reason {
		case engine.TriggerFailed:
			trigger := &slot.Triggers[attempt.Trigger]
			attempt.Candidate, attempt.Test = p.blameTrigger(trigger, slot.Source.Triggers[attempt.Trigger].Tests)
		case engine.FilterFailed:
			attempt.Candidate, attempt.Test = p.blame(slot.Source.Filter, slot.Target, slot.Skill.Duels)
		default:
		}
		attempts = append(attempts, attempt)
	})
	return attempts
}

func (p *planner) blameTrigger(trigger *rules.Trigger, tests []content.Test) (row int32, test int) {
	switch {
	case !trigger.Not:
		return p.blame(tests, trigger.Scope, false)
	case trigger.Scope == rules.Self:
		return p.Row, -1
	default:
		return p.Best(targeting.Question{Query: &trigger.Query, Allies: trigger.Scope == rules.Ally, Within: rules.Unbounded}), -1
	}
}

// blame returns the first test that leaves nobody in a scope, and who came closest to passing it.
func (p *planner) blame(tests []content.Test, scope rules.Target, onlyEngaged bool) (row int32, test int) {
	allies := scope == rules.Ally
	if len(tests) == 1 && scope != rules.Self && !onlyEngaged && judgedByDistance(tests[0]) {
		everyone := p.world.Catalog.Everyone()
		return p.Best(targeting.Question{Query: &everyone, Allies: allies, Within: rules.Unbounded}), 0
	}
	suspects := suspects{planner: p, tests: tests, row: layout.None}
	for _, test := range tests {
		suspects.queries = append(suspects.queries, p.book.LooseQuery(test))
	}
	switch {
	case scope == rules.Self:
		suspects.weigh(p.Row)
	case onlyEngaged:
		for _, opponent := range p.Opponents[:p.Engaged] {
			suspects.weigh(opponent)
		}
	default:
		for other := range p.world.Rows {
			if p.InScope(other, allies) {
				suspects.weigh(other)
			}
		}
	}
	return suspects.row, suspects.passed
}

// judgedByDistance reports whether the nearest character is as good a witness to a failed test as any.
func judgedByDistance(test content.Test) bool {
	_, measured := shortfallSigns[test.Kind]
	return !measured || test.Kind == components.TestInRange && !test.Not
}

// shortfallSigns has the tests that compare a number, and 1 where a lower one is closer to passing.
var shortfallSigns = map[components.TestKind]int{
	components.TestInRange: 1, components.TestHPBelow: 1, components.TestHPAbove: -1, components.TestStaminaBelow: 1,
	components.TestRangeBelow: 1, components.TestRangeAbove: -1,
}

// suspects finds who passes the most tests in a row, then who is closest to passing the next, then the nearest.
type suspects struct {
	*planner
	tests   []content.Test
	queries []rules.Query

	row       int32
	passed    int
	shortfall int
	nearness  spatial.Key
}

func (s *suspects) weigh(row int32) {
	passed := 0
	for passed < len(s.queries)-1 && s.Passes(&s.queries[passed], row) {
		passed++
	}
	if passed < s.passed {
		return
	}
	shortfall, nearness := s.shortfallOf(s.tests[passed], row), s.Key(rules.Nearest, row)
	if s.row == layout.None || passed > s.passed || shortfall < s.shortfall || shortfall == s.shortfall && nearness < s.nearness {
		s.row, s.passed, s.shortfall, s.nearness = row, passed, shortfall, nearness
	}
}

func (s *suspects) shortfallOf(test content.Test, row int32) int {
	var value int
	switch test.Kind {
	case components.TestInRange:
		value = s.At.Distance(s.world.Position[row])
	case components.TestHPBelow, components.TestHPAbove:
		value = int(rules.Level(s.world.Health[row].Current, s.world.Health[row].Maximum))
	case components.TestStaminaBelow:
		value = int(rules.Level(s.world.Stamina[row].Current, s.world.Stamina[row].Maximum))
	case components.TestRangeAbove, components.TestRangeBelow:
		place := s.Opponent(row)
		if place < 0 {
			return rules.Rungs
		}
		value = int(s.Ranges[place])
	default:
		return 0
	}
	if test.Not {
		value = -value
	}
	return value * shortfallSigns[test.Kind]
}
