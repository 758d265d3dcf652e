package tune_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
	"github.com/fraysim/fray/internal/tool/tune"
)

// Ada has one shot at Bo, who has none. So she wins with the chance of her hit, less his guard.
const oneShot = `
stock: false
max_ticks: 1
conditions: {open: {exposed: 0.1}}
skills:
  shot: {action: attack, tick_cost: 0, range: 1, hit: 0.3, damage: 10}
  spare: {extends: shot, hit: 0.4}
archetypes:
  archer: {hp: 10, skills: [shot]}
  slinger: {hp: 10, skills: [spare]}
  dummy: {hp: 10}
  gaper: {hp: 10, passives: [open]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: archer}
  - {name: Bo, faction: red, at: [1, 0], archetype: dummy}
`

func load(options ...content.Option) (*content.Set, error) {
	return content.Parse("shot.yaml", []byte(oneShot), options...)
}

// ask reads ranges, and after a | targets.
func ask(t *testing.T, words string) tune.Question {
	t.Helper()
	question := tune.Question{Runs: 4000, Tolerance: 2 * components.Percent}
	ranges, targets, _ := strings.Cut(words, "|")
	for _, word := range strings.Fields(ranges) {
		varied, err := tune.ParseRange(word)
		require.NoError(t, err)
		question.Ranges = append(question.Ranges, varied)
	}
	for _, word := range strings.Fields(targets) {
		target, err := tune.ParseTarget(word)
		require.NoError(t, err)
		question.Targets = append(question.Targets, target)
	}
	return question
}

func answer(t *testing.T, question tune.Question, workers int) *tune.Result {
	t.Helper()
	result, err := tune.Run(context.Background(), load, question, trial.Options{Workers: workers})
	require.NoError(t, err)
	return result
}

func valueOf(result *tune.Result, index int) float64 {
	return float64(result.Values[index].Value) / float64(components.One)
}

func TestItFindsTheValueThatGivesARate(t *testing.T) {
	result := answer(t, ask(t, "skills.shot.hit=10%..90% | 65%"), 1)
	assert.Equal(t, tune.Met, result.Verdict)
	assert.InDelta(t, 0.65, valueOf(result, 0), 0.025)
	assert.Equal(t, "0.3", result.Values[0].Was.String())
	assert.Equal(t, result, answer(t, ask(t, "skills.shot.hit=10%..90% | 65%"), 3))

	swept, err := sweep.Run(context.Background(), load, sweep.Plan{Runs: 4000, Set: result.Edits}, sweep.Options{})
	require.NoError(t, err)
	assert.Equal(t, swept.Summary().Points[0].Sides[0].WinRate, result.Targets[0].After, "a sweep of the answer plays the battles that were reported")
}

func TestWhatMeetsItsTargetIsLeftAlone(t *testing.T) {
	question := ask(t, "skills.shot.damage=1..50 | 30%")
	question.Tolerance = 5 * components.Percent
	result := answer(t, question, 0)
	assert.Equal(t, tune.Met, result.Verdict)
	assert.Empty(t, result.Edits)
}

func TestItSaysWhenTheRateJumpsOrNoValueWillDo(t *testing.T) {
	jumps := answer(t, ask(t, "characters.Bo.hp=1..500 | 15%"), 0)
	assert.Equal(t, tune.Jumps, jumps.Verdict)
	assert.Regexp(t, `jumps past it, from \d\d\.\d% at characters.Bo.hp=10 to 0.0% at 11\.`, jumps.Headline())
	assert.Equal(t, "10", jumps.Values[0].Was.String(), "from his archetype")

	short := answer(t, ask(t, "skills.shot.hit=0.1..0.6 | 80%"), 0)
	assert.Equal(t, tune.Unreachable, short.Verdict)
	assert.InDelta(t, 0.6, valueOf(short, 0), 0.005)

	flat := answer(t, ask(t, "skills.spare.hit=0.1..0.9 | 80%"), 0)
	assert.Equal(t, tune.Unreachable, flat.Verdict)
	assert.Empty(t, flat.Edits)
}

