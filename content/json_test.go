package content_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

func TestJSONRoundTripsExactly(t *testing.T) {
	none := content.Settings{Triggers: []content.Trigger{}, Filter: []content.Test{}}
	for want, value := range map[string]any{
		`{"triggers":[],"filter":[]}`:                  none,
		`{"skill":"kick","triggers":[],"filter":[]}`:   content.Slot{Skill: "kick", Settings: none},
		`{"skill":"KICK","target":"nobody"}`:           content.Slot{Skill: "KICK", Settings: content.Settings{Target: "nobody"}},
		`{"action":"heal","range":0,"healing":0}`:      content.Skill{Action: "heal"},
		`{"tags":[],"skills":[]}`:                      content.Traits{Tags: []string{}, Skills: []content.Slot{}},
		`{"faction":"a","at":[0,0],"hp":-1}`:           content.Character{Faction: "a", Traits: content.Traits{HP: -1}},
		`{"count":2,"at":[0,0],"scatter":0,"hp":5}`:    content.Army{Count: 2, Scatter: content.Ref(0), Traits: content.Traits{HP: 5}},
		`{"scope":"self"}`:                             content.Trigger{Scope: "self"},
		`{"tests":[{"test":"idle","not":true}]}`:       content.Trigger{Tests: []content.Test{{Kind: "idle", Not: true}}},
		`{"test":"in_range","value":0}`:                content.Test{Kind: "in_range"},
		`{"test":"tagged","value":"10"}`:               content.Test{Kind: "tagged", Tag: "10"},
		`{"test":"HP-Below","value":0.0001}`:           content.Test{Kind: "HP-Below", Share: 1},
		`{"seed":0,"characters":[],"data":[1.50,"a"]}`: content.Scenario{Seed: content.Ref[uint64](0), Characters: []content.Character{}, Data: []byte(`[1.50,"a"]`)},
	} {
		text, err := json.Marshal(value)
		require.NoError(t, err)
		assert.Equal(t, want, string(text))
		decoded := reflect.New(reflect.TypeOf(value))
		require.NoError(t, json.Unmarshal(text, decoded.Interface()), want)
		assert.Equal(t, value, decoded.Elem().Interface())

		unknown := strings.Replace(want, "{", `{"zzz":1,`, 1)
		assert.ErrorContains(t, json.Unmarshal([]byte(unknown), decoded.Interface()), `unknown field "zzz"`)
		assert.Equal(t, value, decoded.Elem().Interface(), "a failed Unmarshal changed its target")
	}
}

func TestJSONRefusesWhatItWouldLose(t *testing.T) {
	for _, value := range []any{
		content.Test{Kind: "idle", Distance: 1}, content.Character{Name: "\xff"}, content.Traits{Data: []byte("{")},
	} {
		_, err := json.Marshal(value)
		assert.Error(t, err, value)
	}
	for _, text := range []string{`{"faction":"a"}`, `{"at":[0,0],"hp":0}`, `{"at":[0,0],"hp":1,"hp":2}`, `{"at":[0,0],"hp":1.5}`} {
		assert.Error(t, json.Unmarshal([]byte(text), &content.Character{}), text)
	}
}

func TestYAMLIsTidy(t *testing.T) {
	text, err := parse(t, `
skills: {kick: {range: 2, filter: null}}
characters: [{name: "no", faction: a, at: [0, 0], skills: [{skill: kick}, {skill: move, triggers: [{scope: self, tests: [{test: idle}]}]}]}]`).Scenario().YAML()
	require.NoError(t, err)
	assert.Equal(t, `format: 1
seed: 1
max_ticks: 1000
board: {radius: 5}

skills:
  kick: {range: 2, filter: null}

characters:
  - {name: "no", faction: a, at: [0, 0], skills: [kick, {skill: move, triggers: [{scope: self, test: idle}]}]}
`, string(text))
}

func TestAnyTextSurvivesAFile(t *testing.T) {
	for _, text := range []string{
		"null", "~", "true", "010", "1e3", "a: b", "- a", "#", "<<", " a ", "a\nb", "\x1b[0m\x00", "\u2028\u0085\ufeff\u00a0", "'\"\\", "a,b]}",
		" # #\n# . #\n", "map: |", strings.Repeat("long ", 300),
	} {
		data, err := json.Marshal(map[string]any{text: []any{text, map[string]string{text: text}}})
		require.NoError(t, err)
		set, err := content.Build(content.Scenario{
			Name: text, Data: data, Archetypes: map[string]content.Traits{text: {Tags: []string{text}}},
			Characters: []content.Character{{Name: text, Faction: text, Archetype: text}},
		})
		require.NoError(t, err, "%q", text)
		requireRoundTrips(t, set)
	}
}
