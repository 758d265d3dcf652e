package content

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/schema"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

const (
	attack    = components.ActionAttack
	heal      = components.ActionHeal
	move      = components.ActionMove
	charge    = components.ActionCharge
	interrupt = components.ActionInterrupt
	guard     = components.ActionGuard
	manoeuvre = components.ActionManoeuvre
	cast      = components.ActionCast
	beat      = int64(components.Beat)
)

func article[T ~string](word T) string {
	if strings.IndexAny(string(word), "aeiou") == 0 {
		return "an " + string(word)
	}
	return "a " + string(word)
}

// bySkill adapts a question about a skill to the table. A skill of no known action is asked nothing.
func bySkill(ask func(*Skill, components.Action) string) func(any) string {
	actions := vocabulary.Actions()
	return func(owner any) string {
		skill, _ := owner.(*Skill)
		if action := spelling.Match(skill.Action, actions); action != "" {
			return ask(skill, action)
		}
		return ""
	}
}

// usedBy limits a field to some actions.
func usedBy(field rule, actions ...components.Action) rule {
	field.Doc += " For " + spelling.Or(actions) + "."
	field.Unused = bySkill(func(_ *Skill, action components.Action) string {
		if slices.Contains(actions, action) {
			return ""
		}
		return article(action) + " doesn't use this field; it is for " + spelling.Or(actions)
	})
	return field
}

// usedAtRange is usedBy for the fields that go with a range in hexes, and so not with a reach.
func usedAtRange(field rule, actions ...components.Action) rule {
	field = usedBy(field, actions...)
	byAction := field.Unused
	field.Unused = bySkill(func(skill *Skill, action components.Action) string {
		if action == attack && skill.Reach != nil {
			return "an attack with reach doesn't use this field; leave reach out, or set it to null if it comes from a parent or from a stock skill with this id"
		}
		return byAction(skill)
	})
	return field
}

// neededBy makes some actions need a field, wherever they use it.
func neededBy(field rule, what string, actions ...components.Action) rule {
	unused := field.Unused
	field.Needed = bySkill(func(skill *Skill, action components.Action) string {
		if !slices.Contains(actions, action) || skill.Extends != "" || unused != nil && unused(skill) != "" {
			return ""
		}
		if action == attack && what == "a range" {
			return "an attack needs a range in hexes, or a reach"
		}
		return article(action) + " needs " + what
	})
	return field
}

func essential(field rule, what string, actions ...components.Action) rule {
	return neededBy(usedBy(field, actions...), what, actions...)
}

func isTimed(skill *Skill, action components.Action) bool {
	return skill.Time != 0 || action == guard || action == manoeuvre
}

func ifTimed(timed bool, cause string) func(any) string {
	return bySkill(func(skill *Skill, action components.Action) string {
		if isTimed(skill, action) == timed {
			return cause
		}
		return ""
	})
}

