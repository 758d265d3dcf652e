package optimise_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/optimise"
	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

const rules = `
stock: false
max_ticks: 20
skills:
  jab: {action: attack, tick_cost: 0, range: 1, hit: 0.5, damage: 10}
  poke: {extends: jab}
  prod: {extends: jab}
  smite: {extends: jab, damage: 20}
  dawdle: {action: heal, tick_cost: 0, range: 1, target: self, healing: 1}
archetypes:
  boxer: {hp: 30, skills: [jab]}
  giant: {hp: 40, skills: [poke]}
`

const twins = rules + `
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: boxer}
  - {name: Bo, faction: red, at: [1, 0], archetype: boxer}
`

func parsing(text string) sweep.Loader {
	return func(options ...content.Option) (*content.Set, error) {
		return content.Parse("fight.yaml", []byte(text), options...)
	}
}

func search(t *testing.T, load sweep.Loader, question optimise.Question, workers int) *optimise.Result {
	t.Helper()
	question.Effort, question.Runs = max(question.Effort, 1), max(question.Runs, 400)
	result, err := optimise.Run(context.Background(), load, question, trial.Options{Workers: workers})
	require.NoError(t, err)
	return result
}

func skillsOf(answer optimise.Answer) (skills []string) {
	for _, slot := range answer.Slots {
		skills = append(skills, slot.Written)
	}
	return skills
}

func sweptWins(t *testing.T, load sweep.Loader, result *optimise.Result) int {
	t.Helper()
	swept, err := sweep.Run(context.Background(), load, sweep.Plan{Runs: result.Question.Runs, Set: result.Edits}, sweep.Options{})
	require.NoError(t, err)
	sides := swept.Summary().Points[0].Sides
	return sides[slices.IndexFunc(sides, func(side sweep.SideSummary) bool { return side.Name == result.Answers[0].Side })].Wins
}

func TestItFindsTheBestListAndNothingElse(t *testing.T) {
	armies := rules + "armies: [{faction: blue, archetypes: [boxer], count: 1, width: 1, at: [0, 0]}, {faction: red, archetypes: [boxer], count: 1, width: 1, at: [1, 0]}]"
	for text, question := range map[string]optimise.Question{twins: {Character: "ada"}, twins + "#": {Archetype: "boxer", Side: "red"}, armies: {Archetype: "boxer"}} {
		result := search(t, parsing(text), question, 0)
		answer := result.Answers[0]
		assert.Equal(t, []string{"smite"}, skillsOf(answer))
		assert.True(t, answer.Gained)
		assert.Equal(t, cmp.Or(question.Side, "blue"), answer.Side)
		assert.Greater(t, answer.Overall.Change.Interval.Low, 0.1)
		assert.Equal(t, answer.Overall.After.WinRate.Value, answer.Slots[0].Worth.Value, "without it, it never wins")
		assert.Equal(t, answer.Overall.After.Wins, sweptWins(t, parsing(text), result), "a sweep of the answer plays the battles that were reported")
	}
}

func TestSearchingAmongEqualsReportsNoGain(t *testing.T) {
	for seed := range uint64(4) {
		result := search(t, parsing(twins), optimise.Question{Character: "Ada", Skills: []string{"jab", "poke", "prod"}, Seed: content.Ref(seed << 20)}, 0)
		answer := result.Answers[0]
		assert.Greater(t, answer.Tried, 100)
		assert.Empty(t, result.Edits)
		assert.Zero(t, answer.Overall.Change.Value)
		assert.Contains(t, result.Headline(), "No gain")
	}
}

func TestAPoolThatForbidsTheOldListReplacesIt(t *testing.T) {
	answer := search(t, parsing(twins), optimise.Question{Character: "Ada", Skills: []string{"prod"}}, 0).Answers[0]
	assert.Equal(t, []any{false, true, []string{"prod"}}, []any{answer.Gained, answer.Changed, skillsOf(answer)})
}

