package sim_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

// trioSet is the pinned content with only Ash (1), Flint (2) and Sentry (3).
func trioSet(t *testing.T, overrides ...string) *content.Set {
	return pinnedSet(t, append([]string{"armies", "[]"}, overrides...)...)
}

func editedSet(t *testing.T, set *content.Set, edit func(*content.Scenario)) *content.Set {
	scenario := set.Scenario()
	scenario.Characters, scenario.Archetypes = nil, nil
	edit(&scenario)
	edited, err := content.Build(scenario)
	require.NoError(t, err)
	return edited
}

func TestReloadAtTheStartPlaysLikeTheNewContent(t *testing.T) {
	changed := pinnedSet(t,
		"skills.cut.damage", "25", "skills.bolt.criterion", "furthest", "skills.flee.triggers", "[]", "conditions.venom.hp_per_tick", "-9",
		"skills.a", "{action: heal, tick_cost: 0, range: 1, healing: 1}", "conditions.a", "{to_hit: 0.1}", "rules.max_slots", "12",
		"skills.yawn", "{action: manoeuvre, time: 0.1, channels: [concentration], innate: true}", "armies.2.arrives", "4",
	)
	battle := battleOf(t, pinnedSet(t))
	require.NoError(t, battle.Reload(changed))
	assert.Same(t, changed, battle.Content())
	requireSameState(t, stepTimes(battleOf(t, changed), 15), stepTimes(battle, 15))
}

func TestReloadKeepsWhatBelongsToTheBattle(t *testing.T) {
	battle, twin := goldenBattle(t), goldenBattle(t)
	require.NoError(t, battle.Reload(pinnedSet(t,
		"seed", "5", "archetypes.raider.hp", "1", "characters", "[]", "skills.blast.tick_cost", "0", "skills.rush.cooldown", "0",
		"skills.a", "{action: move, tick_cost: 1}", "conditions.a", "{to_hit: 0.1}",
	)))
	requireSameState(t, twin, battle)
}

func TestReloadChangesOnlyInheritedSettings(t *testing.T) {
	battle := battleOf(t, trioSet(t))
	require.NoError(t, battle.Reload(trioSet(t, "skills.cut.criterion", "furthest", "skills.cut.start", "0.1", "skills.blast.target", "ally")))
	slots := battle.SlotsOf(1)
	assert.Equal(t, components.CriterionFurthest, slots[2].Settings.Criterion)
	assert.Equal(t, components.Beat, *slots[2].Settings.Start)
	assert.Equal(t, components.CriterionLowestHP, slots[3].Settings.Criterion)
	assert.Equal(t, 5*components.Beat, *slots[3].Settings.Start)
	assert.Equal(t, &hex.Hex{Q: -1, R: -3}, battle.SlotsOf(3)[0].Settings.At)
}

func TestReloadKeepsAnEmptyListThatOverrodeTheDefinition(t *testing.T) {
	battle := battleOf(t, trioSet(t))
	obey(t, battle, sim.ChangeSlot{Character: 3, Slot: 2, Settings: content.Settings{Filter: []content.Test{}}})
	require.NoError(t, battle.Reload(trioSet(t)))
	assert.Empty(t, battle.SlotsOf(3)[1].Settings.Filter)
}

func TestReloadGivesACommandedCardTheNewWindUp(t *testing.T) {
	battle := battleOf(t, trioSet(t))
	obey(t, battle, sim.PlayCard{Character: 3, Skill: "blast"})
	require.NoError(t, battle.Reload(trioSet(t, "skills.blast.tick_cost", "5")))
	assert.Equal(t, 5, slices.Collect(battle.CardsOf(3))[0].Due)
	require.NoError(t, stepTimes(battle, 1).Reload(trioSet(t, "skills.blast.tick_cost", "1")))
	assert.Equal(t, 5, slices.Collect(battle.CardsOf(3))[0].Due, "it is under way")
}

func TestReloadOfTeamsClosesAndOpensEngagements(t *testing.T) {
	battle := stepTimes(battleOf(t, trioSet(t)), 1)
	obey(t, battle, sim.Teleport{Character: 3, To: hex.At(-1, 0)})
	require.NoError(t, battle.Reload(trioSet(t, "factions", "{oak: {team: us}, iron: {team: us}}")))
	half := components.One / 2
	assert.Equal(t, []sim.Engagement{{A: 1, B: 3, Range: "spear", Pressure: half, Control: half}}, slices.Collect(battle.Engagements()))

	require.NoError(t, battle.Reload(trioSet(t, "factions.iron", "{team: wood}")))
	assert.Equal(t, "victory wood", fmt.Sprint(battle.Outcome(), " ", battle.Winner()))
}

func TestReloadKeepsAFactionThatIsRespelled(t *testing.T) {
	battle := battleOf(t, trioSet(t))
	require.NoError(t, battle.Reload(trioSet(t, "characters.1.faction", "Iron")))
	assert.Len(t, slices.Collect(battle.Factions()), 3)
	flint, _ := battle.Character(2)
	assert.Equal(t, "Iron", flint.Faction)
}

func TestReloadBringsOnlyArmiesStillToCome(t *testing.T) {
	battle := stepTimes(battleOf(t, trioSet(t)), 2)
	require.NoError(t, battle.Reload(trioSet(t, "armies", `[
		{faction: past, count: 5, at: [20, 0], width: 5, arrives: 2}, {faction: next, count: 4, at: [20, 5], width: 5, arrives: 3}]`)))
	assert.Equal(t, []sim.Faction{{Name: "past", Team: "past"}, {Name: "next", Team: "next", Survivors: 4}}, slices.Collect(stepTimes(battle, 1).Factions())[3:])
}

