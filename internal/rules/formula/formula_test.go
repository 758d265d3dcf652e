package formula_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/rules/formula"
	"github.com/fraysim/fray/internal/rules/limit"
)

var names = formula.NamesOf(
	map[string]int{"attack": 0, "Spell-Power": 0, "spell": 0, "power": 0, "сила": 0}, map[string]int{"mana": 0}, map[string]int{"Second-Life": 0, "2h": 0},
	map[string]int{"Deep-Water": 0, "forest": 0},
)

func TestTheGroundInFormulas(t *testing.T) {
	root := formula.Tree("if(other.on(deep_water), source.angle, angle)", names)
	var got [][]any
	for _, node := range root.Operands {
		got = append(got, []any{node.Op, node.Party, node.ID})
	}
	assert.Equal(t, [][]any{{formula.On, formula.Other, "Deep-Water"}, {formula.Angle, formula.Source, ""}, {formula.Angle, formula.Self, ""}}, got)
	assert.Contains(t, formula.Check("forest", names, formula.Place{}).Cause, "write on(forest)")
	assert.Nil(t, formula.Check("source.angle", names, formula.Place{NoOther: "nobody"}), "it reads only the source and the holder")
}

// grouped shows how a tree groups its text.
func grouped(node *formula.Node) string {
	if node.Operands == nil {
		return node.Text
	}
	var parts []string
	for _, operand := range node.Operands {
		parts = append(parts, grouped(operand))
	}
	return "[" + strings.Join(parts, " ") + "]"
}

func TestPrecedence(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * 3":                          "[1 [2 3]]",
		"1 - 2 - 3":                          "[[1 2] 3]",
		"1 / 2 * 3":                          "[[1 2] 3]",
		"(1 + 2) * 3":                        "[[1 2] 3]",
		"-1 * --2":                           "[[1] [[2]]]",
		"1 < 2 + 3":                          "[1 [2 3]]",
		"1 < 2 or 3 < 4 and 5 < 6":           "[[1 2] [[3 4] [5 6]]]",
		"not 1 < 2 and not not has(2h)":      "[[[1 2]] [[has(2h)]]]",
		"min(1, 2 + 3, 4)":                   "[1 [2 3] 4]",
		"if(has(2h), 1 < 2, tagged(a))":      "[has(2h) [1 2] tagged(a)]",
		"attack-1 - hp-mana":                 "[[[attack 1] hp] mana]",
		"max(0,5) + 1e-1 + 1_000 + .5 + 5 %": "[[[[[0 5] 1e-1] 1_000] .5] 5 %]",
	} {
		assert.Equal(t, want, grouped(formula.Tree(text, names)), text)
	}
}

func TestNamesAreResolved(t *testing.T) {
	for text, want := range map[string]formula.Node{
		"12.5%":                      {Op: formula.Number, Value: components.One / 8},
		"SPELL_power":                {Op: formula.Stat, ID: "Spell-Power"},
		"Сила":                       {Op: formula.Stat, ID: "сила"},
		"other.mana":                 {Op: formula.Resource, ID: "mana", Party: formula.Other},
		"source.max_hp":              {Op: formula.MaxHP, Party: formula.Source},
		"other.has(second_life)":     {Op: formula.Has, ID: "Second-Life", Party: formula.Other, IsTest: true},
		"stacks(2H)":                 {Op: formula.Stacks, ID: "2h"},
		"skill.tagged(Fire)":         {Op: formula.SkillTagged, ID: "fire", IsTest: true},
		"allies(8)":                  {Op: formula.Allies, Within: 8},
		"source.enemies(all, Elder)": {Op: formula.Enemies, Within: formula.All, ID: "elder", Party: formula.Source},
		"(distance)":                 {Op: formula.Distance},
	} {
		want.Text = text
		assert.Equal(t, want, *formula.Tree(text, names))
	}
	assert.Nil(t, formula.Tree("", names))
}

func TestRollsAreNumberedInTheOrderOfTheText(t *testing.T) {
	draws := map[string]int{}
	for node := range formula.Tree("roll(roll(1, 2), 3) + roll(4, 5)", names).Nodes() {
		if node.Op == formula.Roll {
			draws[node.Text] = node.Draw
		}
	}
	assert.Equal(t, map[string]int{"roll(roll(1, 2), 3)": 0, "roll(1, 2)": 1, "roll(4, 5)": 2}, draws)
}

