package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
)

// Value is the kind of value that a test takes.
type Value string

// The kinds of value.
const (
	NoValue        Value = ""
	DistanceValue  Value = "distance"
	ShareValue     Value = "share"
	ConditionValue Value = "condition"
	RangeValue     Value = "range"
	TagValue       Value = "tag"
)

// Sharing says how far the choosers of one team get the same answer, and so whether they can share an index.
type Sharing uint8

// The degrees of sharing.
const (
	Personal         Sharing = iota
	Shared                   // the same for all of them
	SharedButLockers         // the same, but that whoever is locked on the chooser fails
	OnlyLockers              // only those who are locked on the chooser pass
)

// Comparison is how a quantity must stand to a test's value.
type Comparison uint8

// The comparisons.
const (
	AtMost Comparison = iota
	Below
	Above
)

// Test describes a question about a candidate. It either compares a Quantity, or has Holds and Describe.
type Test struct {
	Word    components.TestKind
	Value   Value
	Reads   cache.Parts
	Sharing Sharing
	Wanted  func(c *Check, chooser string) string // completes "an enemy that is …"

	Quantity   *Quantity
	Comparison Comparison

	Holds    func(Subject, *Check) bool
	Describe func(Subject) string // completes "Ada …"
}

var tests = []Test{
	{
		Word: components.TestInRange, Value: DistanceValue, Reads: cache.Positions, Quantity: Distance, Comparison: AtMost,
		Wanted: func(c *Check, _ string) string { return "within " + Counted(c.Distance, "hex", "hexes") },
	}, {
		Word: components.TestHPBelow, Value: ShareValue, Reads: cache.Health, Sharing: Shared, Quantity: HP, Comparison: Below,
		Wanted: func(c *Check, _ string) string { return "below " + Percent(c.Share) + " HP" },
	}, {
		Word: components.TestHPAbove, Value: ShareValue, Reads: cache.Health, Sharing: Shared, Quantity: HP, Comparison: Above,
		Wanted: func(c *Check, _ string) string { return "above " + Percent(c.Share) + " HP" },
	}, {
		Word: components.TestStaminaBelow, Value: ShareValue, Reads: cache.Stamina, Sharing: Shared, Quantity: Stamina, Comparison: Below,
		Wanted: func(c *Check, _ string) string { return "below " + Percent(c.Share) + " stamina" },
	}, {
		Word: components.TestChanneling, Reads: cache.Cards, Sharing: Shared, Describe: Subject.describeWindUp,
		Holds: func(s Subject, c *Check) bool {
			card := s.Winding(s.Row)
			if card == nil || c.Skill == "" && c.Action == "" {
				return card != nil
			}
			skill, action := s.SkillWords(card)
			return cmp.Or(c.Skill, skill) == skill && cmp.Or(c.Action, action) == action
		},
		Wanted: func(c *Check, _ string) string {
			return "winding up " + cmp.Or(c.Skill, strings.TrimSuffix("any "+string(c.Action), "any "), "a card")
		},
	}, {
		Word: components.TestIdle, Reads: cache.Cards, Sharing: Shared, Describe: Subject.describeWindUp,
		Holds:  func(s Subject, _ *Check) bool { return s.Winding(s.Row) == nil },
		Wanted: func(*Check, string) string { return "idle" },
	}, {
		Word: components.TestTargetingMe, Reads: cache.Cards | cache.Positions, Sharing: OnlyLockers, Describe: Subject.describeWindUp,
		Holds:  func(s Subject, _ *Check) bool { return s.lockedOnChooser() },
		Wanted: func(_ *Check, chooser string) string { return "locked on " + chooser + "'s hex" },
	}, {
		Word: components.TestTargetingAlly, Reads: cache.Cards | cache.Positions, Sharing: SharedButLockers, Describe: Subject.describeWindUp,
		Holds: func(s Subject, _ *Check) bool {
			card := s.Winding(s.Row)
			if card == nil {
				return false
			}
			cell := s.Board().Cell(card.Locked)
			return cell != 0 && cell.Team() == s.Team && cell.Row() != s.Chooser
		},
		Wanted: func(*Check, string) string { return "locked on an ally's hex" },
	}, {
		Word: components.TestHas, Value: ConditionValue, Reads: cache.Conditions, Sharing: Shared,
		Holds:    func(s Subject, c *Check) bool { return s.Publishes(s.Row, c.ConditionNumber) },
		Describe: func(s Subject) string { return "has " + listed(s.PublishedNames(s.Row), "no conditions") },
		Wanted:   func(c *Check, _ string) string { return c.Condition },
	}, {
		Word: components.TestRangeAbove, Value: RangeValue, Reads: cache.Engagements, Quantity: Rung, Comparison: Above,
		Wanted: func(c *Check, _ string) string { return "engaged beyond " + string(c.Range) },
	}, {
		Word: components.TestRangeBelow, Value: RangeValue, Reads: cache.Engagements, Quantity: Rung, Comparison: Below,
		Wanted: func(c *Check, _ string) string { return "engaged inside " + string(c.Range) },
	}, {
		Word: components.TestTagged, Value: TagValue, Reads: cache.Roster, Sharing: Shared,
		Holds:    func(s Subject, c *Check) bool { return slices.Contains(s.Tags(s.Row), c.Tag) },
		Describe: func(s Subject) string { return "has " + listed(s.Tags(s.Row), "no tags") },
		Wanted:   func(c *Check, _ string) string { return "tagged " + c.Tag },
	}, {
		Word: components.TestInSight, Reads: cache.Positions | cache.Board, Describe: Subject.describeSight,
		Holds:  func(s Subject, _ *Check) bool { return s.inSight() },
		Wanted: func(*Check, string) string { return "in sight" },
	},
}

// Tests lists every test.
func Tests() []components.TestKind {
	return words(tests, func(test *Test) components.TestKind { return test.Word })
}

// TestOf returns the descriptor of a test, or nil.
func TestOf(word components.TestKind) *Test {
	for index := range tests {
		if tests[index].Word == word {
			return &tests[index]
		}
	}
	return nil
}

// ValueOf returns the kind of value that a test takes.
func ValueOf(word components.TestKind) Value {
	if test := TestOf(word); test != nil {
		return test.Value
	}
	return NoValue
}
