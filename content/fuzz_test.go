package content_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

// checkAnyInput requires a placed error, or a set that keeps its promises.
func checkAnyInput(t *testing.T, text []byte, options ...content.Option) (loads bool) {
	set, err := content.Parse("a", text, options...)
	if err == nil {
		requireRoundTrips(t, set)
		return true
	}
	for _, problem := range problemsOf(t, err) {
		require.NotEmpty(t, problem.Cause)
		require.NotContains(t, problem.String(), "\x1b")
		if len(options) == 0 && problem.File != "" {
			require.Positive(t, min(problem.Line, problem.Column), problem.String())
		}
	}
	return false
}

func standAloneGolden(t testing.TB) string {
	return strings.NewReplacer("include: [format-1-included.yaml]\n", "", "\nconditions:\n", "\nconditions:\n  blessed: {}\n").Replace(read(t, "testdata/format-1.yaml"))
}

func FuzzParse(f *testing.F) {
	_, cases := mistakes(f)
	for _, c := range cases {
		f.Add([]byte(c.text))
	}
	for _, text := range []string{clean, cleanJSON, overridden, standAloneGolden(f), read(f, mechanicsFile)} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		checkAnyInput(t, text)
		var scenario content.Scenario
		if json.Unmarshal(text, &scenario) == nil {
			if set, err := content.Build(scenario); err == nil {
				requireRoundTrips(t, set)
			}
		}
	})
}

func FuzzOverride(f *testing.F) {
	f.Add("archetypes.guard.skills.0.triggers.0.value", "30%")
	f.Add("characters.Dr. No.at.q", "null")
	f.Add("skills.v1.2", "{reach: mace, range: null}")
	f.Add("factions.blue.team", "[a]")
	f.Add("data.list.0", "{a: &b 1, c: *b}")
	f.Fuzz(func(t *testing.T, path, value string) {
		checkAnyInput(t, []byte(overridden), content.Override(path, value))
	})
}

// TestSwappedWords reaches the checks that byte fuzzing seldom gets past the parser to.
func TestSwappedWords(t *testing.T) {
	swapWords(t, standAloneGolden(t))
	swapWords(t, read(t, mechanicsFile))
}

func swapWords(t *testing.T, golden string) {
	words := regexp.MustCompile(`[\w.%-]+|\[[^\[\]\n]*\]|\{[^{}\n]*\}`).FindAllStringIndex(golden, -1)
	odd := []string{"null", "[]", "{}", "0", "-1", `""`, `" "`, "[[]]", "[null]", "1e9", "true", "4000"}
	random, loaded := rand.New(rand.NewPCG(1, 2)), 0
	for range 600 {
		at, from := words[random.IntN(len(words))], words[random.IntN(len(words))]
		word := golden[from[0]:from[1]]
		if random.IntN(2) == 0 {
			word = odd[random.IntN(len(odd))]
		}
		if checkAnyInput(t, []byte(golden[:at[0]]+word+golden[at[1]:])) {
			loaded++
		}
	}
	require.Greater(t, loaded, 20)
}
