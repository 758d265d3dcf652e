package content_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/fraysim/fray/content"
)

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// validator checks a file as an editor would: with a YAML parser and a schema library that aren't ours.
func validator(t *testing.T) func(text string) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(content.Schema()))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("fray.schema.json", document))
	schema, err := compiler.Compile("fray.schema.json")
	require.NoError(t, err)
	return func(text string) error {
		var value any
		require.NoError(t, yaml.Unmarshal([]byte(text), &value))
		return schema.Validate(value)
	}
}

func TestTheSchemaAcceptsWhatLoads(t *testing.T) {
	files := spellings()
	for _, path := range []string{"stock/stock.yaml", "testdata/format-1.yaml", "testdata/format-1-included.yaml", "testdata/format-1.json", mechanicsFile, groundFile, "stock/format-2.yaml", "../cmd/sandbox/starter.yaml"} {
		files[path] = read(t, path)
	}
	names, err := fs.Glob(content.StockScenarios(), "*.yaml")
	require.NoError(t, err)
	for _, name := range names {
		files[name] = read(t, "stock/scenarios/"+name)
	}
	files["partial"], files["empty"] = "skills: {thrust: {damage: 3, hit: null}, kick: null}", ""
	validate := validator(t)
	for name, text := range files {
		assert.NoError(t, validate(text), name)
	}
}

func TestTheSchemaRefusesWhatTheLoaderDoes(t *testing.T) {
	validate := validator(t)
	slot := func(settings string) string { return "archetypes: {a: {skills: [{skill: move, " + settings + "}]}}" }
	for _, text := range []string{
		"sead: 1", "format: 3", "seed: -1", "max_ticks: 0", "max_ticks: 1.5", "mirror: maybe", "board: {radius: 2001}", "board: {blocked: [[1]]}",
		"rules: {ties: even}", "terrain: {a: {cost: 9}}", "terrain: {a: {costs: {b: shut}}}", "orders: [{squad: a, order: hold, within: 2}]", "rules: {min_hit: 5}", "characters: {}", "characters: [{faction: a}]", "characters: [{at: [0, 0]}]",
		"armies: [{faction: a, at: [0, 0], count: 4000000000, width: 1}]", "engagements: [{between: [a]}]", "conditions: {a: {when: {below: 1}}}",
		"skills: {thrust: {damge: 1}}", "skills: {thrust: {time: 0.25}}", "skills: {thrust: {stamina: 5%}}", "skills: {thrust: {damage: -1}}",
		"skills: {thrust: {channels: [weapon, weapon]}}", "skills: {heal: {action: heal, damage: 1}}", "skills: {hold: {action: manoeuvre, tick_cost: 1}}",
		"stats: {a: x}", "resources: {a: {max: -1}}", "rules: {resolution: fair}", "skills: {thrust: {strikes: [0.25]}}", "skills: {thrust: {if: 1}}",
		"skills: {thrust: {effects: [{damage: 1.5}]}}", "skills: {thrust: {effects: [{remove: {tag: a}}]}}", "skills: {move: {action: move, damage: hp}}",
		"conditions: {a: {reactions: [{event: hit}]}}", "conditions: {a: {reactions: [{event: boo, effects: [{heal: 1}]}]}}",
		slot("filter: {test: hp_below, value: 30}"), slot("filter: {test: in_range}"), slot("filter: [{test: idle, value: 1}]"),
		slot("filter: {test: range_above, value: 3}"), slot("triggers: [{test: idle}]"), slot("triggers: [{scope: self}]"),
		slot("triggers: [{scope: self, test: hp_below, value: 30}]"), slot("triggers: [{scope: self, test: idle, tests: [{test: idle}]}]"),
	} {
		assert.NotEmpty(t, refusal(t, text))
		assert.Error(t, validate(text), text)
	}
}

// TestEveryFieldIsDescribedAndKept makes a new field fail until it is in the manual and in a golden file.
func TestEveryFieldIsDescribedAndKept(t *testing.T) {
	type object struct {
		Properties  map[string]struct{ Description string }
		Definitions map[string]object
	}
	var schema object
	require.NoError(t, json.Unmarshal(content.Schema(), &schema))
	schema.Definitions["the file"] = schema
	manual, golden := read(t, "../docs/formats.md"), read(t, "testdata/format-1.yaml")+read(t, mechanicsFile)+read(t, groundFile)
	for name, definition := range schema.Definitions {
		for key, property := range definition.Properties {
			assert.NotEmpty(t, property.Description, "%s.%s", name, key)
			assert.True(t, regexp.MustCompile("`"+regexp.QuoteMeta(key)+"`").MatchString(manual), "docs/formats.md lacks %s.%s", name, key)
			assert.True(t, key == "$schema" || regexp.MustCompile(`\b`+key+`:`).MatchString(golden), "the golden file lacks %s.%s", name, key)
		}
	}
}