// In each formula, ¦ marks where the mistake is.
var mistakes = map[string]string{
	"¦ ":                        "can't be blank",
	"1 + ¦atack":                `did you mean "attack"?`,
	"other.¦manna":              `did you mean "mana"?`,
	"¦target.hp":                `write "other.hp"`,
	"¦self.hp":                  `write "hp"`,
	"¦other.tick":               "belongs to no character",
	"¦skill.damage":             "skill.tagged(tag)",
	"¦second_life":              "has(second_life)",
	"stacks(¦secnd_life)":       `did you mean "second_life"?`,
	"stacks(second¦-life)":      `as "second_life"`,
	"spell¦-power":              `as "spell_power"`,
	"attack-spell¦-power":       `as "spell_power"`,
	"other.max¦-hp-1":           `as "max_hp"`,
	"if(hp < ¦50%, 1, 2)":       "did you mean max_hp * 50%?",
	"if(¦5% >= other.hp, 1, 2)": "did you mean other.max_hp * 5%?",
	"if(hp ¦= 1, 1, 2)":         `write "=="`,
	"hp > 1 ¦&& hp < 2":         `write "and"`,
	"¦!has(2h)":                 `write "not"`,
	"attack ¦× 2":               `write "*"`,
	"attack ¦x 2":               `write "*"`,
	"attack ¦– 2":               `write "-"`,
	"hp ¦≤ 2":                   `write "<="`,
	"min¦（1, 2)":                `write "("`,
	"hp ¦－ 1":                   `write "-"`,
	"¦“attack”":                 "remove the “",
	"hp¦\u200b":                 "invisible character U+200B",
	"tick ¦% 2":                 "remainder",
	"10 ¦% 3":                   "remainder",
	"1 + ¦2d6":                  "roll(1, 6)",
	"¦d20":                      "roll(1, 20)",
	"hp * 0¦,5":                 "no comma",
	"min(hp, 1¦,000)":           "no comma",
	"hp * ¦0.00001":             "4 decimal places",
	"hp * ¦1000000001":          "over the limit",
	"1 < 2 ¦< 3":                "don't chain",
	"1 + ¦(1 < 2)":              "is a test, and a number belongs here",
	"if(¦hp, 1, 2)":             "is a number, and a test belongs here",
	"if(has(2h), 1, ¦has(2h))":  "is a test",
	"¦has(2h)":                  "is a test",
	"2 * ¦(1 + 2":               "never closed",
	"1¦)":                       "closes no bracket",
	"1 +¦ ":                     "the formula ends",
	"1 ¦2":                      "expected an operator",
	"attack¦(2)":                "takes no brackets",
	"¦min":                      "write min(a, b)",
	"¦clamp(1, 2)":              "too few",
	"abs(1¦, 2)":                "too many",
	"allies(¦9)":                "from 1 to 8",
	"allies(¦1 + 1)":            "plain number",
}

func TestMistakesArePlacedAndExplained(t *testing.T) {
	for marked, want := range mistakes {
		mistake := formula.Check(strings.Replace(marked, "¦", "", 1), names, formula.Place{})
		if assert.NotNil(t, mistake, marked) {
			assert.Contains(t, mistake.Cause, want, marked)
			assert.Equal(t, strings.Index(marked, "¦"), mistake.Offset, marked)
		}
	}
}

func TestAPlaceRefusesOnlyWhatItLacks(t *testing.T) {
	places := map[string]formula.Place{
		"self": {NoSelf: "no"}, "other": {NoOther: "no"}, "source": {NoSource: "no"}, "amount": {NoAmount: "no"}, "roll": {NoRoll: "no"},
	}
	for text, needs := range map[string]string{
		"tick": "", "mana": "self", "if(skill.tagged(a), 1, 2)": "self", "distance": "self other", "other.allies(1)": "other",
		"source.hp": "source", "amount": "amount", "abs(roll(1, 2))": "roll",
	} {
		for lacked, place := range places {
			assert.Equal(t, strings.Contains(needs, lacked), formula.Check(text, names, place) != nil, "%s with no %s", text, lacked)
		}
	}
}

func TestTheLimitOfTokens(t *testing.T) {
	assert.Nil(t, formula.Check(strings.Repeat("-", limit.Tokens-1)+"1", names, formula.Place{}))
	for _, text := range []string{strings.Repeat("-", limit.Tokens) + "1", strings.Repeat("(", 1<<20)} {
		assert.Equal(t, &formula.Mistake{Offset: limit.Tokens, Cause: "the formula is longer than the limit of 256 tokens"}, formula.Check(text, names, formula.Place{}))
	}
}

// meaning writes out all of a tree but its text.
func meaning(root *formula.Node) (parts []string) {
	for node := range root.Nodes() {
		parts = append(parts, fmt.Sprint(node.Op, node.Party, node.IsTest, node.Value, node.ID, node.Within, node.Draw, len(node.Operands)))
	}
	return parts
}

// checkAnyText requires a mistake inside the text, or a tree that spans it and means what its normal form does.
func checkAnyText(t *testing.T, text string) (parses bool) {
	mistake := formula.Check(text, names, formula.Place{})
	if mistake != nil && formula.Check(text, names, formula.Place{IsTest: true}) != nil {
		require.NotEmpty(t, mistake.Cause)
		require.True(t, mistake.Offset >= 0 && mistake.Offset <= len(text), text)
		return false
	}
	root := formula.Tree(text, names)
	require.Equal(t, strings.TrimSpace(text), root.Text)
	for node := range root.Nodes() {
		require.True(t, strings.HasPrefix(text[node.Offset:], node.Text), text)
	}
	require.Equal(t, meaning(root), meaning(formula.Tree(formula.Normal(text), names)), text)
	require.Equal(t, meaning(root), meaning(formula.Tree(strings.Join(strings.Fields(text), " "), names)), text)
	return true
}

func FuzzCheck(f *testing.F) {
	for marked := range mistakes {
		f.Add(strings.Replace(marked, "¦", "", 1))
	}
	f.Add("if(not other.has(2h) or allies(2, 010) >= 1, clamp(roll(1, 6) * 50 %, -1, +mana), floor(amount / 1e1))")
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, text) })
}

func TestRandomTokens(t *testing.T) {
	pieces := strings.Fields("1 50% hp other.mana has(2h) tagged(010) ( ) ) , + - * < == and not min( if( roll( allies( all")
	random, parsed := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		var text strings.Builder
		for range 1 + random.IntN(6) {
			text.WriteString(pieces[random.IntN(len(pieces))] + []string{"", " "}[random.IntN(2)])
		}
		if checkAnyText(t, text.String()) {
			parsed++
		}
	}
	assert.Greater(t, parsed, 500)
}
