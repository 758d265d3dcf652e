package content

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

func rungOf(name components.Range) int { return slices.Index(components.Ladder(), name) }

// skill checks a definition, and fills in its defaults.
func (c checker) skill(skill *Skill) {
	if len(skill.Reach) == 2 && skill.Reach[1] != "" && rungOf(skill.Reach[0]) > rungOf(skill.Reach[1]) {
		c.Fail("reach", "goes from the closest to the furthest; write [%s, %s]", skill.Reach[1], skill.Reach[0])
	}
	if skill.FriendlyFire && skill.Area == 0 && !c.Spoiled("area") {
		c.Fail("friendly_fire", "only a skill with an area uses this field")
	}
	if skill.AlwaysAvailable && (skill.Cooldown > 0 || skill.CooldownFormula != "") {
		c.Fail("cooldown", "a skill that is always_available can't have a cooldown")
	}
	if c.refer("outcome", "outcome", c.outcomes, &skill.Outcome) && skill.Outcome == "hit" {
		c.Fail("outcome", "a guard's outcome is that of a failed attack, so it can't be hit")
	}
	if skill.Applies != nil {
		c.Enter("applies")
		c.stored(skill.Applies)
		c.Leave()
	}
	c.refer("leaves", "terrain", c.terrain, &skill.Leaves)
	c.skillMechanics(skill)
	if c.Spoiled("max_instances") {
		skill.MaxInstances = c.scenario.Rules.MaxSlots
	}
	skill.fillDefaults()
	skill.Settings = c.settings(skill, &skill.Settings, skill.defaultSettings())
}

// skillMechanics checks a definition's formulas, cost, strikes and effects.
func (c checker) skillMechanics(skill *Skill) {
	c.formulas(skill.formulas())
	skill.Tags, skill.Strikes = foldTags(skill.Tags), nilIfEmpty(skill.Strikes)
	c.cost(skill)
	if skill.Shape != "" && skill.Area == 0 && !c.Spoiled("area") {
		c.Fail("shape", "only a skill with an area uses this field; the area is the length of a line or cone")
	}
	timeless := c.Spoiled("time")
	eachItem(c.Report, "strikes", skill.Strikes, func(index int, time *components.Fixed) {
		if index > 0 && *time <= skill.Strikes[index-1] {
			c.Fail("", "each strike comes after the one before, and %v isn't after %v", *time, skill.Strikes[index-1])
		} else if skill.Time != 0 && *time >= skill.Time && !timeless {
			c.Fail("", "a card of %v seconds is over by %v; its last beat starts at %v", skill.Time, *time, skill.Time-components.Beat)
		}
	})
	c.effects(&skill.Effects, "")
	if skill.Action == cast && skill.Effects == nil && skill.Applies == nil && skill.Leaves == "" {
		c.Fail("effects", "missing: a cast needs effects, or a condition that it applies")
	}
}

func (c checker) cost(skill *Skill) {
	for id := range skill.Cost {
		if spelling.Fold(id) == "stamina" {
			c.Refuse("cost."+id, "stamina has a field of its own; write stamina: %v beside cost", skill.Cost[id])
		}
	}
	referKeys(c, "cost", "resource", c.resources, &skill.Cost, "")
}

func (s *Skill) fillDefaults() {
	s.MaxInstances = cmp.Or(s.MaxInstances, 1)
	s.Moves = cmp.Or(s.Moves, Ref(s.Action == move || s.Action == charge || s.Action == manoeuvre))
	if s.Action == move && s.DistanceFormula == "" {
		s.Distance = cmp.Or(s.Distance, 1)
	}
	if s.Action == manoeuvre {
		s.Propagate = cmp.Or(s.Propagate, Ref(true))
	}
}

func (s *Skill) defaultSettings() Settings {
	settings := Settings{
		Enabled: Ref(true), Triggers: []Trigger{}, Filter: []Test{}, Target: s.targets()[0], Criterion: components.CriterionNearest,
	}
	if s.Action == move {
		settings.Behavior = components.BehaviorTowards
	}
	if s.Time != 0 {
		settings.Start = Ref[components.Fixed](0)
	}
	return settings
}

// targets lists what a skill can aim at, the default first.
func (s *Skill) targets() []components.Target {
	switch {
	case s.Action == guard:
		return []components.Target{components.TargetSelf}
	case s.Action == manoeuvre:
		return []components.Target{components.TargetFocal, components.TargetEnemy}
	case s.Reach != nil:
		return []components.Target{components.TargetEnemy}
	case s.Action == move:
		return []components.Target{
			components.TargetEnemy, components.TargetAlly, components.TargetSelf, components.TargetHex, components.TargetEnemies, components.TargetAllies,
		}
	case s.Action == heal:
		return []components.Target{components.TargetAlly, components.TargetEnemy, components.TargetSelf, components.TargetHex}
	}
	return []components.Target{components.TargetEnemy, components.TargetAlly, components.TargetSelf, components.TargetHex}
}

