package sim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// Each mechanic has Ada hit Bo with its skill "act" in every tick, while their allies Cy and Di stand behind them.
// The wanted HP of the four, tick by tick, is worked out from the manual. It is 0 for one who is gone.
var mechanics = map[string]struct {
	act, conditions, ada, bo, more string
	want                           [][4]int
}{
	"every third blow is doubled": {
		more: "resources: {combo: {max: 2, start: 0}}",
		act:  `damage: "if(combo == 2, 20, 10)", effects: [{gain: {combo: "if(combo == 2, -2, 1)"}, to: self}]`,
		want: [][4]int{{100, 90, 100, 100}, {100, 80, 100, 100}, {100, 60, 100, 100}, {100, 50, 100, 100}},
	},
	"an execution of those left below a share": {
		act:  "damage: 40, effects: [{damage: other.hp, if: other.hp < other.max_hp * 25%}]",
		want: [][4]int{{100, 60, 100, 100}, {100, 0, 100, 100}},
	},
	"a bodyguard takes half": {
		act: "damage: 20", bo: "passives: [guarded]",
		conditions: `guarded: {damage_taken_mult: "if(allies(1) > 0, 0.5, 1)", reactions: [{event: struck, effects: [{damage: amount, to: allies, within: 1, most: 1}]}]}`,
		want:       [][4]int{{100, 90, 100, 90}, {100, 80, 100, 80}},
	},
	"a bomb that goes off when it expires, by its stacks": {
		act: "damage: 0, cooldown: 9, effects: [{apply: bomb, ticks: 2, stacks: 3}]",
		conditions: "bomb: {max_stacks: 5, reactions: [{event: expired, effects: " +
			"[{damage: stacks(bomb) * 10}, {damage: stacks(bomb), to: allies, within: 1}]}]}",
		want: [][4]int{{100, 100, 100, 100}, {100, 100, 100, 100}, {100, 70, 100, 97}, {100, 70, 100, 97}},
	},
	"marks that a later blow consumes": {
		act:        `damage: "if(other.stacks(mark) == 2, 30, 1)", effects: [{apply: mark, permanent: true, if: other.stacks(mark) < 2}, {remove: mark, if: other.stacks(mark) == 2}]`,
		conditions: "mark: {max_stacks: 2}",
		want:       [][4]int{{100, 99, 100, 100}, {100, 98, 100, 100}, {100, 68, 100, 100}, {100, 67, 100, 100}},
	},
	"a bubble that stops two blows": {
		act: "damage: 25", bo: "conditions: [{condition: bubble, permanent: true, stacks: 2}]",
		conditions: "bubble: {max_stacks: 2, damage_taken: 0, reactions: [{event: struck, effects: [{remove: bubble, stacks: 1, to: self}]}]}",
		want:       [][4]int{{100, 100, 100, 100}, {100, 100, 100, 100}, {100, 75, 100, 100}},
	},
	"a leech that feeds whoever planted it": {
		act: "damage: 0, cooldown: 9, effects: [{apply: leech, ticks: 2}]", ada: "hp: 50, max_hp: 100",
		conditions: "leech: {hp_per_tick: -8, reactions: [{event: tick, effects: [{heal: 4, to: source}]}]}",
		want:       [][4]int{{50, 100, 100, 100}, {54, 92, 100, 100}, {58, 84, 100, 100}, {58, 84, 100, 100}},
	},
	"a cleave by a share of each victim's max_hp": {
		act:  "damage: 10, effects: [{damage: other.max_hp * 15%, to: enemies, within: 1, around: other}]",
		want: [][4]int{{100, 90, 100, 85}, {100, 80, 100, 70}},
	},
	"an avenger grows with each fallen ally": {
		more: "stats: {might: 10}", act: "damage: might", ada: "passives: [avenger]",
		conditions: "avenger: {reactions: [{event: ally_death, within: 2, effects: [{apply: wrath, permanent: true, to: self}]}]}, " +
			"wrath: {max_stacks: 9, multiplies: {might: 1.5}}, doomed: {when: \"tick == 1 and allies(1) == 1 and enemies(1) == 0 and not tagged(rear)\", hp_per_tick: -100}",
		want: [][4]int{{100, 90, 100, 100}, {100, 80, 100, 100}, {100, 70, 0, 100}, {100, 55, 0, 100}},
	},
	"damage is put off, and bleeds out by halves": {
		more: "resources: {owed: {max: 999, start: 0}}", act: "damage: 40, cooldown: 9, tags: [blow]", bo: "passives: [stagger]",
		conditions: `stagger: {damage_taken: "if(skill.tagged(blow), amount / 2, amount)", reactions: [{event: struck, effects: [{gain: {owed: amount}, to: self}]}, ` +
			"{event: tick, if: owed >= 10, effects: [{damage: owed / 2}, {gain: {owed: -owed / 2}}]}]}",
		want: [][4]int{{100, 70, 100, 100}, {100, 65, 100, 100}, {100, 65, 100, 100}},
	},
	"a silence stops spells for a tick": {
		act: "damage: 10, tags: [spell]", bo: "passives: [hushing]",
		conditions: "hushing: {reactions: [{event: struck, if: skill.tagged(spell), effects: [{apply: silenced, ticks: 1}]}]}, silenced: {prevents_tagged: [spell]}",
		want:       [][4]int{{100, 90, 100, 100}, {100, 90, 100, 100}, {100, 80, 100, 100}},
	},
	"healing is shared with a bonded ally": {
		act: "damage: 30, effects: [{heal: 10, to: self}, {damage: 20, to: allies, within: 1}]", ada: "hp: 85, max_hp: 100, passives: [bond]",
		conditions: "bond: {reactions: [{event: healed, effects: [{heal: amount, to: allies, within: 1}]}]}",
		want:       [][4]int{{95, 70, 90, 100}, {100, 40, 75, 100}},
	},
	"a last stand that ends in leaving": {
		act: "damage: 60", bo: "conditions: [{condition: stubborn, permanent: true}]",
		conditions: "stubborn: {reactions: [{event: dying, effects: [{heal: 1, to: self}, {apply: last-stand, ticks: 2, to: self}, {remove: stubborn, to: self}]}]}, " +
			"last-stand: {damage_taken: 0, reactions: [{event: expired, effects: [{leave: true}]}]}",
		want: [][4]int{{100, 40, 100, 100}, {100, 1, 100, 100}, {100, 1, 100, 100}, {100, 0, 100, 100}},
	},
	"a blow that steals max_hp": {
		act:        "damage: 0, effects: [{apply: withered, permanent: true}, {apply: swollen, permanent: true, to: self}]",
		conditions: "withered: {max_stacks: 2, adds: {max_hp: -15}}, swollen: {max_stacks: 2, adds: {max_hp: 15}}",
		want:       [][4]int{{115, 85, 100, 100}, {130, 70, 100, 100}, {130, 70, 100, 100}},
	},
}