func TestOpponentsKeepTheirOwnLists(t *testing.T) {
	for _, text := range []string{twins, rules} {
		answer := search(t, parsing(text), optimise.Question{Archetype: "boxer", Against: []string{"Boxer", "giant"}}, 0).Answers[0]
		require.Len(t, answer.Opponents, 2)
		assert.Greater(t, answer.Opponents[0].After.WinRate.Value, 0.6)
		assert.Less(t, answer.Opponents[1].Before.WinRate.Value, answer.Opponents[0].Before.WinRate.Value)
		assert.Equal(t, answer.Opponents[0].After.Wins+answer.Opponents[1].After.Wins, answer.Overall.After.Wins)
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	question := optimise.Question{Character: "Ada", Skills: []string{"own"}}
	result := search(t, source.Stock("duel").Load, question, 1)
	assert.True(t, result.Answers[0].Gained)
	assert.Equal(t, result, search(t, source.Stock("duel").Load, question, 5))
}

func TestEveryAnswerLoadsAndPlaysAsReported(t *testing.T) {
	searched := 0
	for seed := range uint64(8) {
		scenario := randombattle.Scenario(seed, 6)
		scenario.MaxTicks = 400 // A few long battles use up the work.
		load := func(options ...content.Option) (*content.Set, error) { return content.Build(scenario, options...) }
		result, err := optimise.Run(context.Background(), load, optimise.Question{Character: "0", Effort: 1, Runs: 4}, trial.Options{})
		if err != nil {
			require.Regexp(t, "control: player|no enemy|unknown character", err.Error())
			continue
		}
		if searched++; searched > 3 {
			break
		}
		assert.Equal(t, result.Answers[0].Overall.After.Wins, sweptWins(t, load, result), "scenario %d", seed)
	}
	assert.Greater(t, searched, 2)
}

// Each hand beats one other, and a list has room for one.
const hands = `
stock: false
max_ticks: 4
rules: {max_slots: 1}
conditions: {rock: {}, paper: {}, scissors: {}}
skills:
  rock: {action: attack, tick_cost: 0, range: 1, damage: "if(other.has(scissors), 100, 1)", effects: [{apply: rock, ticks: 9, to: self}]}
  paper: {action: attack, tick_cost: 0, range: 1, damage: "if(other.has(rock), 100, 1)", effects: [{apply: paper, ticks: 9, to: self}]}
  scissors: {action: attack, tick_cost: 0, range: 1, damage: "if(other.has(paper), 100, 1)", effects: [{apply: scissors, ticks: 9, to: self}]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [rock]}
  - {name: Bo, faction: red, at: [1, 0], skills: [rock]}
`

func TestRoundsSayWhatTheListsComeTo(t *testing.T) {
	for text, want := range map[string]optimise.Verdict{
		hands: optimise.Cycles, twins: optimise.Settled, rules + "characters: [{name: Ada, faction: blue, at: [0, 0], archetype: giant}, {faction: red, at: [1, 0], hp: 20}]": optimise.Dominates,
	} {
		result := search(t, parsing(text), optimise.Question{Character: "Ada", Rounds: 6}, 0)
		assert.Equal(t, want, result.Rivalry.Verdict, result.Headline())
		_, err := parsing(text).With(result.Edits)()
		assert.NoError(t, err)
	}
}

func TestAStoppedSearchGivesItsBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	result, err := optimise.Run(ctx, source.Stock("duel").Load, optimise.Question{Character: "Ada", Runs: 20}, trial.Options{Progress: func(progress trial.Progress) {
		if progress.Done > 10_000 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.True(t, result.Stopped)
	assert.NotEmpty(t, result.Answers[0].Slots)
}

func TestRestartsAreRankedOnSeedsThatAreNotReported(t *testing.T) {
	ranking := optimise.NewRanking()
	var last *optimise.Result
	for index := range 3 {
		var stored bytes.Buffer
		question := optimise.Question{Character: "Ada", Skills: []string{"own"}, Restart: &sweep.Shard{Index: index, Count: 4}}
		require.NoError(t, search(t, source.Stock("duel").Load, question, 0).WriteJSON(&stored))
		file, err := resultfile.Read(&stored, "optimise")
		require.NoError(t, err)
		last, err = optimise.Open(file)
		require.NoError(t, err)
		require.NoError(t, ranking.Add(fmt.Sprint(index), last))
	}
	best, err := ranking.Result()
	require.NoError(t, err)
	require.Len(t, best.Restarts, 3)
	assert.Greater(t, best.Restarts[0].Judged, best.Restarts[2].Judged)
	assert.Equal(t, best.Restarts[0].WinRate, best.Answers[0].Overall.After.WinRate)
	assert.ErrorContains(t, ranking.Add("again", last), "repeated")
	other := content.Ref(*last)
	other.Question.Character = "Bo"
	assert.ErrorContains(t, ranking.Add("other", other), "other flags")
}

func TestBadQuestions(t *testing.T) {
	for want, question := range map[string]optimise.Question{
		"name one character":        {},
		`did you mean "Ada"`:        {Character: "Adda"},
		`unknown archetype "boxr"`:  {Archetype: "boxr"},
		`unknown skill "smit"`:      {Character: "Ada", Skills: []string{"smit"}},
		`unknown archetype "giants`: {Character: "Ada", Against: []string{"giants"}},
		"own two sides":             {Character: "Ada", Against: []string{"giant"}, Rounds: 2},
		"places no giant":           {Archetype: "giant", Rounds: 2},
		"only on commands":          {Character: "Ada", Set: []sweep.Setting{{Path: "characters.0.control", Value: "player"}}},
		"no enemy":                  {Character: "Ada", Set: []sweep.Setting{{Path: "characters.1.faction", Value: "blue"}}},
		"is ambiguous":              {Character: "Ada", Set: []sweep.Setting{{Path: "characters.1.name", Value: "Ada"}}},
	} {
		_, err := optimise.Run(context.Background(), parsing(twins), question, trial.Options{})
		assert.ErrorContains(t, err, want)
	}
}
