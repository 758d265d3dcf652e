package sim_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

const campYard = `
format: 2
board: {radius: 6}
rules: {ending: manual, facing: true}
stats: {armour: 1}
resources: {mana: {max: 50, start: 5}}
terrain: {marsh: {cost: 3, grants: [mired]}}
skills:
  hex-bolt: {action: attack, range: 8, damage: 5, tick_cost: 2}
conditions:
  mired: {adds: {armour: -1}}
  cursed: {max_stacks: 3, damage_taken: amount + source.armour}
  hale: {adds: {max_hp: 200}}
  bloodied: {when: hp < max_hp * 50%}
  wary: {reactions: [{event: damaged, cooldown: 9, effects: [{gain: {mana: 1}, to: self}]}]}
archetypes:
  veteran: {wounds: 30, passives: [wary], skills: [move]}
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: veteran, squad: left}
  - {name: Bo, faction: red, at: [5, 0], control: player, skills: [hex-bolt]}
  - {name: Cy, faction: blue, at: [-1, 0], archetype: veteran}
`

// Each command adds state that the first release had no place for. Diff names it, and every way of storing keeps it.
func TestAllNewStateIsHashedDiffedAndStored(t *testing.T) {
	for field, command := range map[string]sim.Command{
		"stats.armour":              sim.SetStat{Character: ada, Stat: "armour", Value: 25 * components.Percent},
		"resources.mana":            sim.SetResource{Character: ada, Resource: "mana", Value: 7 * components.One},
		"stacks.cursed":             sim.AddCondition{Character: ada, Condition: "cursed", Ticks: 9, Stacks: 2},
		"appliers.cursed":           sim.AddCondition{Character: ada, Condition: "cursed", Ticks: 9, Source: bo},
		"max_hp_bonus":              sim.AddCondition{Character: ada, Condition: "hale", Ticks: 2},
		"reaction_cooldowns.wary.0": sim.Damage{Character: ada, Amount: 1},
		"commands":                  sim.Cast{Faction: "red", Skill: "hex-bolt", Target: cy},
		"terrain.0,0=marsh":         sim.SetTerrain{At: hex.At(0, 0), Terrain: "marsh"},
		"terrain.1,0=#":             sim.SetTerrain{At: hex.At(1, 0), Terrain: "#"},
		"right":                     sim.SetSquad{Character: cy, Squad: "right"},
		"left":                      sim.GiveOrder{Squad: "left", Order: components.OrderAttackMove, At: &hex.Hex{Q: -4, R: 2}, Within: 2},
	} {
		t.Run(field, func(t *testing.T) {
			a := newArena(t, campYard)
			require.NoError(t, a.Record())
			before, earlier := a.fork(), a.save()
			a.do(overTheWire(t, command))
			assert.NotEqual(t, before.Hash(), a.Hash())
			assert.Contains(t, fmt.Sprint(sim.Diff(before.Battle, a.Battle)), field)

			later, reloaded := a.save(), a.fork()
			require.NoError(t, reloaded.Reload(arenaSet(t, campYard+"max_ticks: 99")))
			copies := []*sim.Battle{restoredCopy(t, a.Battle), a.fork().Battle, reloaded.Battle}
			a.restore(earlier)
			requireSameState(t, before.Battle, a.Battle)
			a.restore(later)
			for range 6 {
				for index, copied := range copies {
					requireSameState(t, a.Battle, copied, "copy %d at tick %d", index, a.Tick())
					copied.Step()
				}
				a.Step()
			}
			requireReplays(t, a.Battle)
		})
	}
}

func TestAReloadThatLacksAChangedTerrainNamesIt(t *testing.T) {
	a := newArena(t, campYard)
	a.do(sim.SetTerrain{At: hex.At(2, 2), Terrain: "marsh"})
	assert.EqualError(t, a.Reload(arenaSet(t, strings.Replace(campYard, "marsh", "bog", 1))),
		`can't reload: [2, 2] has become the terrain "marsh", which the content lacks`)
}

func TestAWindUpAtAHexThatHasBeenWalledSinceIsStored(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(sim.PlayCard{Character: ada, Skill: "heavy-punch", Target: bo}, sim.Teleport{Character: bo, To: hex.At(3, 0)})
	a.do(sim.SetTerrain{At: hex.At(1, 0), Terrain: "#"})
	restored := restoredCopy(t, a.Battle)
	requireSameState(t, stepTimes(a.Battle, 4), stepTimes(restored, 4))
}

// carried returns a battle that has only an exported character, which has been through a file.
func (a arena) carried(id components.CharacterID) arena {
	a.t.Helper()
	exported, found := a.Export(id)
	require.True(a.t, found)
	scenario := a.Content().Scenario()
	scenario.Characters, scenario.Armies, scenario.Engagements, scenario.Orders, scenario.Mirror = []content.Character{exported}, nil, nil, nil, false
	file, err := scenario.MarshalJSON()
	require.NoError(a.t, err)
	set, err := content.Parse("next.json", file)
	require.NoError(a.t, err)
	return arenaOf(a.t, set)
}

func TestAnExportedCharacterKeepsItsHPWhateverItsArchetypeAndConditionsSay(t *testing.T) {
	for hp, commands := range map[int][]sim.Command{
		70:  nil,
		100: {sim.Heal{Character: ada, Amount: 99}},
		20:  {sim.Damage{Character: ada, Amount: 50}},
		270: {sim.AddCondition{Character: ada, Condition: "hale", Permanent: true}},
		5:   {sim.AddCondition{Character: ada, Condition: "hale", Permanent: true}, sim.Damage{Character: ada, Amount: 265}},
	} {
		a := newArena(t, campYard)
		a.do(commands...)
		next := a.carried(ada)
		assert.Equal(t, hp, next.who(ada).HP)
		assert.Equal(t, a.who(ada), next.who(ada))
		assert.Equal(t, hp == 20, slices.Contains(slices.Collect(next.ConditionsOf(ada)), "bloodied") && hp != 5, "at %d HP", hp)
		assert.Equal(t, components.DirectionEast, next.FacingOf(ada))
		squad, _ := next.SquadOf(ada)
		assert.Equal(t, "left", squad.Name)
	}
}

func TestExportingAnExportedCharacterChangesNothing(t *testing.T) {
	checked := 0
	inRandomArenas(t, 30, 6, func(a arena, rng *rand.Rand) {
		for range rng.IntN(8) {
			a.meddle(rng, 2)
			a.Step()
		}
		scenario := a.Content().Scenario()
		for _, condition := range scenario.Conditions {
			// A start would change it, and a max_hp may hang on who is near.
			_, modifies := condition.Adds["max_hp"]
			_, scales := condition.Multiplies["max_hp"]
			if slices.ContainsFunc(condition.Reactions, func(r content.Reaction) bool { return r.Event == components.OccurrenceStart }) || modifies || scales {
				return
			}
		}
		for _, id := range a.ids() {
			want, _ := a.Export(id)
			if ground, _ := a.GroundAt(want.At); slices.Contains(slices.Collect(a.ChangedGround()), ground) {
				continue
			}
			next := a.carried(id)
			got, _ := next.Export(1)
			for resource := range next.ResourcesOf(1) { // So may a resource's max.
				want.Resources[resource.Name] = min(want.Resources[resource.Name], resource.Max)
			}
			require.Equal(a.t, want, got)
			require.Equal(a.t, maps.Collect(a.PassivesOf(id)), maps.Collect(next.PassivesOf(1)))
			checked++
		}
	})
	assert.Greater(t, checked, 20)
}