func TestMechanicsThatCombineThePrimitives(t *testing.T) {
	for name, mechanic := range mechanics {
		t.Run(name, func(t *testing.T) {
			a := newArena(t, fmt.Sprintf(`
stock: false
rules: {ending: manual}
skills: {act: {action: attack, range: 1, %s}}
conditions: {%s}
%s
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [act], %s}
  - {name: Bo, faction: red, at: [1, 0], %s}
  - {name: Cy, faction: blue, at: [-1, 0]}
  - {name: Di, faction: red, at: [2, 0], tags: [rear]}
`, mechanic.act, mechanic.conditions, mechanic.more, mechanic.ada, mechanic.bo))
			plain := reference.New(a.Content(), a.Seed())
			for tick, want := range mechanic.want {
				a.Step()
				plain.Step()
				var got [4]int
				for character := range a.Characters() {
					got[character.ID-1] = character.HP
				}
				require.Equal(t, want, got, "tick %d", tick)
				require.Equal(t, plain.Events(), slices.Collect(a.Events()), "tick %d", tick)
			}
		})
	}
}

// busyField uses every verb but spawn and leave, which change the population, and never ends.
const busyField = `
format: 2
stock: false
board: {radius: 9}
rules: {ending: manual, facing: true}
stats: {attack: 3, armour: 10}
resources: {mana: {max: 20 + attack, regen: 1}, ward: {max: 5, absorbs: true}}
skills:
  walk: {action: move}
  slash: {action: attack, range: 1, hit: 80%, damage: "attack + roll(0, 2)", strikes: [0.2, 0.7], effects: [{apply: burning, ticks: 2}]}
  nova: {action: cast, range: 3, area: 1, cooldown: 3, cost: {mana: 9}, if: hp > 1, where: other.hp > 1, prefer: -other.hp, effects: [{damage: 2}, {push: 1, chance: 20%}]}
conditions:
  burning: {max_stacks: 3, hp_per_tick: -source.attack / 3, adds: {armour: -1}}
  led: {when: "allies(1) > 1 and enemies(all) > 0", damage_mult: 1.25}
  tough:
    damage_taken: amount * 100 / (100 + armour)
    reactions:
      - {event: struck, cooldown: 2, effects: [{use: slash}, {gain: {ward: 2}, to: self}]}
      - {event: hit, effects: [{heal: amount, to: self}, {remove: burning, stacks: 1, to: self}]}
      - {event: enemy_moved, within: 2, chance: 10%, effects: [{jump: behind}]}
archetypes: {soldier: {hp: 100000, squad: all, passives: [tough], skills: [nova, slash, walk]}}
armies:
  - {faction: red, archetypes: [soldier], count: 50, at: [0, 0], scatter: 8}
  - {faction: blue, archetypes: [soldier], count: 50, at: [0, 0], scatter: 8}
`

