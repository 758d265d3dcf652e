package upgrade_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/internal/tool/upgrade"
	"github.com/fraysim/fray/sim"
)

func load(t *testing.T, file upgrade.File) *content.Set {
	t.Helper()
	set, err := file.Load()
	require.NoError(t, err, string(file.Text))
	return set
}

func migrated(t *testing.T, text string) (after string, old, upgraded *content.Set) {
	t.Helper()
	file := upgrade.File{Name: "a.yaml", Text: []byte(text)}
	old = load(t, file)
	var err error
	file.Text, err = upgrade.ToFormat2(file)
	require.NoError(t, err, text)
	upgraded = load(t, file)
	require.Equal(t, 2, upgraded.Scenario().Format)
	return string(file.Text), old, upgraded
}

func hashes(t *testing.T, set *content.Set) (all []uint64) {
	t.Helper()
	battle, err := sim.New(set)
	require.NoError(t, err)
	for range 30 {
		battle.Step()
		all = append(all, battle.Hash())
	}
	return all
}

// requireSameInUse compares all that the placed characters have, which holds even for rules that no tick happened to meet.
func requireSameInUse(t *testing.T, old, upgraded *content.Set) {
	t.Helper()
	before, after := old.Scenario(), upgraded.Scenario()
	people, rolls := before.Characters, false
	for _, army := range before.Armies {
		for _, id := range append(army.Archetypes, "") {
			people = append(people, content.Character{Faction: army.Faction, Archetype: id, Traits: army.Traits})
		}
	}
	for _, character := range people {
		was, _ := old.ResolveCharacter(character)
		is, _ := upgraded.ResolveCharacter(character)
		require.Equal(t, was, is)
		for _, slot := range was.Skills {
			require.Equal(t, before.Skills[slot.Skill], after.Skills[slot.Skill])
			rolls = rolls || before.Skills[slot.Skill].Hit != nil
		}
	}
	if !rolls {
		after.Conditions, after.Outcomes = before.Conditions, before.Outcomes
	}
	after.Skills, after.Archetypes = before.Skills, before.Archetypes
	rest, err := content.Build(after)
	require.NoError(t, err)
	require.Equal(t, old.Fingerprint(), rest.Fingerprint())
}

func TestRandomScenariosPlayTheSame(t *testing.T) {
	kinds := []func(uint64, int) content.Scenario{
		randombattle.Scenario, randombattle.Stock, randombattle.Hunt, randombattle.Scenario, randombattle.Stock, randombattle.Duellists, randombattle.Chase,
	}
	for seed := range uint64(112) {
		scenario := kinds[seed%uint64(len(kinds))](seed, 8+int(seed%3)*8)
		if scenario.Format != 1 {
			continue
		}
		scenario.Format = int(seed / 2 % 2) // left out, or 1
		text, err := scenario.YAML()
		if seed%2 == 1 {
			text, err = json.MarshalIndent(scenario, "", "\t")
		}
		require.NoError(t, err)
		after, old, upgraded := migrated(t, string(text))
		require.Equal(t, seed%2 == 1, json.Valid([]byte(after)), after)
		require.Equal(t, hashes(t, old), hashes(t, upgraded), "seed %d:\n%s", seed, after)
		requireSameInUse(t, old, upgraded)
	}
}

func TestTheStockScenariosKeepEveryLine(t *testing.T) {
	names, err := fs.Glob(content.StockScenarios(), "*.yaml")
	require.NoError(t, err)
	for _, name := range names {
		text, err := fs.ReadFile(content.StockScenarios(), name)
		require.NoError(t, err)
		if strings.Contains(string(text), "format: 2") {
			continue
		}
		after, old, upgraded := migrated(t, string(text))
		requireSameInUse(t, old, upgraded)
		for _, line := range strings.Split(string(text), "\n") {
			if !strings.HasPrefix(line, "format:") && !strings.HasPrefix(line, "rules: {") {
				assert.Contains(t, after, line, name)
			}
		}
	}
}

