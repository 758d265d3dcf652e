package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// describeTests completes "an enemy is …".
func describeTests(tests []content.Test, owner string) string {
	phrases := make([]string, len(tests))
	for index, test := range tests {
		if phrases[index] = describeTest(test, owner); test.Not {
			phrases[index] = "not " + phrases[index]
		}
	}
	return strings.Join(phrases, " and ")
}

func describeTest(test content.Test, owner string) string {
	switch test.Kind {
	case components.TestInRange:
		return "within " + counted(test.Distance, "hex", "hexes")
	case components.TestHPBelow:
		return "below " + percent(test.Share) + " HP"
	case components.TestHPAbove:
		return "above " + percent(test.Share) + " HP"
	case components.TestStaminaBelow:
		return "below " + percent(test.Share) + " stamina"
	case components.TestChanneling:
		return "winding up " + cmp.Or(test.Skill, strings.TrimSuffix("any "+string(test.Action), "any "), "a card")
	case components.TestTargetingMe:
		return "locked on " + owner + "'s hex"
	case components.TestTargetingAlly:
		return "locked on an ally's hex"
	case components.TestHas:
		return test.Condition
	case components.TestRangeAbove:
		return "engaged beyond " + string(test.Range)
	case components.TestRangeBelow:
		return "engaged inside " + string(test.Range)
	case components.TestTagged:
		return "tagged " + test.Tag
	default:
		return string(test.Kind)
	}
}

// fact says what a test saw in the candidate of a failed attempt, and puts the two numbers in the verdict.
func (b *Battle) fact(verdict *Verdict, failed rejection, test content.Test) string {
	world, row, other := b.world, failed.order.Row, failed.Candidate
	name := b.name(other)
	switch test.Kind {
	case components.TestInRange:
		distance := world.Position[row].Distance(world.Position[other])
		verdict.Actual, verdict.Required = whole(distance), whole(test.Distance)
		return fmt.Sprintf("%s is %d away", name, distance)
	case components.TestHPBelow, components.TestHPAbove:
		health := world.Health[other]
		verdict.Actual, verdict.Required = shareOf(health.Current, health.Maximum), test.Share
		return fmt.Sprintf("%s has %d of %d HP", name, health.Current, health.Maximum)
	case components.TestStaminaBelow:
		stamina := world.Stamina[other]
		verdict.Actual, verdict.Required = shareOf(stamina.Current, stamina.Maximum), test.Share
		return fmt.Sprintf("%s has %v of %v stamina", name, components.Fixed(stamina.Current), components.Fixed(stamina.Maximum))
	case components.TestRangeAbove, components.TestRangeBelow:
		entity := world.Between(row, other)
		if entity == layout.None {
			return name + " isn't engaged with " + b.name(row)
		}
		verdict.Actual, verdict.Required = whole(int(world.Engagements[entity].Range)), whole(int(rules.Rung(test.Range)))
		return fmt.Sprintf("%s is at %s", name, ladder[world.Engagements[entity].Range])
	case components.TestHas:
		return name + " has " + listed(slices.Collect(b.ConditionsOf(world.ID(other))), "no conditions")
	case components.TestTagged:
		return name + " has " + listed(world.Profile(other).Tags, "no tags")
	default:
		if card := world.Winding(other); card != nil {
			return fmt.Sprintf("%s is winding up %s on %v", name, world.Skill(card).ID, card.Locked.Hex())
		}
		return name + " is idle"
	}
}

// shareOf rounds down.
func shareOf(current, maximum int32) components.Fixed {
	return components.Fixed(rules.Level(current, maximum) / 2)
}

func listed(words []string, none string) string { return cmp.Or(strings.Join(words, ", "), none) }
