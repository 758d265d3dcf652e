package content_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

func overrides(settings ...string) (options []content.Option) {
	for _, setting := range settings {
		path, value, _ := strings.Cut(setting, "=")
		options = append(options, content.Override(path, value))
	}
	return options
}

func parse(t testing.TB, text string, settings ...string) *content.Set {
	t.Helper()
	set, err := content.Parse("a.yaml", []byte(text), overrides(settings...)...)
	require.NoError(t, err)
	return set
}

func problemsOf(t testing.TB, err error) content.Errors {
	t.Helper()
	var problems content.Errors
	require.ErrorAs(t, err, &problems)
	require.NotEmpty(t, problems)
	return problems
}

func refusal(t testing.TB, text string, settings ...string) content.Errors {
	t.Helper()
	_, err := content.Parse("a.yaml", []byte(text), overrides(settings...)...)
	return problemsOf(t, err)
}

func brief(problems []content.Problem) string {
	lines := make([]string, len(problems))
	for index, problem := range problems {
		lines[index] = fmt.Sprintf("%d:%d: %s: %s", problem.Line, problem.Column, problem.Field, problem.Cause)
	}
	return strings.Join(lines, "\n")
}

func everyField(t testing.TB) *content.Set {
	t.Helper()
	set, err := content.LoadFile("testdata/format-1.yaml")
	require.NoError(t, err)
	return set
}

// requireRoundTrips holds a set to every promise about leaving it and coming back.
func requireRoundTrips(t testing.TB, set *content.Set) {
	t.Helper()
	scenario := set.Scenario()
	same := func(way string, other *content.Set, err error) {
		require.NoError(t, err, way)
		require.Equal(t, scenario, other.Scenario(), way)
		require.Equal(t, set.Fingerprint(), other.Fingerprint(), way)
	}
	built, err := content.Build(scenario)
	same("Build", built, err)
	built, err = content.Build(scenario, content.Override("format", fmt.Sprint(scenario.Format)))
	same("Build with an override", built, err)

	text, err := scenario.YAML()
	require.NoError(t, err)
	parsed, err := content.Parse("again.yaml", text)
	same("YAML:\n"+string(text), parsed, err)

	text, err = json.Marshal(scenario)
	require.NoError(t, err)
	parsed, err = content.Parse("again.json", text)
	same("JSON as a file", parsed, err)
	var decoded content.Scenario
	require.NoError(t, json.Unmarshal(text, &decoded))
	require.Equal(t, scenario, decoded)

	for _, character := range scenario.Characters {
		resolved, err := set.ResolveCharacter(character)
		require.NoError(t, err)
		again, err := set.ResolveCharacter(resolved)
		require.NoError(t, err)
		require.Equal(t, resolved, again)
	}
}
