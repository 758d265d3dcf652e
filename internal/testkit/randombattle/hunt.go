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

// The lists of Scenario are so varied that few of them share an index or a walk. The armies of this file
// have short lists that search the whole board at every tick.

// Hunt returns armies that ask any kind of question, among walls, in a crowd or far apart.
func Hunt(seed uint64, size int) content.Scenario {
	m := newHunt("hunt", seed, size)
	switch m.IntN(3) {
	case 0:
		m.raiseWalls(pick(m.dice, []func(){m.scatterRocks, m.buildWalls}))
	case 1:
		m.spread *= 4 // too sparse for a field of distances
		m.scenario.Board.Radius = m.spread
	}
	return m.raiseHunters(size, pick(m.dice, []int{3, 5, 12}), func() []content.Slot {
		return []content.Slot{m.search("shoot"), m.search("aim"), m.search("move"), {Skill: "move"}}[m.IntN(3):][:2]
	})
}

// Chase returns armies in a maze, who walk to a fixed hex, or to the nearest ally or enemy that passes a filter.
func Chase(seed uint64, size int) content.Scenario {
	m := newHunt("chase", seed, size)
	m.raiseWalls(m.buildMaze)
	filters := []content.Test{{Kind: components.TestTagged, Tag: tags()[0]}, {Kind: components.TestHPBelow, Share: 50 * components.Percent}}
	landmark := m.place()
	return m.raiseHunters(size, 8, func() []content.Slot {
		slot := content.Slot{Skill: "move"}
		if m.oneIn(6) {
			slot.Target, slot.At = components.TargetHex, &landmark
		} else {
			slot.Target, slot.Filter = sometimes(m.dice, 2, components.TargetAlly), []content.Test{pick(m.dice, filters)}
		}
		return []content.Slot{slot}
	})
}

// Standoff returns armies that never move, and answer each other's wind-ups.
func Standoff(seed uint64, size int) content.Scenario {
	m := newHunt("standoff", seed, size)
	return m.raiseHunters(size, 5, func() []content.Slot {
		answer, still := content.Slot{Skill: "shoot"}, content.Slot{Skill: "move"}
		answer.Filter, still.Enabled = []content.Test{m.windUpTest()}, content.Ref(false)
		return []content.Slot{answer, m.search("aim"), still}
	})
}

func newHunt(kind string, seed uint64, size int) *maker {
	m := newMaker(kind, seed, size)
	m.makeRules(size)
	m.scenario.Rules.FactionExclusiveSkills, m.scenario.Rules.Lookahead = false, m.between(1, 5)
	m.factions = []string{"red", "blue", "green"}[:m.between(2, 3)]
	m.camps, m.spread = []hex.Hex{{}}, radiusFor(size*pick(m.dice, []int{3, 5, 9}))
	m.scenario.Board.Radius = m.spread
	walk := m.scenario.Skills["move"]
	walk.TickCost, walk.Distance, walk.MaxInstances = m.IntN(2), m.between(1, 2), 3
	m.scenario.Skills = map[string]content.Skill{
		"move":  walk,
		"shoot": {Action: components.ActionAttack, Range: pick(m.dice, []int{3, 8, 60}), Damage: 3, Hit: content.Ref(components.One / 2), Cooldown: m.IntN(3), Stamina: 3 * components.One},
		"aim":   {Action: components.ActionAttack, Range: pick(m.dice, []int{5, 60}), Damage: 2, Cooldown: m.between(1, 4), TickCost: m.between(1, 2), Homing: m.oneIn(2)},
	}
	m.scenario.Conditions = map[string]content.Condition{"marked": {When: m.when(), ExposedFormula: sometimes(m.dice, 2, content.Formula("distance * 5%"))}}
	return m
}

func (m *maker) raiseWalls(build func()) {
	build()
	m.scenario.Board.Blocked = slices.SortedFunc(maps.Keys(m.blocked), hex.Hex.Compare)
}

func (m *maker) raiseHunters(size, archetypes int, list func() []content.Slot) content.Scenario {
	m.scenario.Archetypes = map[string]content.Traits{}
	for index := range archetypes {
		m.scenario.Archetypes[fmt.Sprint("hunter-", index)] = content.Traits{
			HP: m.between(20, 60), MaxHP: 60, Tags: some(m.dice, tags(), m.between(1, 2)), StaminaRegen: content.Ref(m.percent(50, 150)), Skills: list(),
		}
	}
	m.scenario.Board.Radius += sometimes(m.dice, 2, 20) // Some will stray past all that the fields and walks cover.
	for _, faction := range m.factions {
		m.scenario.Armies = append(m.scenario.Armies, content.Army{
			Faction: faction, Archetypes: some(m.dice, ids(m.scenario.Archetypes), archetypes), Count: size / len(m.factions), Scatter: content.Ref(m.spread),
		})
	}
	if m.oneIn(2) { // Only a command gives it.
		m.scenario.Conditions["hidden"] = content.Condition{Untargetable: true}
	}
	if m.oneIn(2) { // With most mechanics, a small change reports so much that it would hide a stale cache.
		addMechanics(m.dice, &m.scenario, size)
	}
	return withRoom(m.scenario)
}

// search is a slot that asks one question about the others.
func (m *maker) search(skill string) content.Slot {
	slot := content.Slot{Skill: skill}
	slot.Target = sometimes(m.dice, 4, components.TargetAlly)
	if skill != "move" || m.oneIn(4) {
		slot.Criterion = pick(m.dice, vocabulary.Criteria())
	}
	tests := []content.Test{m.knownNames().test()}
	switch m.IntN(6) {
	case 0:
		slot.Filter = []content.Test{{Kind: components.TestTagged, Tag: pick(m.dice, tags())}}
	case 1:
		slot.Filter = []content.Test{m.windUpTest()}
	case 2, 3:
		slot.Filter = tests
	case 4:
		slot.Triggers = []content.Trigger{{Scope: pick(m.dice, vocabulary.Scopes()), Tests: tests, Not: m.oneIn(3)}}
	}
	return slot
}

func (m *maker) windUpTest() content.Test {
	if m.oneIn(3) {
		return content.Test{Kind: components.TestTargetingAlly, Not: m.oneIn(2)}
	}
	return content.Test{Kind: components.TestTargetingMe}
}
