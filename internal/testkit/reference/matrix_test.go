package reference_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// layout is a shape of battle that sends the engine down one of its searches.
type layout struct {
	name            string
	radius, scatter int
	apart           int // hexes from the centre to each camp
	gates           int // rows from one gate to the next, in a wall down the middle
}

func layouts() []layout {
	return []layout{
		{name: "jammed", radius: 5, scatter: 5},
		{name: "dense", radius: 8, scatter: 8},
		{name: "facing", radius: 14, scatter: 4, apart: 5},
		{name: "sparse", radius: 90, scatter: 90},
		{name: "far apart", radius: 2000, scatter: 4, apart: 1995},
		{name: "walled", radius: 9, scatter: 9, gates: 4},
		{name: "sealed", radius: 9, scatter: 5, apart: 4, gates: 100},
	}
}

// scenario gives every character the same question to ask, so that the engine shares the work of answering.
func (l layout) scenario(rng *rand.Rand, settings content.Settings) content.Scenario {
	aim := content.Slot{Skill: "aim", Settings: settings}
	walk := content.Slot{Skill: "move", Settings: settings}
	scenario := content.Scenario{
		Seed:  content.Ref(rng.Uint64()),
		Board: content.Board{Radius: l.radius},
		Rules: content.Rules{Lookahead: 1 + rng.IntN(6), Marching: rng.IntN(2) == 0, Ties: vocabulary.Ties()[rng.IntN(2)], OpeningRange: components.RangeSpear},
		Skills: map[string]content.Skill{"aim": {
			Action: components.ActionAttack, TickCost: rng.IntN(3), Range: []int{2, 6, 4000}[rng.IntN(3)], Damage: 7, Cooldown: 2,
			Stamina: 6 * components.One, Hit: content.Ref(70 * components.Percent), LineOfSight: rng.IntN(2) == 0,
		}},
		Archetypes: map[string]content.Traits{
			"a": {HP: 30, MaxHP: 40, Skills: []content.Slot{aim, walk}},
			"b": {HP: 15, MaxHP: 50, Skills: []content.Slot{walk, aim}, Tags: []string{"marked"}},
			"c": {HP: 45, Skills: []content.Slot{{Skill: "advance"}, {Skill: "heavy-punch"}, aim}, StaminaRegen: content.Ref(components.Beat)},
		},
	}
	for r := -l.radius; l.gates > 0 && r <= l.radius; r++ {
		if (r+l.radius+1)%l.gates != 0 {
			scenario.Board.Blocked = append(scenario.Board.Blocked, hex.At(0, r))
		}
	}
	for side, faction := range []string{"red", "blue", "green"}[:2+rng.IntN(2)] {
		scenario.Armies = append(scenario.Armies, content.Army{
			Faction: faction, Archetypes: []string{"a", "b", "c"}, Count: 24, At: hex.At(l.apart*(side-1), 0), Scatter: &l.scatter,
		})
	}
	return scenario
}

func everyTest() []content.Test {
	var tests []content.Test
	for _, kind := range vocabulary.Tests() {
		test := map[vocabulary.Value]content.Test{
			vocabulary.DistanceValue:  {Distance: 3},
			vocabulary.ShareValue:     {Share: 50 * components.Percent},
			vocabulary.ConditionValue: {Condition: "stationary"},
			vocabulary.RangeValue:     {Range: components.RangeLongsword},
			vocabulary.TagValue:       {Tag: "marked"},
		}[vocabulary.ValueOf(kind)]
		test.Kind = kind
		negated := test
		negated.Not = true
		tests = append(tests, test, negated)
	}
	return tests
}

// Each question meets one layout by default, and the others as the seeds widen.
func TestTheEnginesAgreeOnEveryCriterionFilterAndTrigger(t *testing.T) {
	var questions []content.Settings
	for _, target := range []components.Target{components.TargetEnemy, components.TargetAlly} {
		for _, criterion := range vocabulary.Criteria() {
			for range layouts() {
				questions = append(questions, content.Settings{Target: target, Criterion: criterion})
			}
			for _, test := range everyTest() {
				questions = append(questions, content.Settings{Target: target, Criterion: criterion, Filter: []content.Test{test}})
			}
		}
		for _, test := range everyTest() {
			questions = append(questions, content.Settings{Triggers: []content.Trigger{{Scope: target, Tests: []content.Test{test}}}})
		}
	}
	eachSeed(t, len(questions), func(t *testing.T, seed uint64) {
		question, round := int(seed)%len(questions), int(seed)/len(questions)
		rng := rand.New(rand.NewPCG(seed, 0))
		shape := layouts()[(question+round)%len(layouts())]
		scenario := shape.scenario(rng, questions[question])
		asked, err := questions[question].MarshalJSON()
		require.NoError(t, err)
		scenario.Name = fmt.Sprintf("%s, %s", shape.name, asked)
		trial{ticks: 3, explain: 2}.agree(t, scenario)
	})
}

func TestTheEnginesAgreeOnTheSmallStockScenariosAndTheRecipes(t *testing.T) {
	for _, files := range []fs.FS{content.StockScenarios(), os.DirFS("../../../docs/recipes")} {
		names, err := fs.Glob(files, "*.yaml")
		require.NoError(t, err)
		require.NotEmpty(t, names)
		for _, name := range names {
			set, err := content.Load(files, name)
			require.NoError(t, err)
			if headcount(set.Scenario()) < 100 {
				t.Run(name, func(t *testing.T) { trial{ticks: 100, explain: 8}.agree(t, set.Scenario()) })
			}
		}
	}
}
