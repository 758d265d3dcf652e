package rules

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// Traits is the part of a query that is the same for every chooser of a team. Equal ones are interned,
// so that all who ask for the same candidates share one search index.
type Traits struct {
	Index       int32 // in the catalog; 0 is the traits that everyone has
	HP, Stamina Levels
	Has, Lacks  uint32 // published conditions
	Winding     uint8  // the actions that it may be winding up, and Idle
	// OnTeam is targeting_ally, but for the chooser's own hex, which it counts as an ally's.
	OnTeam            Demand
	Skills, NotSkills []uint16 // its wind-up is all of the first, and none of the second
	Tags, NotTags     []string

	Shares, Cards, Tagged bool // which groups of fields can fail
}

// The bits of Traits.Winding.
const (
	Idle       uint8 = 1 << 7
	anyWinding uint8 = 0xff
)

// Levels are inclusive bounds on a share of a maximum, in half steps: level 2n is exactly n
// ten-thousandths, and 2n+1 is anything between that and the next. So strict comparisons stay exact.
type Levels struct {
	Low, High int32
}

// FullLevel is the level of a share of 1.
const FullLevel = 2 * int32(components.One)

// Level returns the level of a share.
func Level(current, maximum int32) int32 {
	if current == maximum {
		return FullLevel
	}
	scaled, whole := int64(current)*int64(components.One), int64(maximum)
	return int32(scaled/whole + (scaled+whole-1)/whole)
}

// Contain reports whether a share's level is in bounds, with no division.
func (l Levels) Contain(current, maximum int32) bool {
	if maximum == 0 {
		current, maximum = 1, 1
	}
	scaled, whole := int64(current)*int64(components.One), int64(maximum)
	return scaled >= int64(l.Low>>1)*whole+int64(l.Low&1) && scaled <= int64((l.High+1)>>1)*whole-int64(l.High&1)
}

func (l *Levels) below(share components.Fixed, not bool) {
	if not {
		l.Low = max(l.Low, 2*int32(share))
	} else {
		l.High = min(l.High, 2*int32(share)-1)
	}
}

func (l *Levels) above(share components.Fixed, not bool) {
	if not {
		l.High = min(l.High, 2*int32(share))
	} else {
		l.Low = max(l.Low, 2*int32(share)+1)
	}
}

func anyTraits() Traits {
	return Traits{HP: Levels{High: FullLevel}, Stamina: Levels{High: FullLevel}, Winding: anyWinding}
}

func (t *Traits) add(book *Book, test content.Test) {
	switch test.Kind {
	case components.TestHPBelow:
		t.HP.below(test.Share, test.Not)
	case components.TestHPAbove:
		t.HP.above(test.Share, test.Not)
	case components.TestStaminaBelow:
		t.Stamina.below(test.Share, test.Not)
	case components.TestHas:
		*either(test.Not, &t.Lacks, &t.Has) |= 1 << book.conditionIndex[test.Condition]
	case components.TestTagged:
		tags := either(test.Not, &t.NotTags, &t.Tags)
		*tags = append(*tags, test.Tag)
	case components.TestIdle:
		t.Winding &= either(test.Not, ^Idle, Idle)
	case components.TestChanneling:
		t.addChanneling(book, test)
	default:
	}
}

func (t *Traits) addChanneling(book *Book, test content.Test) {
	actions := ^Idle
	if test.Action != "" {
		actions = actionBit(test.Action)
	}
	skill := book.Skill(test.Skill)
	switch {
	case skill == nil:
		t.Winding &= either(test.Not, ^actions, actions)
	case !test.Not:
		t.Winding &= actions
		t.Skills = append(t.Skills, skill.Index)
	case actions&(1<<skill.Action) != 0:
		t.NotSkills = append(t.NotSkills, skill.Index)
	}
}

func (t *Traits) settle() {
	everyone := anyTraits()
	t.Shares = t.HP != everyone.HP || t.Stamina != everyone.Stamina
	t.Cards = t.Winding != anyWinding || t.OnTeam != 0 || len(t.NotSkills) > 0
	t.Tagged = len(t.Tags)+len(t.NotTags) > 0
}

// AllowsSkill reports whether a wind-up of this skill passes.
func (t *Traits) AllowsSkill(skill *Skill) bool {
	for _, required := range t.Skills {
		if required != skill.Index {
			return false
		}
	}
	return t.Winding&(1<<skill.Action) != 0 && !slices.Contains(t.NotSkills, skill.Index)
}

// AllowsTags reports whether a character with these tags passes.
func (t *Traits) AllowsTags(tags []string) bool {
	for _, tag := range t.Tags {
		if !slices.Contains(tags, tag) {
			return false
		}
	}
	return !slices.ContainsFunc(t.NotTags, func(tag string) bool { return slices.Contains(tags, tag) })
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