// A file that places nobody gets the whole of format 1, so its fingerprint shows any loss.
func TestEveryWayOfWritingAFile(t *testing.T) {
	for _, text := range []string{
		"", "# only a comment", "{}", "{seed: 2}", "---\nseed: 2\n...\n", "  seed: 2\n  rules:\n    lookahead: 3\n",
		"format: 1 # kept\nrules:\nskills: ~ # kept\n", "format: \"1\"\nrules: {}", "format: null\nrules: {ties: null, marching: yes}",
		"Rules:   # kept\n\n    # kept\n    Ties: alternating\nSkills:\n  Ranged_Attack:\n    damage: 3", "rules:\n  {\n    lookahead: 3\n  }\n",
		"skills:\n  ranged-attack:\nconditions: {stationary: {exposed: 0.5}, flanked: null}", "stock: no\nname: |\n  # kept\nboard: {radius: 3}",
		"skills: {ranged-attack: {extends: light-punch}}", "skills: {ranged-attack: {range: null, reach: mace}}",
		"data: {a: &a {lookahead: 3}}\nrules: *a", "data: {a: &a {lookahead: 3}}\nrules:\n  <<: *a\n", "rules: &a\n  lookahead: 3\n",
		"name: я\nboard:\n  map: |\n     . .\n    . # .\n     # .\n# kept\nrules: {lookahead: 3}\n", "seed: 2\r\nrules:\r\n  lookahead: 3\r\n",
		"{\n\t// kept\n\t\"rules\": {\"ties\": null},\n\t\"skills\": {}\n}", "{name: я, rules: {}}", "\ufeffseed: 2",
	} {
		after, old, upgraded := migrated(t, text)
		assert.Equal(t, old.Fingerprint(), upgraded.Fingerprint(), after)
		assert.Equal(t, strings.Count(text, "kept"), strings.Count(after, "kept"), after)
		assert.Equal(t, strings.Contains(text, "\r"), strings.Count(after, "\r\n") == strings.Count(after, "\n") && strings.Contains(after, "\n"), after)
	}
}

func TestItAddsOnlyWhatIsUsed(t *testing.T) {
	const people = "characters:\n  - {faction: a, at: [0, 0], skills: [ranged-attack]} # Ada\n"
	after, _, _ := migrated(t, "# A bout\nname: bout\n\n# Who fights\n"+people+"rules:\n  ties: alternating\n  marching: true\n  walls: stop_all\n")
	assert.Equal(t, `# A bout
format: 2
name: bout

# The rules and stock of format 1, so that this plays as it did.
skills:
  ranged-attack: {tags: null, homing: null, line_of_sight: null}

# Who fights
`+people+`rules:
  resolution: simultaneous
  movement: local
  targeting: any
  cooldowns: when_idle
  footwork: summed
  ties: alternating
  marching: true
  walls: stop_all
`, after)
}

func TestIncludesNeedNoChange(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) upgrade.File {
		path := filepath.Join(folder, name)
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		return upgrade.File{Name: path, Text: []byte(text), OnDisk: true}
	}
	write("house.yaml", "rules: {ties: alternating}\nboard: {map: '. # .'}\narchetypes: {archer: {skills: [thrust]}}\nskills: {ranged-attack: {homing: true}}")
	top := write("top.yaml", "include: [house.yaml]\n")
	text, err := upgrade.ToFormat2(top)
	require.NoError(t, err)
	assert.Equal(t, load(t, top).Fingerprint(), load(t, write("new.yaml", string(text))).Fingerprint(), string(text))

	write("house.yaml", "format: 1")
	_, err = upgrade.ToFormat2(top)
	assert.ErrorContains(t, err, "house.yaml:1:9: format: a file of format 2 can't include this one")
}

func TestASharedAnchorIsNotChanged(t *testing.T) {
	_, err := upgrade.ToFormat2(upgrade.File{Name: "a.yaml", Text: []byte("rules: &a {lookahead: 3}\ndata: *a")})
	assert.ErrorContains(t, err, "add this by hand:\n\nformat: 2")
}