// slot checks a slot, and returns it resolved. The result shares memory with it and its definition.
func (c checker) slot(slot *Slot) Slot {
	c.refer("skill", "skill", c.skills, &slot.Skill)
	skill := c.scenario.Skills[slot.Skill]
	return Slot{Skill: slot.Skill, Settings: c.settings(&skill, &slot.Settings, skill.Settings)}
}

// settings checks the settings that are given, and returns them over those inherited.
func (c checker) settings(skill *Skill, own *Settings, inherited Settings) Settings {
	eachItem(c.Report, "triggers", own.Triggers, func(_ int, trigger *Trigger) { c.tests("tests", trigger.Tests) })
	c.tests("filter", own.Filter)
	if own.If != "" || own.Where != "" || own.Prefer != "" { // This runs for every slot of every character.
		c.formulas(own.formulas())
	}
	resolved := own.over(inherited)
	if skill.Action == "" {
		return resolved
	}
	if own.Behavior != "" && skill.Action != move {
		c.Fail("behavior", "%s has no behavior; only a move does", article(skill.Action))
	}
	if own.Start != nil && !isTimed(skill, skill.Action) {
		c.Fail("start", "only a timed skill has a start, and this one takes whole ticks")
	} else if own.Start != nil && *own.Start+skill.Time > components.One {
		c.Fail("start", "a card of %v seconds that starts at %v ends after the tick; the latest start is %v", skill.Time, *own.Start, components.One-skill.Time)
	}
	c.target(skill, own, resolved)
	if vocabulary.IsGroupTarget(resolved.Target) && skill.Action == move {
		c.groupTarget(own, &resolved)
	}
	return resolved
}

// groupTarget refuses what would pick one of a group. It lets nearest by, since a resolved slot always has a criterion.
func (c checker) groupTarget(own, resolved *Settings) {
	const cause = "the target %s is the whole group, so nothing picks among them; a filter can narrow it"
	if own.Criterion != "" && own.Criterion != components.CriterionNearest {
		c.Fail("criterion", cause, resolved.Target)
	}
	if own.Prefer != "" {
		c.Fail("prefer", cause, resolved.Target)
	}
	resolved.Criterion, resolved.Prefer = components.CriterionNearest, ""
}

func (s *Settings) over(inherited Settings) Settings {
	resolved := Settings{
		Enabled: cmp.Or(s.Enabled, inherited.Enabled), Triggers: listOr(s.Triggers, inherited.Triggers),
		Target: cmp.Or(s.Target, inherited.Target), At: s.At,
		Criterion: cmp.Or(s.Criterion, inherited.Criterion), Filter: listOr(s.Filter, inherited.Filter),
		Behavior: cmp.Or(s.Behavior, inherited.Behavior), Start: cmp.Or(s.Start, inherited.Start),
		If: cmp.Or(s.If, inherited.If), Where: cmp.Or(s.Where, inherited.Where), Prefer: cmp.Or(s.Prefer, inherited.Prefer),
	}
	if resolved.At == nil && resolved.Target == components.TargetHex {
		resolved.At = inherited.At
	}
	return resolved
}

// listOr is cmp.Or for lists, where nil is left out and empty is not.
func listOr[T any](own, inherited []T) []T {
	if own != nil {
		return own
	}
	return inherited
}

func (c checker) target(skill *Skill, own *Settings, resolved Settings) {
	switch isHex := resolved.Target == components.TargetHex; {
	case own.Target == "" && own.At == nil || c.Spoiled("target"):
	case own.Target != "" && !slices.Contains(skill.targets(), own.Target):
		noun := article(skill.Action)
		if skill.Reach != nil {
			noun += " with reach"
		}
		c.Fail("target", "%s takes %s, not %s", noun, spelling.Or(skill.targets()), own.Target)
	case isHex && resolved.At == nil:
		c.Fail("at", "missing: the target hex needs at: [q, r]")
	case !isHex && own.At != nil:
		c.Fail("at", "goes with target: hex, and the target here is %s", resolved.Target)
	case own.At != nil:
		if fault := c.groundFault(*own.At); fault != "" && (skill.Leaves == "" || c.edgeFault(*own.At) != "") {
			c.Fail("at", "%v is %s", *own.At, fault)
		}
	}
}

func (c checker) tests(key string, tests []Test) {
	eachItem(c.Report, key, tests, func(_ int, test *Test) {
		c.refer("value", "condition", c.conditions, &test.Condition)
		c.refer("skill", "skill", c.skills, &test.Skill)
		if test.Tag = spelling.Fold(test.Tag); test.Tag == "" && test.Kind == components.TestTagged {
			c.Fail("value", "a tag can't be blank")
		}
	})
}
