package randombattle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
)

// sight is what the formulas of one field may read.
type sight uint8

const (
	seesSelf sight = 1 << iota
	seesOther
	seesSource
	seesAmount
	seesRolls
)

// phraser writes formulas for one field.
type phraser struct {
	knownNames
	sees sight
}

func (v knownNames) seeing(sees sight) phraser { return phraser{v, sees} }

// whole is mostly from low to high, and isn't always whole. Now and then it is anything at all.
func (p phraser) whole(low, high int) content.Formula {
	switch p.IntN(12) {
	case 0:
		return formulaf("%d + %s", low, p.sum(2))
	case 1, 2, 3:
		return formulaf("if(%s, %d, %d.5)", p.question(1), p.between(low, high), p.between(low, high))
	case 4, 5:
		if p.sees&seesRolls != 0 {
			return formulaf("roll(%d, %d)", low, high)
		}
	case 6, 7:
		return formulaf("clamp(%s, %d, %d)", p.sum(2), low, high)
	}
	return formulaf("%d + min(abs(%s), %d)", low, p.sum(1), high-low)
}

// share is mostly from low to high percent.
func (p phraser) share(low, high int) content.Formula {
	return formulaf("(%s) / 100", p.whole(low, high))
}

// wholeOrPlain is for the fields that have no constant beside them.
func (p phraser) wholeOrPlain(low, high int) content.Formula {
	if p.oneIn(2) {
		return formulaf("%d", p.between(low, high))
	}
	return p.whole(low, high)
}

// likely is a test that holds more often than not, so that what it guards still happens.
func (p phraser) likely() content.Formula { return formulaf("%s or %s", p.question(1), p.question(0)) }

func formulaf(format string, values ...any) content.Formula {
	return content.Formula(fmt.Sprintf(format, values...))
}

func (p phraser) sum(depth int) string {
	if depth == 0 || p.oneIn(4) {
		return p.value()
	}
	forms := []string{"(# + #)", "(# - #)", "(# * #)", "(# / #)", "(# * 35%)", "(-#)", "min(#, #)", "max(#, #, #)", "clamp(#, #, #)", "abs(#)", "floor(#)", "if(?, #, #)"}
	if p.sees&seesRolls != 0 {
		forms = append(forms, "roll(#, #)")
	}
	return p.fill(pick(p.dice, forms), depth-1)
}

func (p phraser) question(depth int) string {
	if depth > 0 && p.oneIn(2) {
		return p.fill(pick(p.dice, []string{"(? and ?)", "(? or ?)", "(not ?)", "if(?, ?, ?)"}), depth-1)
	}
	party := p.party()
	switch p.IntN(9) {
	case 4:
		if len(p.terrains) > 0 {
			return party + "on(" + inFormula(pick(p.dice, p.terrains)) + ")"
		}
	case 0:
		if len(p.conditions) > 0 {
			return party + "has(" + p.conditionName() + ")"
		}
	case 1:
		return party + "tagged(" + pick(p.dice, tags()) + ")"
	case 2:
		return party + "hp < " + party + "max_hp * 70%"
	case 3:
		if p.sees&seesSelf != 0 {
			return "skill.tagged(" + pick(p.dice, tags()) + ")"
		}
	}
	return p.fill("# "+pick(p.dice, []string{"<", "<=", ">", ">=", "==", "!="})+" #", depth)
}

// fill puts a number for each # of a form, and a test for each ?.
func (p phraser) fill(form string, depth int) string {
	var text strings.Builder
	for _, letter := range form {
		switch letter {
		case '#':
			text.WriteString(p.sum(depth))
		case '?':
			text.WriteString(p.question(depth))
		default:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

func (p phraser) party() string {
	var parties []string
	for index, prefix := range []string{"", "other.", "source."} {
		if p.sees&(seesSelf<<index) != 0 {
			parties = append(parties, prefix)
		}
	}
	return pick(p.dice, parties)
}

func (p phraser) conditionName() string { return inFormula(pick(p.dice, p.conditions)) }

func inFormula(id string) string { return strings.ReplaceAll(id, "-", "_") }

func (p phraser) value() string {
	switch kind := p.IntN(16); {
	case kind < 2 && p.sees&seesAmount != 0:
		return "amount"
	case kind == 2 && p.sees&seesSelf != 0 && p.sees&seesOther != 0:
		return "distance"
	case kind == 12 && p.facing && p.sees&seesSelf != 0 && p.sees&seesOther != 0:
		return p.party() + "angle"
	case kind == 3:
		return "tick"
	case kind == 4 && len(p.conditions) > 0:
		return p.party() + "stacks(" + p.conditionName() + ")"
	case kind == 5:
		within := pick(p.dice, []string{"1", "1", "2", "3", "8", "all"})
		return p.party() + pick(p.dice, []string{"allies(", "enemies("}) + within + sometimes(p.dice, 3, ", "+pick(p.dice, tags())) + ")"
	case kind >= 6 && kind < 10 && len(p.stats)+len(p.resources) > 0:
		return p.party() + inFormula(pick(p.dice, slices.Concat(p.stats, p.resources)))
	case kind >= 13:
		return pick(p.dice, []components.Fixed{0, components.One, 2 * components.One, p.percent(0, 900), p.percent(0, 5000), sometimes(p.dice, 5, 900_000_000*components.One)}).String()
	default:
		return p.party() + pick(p.dice, []string{"hp", "max_hp", "stamina", "balance", "engagements", "moved"})
	}
}