func TestASteadyTickWithMechanicsAllocatesNothing(t *testing.T) {
	for _, events := range [][]sim.EventType{nil, sim.EventTypes()} {
		a := arena{battleOf(t, arenaSet(t, busyField), sim.WithEvents(events...)), t}
		a.steps(5)
		saved := a.save()
		assert.Zero(t, testing.AllocsPerRun(2, func() {
			_ = a.Rollback(saved)
			for range 15 {
				a.Step()
				a.Hash()
			}
		}))
		a.restore(saved)
		seen := map[string]int{}
		for range 15 {
			countEvents(seen, slices.Collect(stepTimes(a.Battle, 1).Events()))
		}
		for _, kind := range []string{"reaction", "damage", "healing", "absorb", "gain", "apply", "remove", "push", "jump"} {
			assert.Equal(t, events != nil, seen[kind] > 0, kind)
		}
	}
}

func TestReadingMechanicsAllocatesNothing(t *testing.T) {
	if testing.CoverMode() != "" {
		t.Skip("coverage counters can stop an iterator from being inlined")
	}
	a := newArena(t, busyField)
	a.do(sim.SetTerrain{At: hex.At(9, 0), Terrain: "#"})
	a.steps(2)
	var seen [9]int
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		for character := range a.Within(hex.Hex{}, 4) {
			armour, _ := a.StatOf(character.ID, "armour")
			mana, _ := a.ResourceOf(character.ID, "mana")
			squad, _ := a.SquadOf(character.ID)
			seen[0] += int(min(armour, mana)) * squad.Members * len(a.FacingOf(character.ID))
			for range a.StatsOf(character.ID) {
				seen[1]++
			}
			for range a.ResourcesOf(character.ID) {
				seen[2]++
			}
			for range a.CooldownsOf(character.ID) {
				seen[3]++
			}
			for range a.PassivesOf(character.ID) {
				seen[4]++
			}
			for range a.StoredConditionsOf(character.ID) {
				seen[5]++
			}
			cost, _ := a.CostOf(character.ID, character.At)
			ground, _ := a.GroundAt(character.At)
			seen[6] += cost * ground.Cost
		}
		for range a.Squads() {
			seen[7]++
		}
		for range a.ChangedGround() {
			seen[8]++
		}
	}))
	assert.NotContains(t, seen, 0)
}

func TestWithinFindsJustThoseWhoAreNear(t *testing.T) {
	a := newArena(t, busyField)
	for _, centre := range []hex.Hex{{}, hex.At(9, -9), hex.At(-3, 7)} {
		for _, distance := range []int{math.MinInt, -1, 0, 1, 5, 18, math.MaxInt} {
			near := slices.DeleteFunc(slices.Collect(a.Characters()), func(other sim.Character) bool { return other.At.Distance(centre) > distance })
			assert.ElementsMatch(t, near, slices.Collect(a.Within(centre, distance)), "%d from %v", distance, centre)
		}
	}
}
