package sweep_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/tool/sweep"
)

const goldenPath = "testdata/shard-format-1.json"

// goldenFight has no stock in it, so that only a change to the format or the rules can move the golden file.
const goldenFight = `
stock: false
max_ticks: 12
skills:
  jab: {action: attack, tick_cost: 0, range: 1, hit: 0.4, damage: 10, cooldown: 2}
  poke: {action: attack, tick_cost: 0, range: 1, hit: 0.5, damage: 5}
characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 20, skills: [jab]}
  - {name: Bo, faction: red, at: [1, 0], hp: 20, skills: [poke]}
`

func goldenPlan(t testing.TB) sweep.Plan { return planOf(t, 40, "skills.jab.damage=10,20") }

func golden(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile(goldenPath)
	require.NoError(t, err)
	return string(text)
}

func TestAShardOfFormatOneStillMerges(t *testing.T) {
	load, plan := parsing(goldenFight), goldenPlan(t)
	old := goldenResult(t)
	assert.Equal(t, stored(t, old), stored(t, asReleased(play(t, load, sharded(plan, 0, 2)))))
	assert.Nil(t, old.Summary().Points[0].Slots[0].Outcomes)

	second := play(t, load, sharded(plan, 1, 2))
	merged, err := merge(old, second)
	require.NoError(t, err)
	assert.Equal(t, second.Summary().Points[0].Slots[0].Outcomes, reread(t, merged).Summary().Points[0].Slots[0].Outcomes, "only from the runs that were measured")
	assert.Equal(t, stored(t, asReleased(play(t, load, plan))), stored(t, asReleased(merged)))
}

func TestAShardOfFormatOneStillResumes(t *testing.T) {
	resumed := playWith(t, parsing(goldenFight), sharded(goldenPlan(t), 0, 2), sweep.Options{Resume: goldenResult(t)})
	assert.Equal(t, stored(t, goldenResult(t)), stored(t, resumed))

	load := parsing(coinFight)
	longer := playWith(t, load, planOf(t, 50), sweep.Options{Resume: reread(t, asReleased(play(t, load, planOf(t, 20))))})
	assert.Equal(t, 30, longer.Summary().Points[0].Measured)
	assert.Equal(t, stored(t, asReleased(play(t, load, planOf(t, 50)))), stored(t, asReleased(longer)))
}

func goldenResult(t *testing.T) *sweep.Result {
	t.Helper()
	result, err := sweep.Read(strings.NewReader(golden(t)))
	require.NoError(t, err)
	return result
}

// asReleased takes out what the first release didn't count.
func asReleased(result *sweep.Result) *sweep.Result {
	for index := range result.Points {
		point := &result.Points[index]
		point.Measured, point.Passives = 0, nil
		for slot := range point.Slots {
			point.Slots[slot].Effects = sweep.Effects{}
		}
	}
	return result
}

func TestAFileMayBeLaidOutAnew(t *testing.T) {
	var tree any
	require.NoError(t, json.Unmarshal([]byte(golden(t)), &tree))
	sorted, err := json.MarshalIndent(tree, "", "\t")
	require.NoError(t, err)
	result, err := sweep.Read(strings.NewReader("\ufeff" + string(sorted)))
	require.NoError(t, err)
	assert.Equal(t, goldenResult(t), result)
}

func TestAFileMayBeInUTF16(t *testing.T) {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + golden(t))) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	result, err := sweep.Read(strings.NewReader(string(data)))
	require.NoError(t, err)
	assert.Equal(t, goldenResult(t), result)
}

func TestBadFilesAreRefused(t *testing.T) {
	good := golden(t)
	for text, want := range map[string]string{
		"":                    "empty",
		good[:len(good)/2]:    "cut short",
		"side,runs\n":         "isn't the output of sweep",
		`{"outcome": "draw"}`: "isn't the output of sweep",
		strings.Replace(good, `"format":1`, `"format":2`, 1): "format 2",
		strings.Replace(good, `"done":20`, `"done":19`, 1):   "checksum",
	} {
		_, err := sweep.Read(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

// A right checksum is no reason to trust a file, since any program can write one.
func TestCountsThatDontAddUpAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*sweep.Result){
		"runs":   func(r *sweep.Result) { r.Points[0].Endings[0].Runs++ },
		"winner": func(r *sweep.Result) { r.Points[0].Sides[0].Name = "green" },
		"pairs":  func(r *sweep.Result) { r.Points[1].Sides[0].Gained, r.Points[1].Sides[0].Lost = 11, 11 },
		"shard":  func(r *sweep.Result) { r.Plan.Shard.Index = 2 },
		"points": func(r *sweep.Result) { r.Points = r.Points[:1] },
	} {
		result, err := sweep.Read(strings.NewReader(golden(t)))
		require.NoError(t, err)
		spoil(result)
		_, err = sweep.Read(strings.NewReader(stored(t, result)))
		assert.ErrorContains(t, err, "corrupt", name)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(golden(f))
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := sweep.Read(strings.NewReader(text)); err == nil {
			assert.Equal(t, stored(t, result), stored(t, reread(t, result)))
		}
	})
}