func TestTheLeastChangeIsSharedBetweenNumbersThatDoTheSame(t *testing.T) {
	question := ask(t, "skills.shot.hit=0.1..0.9 conditions.open.exposed=0..0.8 skills.shot.damage=5..40 | 70%")
	question.Against, question.Runs, question.Effort = []string{"gaper"}, 2000, 2
	result := answer(t, question, 0)
	assert.Equal(t, tune.Met, result.Verdict)
	assert.InDelta(t, 0.45, valueOf(result, 0), 0.04)
	assert.InDelta(t, 0.25, valueOf(result, 1), 0.04)
	assert.Len(t, result.Edits, 2, "damage stays")
}

func TestSeveralTargets(t *testing.T) {
	question := ask(t, "skills.shot.hit=0.1..0.9 skills.spare.hit=0.1..0.9 | archer/dummy=60% archer/slinger=even")
	result := answer(t, question, 0)
	assert.Equal(t, tune.Met, result.Verdict)
	assert.InDelta(t, 0.6, valueOf(result, 0), 0.035)
	assert.InDelta(t, 0.6, valueOf(result, 1), 0.06)

	question = ask(t, "skills.shot.hit=0.1..0.9 | 50% 50%@max_ticks=2")
	question.Runs, question.Effort = 500, 1
	clash := answer(t, question, 0)
	assert.Equal(t, tune.Unreachable, clash.Verdict)
	assert.Less(t, clash.Targets[0].After.Value, 0.5)
	assert.Greater(t, clash.Targets[1].After.Value, 0.5)
}

func TestSensitivityRanksASidesOwnNumbers(t *testing.T) {
	result := answer(t, tune.Question{Sensitivity: true, Runs: 1000}, 0)
	swings := map[string]float64{}
	for _, number := range result.Numbers {
		swings[number.Path] = number.Swing.Value
	}
	assert.InDelta(t, 0.3, swings["skills.shot.damage"], 0.05, "9 doesn't kill")
	assert.InDelta(t, 0.06, swings["skills.shot.hit"], 0.025)
	assert.Contains(t, swings, "characters.Ada.hp")
	assert.NotContains(t, swings, "characters.Bo.hp")
	assert.NotContains(t, swings, "skills.spare.hit")
	assert.Equal(t, "skills.shot.hit", result.Numbers[2].Path, "after damage and range")
}

func TestBadInput(t *testing.T) {
	for text, want := range map[string]string{
		"hp": "LOW..HIGH", "hp=1,2": "LOW..HIGH", "hp=1...5": "LOW..HIGH", "hp=a..b": "number", "hp=3..3": "nothing to search",
		"hp=1..5:0": "above 0", "hp=1..5:9": "doesn't fit", "seed=1..5": "same seeds", "hp=0..900000000000000": "beyond",
	} {
		_, err := tune.ParseRange(text)
		assert.ErrorContains(t, err, want, text)
	}
	for text, want := range map[string]string{"50": "as in 50%", "": "win rate", "=50%": "nobody", "a/=50%": "nobody", "50%@hp": "PATH=VALUE"} {
		_, err := tune.ParseTarget(text)
		assert.ErrorContains(t, err, want, text)
	}
	for words, want := range map[string]string{
		"":                        "name a number",
		"skills.shot.hitt=0..1":   "hitt",
		"skills.shot.hit=0..2":    "skills.shot.hit=2",
		"max_ticks=1..9:0.5":      "whole",
		"max_ticks=1..9 | bleu=1": `unknown side "bleu"`,
		"max_ticks=1..9 | a/b=1":  `unknown archetype "a"`,
	} {
		_, err := tune.Run(context.Background(), load, ask(t, words), trial.Options{})
		assert.ErrorContains(t, err, want, words)
	}
}
