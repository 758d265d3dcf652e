package randombattle

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// knownNames makes slots and their parts from the definitions of one scenario.
type knownNames struct {
	dice
	skills           []string
	conditions       []string
	stats, resources []string
	terrains         []string
	facing           bool
	place            func() hex.Hex
}

func namesOf(d dice, scenario content.Scenario, place func() hex.Hex) knownNames {
	return knownNames{
		dice: d, skills: ids(scenario.Skills), conditions: ids(scenario.Conditions),
		stats: ids(scenario.Stats), resources: ids(scenario.Resources), terrains: ids(scenario.Terrain), facing: scenario.Rules.Facing, place: place,
	}
}

func (m *maker) knownNames() knownNames { return namesOf(m.dice, m.scenario, m.place) }

// unknown is an id that nothing has.
const unknown = "unheard-of"

// nameFrom copes with content that defines nothing of a kind.
func (v knownNames) nameFrom(names []string) string {
	if len(names) == 0 {
		return unknown
	}
	return pick(v.dice, names)
}

func tags() []string { return []string{"healer", "leader", "undead"} }

func (v knownNames) storedCondition() content.StoredCondition {
	stored := content.StoredCondition{Condition: v.nameFrom(v.conditions), Permanent: v.oneIn(8)}
	if !stored.Permanent {
		stored.Ticks = v.between(1, 4)
	}
	return stored
}

// targets lists what a skill may aim at, with the useful ones repeated.
func targets(skill content.Skill) []components.Target {
	enemy, ally, self := components.TargetEnemy, components.TargetAlly, components.TargetSelf
	switch {
	case skill.Action == components.ActionGuard:
		return []components.Target{self}
	case skill.Action == components.ActionManoeuvre:
		return []components.Target{components.TargetFocal, enemy}
	case skill.Reach != nil:
		return []components.Target{enemy}
	case skill.Action == components.ActionHeal:
		return []components.Target{ally, ally, ally, enemy, self, components.TargetHex}
	default:
		return []components.Target{enemy, enemy, enemy, enemy, enemy, enemy, ally, ally, self, components.TargetHex}
	}
}

func (v knownNames) settings(skill content.Skill) content.Settings {
	settings := content.Settings{
		Enabled:   sometimes(v.dice, 12, content.Ref(v.oneIn(3))),
		Target:    sometimes(v.dice, 2, pick(v.dice, targets(skill))),
		Criterion: sometimes(v.dice, 2, pick(v.dice, vocabulary.Criteria())),
	}
	if settings.Target == components.TargetHex {
		settings.At = content.Ref(v.place())
	}
	for range pick(v.dice, []int{0, 0, 0, 1, 1, 2}) {
		settings.Triggers = append(settings.Triggers, content.Trigger{Scope: pick(v.dice, vocabulary.Scopes()), Tests: v.tests(), Not: v.oneIn(3)})
	}
	if v.oneIn(2) {
		settings.Filter = v.tests()
	}
	if skill.Action == components.ActionMove {
		settings.Behavior = sometimes(v.dice, 2, pick(v.dice, vocabulary.Behaviors()))
	}
	if skill.Time > 0 && v.oneIn(3) {
		settings.Start = content.Ref(components.Fixed(v.between(0, limit.Beats-int(skill.Time/components.Beat))) * components.Beat)
	}
	return settings
}

func (v knownNames) tests() []content.Test {
	tests := make([]content.Test, pick(v.dice, []int{1, 1, 1, 2, 2, 3}))
	for index := range tests {
		tests[index] = v.test()
	}
	return tests
}

func (v knownNames) test() content.Test {
	test := content.Test{Kind: pick(v.dice, append(vocabulary.Tests(), components.TestInRange)), Not: v.oneIn(3)}
	switch vocabulary.ValueOf(test.Kind) {
	case vocabulary.DistanceValue:
		test.Distance = pick(v.dice, []int{1, 1, 2, 3, 4, 6, 12, 1500})
	case vocabulary.ShareValue:
		test.Share = v.percent(10, 100)
	case vocabulary.ConditionValue:
		test.Condition = v.nameFrom(v.conditions)
	case vocabulary.RangeValue:
		test.Range = pick(v.dice, components.Ladder())
	case vocabulary.TagValue:
		test.Tag = pick(v.dice, tags())
	case vocabulary.NoValue:
	}
	if test.Kind == components.TestChanneling {
		switch v.IntN(3) {
		case 0:
			test.Skill = v.nameFrom(v.skills)
		case 1:
			test.Action = pick(v.dice, vocabulary.Actions())
		}
	}
	return test
}
