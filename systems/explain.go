package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/internal/targeting"
)

// inquire returns a planner that has a character's timeline as it stands, and gives exact reasons.
func (e *Engine) inquire(row int32) *planner {
	p, memory := &e.decision.workers[0].planner, make([]components.Card, 0, limit.Cards)
	p.begin(row, memory, memory)
	p.thorough, p.BetweenTicks = true, true
	for _, card := range e.world.CardsOf(row) {
		p.add(card)
	}
	return p
}

func (p *planner) add(card components.Card) { *p.insert(card.Start, p.world.Skill(&card)) = card }

// Explain runs Decision for one character that has no cards, and records each slot that it reaches.
func (e *Engine) Explain(row int32) []Attempt {
	p := e.inquire(row)
	attempts := make([]Attempt, 0, len(p.list.Slots))
	p.decide(func(slot *rules.Slot, attempt Attempt) {
		if attempt.Reason == TriggerFailed && attempt.Trigger >= 0 {
			attempt.Candidate, attempt.Test = p.blameTrigger(&slot.Triggers[attempt.Trigger])
		}
		if attempt.Reason == FilterFailed {
			attempt.Candidate, attempt.Test = p.blameFilter(slot)
		}
		attempts = append(attempts, attempt)
	})
	return attempts
}

func (p *planner) blameTrigger(trigger *rules.Trigger) (row int32, test int) {
	switch {
	case !trigger.Not:
		return p.blame(trigger.Checks, trigger.Scope, false, func(row int32) bool { return p.Passes(&p.world.Book.Visible, row) })
	case trigger.Scope == rules.Self:
		return p.Row, -1
	default:
		return p.Best(targeting.Question{Query: &trigger.Query, Allies: trigger.Scope == rules.Ally, Within: rules.Unbounded}), -1
	}
}

// blameFilter returns the test -1 if some pass the filter, and so it is the slot's "where" that leaves nobody.
func (p *planner) blameFilter(slot *rules.Slot) (row int32, test int) {
	checks := slot.Filter.Checks
	if !slot.Filter.Shared.Where.Is(components.One) {
		fails := vocabulary.Test{Holds: func(vocabulary.Subject, *vocabulary.Check) bool { return false }}
		checks = append(slices.Clip(checks), vocabulary.Check{Test: &fails})
	}
	row, test = p.blame(checks, slot.Target, slot.Skill.Duels, func(row int32) bool { return !p.hiddenFrom(row) })
	if test == len(slot.Filter.Checks) {
		test = -1
	}
	return row, test
}

// blame returns the first test that leaves nobody in a scope, and who came closest to passing it.
func (p *planner) blame(checks []vocabulary.Check, scope rules.Target, onlyEngaged bool, visible func(int32) bool) (row int32, test int) {
	allies, closest := scope == rules.Ally, nearMiss{row: ecs.None}
	switch first := &checks[0]; {
	case scope == rules.Self:
		closest.weigh(p, checks, p.Row)
	case onlyEngaged:
		for _, opponent := range p.Opponents[:p.Engaged] {
			if visible(opponent) {
				closest.weigh(p, checks, opponent)
			}
		}
	case len(checks) == 1 && !p.world.Book.Hides && p.taunter == ecs.None && (first.Quantity == nil || first.Quantity == vocabulary.Distance && !first.Not):
		// The nearest came as close as anyone, which spares a scan.
		return p.Best(targeting.Question{Query: &p.world.Book.Everyone, Allies: allies, Within: rules.Unbounded}), 0
	default:
		for other := range p.world.Rows {
			if p.InScope(other, allies) && (allies || visible(other)) {
				closest.weigh(p, checks, other)
			}
		}
	}
	return closest.row, closest.passed
}

// nearMiss is whoever passes the most tests in a row, then is closest to passing the next, then is nearest.
type nearMiss struct {
	row, shortfall int32
	passed         int
	nearness       spatial.Key
}

func (m *nearMiss) weigh(p *planner, checks []vocabulary.Check, row int32) {
	passed, subject := 0, p.Subject(row)
	for passed < len(checks)-1 && checks[passed].Passes(subject) {
		passed++
	}
	if passed < m.passed {
		return
	}
	shortfall, nearness := checks[passed].Shortfall(subject), p.Key(rules.Nearest, row)
	if m.row == ecs.None || passed > m.passed || shortfall < m.shortfall || shortfall == m.shortfall && nearness < m.nearness {
		*m = nearMiss{row: row, passed: passed, shortfall: shortfall, nearness: nearness}
	}
}
