package optimise

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// changer makes random changes to lists. It may try what the content forbids, and the rulebook then says no.
type changer struct {
	*rulebook
	*rand.Rand
	pool []string

	// What is worth asking about in this scenario.
	distances        []int
	tags, conditions []string
	crowded          bool // there is more than one character to choose among
	obstacles        bool
}

func newChanger(book *rulebook, scenario *content.Scenario, pool []string, seed uint64) *changer {
	c := &changer{
		rulebook: book, Rand: rand.New(rand.NewPCG(seed, 0)), pool: pool, distances: []int{1, 1, 2, 3},
		conditions: slices.Sorted(maps.Keys(scenario.Conditions)),
		crowded:    len(scenario.Characters) > 2 || len(scenario.Armies) > 0,
		obstacles:  len(scenario.Board.Blocked)+len(scenario.Board.Hexes) > 0,
	}
	for _, id := range slices.Sorted(maps.Keys(scenario.Skills)) {
		skill := scenario.Skills[id]
		if skill.Range > 0 {
			c.distances = append(c.distances, skill.Range)
		}
		c.crowded = c.crowded || slices.ContainsFunc(skill.Effects, func(effect content.Effect) bool { return effect.Spawn != "" })
	}
	for _, id := range slices.Sorted(maps.Keys(scenario.Archetypes)) {
		c.tags = append(c.tags, scenario.Archetypes[id].Tags...)
	}
	for _, member := range membersOf(scenario) {
		c.tags = append(c.tags, member.traits.Tags...)
	}
	slices.Sort(c.tags)
	c.tags = slices.Compact(c.tags)
	return c
}

func oneOf[T any](c *changer, choices ...T) T { return choices[c.IntN(len(choices))] }

// vary returns a legal list that is one to three changes away. Some gains take two, as a new attack and the step into its reach.
func (c *changer) vary(l list) list {
	const mostTries = 60
	for wanted, tries := oneOf(c, 1, 1, 1, 1, 2, 2, 3), 0; wanted > 0 && tries < mostTries; tries++ {
		if changed, made := c.change(l); made {
			if changed = c.completed(changed); c.allows(changed) {
				l, wanted = changed, wanted-1
			}
		}
	}
	return l
}

func (c *changer) change(l list) (list, bool) {
	if len(l) == 0 {
		return c.add(l)
	}
	place := c.IntN(len(l))
	switch chosen, roll := l[place], c.IntN(20); {
	case roll < 5:
		return c.add(l)
	case roll < 6:
		return c.lacking(l, place), true
	case roll < 9:
		return l.without(place).inserting(c.IntN(len(l)), chosen), true
	case roll < 10:
		other := c.IntN(len(l))
		return l.replacing(place, l[other]).replacing(other, chosen), other != place
	case roll < 12:
		written := content.Slot{Skill: oneOf(c, c.pool...), Settings: oneOf(c, content.Settings{}, chosen.written.Settings)}
		made, legal := c.slot(written, chosen.id)
		return l.replacing(place, made), legal
	case roll < 13:
		made, legal := c.slot(c.adjust(chosen.written), l.unusedID())
		return l.inserting(place+c.IntN(2), made), legal
	default:
		made, legal := c.slot(c.adjust(chosen.written), chosen.id)
		return l.replacing(place, made), legal
	}
}

// add inserts a slot, and makes room for it in a full list. The top is likelier, since a low slot may never be reached.
func (c *changer) add(l list) (list, bool) {
	written := content.Slot{Skill: oneOf(c, c.pool...)}
	for range c.IntN(3) {
		written = c.adjust(written)
	}
	if len(l) >= c.maxSlots {
		l = l.without(c.IntN(len(l)))
	}
	made, legal := c.slot(written, l.unusedID())
	return l.inserting(min(c.IntN(len(l)+1), c.IntN(2*len(l)+1)), made), legal
}

// adjust changes one setting of a slot.
func (c *changer) adjust(written content.Slot) content.Slot {
	skill := c.skills[written.Skill]
	written.Enabled = nil
	if !*skill.Enabled {
		written.Enabled = content.Ref(true)
	}
	switch roll := c.IntN(12); {
	case roll < 4 && skill.Time > 0:
		written.Start = content.Ref(components.Beat * components.Fixed(c.IntN(int((components.One-skill.Time)/components.Beat)+1)))
	case roll < 2 && skill.Action == components.ActionMove:
		written.Behavior = oneOf(c, components.BehaviorTowards, components.BehaviorAway)
	case roll == 4 && c.crowded:
		written.Criterion = oneOf(c, components.CriterionNearest, components.CriterionFurthest, components.CriterionLowestHP,
			components.CriterionHighestHP, components.CriterionMostEnemiesNearby)
	case roll == 5 && skill.Reach == nil && skill.Action != components.ActionGuard:
		written.At, written.Target = nil, oneOf(c, components.TargetEnemy, components.TargetAlly, components.TargetSelf)
	case roll == 6:
		written.Triggers, written.Filter = oneOf(c, written.Triggers, nil, []content.Trigger{}), oneOf(c, written.Filter, nil, []content.Test{})
	case roll%2 == 0 && skill.Action != components.ActionGuard:
		written.Filter = []content.Test{c.testOfOther()}
		if skill.Action == components.ActionManoeuvre {
			written.Target = components.TargetEnemy
		}
	default:
		written.Triggers = []content.Trigger{c.trigger()}
	}
	return written
}

func (c *changer) trigger() content.Trigger {
	switch roll := c.IntN(6); {
	case roll < 2:
		return content.Trigger{Scope: components.TargetSelf, Tests: []content.Test{c.testOfState()}, Not: c.IntN(2) == 0}
	case roll == 2 && c.crowded:
		return content.Trigger{Scope: components.TargetAlly, Tests: []content.Test{oneOf(c, c.testOfState(), c.testOfDistance())}, Not: c.IntN(2) == 0}
	}
	return content.Trigger{Scope: components.TargetEnemy, Tests: []content.Test{c.testOfOther()}, Not: c.IntN(3) == 0}
}

func (c *changer) testOfDistance() content.Test {
	return content.Test{Kind: components.TestInRange, Distance: oneOf(c, c.distances...)}
}

func (c *changer) testOfOther() content.Test {
	switch roll := c.IntN(12); {
	case roll < 5:
		return content.Test{Kind: oneOf(c, components.TestRangeAbove, components.TestRangeBelow), Range: oneOf(c, components.Ladder()...)}
	case roll == 5:
		return content.Test{Kind: oneOf(c, components.TestChanneling, components.TestIdle, components.TestTargetingMe)}
	case roll == 6 && len(c.tags) > 0:
		return content.Test{Kind: components.TestTagged, Tag: oneOf(c, c.tags...), Not: c.IntN(3) == 0}
	case roll == 7 && c.obstacles:
		return content.Test{Kind: components.TestInSight}
	case roll < 10:
		return c.testOfDistance()
	}
	return c.testOfState()
}

func (c *changer) testOfState() content.Test {
	share := components.Fixed(1+c.IntN(10)) * components.One / 10
	if c.IntN(4) == 0 && len(c.conditions) > 0 {
		return content.Test{Kind: components.TestHas, Condition: oneOf(c, c.conditions...), Not: c.IntN(2) == 0}
	}
	return content.Test{Kind: oneOf(c, components.TestHPBelow, components.TestHPAbove, components.TestStaminaBelow, components.TestStaminaBelow), Share: share}
}
