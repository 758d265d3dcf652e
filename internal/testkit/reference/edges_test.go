package reference_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
)

func sixteenFactions() string {
	text := "board: {radius: 4}\nrules: {ties: alternating}\narmies:\n"
	for faction := range 16 {
		text += fmt.Sprintf("  - {faction: f%d, archetypes: [brawler, lancer], count: 2, at: [0, 0], scatter: 4}\n", faction)
	}
	return text
}

// edges are the corners of the rules and limits that random content seldom finds.
func edges() map[string]string {
	return map[string]string{
		"a massacre, and a wave after it": `
board: {radius: 12}
armies:
  - {faction: red, archetypes: [brawler, swordsman, archer, medic], count: 120, hp: 20, at: [0, 0], scatter: 12}
  - {faction: blue, archetypes: [lancer, spearman, cutthroat], count: 120, hp: 20, at: [0, 0], scatter: 12}
  - {faction: green, archetypes: [brawler, lancer], count: 90, hp: 20, at: [0, 0], scatter: 5, arrives: 8}`,
		"waves that fill the board": `
board: {radius: 3, blocked: [[0, 1]]}
rules: {marching: true}
armies:
  - {faction: red, archetypes: [brawler], count: 19, at: [0, 0], scatter: 3}
  - {faction: blue, archetypes: [lancer], count: 30, at: [0, 0], scatter: 3, arrives: 2}
  - {faction: green, archetypes: [cutthroat], count: 4, at: [0, -2], width: 2, arrives: 2}
  - {faction: green, archetypes: [cutthroat], count: 4, at: [0, -2], width: 2, arrives: 12}`,
		"no room for another faction": sixteenFactions(),
		"commanded cards that are then prevented": `
stock: false
rules: {ending: manual}
conditions: {bound: {prevents: [manoeuvre]}}
skills: {sway: {action: manoeuvre, time: 0.1, channels: [footwork], stamina: 1, always_available: true}}
armies: [{faction: red, count: 12, hp: 9000, at: [0, 0], scatter: 3, control: player}]`,
		"footwork on the first engagement, and a blow at another as near": `
board: {radius: 4}
rules: {opening_range: longsword}
skills: {bash: {action: attack, time: 0.1, channels: [off_hand], reach: [sabre, sabre], damage: 1}}
archetypes: {basher: {skills: [advance, bash, {skill: move, enabled: false}]}}
armies:
  - {faction: red, archetypes: [basher], count: 25, at: [0, 0], scatter: 4}
  - {faction: blue, archetypes: [basher], count: 15, at: [0, 0], scatter: 4}
  - {faction: green, archetypes: [basher], count: 15, at: [0, 0], scatter: 4}`,
		"a wind-up on the chooser is not one on an ally": `
board: {radius: 12}
skills:
  aim: {action: attack, tick_cost: 3, range: 30, damage: 1}
  answer: {action: attack, tick_cost: 0, range: 30, damage: 1, filter: [{test: channeling}, {test: targeting_ally, not: true}]}
armies:
  - {faction: red, count: 20, at: [0, 0], scatter: 12, skills: [aim]}
  - {faction: blue, count: 20, at: [0, 0], scatter: 12, skills: [answer, {skill: move, enabled: false}]}`,
		"a full timeline": `
stock: false
rules: {max_slots: 16}
skills:
  jab: {action: attack, time: 0.1, channels: [weapon], range: 9, damage: 1, hit: 0.5, max_instances: 16, always_available: true}
  bob: {action: manoeuvre, time: 0.1, channels: [footwork], steps: -8, overlay: {damage_mult: 100}, max_instances: 16, always_available: true}
armies:
  - {faction: red, count: 2, hp: 9000, at: [0, 0], width: 2, skills: &list [` + strings.Repeat("jab, bob, ", 7) + `jab, bob]}
  - {faction: blue, count: 2, hp: 9000, at: [0, 1], width: 2, skills: *list}`,
		"sums that would overflow 32 bits": `
board: {radius: 5}
conditions:
  rage: {damage_mult: 100, damage_taken_mult: 100, hp_per_tick: 1000000}
  rot: {hp_per_tick: -1000000}
skills:
  doom: {action: attack, tick_cost: 2, range: 10, area: 8, push: 8, damage: 1000000, stamina: 100000, friendly_fire: true, hit: 1}
archetypes:
  titan:
    {hp: 1000000, stamina: 100000, stamina_regen: 100000, skills: [doom], conditions: [{condition: rage, permanent: true}, {condition: rot, ticks: 65535}]}
armies:
  - {faction: red, archetypes: [titan], count: 30, at: [0, 0], scatter: 5}
  - {faction: blue, archetypes: [titan], count: 30, at: [0, 0], scatter: 5}`,
		"the rim of the largest board": `
board: {radius: 2000}
rules: {lookahead: 6}
skills: {blast: {action: attack, tick_cost: 0, range: 3, area: 8, push: 8, damage: 5, cooldown: 3, criterion: most_enemies_nearby}}
archetypes: {mage: {skills: [blast, dash]}}
armies:
  - {faction: red, archetypes: &kinds [mage, lancer], count: 10, at: [2000, -2000], scatter: 5}
  - {faction: blue, archetypes: *kinds, count: 10, at: [2000, -2000], scatter: 5}
  - {faction: red, archetypes: *kinds, count: 10, at: [-2000, 0], scatter: 5}
  - {faction: blue, archetypes: *kinds, count: 10, at: [-2000, 0], scatter: 5}
  - {faction: blue, archetypes: *kinds, count: 10, at: [0, 2000], scatter: 5, arrives: 3}`,
		"a flight and a chase far from the walls": `
board: {radius: 30, blocked: [[0, -2], [0, -1], [0, 0], [0, 1], [0, 2], [1, 2], [2, 1]]}
skills: {move: {distance: 3, tick_cost: 0}}
armies:
  - {faction: red, count: 4, at: [2, -1], scatter: 2, skills: [{skill: move, behavior: away}]}
  - {faction: blue, count: 4, at: [-3, 0], scatter: 2, skills: [light-punch]}
  - {faction: blue, count: 3, at: [-25, 0], scatter: 2, skills: [{skill: move, target: hex, at: [28, -3]}], arrives: 4}`,
	}
}

func TestTheEnginesAgreeAtTheEdges(t *testing.T) {
	eachSeed(t, 1, func(t *testing.T, seed uint64) {
		for name, text := range edges() {
			t.Run(name, func(t *testing.T) {
				set, err := content.Parse(name, fmt.Appendf(nil, "name: %s\nseed: %d\n%s", name, seed, text))
				require.NoError(t, err)
				commands := 4
				if strings.HasPrefix(name, "commanded") {
					commands = 30
				}
				trial{ticks: 25, commands: commands, explain: 2}.agree(t, set.Scenario())
			})
		}
	})
}
