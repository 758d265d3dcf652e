package randombattle

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Hunt returns armies, mostly among walls, whose short lists search the whole board at every tick. The
// lists of [Scenario] are so varied that few of them share an index or a walk.
func Hunt(seed uint64, size int) content.Scenario {
	m := newMaker("hunt", seed, size)
	m.makeRules(size)
	m.scenario.Rules.FactionExclusiveSkills, m.scenario.Rules.Lookahead = false, m.between(1, 5)
	m.factions = []string{"red", "blue", "green"}[:m.between(2, 3)]
	m.camps, m.spread = []hex.Hex{{}}, radiusFor(size*pick(m.dice, []int{3, 5, 9}))
	m.scenario.Board.Radius = m.spread
	if !m.oneIn(3) {
		pick(m.dice, []func(){m.scatterRocks, m.buildWalls, m.buildMaze})()
		m.scenario.Board.Blocked = slices.SortedFunc(maps.Keys(m.blocked), hex.Hex.Compare)
	} else if m.oneIn(2) {
		m.spread *= 4 // too sparse for a field of distances
		m.scenario.Board.Radius = m.spread
	}
	walk := m.scenario.Skills["move"]
	walk.TickCost, walk.Distance, walk.MaxInstances = m.IntN(2), m.between(1, 2), 3
	m.scenario.Skills = map[string]content.Skill{
		"move":  walk,
		"shoot": {Action: components.ActionAttack, Range: pick(m.dice, []int{3, 8, 60}), Damage: 3, Cooldown: 3, Stamina: 3 * components.One},
		"aim":   {Action: components.ActionAttack, Range: pick(m.dice, []int{5, 60}), Damage: 4, Cooldown: 5, TickCost: 2, Homing: m.oneIn(2)},
	}
	m.scenario.Conditions = map[string]content.Condition{"marked": {When: m.when()}}
	m.scenario.Archetypes = map[string]content.Traits{}
	for index := range pick(m.dice, []int{3, 5, 12}) {
		m.scenario.Archetypes[fmt.Sprint("hunter-", index)] = content.Traits{
			HP: m.between(20, 60), MaxHP: 60, Tags: some(m.dice, tags(), m.between(0, 2)), StaminaRegen: content.Ref(m.percent(50, 150)),
			Skills: []content.Slot{m.search("shoot"), m.search("aim"), m.search("move"), {Skill: "move"}}[m.IntN(3):][:2],
		}
	}
	m.raiseArmies(size)
	return m.scenario
}

// search is a slot that asks one question about the others.
func (m *maker) search(skill string) content.Slot {
	slot := content.Slot{Skill: skill}
	slot.Target = sometimes(m.dice, 5, components.TargetAlly)
	if skill != "move" || m.oneIn(4) {
		slot.Criterion = pick(m.dice, vocabulary.Criteria())
	}
	tests := []content.Test{m.knownNames().test()}
	switch m.IntN(6) {
	case 0, 1:
		slot.Filter = []content.Test{{Kind: components.TestTagged, Tag: pick(m.dice, tags())}}
	case 2:
		slot.Filter = []content.Test{{Kind: pick(m.dice, []components.TestKind{components.TestTargetingMe, components.TestTargetingAlly}), Not: m.oneIn(4)}}
	case 3:
		slot.Filter = tests
	case 4:
		slot.Triggers = []content.Trigger{{Scope: pick(m.dice, vocabulary.Scopes()), Tests: tests, Not: m.oneIn(3)}}
	}
	return slot
}
