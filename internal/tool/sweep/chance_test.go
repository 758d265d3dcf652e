package sweep_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

func TestEachDrawCountsAsChance(t *testing.T) {
	pair := func(distance, skills string) string {
		return "characters: [{faction: a, at: [0, 0], skills: " + skills + "}, {faction: b, at: [" + distance + ", 0], skills: " + skills + "}]\n"
	}
	const shove = "skills: {shove: {action: attack, tick_cost: 0, range: 3, damage: 100, push: 1}}\n"
	for name, test := range map[string]struct {
		text     string
		noChance bool
	}{
		"punches":          {pair("1", "[light-punch]"), true},
		"an even approach": {pair("3", "[light-punch]"), true},
		"a certain roll":   {pair("1", "[light-punch]") + "rules: {max_hit: 1}\nskills: {light-punch: {hit: 1}}", true},
		"a roll":           {pair("1", "[light-punch]") + "skills: {light-punch: {hit: 0.9}}", false},
		"a rare miss":      {pair("1", "[light-punch]") + "rules: {max_hit: 0.9999}\nskills: {light-punch: {hit: 1}}", false},
		"a race for a hex": {pair("2", "[light-punch]"), false},
		"two charges":      {pair("3", "[charge, light-punch]"), false},
		"two pushes":       {pair("1", "[shove]") + shove, false},
		"a scatter":        {pair("1", "[light-punch]") + "armies: [{faction: a, count: 1, at: [-3, 0], scatter: 1}]", false},
	} {
		point := play(t, parsing(test.text), planOf(t, 20)).Summary().Points[0]
		assert.Equal(t, test.noChance, point.NoChance, name)
		assert.Equal(t, test.noChance, point.Sides[0].WinRate.Interval == nil, name)
	}
}

func TestNoChanceMeansThatEverySeedPlaysAlike(t *testing.T) {
	proved := 0
	for seed := range uint64(150) {
		load := building(shortRandomBattle(seed, 2+int(seed%4)))
		plan := planOf(t, 1)
		plan.NoMirror = true
		if !play(t, load, plan).Summary().Points[0].NoChance {
			continue
		}
		proved++
		set := loaded(t, load)
		want := standing(t, set, 0)
		for other := range uint64(6) {
			require.Equal(t, want, standing(t, set, other+1), "scenario %d", seed)
		}
	}
	assert.Greater(t, proved, 10)
}

func standing(t *testing.T, set *content.Set, seed uint64) []any {
	t.Helper()
	battle := alone(t, set, seed)
	state := []any{battle.Tick(), battle.Winner()}
	for character := range battle.Characters() {
		state = append(state, character)
	}
	for tally := range battle.Tally() {
		state = append(state, tally)
	}
	return state
}

// The hero's one blow goes to whichever neighbour is first in board order. Unless that is the killer, it dies.
const decidedByBoardOrder = `
skills:
  blow: {action: attack, tick_cost: 0, range: 1, damage: 10}
  slow: {action: attack, tick_cost: 1, range: 1, damage: 10}
characters:
  - {faction: hero, at: [0, 0], hp: 10, skills: [blow]}
  - {faction: foes, at: [-1, 0], hp: 10, skills: [slow]}
  - {faction: foes, at: [1, 0], hp: 20, control: player}
`

func TestMirroringCancelsAndMeasuresBoardOrder(t *testing.T) {
	plan := planOf(t, 10)
	hero := play(t, parsing(decidedByBoardOrder), plan).Summary().Points[0].Sides[0]
	assert.Equal(t, interval.Estimate{Value: 0.5}, hero.WinRate)
	assert.Equal(t, &interval.Estimate{Value: 1}, hero.Bias)
	assert.Equal(t, "sandbox run fight.yaml --seed 2 --set mirror=true", hero.TypicalLoss.Command)

	hero = play(t, parsing(decidedByBoardOrder+"mirror: true"), plan).Summary().Points[0].Sides[0]
	assert.Equal(t, &interval.Estimate{Value: -1}, hero.Bias)
	assert.Equal(t, "sandbox run fight.yaml --seed 2 --set mirror=false", hero.TypicalWin.Command)

	plan.NoMirror = true
	hero = play(t, parsing(decidedByBoardOrder), plan).Summary().Points[0].Sides[0]
	assert.Equal(t, interval.Estimate{Value: 1}, hero.WinRate)
	assert.Nil(t, hero.Bias)
}
