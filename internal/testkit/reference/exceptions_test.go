package reference_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// fencers is a crowd whose timelines share their cards, unless a third's skill or the others' passive rules that out.
func fencers(skill, passive string) string {
	return fmt.Sprintf(`
board: {radius: 5}
conditions: {habit: {%s}}
skills:
  cut: {action: attack, damage: 2, hit: 0.6, reach: [clinch, far], time: 0.3, channels: [weapon]}
  ward: {action: guard, defense: 0.2, outcome: blocked, time: 0.3, channels: [off_hand]}
  press: {action: manoeuvre, steps: -1, time: 0.3, channels: [footwork]}
  trick: {range: 2, tick_cost: 0, %s}
archetypes:
  fencer: {skills: [{skill: move, enabled: false}, {skill: press, target: enemy}, cut, ward], passives: [habit]}
  trickster: {skills: [{skill: move, enabled: false}, trick]}
armies:
  - {faction: red, archetypes: [fencer, fencer, trickster], count: 30, at: [0, 0], scatter: 5}
  - {faction: blue, archetypes: [fencer, fencer, trickster], count: 30, at: [0, 0], scatter: 5}`, passive, skill)
}

const plainTrick = "action: attack, damage: 1"

// archers is a crowd that is large and close enough for indexes, half of which has the list that is tested.
func archers(list, walls string) string {
	return fmt.Sprintf(`
board: {radius: 8, blocked: [%s]}
skills:
  shot: {action: attack, range: 12, damage: 3, tick_cost: 0, stamina: 1} # A cost sends it to the planner.
  dart: {extends: shot, damage: 1}
  volley: {action: attack, range: 3, damage: 1, tick_cost: 2}
archetypes:
  tested: {skills: [%s]}
  slow: {skills: [{skill: move, enabled: false}, volley]}
characters:
  - {faction: red, archetype: slow, hp: 900, at: [-1, -1]}
  - {faction: blue, archetype: slow, hp: 900, at: [1, 1]}
armies:
  - {faction: red, archetypes: [tested, slow], count: 16, hp: 20, at: [0, 0], scatter: 8}
  - {faction: red, archetypes: [tested, slow], count: 16, hp: 40, at: [0, 0], scatter: 8}
  - {faction: blue, archetypes: [tested, slow], count: 16, hp: 20, at: [0, 0], scatter: 8}
  - {faction: blue, archetypes: [tested, slow], count: 16, hp: 40, at: [0, 0], scatter: 8}`, walls, list)
}

// exceptions are battles that a fast path nearly fits. Random content seldom has all that the path needs and
// also the one thing that rules it out.
func exceptions() map[string]string {
	const walls = "[0, -5], [0, -4], [0, -3], [0, -2], [0, -1], [0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [-4, 2], [-3, 2], [-2, 2], [3, -2], [4, -2], [5, -2]"
	return map[string]string{
		"shared cards that are reacted to":         fencers(plainTrick, "reactions: [{event: played, effects: [{damage: 1}]}]"),
		"shared cards of duellists who are parted": fencers("action: cast, effects: [{push: 1}]", ""),
		"a preference where a view is dense":       archers("{skill: shot, criterion: lowest_hp, prefer: other.hp}", ""),
		"questions that differ in their least distance": archers(
			"{skill: shot, criterion: lowest_hp, filter: [{test: in_range, value: 10, not: true}]}, {skill: dart, criterion: lowest_hp}", ""),
		"a group of all who aren't targeting an ally": archers(
			"{skill: move, target: enemies, behavior: away, filter: [{test: targeting_ally, not: true}]}", ""),
		"local steps where costly ground is defined and absent": archers("move", "") + `
rules: {movement: local}
terrain: {bog: {cost: 2}}`,
		"movers behind walls who prefer different values": archers(
			"{skill: move, prefer: other.max_hp, filter: [{test: in_range, value: 5}]}", walls),
	}
}

func exception(t *testing.T, text string, seed uint64) *content.Set {
	t.Helper()
	set, err := content.Parse("exception", fmt.Appendf(nil, "format: 2\nseed: %d%s", seed, text))
	require.NoError(t, err)
	return set
}

func TestTheEnginesAgreeWhereAFastPathMustStandAside(t *testing.T) {
	for name, text := range exceptions() {
		t.Run(name, func(t *testing.T) {
			eachSeed(t, 8, func(t *testing.T, seed uint64) { trial{ticks: 8}.agree(t, exception(t, text, seed).Scenario()) })
		})
	}
}

func TestAGamesSystemSeesEachDuellistsOwnCards(t *testing.T) {
	set := exception(t, fencers(plainTrick, ""), 0)
	cardsSeen := func(options ...sim.Option) (cards []sim.Card) {
		look := func(battle *sim.Battle) { cards = slices.AppendSeq(cards, battle.Cards()) }
		battle, err := sim.New(set, append(options, sim.WithSystem(sim.System{Name: "look", Phase: sim.BeforeUpkeep, Update: look}))...)
		require.NoError(t, err)
		for range 4 {
			battle.Step()
		}
		return cards
	}
	unshared := cardsSeen(sim.WithEvents(sim.EventCardPlayed))
	require.NotEmpty(t, unshared)
	assert.Equal(t, unshared, cardsSeen())
}