func TestReloadCanReopenATimeoutAndIsUndoneByRollback(t *testing.T) {
	short := trioSet(t, "max_ticks", "2")
	battle := stepTimes(battleOf(t, short), 5)
	var before sim.Checkpoint
	require.NoError(t, battle.Checkpoint(&before))
	hash := battle.Hash()
	require.NoError(t, battle.Reload(trioSet(t, "skills.a", "{action: move, tick_cost: 1}")))
	assert.Equal(t, 5, stepTimes(battle, 3).Tick())
	assert.NotEqual(t, hash, battle.Hash())
	require.NoError(t, battle.Rollback(&before))
	assert.Same(t, short, battle.Content())
	assert.Equal(t, hash, battle.Hash())
}

func TestARefusedReloadNamesTheCauseAndChangesNothing(t *testing.T) {
	set := trioSet(t)
	begin := func() *sim.Battle {
		battle := battleOf(t, set)
		obey(t, battle, sim.PlayCard{Character: 3, Skill: "blast"})
		obey(t, stepTimes(battle, 1),
			sim.PlayCard{Character: 1, Skill: "sway"}, sim.AddCondition{Character: 2, Condition: "venom", Ticks: 2},
			sim.Spawn{Character: content.Character{Faction: "iron", At: hex.At(9, 0), Archetype: "healer"}},
			sim.Spawn{Character: content.Character{Faction: "iron", At: hex.At(9, 1), Archetype: "shooter"}})
		return battle
	}
	without := func(names ...string) *content.Set {
		return editedSet(t, set, func(s *content.Scenario) {
			maps.DeleteFunc(s.Skills, func(id string, _ content.Skill) bool { return slices.Contains(names, id) })
			maps.DeleteFunc(s.Conditions, func(id string, _ content.Condition) bool { return slices.Contains(names, id) })
		})
	}
	crowded := editedSet(t, set, func(s *content.Scenario) {
		for number := range 14 {
			s.Factions[fmt.Sprint("side", number)] = content.Faction{}
		}
	})
	battle := begin()
	require.NoError(t, battle.Record())
	for want, next := range map[string]*content.Set{
		`character 3: slot 1 ("blast"): at`: editedSet(t, set, func(s *content.Scenario) { s.Board.Blocked = []hex.Hex{{Q: -1, R: -3}} }),
		"the content is nil":                nil,
		`lacks skill "cut", which character 1 has, and skill "trip", which character 3 has`: without("trip", "cut"),
		`lacks skill "sway", which character 1 has`:                                         without("sway"),
		`condition "venom", which character 2 has`:                                          without("venom", "bolt"),
		`lacks condition "rooted"`:                                                          without("rooted"),
		"character 4: [9, 0] is off the board":                                              trioSet(t, "board", "{radius: 8, blocked: []}"),
		"character 1: [0, 0] is blocked":                                                    trioSet(t, "characters", "[]", "board.blocked", "[[0, 0]]"),
		"character 1: it needs 5 slots, and max_slots is 4":                                 editedSet(t, set, func(s *content.Scenario) { s.Rules.MaxSlots = 4 }),
		`characters 4 and 5 of faction "iron" both hold "bolt"`:                             trioSet(t, "rules.faction_exclusive_skills", "true"),
		"the commanded cards cost 99 stamina":                                               trioSet(t, "skills.sway.stamina", "99"),
		"the number of factions is 17":                                                      crowded,
		`card of "blast", which would change from a whole-tick attack to a whole-tick interrupt`: editedSet(t, set, func(s *content.Scenario) {
			s.Skills["blast"] = s.Skills["trip"]
		}),
		`character 1: slot 4 ("cut"): start`: editedSet(t, set, func(s *content.Scenario) { s.Skills["cut"] = s.Skills["bolt"] }),
	} {
		assert.ErrorContains(t, battle.Reload(next), want)
	}
	assert.Same(t, set, battle.Content())
	requireSameState(t, stepTimes(begin(), 5), stepTimes(battle, 5))
	requireReplays(t, battle)
}

// Each fight is given other teams, rules and numbers. What isn't refused must go on soundly.
func TestRandomReloadsStaySound(t *testing.T) {
	accepted := 0
	for seed := range *storageFights {
		fight := newRandomFight(t, seed)
		require.NoError(t, fight.Record())
		for range 4 {
			stepTimes(fight.Battle, 2)
			fight.command()
			next, err := content.Build(shuffledContent(fight))
			if err == nil && fight.Reload(next) == nil {
				accepted++
				exerciseLoaded(t, fight.Battle, fight.options)
			}
		}
		requireReplays(t, fight.Battle, fight.options...)
	}
	assert.Greater(t, accepted, 10)
}

func shuffledContent(fight randomFight) content.Scenario {
	scenario, rng := fight.Content().Scenario(), fight.rng
	scenario.Engagements, scenario.Factions = nil, map[string]content.Faction{}
	scenario.Rules.Marching, scenario.Board.Radius = rng.IntN(2) == 0, scenario.Board.Radius+rng.IntN(2)
	for faction := range fight.Factions() {
		scenario.Factions[faction.Name] = content.Faction{Team: fmt.Sprint("team", rng.IntN(4))}
	}
	for _, id := range slices.Sorted(maps.Keys(scenario.Skills)) {
		skill := scenario.Skills[id]
		if skill.Stamina = components.Fixed(rng.IntN(3)) * components.One; skill.Time == 0 {
			skill.TickCost = rng.IntN(3)
		} else {
			skill.Time, skill.Start = components.Fixed(1+rng.IntN(2))*components.Beat, nil
		}
		skill.Enabled = content.Ref(rng.IntN(8) > 0)
		scenario.Skills[id] = skill
	}
	return scenario
}
