package content_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

var update = flag.Bool("update", false, "rewrite the expected messages")

const (
	transcript = "testdata/mistakes.txt"
	caseMark   = "\n=== "
	saysMark   = "\n>>>"
)

type mistake struct{ title, text, says string }

func mistakes(t testing.TB) (preface string, cases []mistake) {
	t.Helper()
	data, err := os.ReadFile(transcript)
	require.NoError(t, err)
	parts := strings.Split(strings.TrimSuffix(string(data), "\n"), caseMark)
	for _, part := range parts[1:] {
		title, rest, _ := strings.Cut(part, "\n")
		text, says, _ := strings.Cut(rest, saysMark)
		cases = append(cases, mistake{title, text + "\n", strings.TrimSpace(says)})
	}
	return parts[0], cases
}

func TestMistakesAndWarnings(t *testing.T) {
	rewritten, cases := mistakes(t)
	for _, c := range cases {
		var problems []content.Problem
		if strings.HasPrefix(c.title, "warns:") {
			problems = parse(t, c.text).Warnings()
		} else {
			problems = refusal(t, c.text)
		}
		for _, problem := range problems {
			assert.Equal(t, "a.yaml", problem.File, c.title)
			assert.Equal(t, strings.Split(c.text, "\n")[problem.Line-1], problem.Source, c.title)
		}
		rewritten += caseMark + c.title + "\n" + strings.TrimSuffix(c.text, "\n") + saysMark + "\n" + brief(problems) + "\n"
		if !*update {
			assert.Equal(t, c.says, brief(problems), c.title)
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(transcript, []byte(rewritten), 0o644))
	}
}

func TestProblemsPrintSafely(t *testing.T) {
	assert.EqualError(t, refusal(t, "board: {radius: x}\nsead: 1"),
		"a.yaml:1:17: board.radius: expected a whole number, not \"x\"\n    board: {radius: x}\n"+
			"a.yaml:2:1: sead: unknown field \"sead\" in a content file; did you mean \"seed\"?\n    sead: 1")
	assert.NotContains(t, refusal(t, `"\e[2J": 1`).Error(), "\x1b")
	assert.NotContains(t, refusal(t, "name: \x1b[2J").Error(), "\x1b")

	long := refusal(t, `{"name": "`+strings.Repeat("я", 5000)+`", "sead": 1}`)[0]
	assert.Equal(t, 5014, long.Column)
	assert.Less(t, len(long.Source), 250)
	assert.Contains(t, long.Source, `"sead": 1`)
}

func TestGoValuesGetTheSameChecks(t *testing.T) {
	_, err := content.Build(content.Scenario{
		Skills: map[string]content.Skill{
			"zap": {Action: "Attack", Range: 1, Healing: 3},
			"Zap": {Action: "guard", Outcome: "blocked"},
		},
		Characters: []content.Character{{Faction: "a", Traits: content.Traits{HP: -1, Data: []byte("{"), Skills: []content.Slot{
			{Skill: "kik"},
			{Skill: "kick", Settings: content.Settings{Filter: []content.Test{{Kind: "idle", Distance: 2}, {Kind: "has"}}}},
		}}}},
	})
	var fields []string
	for _, problem := range problemsOf(t, err) {
		fields = append(fields, problem.Field)
		assert.Zero(t, problem.Line)
	}
	assert.ElementsMatch(t, []string{
		"skills.Zap.time", "skills.Zap.channels", "skills.zap", "skills.zap.healing", "characters.0.hp", "characters.0.data",
		"characters.0.skills.0.skill", "characters.0.skills.1.filter.0.value", "characters.0.skills.1.filter.1.value",
	}, fields)
}
