package legacy_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/legacy"
)

func read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(text)
}

// edited returns the sample with the first of each old text replaced.
func edited(t testing.TB, oldAndNew ...string) []byte {
	t.Helper()
	text := read(t, "patrol.json")
	for index := 0; index < len(oldAndNew); index += 2 {
		require.Contains(t, text, oldAndNew[index])
		text = strings.Replace(text, oldAndNew[index], oldAndNew[index+1], 1)
	}
	return []byte(text)
}

func migrate(t *testing.T, save []byte) (*content.Set, string) {
	t.Helper()
	text, warnings, err := legacy.Migrate("old.json", save)
	require.NoError(t, err)
	set, err := content.Parse("new.yaml", text)
	require.NoError(t, err)
	return set, strings.Join(warnings, "\n")
}

func TestMigrate(t *testing.T) {
	windows := []byte("\ufeff" + strings.ReplaceAll(read(t, "patrol.json"), "\n  ", "\r\n\t"))
	retyped := edited(t, `"maxHp": 40`, `"max_hp": "40"`, `"away"`, `"Away"`, `"damage": 12`, `"damage": 12.0, "healing": null`)
	for _, save := range [][]byte{edited(t), windows, retyped} {
		text, warnings, err := legacy.Migrate("old.json", save)
		require.NoError(t, err)
		assert.Equal(t, read(t, "patrol.yaml"), string(text))
		require.Len(t, warnings, 1)
		assert.Regexp(t, `^old.json:28:\d+: characters.1.skills.3.mode: the mode hold is deprecated`, warnings[0])
	}
}

func TestTheStockStaysOutOfTheBattle(t *testing.T) {
	set, _ := migrate(t, edited(t))
	punch, _ := set.Skill("heavy-punch")
	assert.Zero(t, punch.Cooldown)
	post, err := set.ResolveCharacter(set.Scenario().Characters[1])
	require.NoError(t, err)
	assert.Empty(t, post.Skills, "it was given an innate move")
}

func TestALongListRaisesTheRules(t *testing.T) {
	slots := strings.Repeat(`{"id": "jab", "tickCost": 0, "range": 1, "damage": 1},`, 16)
	set, _ := migrate(t, edited(t, `"skills": []`, `"skills": [`+slots+`]`))
	assert.Equal(t, []int{16, 16}, []int{set.Scenario().Rules.MaxSlots, set.Scenario().Skills["jab"].MaxInstances})
}

func TestANewIDIsNeverOneOfTheSaves(t *testing.T) {
	set, _ := migrate(t, edited(t, `"id": "heavy-punch"`, `"id": "Bite_2"`))
	scenario := set.Scenario()
	assert.Equal(t, 25, scenario.Skills["Bite_2"].Damage)
	assert.Equal(t, 6, scenario.Skills[scenario.Characters[2].Skills[1].Skill].Damage)
}

func TestWarnings(t *testing.T) {
	for _, c := range [][3]string{
		{`"tick": 0`, `"tick": 4`, "had begun"},
		{`"history": []`, `"history": [{}]`, "had begun"},
		{`"currentAction": null`, `"currentAction": {}`, "had begun"},
		{`"hp": 40`, `"hp": -5`, "no HP left"},
		{`"enabled"`, `"enabeld"`, `unknown field, which is dropped; did you mean "enabled"?`},
		{`"range": 1, "mode"`, `"range": 2, "mode"`, "a move has no range"},
		{`12.5`, `0.3`, "this is a percentage"},
	} {
		_, warnings := migrate(t, edited(t, c[0], c[1]))
		assert.Contains(t, warnings, c[2])
	}
}

func TestErrors(t *testing.T) {
	for _, c := range [][3]string{
		{`"damage": 12`, `"damage": 12, "healing": 0`, `old.json:7:116: characters.0.skills.0.healing: can't tell what "bite" does`},
		{`"damage": 12,`, ``, "and has none"},
		{`"damage": 12`, `"damage": -1`, "must be from 0 to 1000000"},
		{`"damage": 12`, `"damage": 1, "Damage": 2`, "duplicate key"},
		{`"tickCost": 1`, `"tickCost": 0.5`, "expected a whole number"},
		{`highest_hp_enemy`, `highest_hp_enmy`, `did you mean "highest_hp_enemy"?`},
		{`"always"`, `"sometimes"`, "unknown value"},
		{`, "value": 1}`, `}`, "triggers.0.value: missing"},
		{`12.5`, `101`, "a percentage from 0 to 100"},
		{`"hp": 40`, `"hp": 41`, "above maxHp"},
		{`"r": 5`, `"r": 6`, `"Post" is at [0, 6], off the board`},
		{`"q": 0, "r": 5`, `"q": -2, "r": 0`, `"Warden" and "Post" are both at [-2, 0]`},
		{`"q": 0, "r": 5`, `"x": 0, "y": 5`, "position.q: missing"},
		{`"slotPosition": 3,`, ``, "slotPosition: missing"},
		{`"characters"`, `"people"`, "not an old save"},
		{`"position"`, `"at"`, "already a scenario"},
		{`"rngState": 99`, `"rngState": [`, `expected a value, not "}"`},
	} {
		text, _, err := legacy.Migrate("old.json", edited(t, c[0], c[1]))
		assert.ErrorContains(t, err, c[2])
		assert.Nil(t, text)
	}
}

func TestTheLoaderSaysToMigrate(t *testing.T) {
	_, err := content.Parse("old.json", edited(t))
	assert.ErrorContains(t, err, "sandbox migrate")
}

func FuzzMigrate(f *testing.F) {
	f.Add(edited(f))
	f.Add([]byte(`{"characters": [{"faction": "a", "hp": 1, "position": {"q": 0, "r": 0}, "skills": [{"id": "a", "tickCost": 0, "mode": "away"}]}], "seed": -1}`))
	f.Fuzz(func(t *testing.T, save []byte) {
		text, _, err := legacy.Migrate("old.json", save)
		if err != nil {
			var problems content.Errors
			require.ErrorAs(t, err, &problems)
			require.Equal(t, "old.json", problems[0].File, "the importer wrote what doesn't load: %v", err)
			return
		}
		_, err = content.Parse("new.yaml", text)
		require.NoError(t, err)
	})
}
