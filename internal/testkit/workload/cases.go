package workload

import (
	"fmt"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Cases returns the battles that tend to make an engine quadratic.
func Cases() []Workload {
	return []Workload{
		generated("few-pass", crowdLeadIn, 4, fewPass),
		generated("none-pass", crowdLeadIn, 4, nonePass),
		generated("none-pass-both", crowdLeadIn, 4, nonePassBoth),
		generated("never-triggered", crowdLeadIn, 4, neverTriggered),
		generated("distinct-lists", crowdLeadIn, 4, distinctLists),
		generated("near-allies", crowdLeadIn, 4, nearAllies),
		generated("preferring", crowdLeadIn, 4, preferring),
		generated("own-groups", crowdLeadIn, 4, ownGroups),
		generated("fleeing", crowdLeadIn, 4, fleeing),
		generated("far-apart", 0, 10, func(agents int) content.Scenario { return lines(agents, 1_000) }),
		generated("jammed", 0, 10, jammed),
		generated("survivors", 1, 100, survivors),
		generated("factions", 0, 10, factions),
		siege(),
	}
}

// filtered returns lists that share out each criterion, for enemies and for allies, among some filters.
func filtered(filter func(index int) []content.Test) func(kind int) []content.Slot {
	criteria, targets := vocabulary.Criteria(), []components.Target{components.TargetEnemy, components.TargetAlly}
	return func(kind int) []content.Slot {
		return strikeAndStep(content.Settings{
			Criterion: criteria[kind%len(criteria)],
			Target:    targets[kind/len(criteria)%len(targets)],
			Filter:    filter(kind / len(criteria) / len(targets)),
		})
	}
}

// rareTests returns tests that nobody of the crowd passes, and that its strays do.
func rareTests() []content.Test {
	return []content.Test{
		{Kind: components.TestTagged, Tag: "stray"},
		{Kind: components.TestHPBelow, Share: 5 * components.Percent},
		{Kind: components.TestHas, Condition: "lost"},
	}
}

func rareFilter(index int) []content.Test {
	tests := rareTests()
	return []content.Test{tests[index%len(tests)]}
}

// withStrays makes so many of each army strays. With none, their tag and condition are still defined.
func withStrays(scenario content.Scenario, count int) content.Scenario {
	scenario.Conditions["lost"] = content.Condition{}
	scenario.Archetypes["stray"] = content.Traits{
		HP: limit.HP / 100, MaxHP: limit.HP, Tags: []string{"stray"},
		Conditions: []content.StoredCondition{{Condition: "lost", Permanent: true}},
	}
	if count == 0 {
		return scenario
	}
	for index, strays := range scenario.Armies {
		scenario.Armies[index].Count -= count
		strays.Count, strays.Archetypes = count, []string{"stray"}
		scenario.Armies = append(scenario.Armies, strays)
	}
	return scenario
}

// fewPass has filters that four of each side pass, whatever the size.
func fewPass(agents int) content.Scenario {
	return withStrays(crowd(agents, crowdKinds, filtered(rareFilter)), 4)
}

func nonePass(agents int) content.Scenario {
	return withStrays(crowd(agents, crowdKinds, filtered(rareFilter)), 0)
}

// contradiction returns two tests that many pass and nobody passes together, so no bound on one of them prunes a search.
func contradiction(index int) []content.Test {
	half := 50 * components.Percent
	pairs := [][]content.Test{
		{{Kind: components.TestHPBelow, Share: half}, {Kind: components.TestHPAbove, Share: half}},
		{{Kind: components.TestChanneling}, {Kind: components.TestIdle}},
		{{Kind: components.TestTagged, Tag: veteran}, {Kind: components.TestHas, Condition: marked}},
	}
	return pairs[index%len(pairs)]
}

// unmarkVeterans leaves nobody with both the tag and the condition.
func unmarkVeterans(scenario content.Scenario) content.Scenario {
	for name, traits := range scenario.Archetypes {
		if len(traits.Tags) > 0 {
			traits.Conditions = nil
			scenario.Archetypes[name] = traits
		}
	}
	return scenario
}

func nonePassBoth(agents int) content.Scenario {
	return unmarkVeterans(crowd(agents, crowdKinds, filtered(contradiction)))
}

// neverTriggered has triggers that look at everyone, or at everyone within a long range, and find nobody.
func neverTriggered(agents int) content.Scenario {
	scopes := []components.Target{components.TargetEnemy, components.TargetAlly}
	scenario := crowd(agents, crowdKinds, func(kind int) []content.Slot {
		forms := [][]content.Test{
			rareFilter(kind / 6),
			append(rareFilter(kind/6), content.Test{Kind: components.TestInRange, Distance: 500}),
			contradiction(kind / 6),
		}
		return strikeAndStep(content.Settings{Triggers: []content.Trigger{{Scope: scopes[kind%2], Tests: forms[kind/2%3]}}})
	})
	return withStrays(unmarkVeterans(scenario), 0)
}

// distinctLists has an archetype for every four agents, and so a list for every five, each with thresholds of its own.
func distinctLists(agents int) content.Scenario {
	choose := filtered(func(int) []content.Test { return nil })
	return crowd(agents, agents/4, func(kind int) []content.Slot {
		// Strides that share no factor with their spans give every list another pair.
		health, stamina := components.Fixed(1_000+kind*37%8_000), components.Fixed(1_000+kind*53%7_999)
		settings := choose(kind)[0].Settings
		settings.Filter = []content.Test{{Kind: components.TestHPBelow, Share: health}}
		settings.Triggers = []content.Trigger{
			{Scope: components.TargetEnemy, Tests: []content.Test{{Kind: components.TestStaminaBelow, Share: stamina}}},
		}
		return strikeAndStep(settings)
	})
}

// nearAllies picks by each criterion among the allies within a short, a middling or a long range.
func nearAllies(agents int) content.Scenario {
	criteria, ranges := vocabulary.Criteria(), []int{5, 12, 30}
	return crowd(agents, crowdKinds, func(kind int) []content.Slot {
		return strikeAndStep(content.Settings{
			Criterion: criteria[kind%len(criteria)],
			Target:    components.TargetAlly,
			Filter:    []content.Test{{Kind: components.TestInRange, Distance: ranges[kind/len(criteria)%len(ranges)]}},
		})
	})
}

// preferring has everyone walk round walls to the nearest of the enemies that a formula likes best.
func preferring(agents int) content.Scenario {
	scores := []content.Formula{"if(other.tagged(veteran), 1, 0)", "other.stacks(marked)", "if(other.hp < 200, 1, 0)"}
	scenario := crowd(agents, crowdKinds, func(kind int) []content.Slot {
		return strikeAndStep(content.Settings{Prefer: scores[kind%len(scores)]})
	})
	for _, at := range gates(scenario.Board.Radius) {
		if at.Within(scenario.Board.Radius) {
			scenario.Board.Blocked = append(scenario.Board.Blocked, at)
		}
	}
	return scenario
}

// ownGroups has everyone step away from all who are aiming at it, which is another group for each.
func ownGroups(agents int) content.Scenario {
	return crowd(agents, crowdKinds, func(int) []content.Slot {
		return []content.Slot{{Skill: step, Settings: content.Settings{
			Behavior: components.BehaviorAway, Target: components.TargetEnemies, Filter: []content.Test{{Kind: components.TestTargetingMe}},
		}}}
	})
}

// fleeing has everyone step away from the nearest enemy.
func fleeing(agents int) content.Scenario {
	return crowd(agents, crowdKinds, func(int) []content.Slot {
		return []content.Slot{{Skill: step, Settings: content.Settings{Behavior: components.BehaviorAway}}}
	})
}

// jammed packs a disc round one enemy that never falls. It leaves gaps enough that most searches have somewhere to go.
func jammed(agents int) content.Scenario {
	scatter := radiusFor(agents, 0.8)
	return content.Scenario{
		Board: content.Board{Radius: scatter + 2},
		Characters: []content.Character{
			{Faction: "red", Traits: content.Traits{HP: limit.HP, Control: components.ControlPlayer}},
		},
		Armies: []content.Army{{Faction: "blue", Archetypes: []string{"brawler"}, Count: agents - 1, Scatter: &scatter}},
	}
}

// survivors has all but twelve die in the first tick, far apart on the largest board. So it costs the
// same at every size, unless the dead or the empty hexes still cost something.
func survivors(agents int) content.Scenario {
	const spared = 6
	scenario := mixed(agents-2*spared, []string{"blue", "red"}, skirmishers())
	scenario.Board.Radius = limit.Radius
	scenario.Conditions = map[string]content.Condition{"doomed": {HPPerTick: -limit.HP}}
	for index, living := range scenario.Armies {
		scenario.Armies[index].Conditions = []content.StoredCondition{{Condition: "doomed", Permanent: true}}
		living.Count, living.Scatter = spared, content.Ref(limit.Radius)
		scenario.Armies = append(scenario.Armies, living)
	}
	return scenario
}

// factions mixes the most factions that a battle may have, with every stock archetype.
func factions(agents int) content.Scenario {
	names := make([]string, limit.Factions)
	for index := range names {
		names[index] = fmt.Sprintf("faction-%d", index+1)
	}
	return mixed(agents, names, append(skirmishers(), duellists()...))
}
