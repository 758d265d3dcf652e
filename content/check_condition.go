package content

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/spelling"
)

func (c checker) condition(condition *Condition) {
	condition.Prevents, condition.Reactions = nilIfEmpty(condition.Prevents), nilIfEmpty(condition.Reactions)
	condition.Tags, condition.PreventsTagged = foldTags(condition.Tags), foldTags(condition.PreventsTagged)
	c.formulas(condition.formulas())
	referKeys(c, "adds", "stat", c.stats, &condition.Adds, "max_hp")
	referKeys(c, "multiplies", "stat", c.stats, &condition.Multiplies, "max_hp")
	eachItem(c.Report, "reactions", condition.Reactions, func(_ int, reaction *Reaction) { c.reaction(reaction) })
	if condition.When != nil {
		c.measured(condition.When)
	}
}

func (c *Condition) isComputed() bool { return c.When != nil || c.WhenFormula != "" }

func foldTags(tags []string) []string {
	for index, tag := range tags {
		tags[index] = spelling.Fold(tag)
	}
	return nilIfEmpty(tags)
}

func (c checker) measured(when *When) {
	if when.Below == nil && when.Above == nil && !c.Spoiled("when.below") && !c.Spoiled("when.above") {
		c.Fail("when", "needs below, above or both")
	}
	if when.Measure == "" || when.Measure == components.MeasureFootwork || when.Measure == components.MeasureEngagements {
		return
	}
	for index, bound := range []*components.Fixed{when.Below, when.Above} {
		if bound != nil && *bound > components.One {
			c.Fail([]string{"when.below", "when.above"}[index], "%s is a share from 0 to 1, not %v; did you mean %[2]v%%?", when.Measure, *bound)
		}
	}
}

func (c checker) stored(stored *StoredCondition) {
	if c.refer("condition", "condition", c.conditions, &stored.Condition) && stored.Stacks > 1 {
		if most := max(c.scenario.Conditions[stored.Condition].MaxStacks, 1); stored.Stacks > most && !c.SpoiledAt("conditions", stored.Condition, "max_stacks") {
			c.Fail("stacks", "%d is above the max_stacks of %s, which is %d", stored.Stacks, spelling.Quote(stored.Condition), most)
		}
	}
	if stored.Permanent == (stored.Ticks != 0) && !c.Spoiled("ticks") && !c.Spoiled("permanent") {
		c.Fail("", "a stored condition has either ticks or permanent: true")
	}
}

func (c checker) passives(list *[]string) { c.lasting("passives", "a passive", list) }

// lasting checks a list of conditions that are held without being stored.
func (c checker) lasting(key, role string, list *[]string) {
	*list = nilIfEmpty(*list)
	eachItem(c.Report, key, *list, func(_ int, id *string) {
		if c.refer("", "condition", c.conditions, id) && Ref(c.scenario.Conditions[*id]).isComputed() {
			c.Fail("", "%s has a when, which gives it to everyone for whom that holds, so it can't be %s; give it an if instead", spelling.Quote(*id), role)
		}
	})
}

func (c checker) rulePassives() {
	if rules := &c.scenario.Rules; rules.Passives != nil {
		c.Enter("rules")
		if c.passives(rules.Passives); *rules.Passives == nil {
			rules.Passives = nil
		}
		c.Leave()
	}
}
