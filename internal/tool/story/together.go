package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/wording"
	"github.com/fraysim/fray/sim"
)

// mostGainsTold is how often one condition may add to one resource in a tick before those gains are only summed up.
const mostGainsTold = 2

// likeness returns an event without whoever it happens to, if it can be told in one sentence with others like it.
func (n *narrator) likeness(e sim.Event) (sim.Event, bool) {
	switch {
	case e.Type == sim.EventCast:
		return sim.Event{Type: e.Type, Source: e.Source, Skill: e.Skill, Cause: e.Cause, Wave: e.Wave}, true
	case e.Type == sim.EventApply && n.speaker.Scenario.Conditions[e.Condition].MaxStacks <= 1:
		e.Target = 0
		return e, true
	case e.Type == sim.EventConditionLost:
		e.Source = 0
		return e, true
	default:
		return e, false
	}
}

// together tells an event along with the later ones like it, which then return "".
func (n *narrator) together(e sim.Event, later []sim.Event) string {
	kind, joins := n.likeness(e)
	if !joins {
		return n.speaker.Say(n.tick, e)
	} else if n.gathered[kind] {
		return ""
	}
	n.gathered[kind] = true
	alike := []sim.Event{e}
	for _, next := range later {
		if its, _ := n.likeness(next); its == kind && n.noteworthy(next) && !slices.Contains(alike, next) {
			alike = append(alike, next)
		}
	}
	slices.SortStableFunc(alike, func(a, b sim.Event) int { return cmp.Compare(a.Target, b.Target) })
	return n.speaker.SayTogether(n.tick, alike)
}

// endings returns a line for each condition that some have lost.
func (n *narrator) endings() []string {
	var lines []string
	for index, loss := range n.losses {
		if sentence := n.together(loss, n.losses[index+1:]); sentence != "" {
			lines = append(lines, sentence+".")
		}
	}
	return lines
}

// income is one way of gaining a resource, such as mana for each blow.
type income struct{ cause, resource string }

// incomeOf returns the way in which a reaction has added to a resource. A shield isn't income, since it stands for HP.
func (n *narrator) incomeOf(e sim.Event) (income, bool) {
	resource, declared := n.speaker.Scenario.Resources[e.Resource]
	return income{e.Cause, e.Resource}, e.Type == sim.EventGain && e.Cause != "" && e.Amount > 0 && declared && !resource.Absorbs
}

func (n *narrator) countIncome(events []sim.Event) {
	n.incomes = map[income]int{}
	for _, e := range events {
		if way, is := n.incomeOf(e); is {
			n.incomes[way]++
		}
	}
}

// routine reports whether an event is one of so many gains that they would bury the fight.
func (n *narrator) routine(e sim.Event) bool {
	way, is := n.incomeOf(e)
	return is && n.incomes[way] > mostGainsTold
}

// balances returns a line for each resource that had routine gains, with what the survivors among them end on.
func (n *narrator) balances(events []sim.Event) []string {
	gainers := map[string][]components.CharacterID{}
	for _, e := range events {
		if n.routine(e) && !n.cast.of(e.Target).gone {
			gainers[e.Resource] = append(gainers[e.Resource], e.Target)
		}
	}
	var lines []string
	for _, resource := range slices.Sorted(maps.Keys(gainers)) {
		var amounts []string
		for _, id := range slices.Compact(slices.Sorted(slices.Values(gainers[resource]))) {
			amount, _ := n.battle.ResourceOf(id, resource)
			amounts = append(amounts, fmt.Sprint(n.cast.name(id), unbroken, amount))
		}
		lines = append(lines, fmt.Sprintf("After gains of %s: %s.", wording.Words(resource), strings.Join(amounts, ", ")))
	}
	return lines
}
