package formula

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/fraysim/fray/internal/load/spelling"
)

// arguments is what goes between the brackets after a word.
type arguments uint8

const (
	noBrackets arguments = iota
	numbers
	testAndBranches
	aCondition
	aTerrain
	aTag
	withinAndTag
)

// word is a name or function that every formula has.
type word struct {
	op           Op
	isTest       bool
	takes        arguments
	fewest, most int // operands; a most of 0 is any number
	usage        string
}

// words describes every built-in name and function.
var words = map[string]word{
	"min":   {op: Min, takes: numbers, fewest: 2, usage: "min(a, b)"},
	"max":   {op: Max, takes: numbers, fewest: 2, usage: "max(a, b)"},
	"clamp": {op: Clamp, takes: numbers, fewest: 3, most: 3, usage: "clamp(x, low, high)"},
	"abs":   {op: Abs, takes: numbers, fewest: 1, most: 1, usage: "abs(x)"},
	"floor": {op: Floor, takes: numbers, fewest: 1, most: 1, usage: "floor(x)"},
	"if":    {op: If, takes: testAndBranches, fewest: 3, most: 3, usage: "if(test, yes, no)"},
	"roll":  {op: Roll, takes: numbers, fewest: 2, most: 2, usage: "roll(low, high)"},

	"hp":          {op: HP},
	"max_hp":      {op: MaxHP},
	"stamina":     {op: Stamina},
	"balance":     {op: Balance},
	"engagements": {op: Engagements},
	"moved":       {op: Moved},
	"angle":       {op: Angle},
	"on":          {op: On, isTest: true, takes: aTerrain, usage: "on(terrain)"},
	"has":         {op: Has, isTest: true, takes: aCondition, usage: "has(condition)"},
	"stacks":      {op: Stacks, takes: aCondition, usage: "stacks(condition)"},
	"tagged":      {op: Tagged, isTest: true, takes: aTag, usage: "tagged(tag)"},
	"allies":      {op: Allies, takes: withinAndTag, usage: "allies(within) or allies(within, tag)"},
	"enemies":     {op: Enemies, takes: withinAndTag, usage: "enemies(within) or enemies(within, tag)"},

	"distance":     {op: Distance},
	"tick":         {op: Tick},
	"amount":       {op: Amount},
	"skill.tagged": {op: SkillTagged, isTest: true, takes: aTag, usage: "skill.tagged(tag)"},
}

var parties = map[string]Party{"other": Other, "source": Source}

// keywords are the reserved words that are no value.
var keywords = []string{"and", "or", "not", "all", "self", "other", "source", "skill", "true", "false"}

// meant has advice on the words that people bring from other games and languages.
var meant = map[string]string{
	"health": `did you mean "hp"?`, "max_health": `did you mean "max_hp"?`, "damage": `for the damage of a blow, write "amount"`,
	"random": "write roll(low, high)", "rand": "write roll(low, high)", "turn": `did you mean "tick"?`,
	"round": "write floor(x + 0.5)", "ceil": "write -floor(-x)", "mod": remainder,
	"true": "a test is a question, such as hp > 0", "false": "a test is a question, such as hp < 0",
	"other": "write other.hp, or another of its values", "source": "write source.hp, or another of its values",
	"skill": "write skill.tagged(tag)",
}

const remainder = "for the remainder of a / b, write a - floor(a / b) * b"

// Names are the ids that some content defines, by their folded form.
type Names struct{ stats, resources, conditions, terrain map[string]string }

// NamesOf returns the names of content with these definitions, such as the maps of a content.Scenario.
func NamesOf[S, R, C, T any](stats map[string]S, resources map[string]R, conditions map[string]C, terrain map[string]T) *Names {
	return &Names{stats: folded(stats), resources: folded(resources), conditions: folded(conditions), terrain: folded(terrain)}
}

func folded[T any](entries map[string]T) map[string]string {
	ids := make(map[string]string, len(entries))
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		ids[spelling.Fold(id)] = id
	}
	return ids
}

// find returns what a folded name means, with the id of a stat or resource.
func (n *Names) find(name string) (found word, id string, ok bool) {
	if found, ok := words[name]; ok {
		return found, "", true
	}
	if id, ok := n.stats[name]; ok {
		return word{op: Stat}, id, true
	}
	id, ok = n.resources[name]
	return word{op: Resource}, id, ok
}

// unknown explains a name that means nothing.
func (n *Names) unknown(written string) string {
	name, cause := spelling.Fold(written), "unknown name "+spelling.Quote(written)
	if advice := meant[name]; advice != "" {
		return cause + "; " + advice
	}
	if _, found := n.conditions[name]; found {
		return spelling.Quote(written) + " is a condition; write has(" + name + ") or stacks(" + name + ")"
	}
	if _, found := n.terrain[name]; found {
		return spelling.Quote(written) + " is a terrain; write on(" + name + ")"
	}
	known := slices.Concat(slices.Sorted(maps.Keys(n.stats)), slices.Sorted(maps.Keys(n.resources)), slices.Sorted(maps.Keys(words)))
	if hint := spelling.Suggest(name, known); hint != "" {
		return cause + hint
	}
	return cause + "; a game's own numbers are declared under stats or resources"
}

// NameFault returns why an id can't be that of a stat or resource, or "".
func NameFault(id string) string {
	name := spelling.Fold(id)
	if _, found := words[name]; found || slices.Contains(keywords, name) {
		return spelling.Quote(id) + " already has a meaning in formulas; choose another name"
	}
	if strings.IndexFunc(name, unicode.IsLetter) != 0 || strings.ContainsFunc(name, func(letter rune) bool { return !isWordLetter(letter) }) {
		return "no formula could name " + spelling.Quote(id) + "; start with a letter, and use only letters, digits, _ and -"
	}
	return ""
}
