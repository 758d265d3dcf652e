package explain

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

func explained(t *testing.T, scenario string, tick int, who string) (string, error) {
	t.Helper()
	set, err := content.Parse("test", []byte(scenario))
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	return Tick(battle, nil, tick, who)
}

// duel is a worked example of docs/rules.md: advance and thrust against retreat and block.
const duel = `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [{skill: move, enabled: false}, advance, thrust]}
  - {name: Bo, faction: red, at: [1, 0], skills: [{skill: move, enabled: false}, retreat, block]}
engagements: [{between: [Ada, Bo], range: longsword, pressure: 0.7}]
`

func TestAWorkedExample(t *testing.T) {
	text, err := explained(t, duel, 0, "Ada")
	require.NoError(t, err)
	for _, want := range []string{
		`Engaged with Bo at longsword range, with 0.7 pressure`,
		`move +rejected +disabled`,
		`thrust +selected +at Bo, from 0 to 0.2 s`,
		`  Ada\n    weapon +\[thrust {4}\]\n    footwork +\[advance {9}\]\n  Bo\n    off_hand +\[block {11}\]`,
		`takes Bo from longsword to sabre range`,
		`on Bo: chance 65% \(thrust 55%, Bo's stationary \+10%\); damage 20`,
		`thrust.*\.\n    chance 15% \(thrust 55%, Bo's retreat .10%, Bo's block .30%\)\n    damage 22.* \(.*advance ×1.10\)`,
	} {
		assert.Regexp(t, want, text)
	}

	text, err = explained(t, duel, 0, "2")
	require.NoError(t, err)
	assert.Contains(t, text, "Engaged with Ada at longsword range, with 0.3 pressure")
	assert.Contains(t, text, "chance 15%")
}

const waves = `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: "7", faction: red, at: [1, 0], hp: 20, skills: [heavy-punch]}
armies: [{faction: red, count: 1, at: [-1, 0], width: 1, arrives: 4, hp: 10}]
`

func TestFindingTheCharacter(t *testing.T) {
	for _, c := range []struct {
		tick      int
		who, want string
	}{
		{0, "ada", "Ada (#1, blue) at the start of tick 0"},
		{1, "7", "Its card: heavy-punch, at Ada, due in tick 2."},
		{1, "#2", "7 falls to Ada."},
		{4, "red #3", "red #3 (red) at the start of tick 4"},
		{2, "7", "7 fell in tick 1"},
		{3, "3", `there is no character "3" in tick 3; there are Ada`},
		{0, "99999999999999999999", "there is no character"},
		{5, "Ada", "there is no tick 5: the battle's last tick is 4"},
	} {
		text, err := explained(t, waves, c.tick, c.who)
		assert.Contains(t, fmt.Sprint(text, err), c.want)
	}
}

func TestAnArchetypeNamesItsOnlyMember(t *testing.T) {
	const text = `armies: [{faction: blue, at: [-3, 0], count: 1, width: 1, archetypes: archer}, {faction: red, at: [2, 0], count: 2, width: 2, archetypes: brawler}]`
	found, err := explained(t, text, 0, "Archer")
	require.NoError(t, err)
	assert.Contains(t, found, "archer #1 (blue) at the start of tick 0")
	_, err = explained(t, text, 0, "brawler")
	assert.ErrorContains(t, err, "there are archer #1, brawler #2 and brawler #3")
}

func TestRandomBattlesExplainWithoutChanging(t *testing.T) {
	for seed := range uint64(150) {
		set, err := content.Build(randombattle.Scenario(seed, 8))
		require.NoError(t, err)
		plain, err := sim.New(set)
		require.NoError(t, err)
		for range seed % 6 {
			plain.Step()
		}
		for character := range plain.Characters() {
			if plain.Outcome() != sim.Active {
				break
			}
			battle, err := sim.New(set)
			require.NoError(t, err)
			text, err := Tick(battle, nil, plain.Tick(), fmt.Sprint("#", character.ID))
			require.NoError(t, err, "seed %d", seed)
			assert.NotContains(t, text, "%!", "seed %d", seed)
			assert.NotRegexp(t, `(at|on|with) [,:]|  's`, text, "seed %d: a name is missing", seed)
			plain.Step()
			assert.Equal(t, plain.Hash(), battle.Hash(), "seed %d", seed)
			break
		}
	}
}

const thorny = `
format: 2
stock: false
rules: {facing: true}
stats: {attack: 10}
resources: {mana: {max: 100, start: 40}}
terrain: {hill: {cost: 2, grants: high}}
board: {hexes: {hill: [[0, 0]]}}
skills:
  nova: {action: attack, range: 1, damage: 50, cost: {mana: 100}}
  rest: {action: heal, range: 0, target: self, healing: 5, if: hp < max_hp * 50%}
  slash: {action: attack, range: 1, damage: attack * 2, cost: {mana: 10}, effects: [{gain: {mana: "-roll(1, 3)"}}]}
conditions:
  high: {adds: {attack: 2}}
  thorns: {reactions: [{event: struck, effects: [{damage: amount * 25%}]}]}
  loyal: {reactions: [{event: damaged, effects: [{heal: 1, to: allies, within: 2}]}]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], squad: van, passives: [loyal], skills: [nova, rest, slash]}
  - {name: Bo, faction: red, at: [1, 0], passives: [thorns]}
  - {name: Cy, faction: blue, at: [-1, 0], wounds: 9, skills: [rest]}
orders: [{squad: van, order: hold}]
`

func TestFormulasGroundAndTheChainOfABlow(t *testing.T) {
	text, err := explained(t, thorny, 0, "Ada")
	require.NoError(t, err)
	for _, want := range []string{
		"  On hill (cost 2, grants high).\n  Facing east.\n  In the squad van, of 1, which is to hold its ground.\n",
		"  Stats: attack 12 (base 10).\n  Resources: mana 40/100.\n",
		"no_resource: it costs 100 mana, and 40 is left",
		"it needs hp < max_hp * 50%: hp is 100",
		"at Bo, due this tick, 10 mana",
		"takes 1 to 3 mana from Bo",
		"  Ada hits Bo with slash for 24.\n    damage 24\n      slash: attack * 2, where attack is 12\n",
		`    Bo's thorns react on being hit by Ada.
      Bo's thorns deal 6 to Ada.
        damage 6
          thorns: amount * 25%, where amount is 24
        Ada's loyal reacts on being hurt by Bo.
          Ada's loyal heals Cy for 1.
`,
	} {
		assert.Equal(t, 1, strings.Count(text, want), "%s\nin\n%s", want, text)
	}
}

func TestAReplaysCommandsAreGivenBeforeItsTickIsExplained(t *testing.T) {
	set, err := content.Parse("test", []byte(duel))
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	require.NoError(t, battle.Record())
	battle.Step()
	_, err = battle.Do(sim.PlayCard{Character: 1, Skill: "hold"})
	require.NoError(t, err)
	battle.Step()
	var file bytes.Buffer
	require.NoError(t, battle.WriteReplay(&file))
	replay, err := sim.ReadReplay(&file)
	require.NoError(t, err)
	replayed, err := replay.Start()
	require.NoError(t, err)

	text, err := Tick(replayed, replay, 1, "Ada")
	require.NoError(t, err)
	assert.Contains(t, text, "Ada has commanded cards.\n  Its card: hold, from 0 to 0.3 s.")
	assert.Equal(t, battle.Hash(), replayed.Hash())
}