func skillFields() schema.Table {
	ranged := []components.Action{attack, heal, charge, interrupt, cast}
	reach := rung("The closest and the furthest engagement range that it strikes at, in place of range.")
	reach.Fewest, reach.Most, reach.Span = 2, 2, true
	cost := amounts("The resources that it costs, besides its stamina.")
	cost.Expects += " (stamina has a field of its own)"
	return schema.Table{
		reflect.TypeFor[Skill](): {Noun: "a skill", Switch: "action", Partial: true, Fields: rules{
			"Name":   {Doc: "Its name, for display.", Cosmetic: true},
			"Action": {Doc: "What it does.", Values: words(vocabulary.Actions()), Required: true},
			"TickCost": {
				Doc: "Makes it whole-tick: it is due this many ticks after it is placed. The default is 0.", Max: limit.Ticks,
				Unused: ifTimed(true, "a skill has either tick_cost or time, and guards and manoeuvres always have time"),
			},
			"Time": neededBy(rule{Doc: "Makes it timed: the seconds that its card covers.", Min: beat, Max: one, Step: beat, Unit: "seconds"}, "a time", guard, manoeuvre),
			"Channels": {
				Doc: "The lanes of the timeline that a timed skill takes.", Values: words(vocabulary.Channels()),
				Fewest: 1, Most: len(vocabulary.Channels()), Unique: true, Single: true,
				Unused: ifTimed(false, "only a skill with a time has channels; a whole-tick skill takes them all"),
				Needed: ifTimed(true, "a timed skill needs at least one channel"),
			},
			"Stamina":         stamina("The stamina that it costs."),
			"Cooldown":        {Doc: "Ticks before its slot can be used again.", Max: limit.Ticks},
			"Range":           neededBy(usedAtRange(rule{Doc: "How many hexes away its target may be.", Max: mostRange}, ranged...), "a range", ranged...),
			"Reach":           usedBy(reach, attack),
			"LineOfSight":     usedAtRange(rule{Doc: "Its target must be in sight."}, ranged...),
			"Hit":             usedBy(share("The base chance to hit. Without it, the attack always lands."), attack),
			"Damage":          essential(rule{Doc: "The HP that a hit takes.", Max: limit.HP}, "damage", attack, charge),
			"Healing":         essential(rule{Doc: "The HP that it restores.", Max: limit.HP}, "healing", heal),
			"Area":            usedAtRange(rule{Doc: "It reaches everyone within this many hexes of its target.", Max: limit.Distance}, attack, heal, cast),
			"FriendlyFire":    usedAtRange(rule{Doc: "Its area reaches friend and foe alike."}, attack, heal, cast),
			"Homing":          usedAtRange(rule{Doc: "It follows its target instead of striking a hex."}, attack),
			"Push":            usedBy(rule{Doc: "A hit moves its victim up to this many hexes.", Max: limit.Distance}, attack),
			"Distance":        neededBy(usedBy(rule{Doc: "The most steps that it takes. A move's default is 1.", Min: 1, Max: limit.Distance}, move, charge), "a distance", charge),
			"Defense":         essential(additive("Taken from the chance of the attacks that it overlaps."), "a defense", guard),
			"Outcome":         essential(rule{Doc: "The row of outcomes for an attack that it stops."}, "an outcome", guard),
			"Steps":           usedBy(rule{Doc: "Rungs of the range ladder. Negative closes.", Min: -mostSteps, Max: mostSteps}, manoeuvre),
			"Propagate":       usedBy(rule{Doc: "false keeps its steps to the focal engagement."}, manoeuvre),
			"Overlay":         usedBy(rule{Doc: "What it does to the attacks that it overlaps."}, manoeuvre),
			"Recover":         usedBy(stamina("The stamina that it restores."), manoeuvre),
			"Moves":           {Doc: "Its card counts as footwork. The default is true for move, charge and manoeuvre."},
			"Applies":         {Doc: "A condition that it gives."},
			"MaxInstances":    {Doc: "The most slots of it in one list. The default is 1.", Min: 1, Max: limit.Slots},
			"Innate":          {Doc: "It is appended to every list that lacks it."},
			"AlwaysAvailable": {Doc: "Anyone can be commanded to play it. It can't have a cooldown."},
			"Data":            gameData(),

			"IgnoresZones": usedBy(rule{Doc: "It runs on through the zones of enemies."}, move, charge),
			"Leaves":       usedAtRange(rule{Doc: "The terrain that its locked hex, or its area, becomes."}, attack, heal, cast),

			"Extends":         extends("skill"),
			"Tags":            tags("Words that skill.tagged and prevents_tagged look for."),
			"Cost":            cost,
			"Effects":         effects("What happens to each character that it reaches."),
			"Strikes":         usedBy(rule{Doc: "The times of its blows, in seconds from the start of its card.", Max: one - beat, Step: beat, Unit: "seconds", Most: limit.Strikes, Single: true}, attack),
			"Shape":           usedAtRange(rule{Doc: "Its area is a disc round its target, or a line or cone from its user.", Values: words(vocabulary.Shapes())}, attack, heal, cast),
			"TickCostFormula": formulaFor("TickCost"),
			"CooldownFormula": formulaFor("Cooldown"),
			"RangeFormula":    formulaFor("Range"),
			"HitFormula":      formulaFor("Hit"),
			"DamageFormula":   formulaFor("Damage"),
			"HealingFormula":  formulaFor("Healing"),
			"DistanceFormula": formulaFor("Distance"),
		}, Meant: map[string]string{"type": "action", "mode": "behavior", "dmg": "damage", "chance": "hit", "duration": "time"}},
		reflect.TypeFor[Overlay](): {Noun: "an overlay", Fields: rules{
			"ToHit":      additive("Added to the chance of its owner's attacks."),
			"DamageMult": multiplier("Multiplies the damage of its owner's attacks."),
			"Defense":    additive("Taken from the chance of attacks on its owner."),
		}},
	}
}

// byTest is bySkill for a test.
func byTest(ask func(components.TestKind) string) func(any) string {
	kinds := vocabulary.Tests()
	return func(owner any) string {
		test, _ := owner.(*Test)
		if kind := spelling.Match(test.Kind, kinds); kind != "" {
			return ask(kind)
		}
		return ""
	}
}

// testValue makes a field the "value" of the tests that take its kind of value.
func testValue(field rule, value vocabulary.Value) rule {
	field.Key = "value"
	field.Needed = byTest(func(kind components.TestKind) string {
		if vocabulary.ValueOf(kind) != value {
			return ""
		}
		return string(kind) + " needs " + article(value)
	})
	field.Unused = byTest(func(kind components.TestKind) string {
		switch taken := vocabulary.ValueOf(kind); taken { //nolint:exhaustive // Every other value is worded alike.
		case value:
			return ""
		case vocabulary.NoValue:
			return string(kind) + " takes no value"
		default:
			return string(kind) + " takes " + article(taken) + ", not " + article(value)
		}
	})
	return field
}

func slotFields() schema.Table {
	onlyChanneling := byTest(func(kind components.TestKind) string {
		if kind == components.TestChanneling {
			return ""
		}
		return string(kind) + " doesn't use this field; it is for channeling"
	})
	return schema.Table{
		reflect.TypeFor[Slot](): {Noun: "a slot", Bare: "skill", Meant: map[string]string{"id": "skill", "mode": "behavior", "when": "triggers"}, Fields: rules{
			"Skill": {Doc: "The id of a skill.", Required: true},
		}},
		reflect.TypeFor[Settings](): {Noun: "a slot's settings", Fields: rules{
			"Enabled":   {Doc: "false keeps the slot from being chosen."},
			"Triggers":  {Doc: "All must hold for the slot to be chosen.", Most: limit.Tests, Single: true},
			"Target":    {Doc: "What it aims at. The default is self for a guard, focal for a manoeuvre, ally for a heal, and else enemy. enemies and allies are for a move.", Values: words(vocabulary.Targets())},
			"At":        {Doc: "The hex to aim at, with target: hex."},
			"Criterion": {Doc: "Picks one of the candidates. The default is nearest.", Values: words(vocabulary.Criteria())},
			"Filter":    {Doc: "Keeps the candidates that pass all these tests.", Most: limit.Tests, Single: true},
			"If":        test("A test that must hold for the slot to be chosen."),
			"Where":     test("Keeps the candidates for which this test holds. It reads only other, the candidate."),
			"Prefer":    fractional(rule{Doc: "Only the candidates with the highest value go on to the criterion. It reads only other.", Min: -mostValue, Max: mostValue}),
			"Behavior":  {Doc: "Which way a move steps. The default is towards.", Values: words(vocabulary.Behaviors())},
			"Start":     {Doc: "The earliest second of the tick for a timed skill.", Max: one - beat, Step: beat, Unit: "seconds"},
		}},
		reflect.TypeFor[Trigger](): {Noun: "a trigger", Inline: "tests", Meant: map[string]string{"target": "scope"}, Fields: rules{
			"Scope": {Doc: "Whom it looks at. It holds if one of them passes.", Values: words(vocabulary.Scopes()), Required: true},
			"Tests": {
				Doc: "Tests that one character must all pass, in place of test.", Fewest: 1, Most: limit.Tests, Single: true,
				Needed: func(any) string { return "a trigger needs a test, or a list of tests" },
			},
			"Not": {Doc: "Inverts the trigger's whole answer."},
		}},
		reflect.TypeFor[Test](): {Noun: "a test", Switch: "test", Meant: map[string]string{"type": "test", "tag": "value", "condition": "value"}, Fields: rules{
			"Kind":      {Key: "test", Doc: "The question asked of a candidate.", Values: words(vocabulary.Tests()), Required: true},
			"Distance":  testValue(rule{Doc: "A distance in hexes.", Max: mostRange}, vocabulary.DistanceValue),
			"Share":     testValue(share("A share of the maximum, such as 0.3 or 30%."), vocabulary.ShareValue),
			"Condition": testValue(rule{Doc: "The id of a condition."}, vocabulary.ConditionValue),
			"Range":     testValue(rung("An engagement range."), vocabulary.RangeValue),
			"Tag":       testValue(rule{Doc: "A tag."}, vocabulary.TagValue),
			"Skill":     {Key: "skill", Doc: "For channeling: only cards of this skill count.", Unused: onlyChanneling},
			"Action":    {Key: "action", Doc: "For channeling: only cards of this action count.", Values: words(vocabulary.Actions()), Unused: onlyChanneling},
			"Not":       {Key: "not", Doc: "Inverts the answer for each candidate."},
		}},
	}
}
