package ruletest

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// duel engages Ada and Bo at longsword, each under a player's control.
func duel(t *testing.T, definitions, ada, bo string) fight {
	t.Helper()
	return begin(t, definitions, "rules: {opening_range: longsword}", cast(
		"Ada blue at: [0, 0], control: player, skills: ["+ada+"]",
		"Bo red at: [1, 0], control: player, skills: ["+bo+"]"))
}

// Each row is looked up in the page itself, so neither can change alone.
func TestTheWorkedExamplesHold(t *testing.T) {
	page, err := os.ReadFile("../../../docs/rules.md")
	require.NoError(t, err)
	for _, example := range []struct{ row, attacker, defender, ada, bo, engagement string }{
		{row: "thrust | sidestep | 0.55 | 20 | longsword", attacker: "thrust", defender: "sidestep"},
		{row: "thrust | nothing, or hold | 0.65 | 20 | longsword", attacker: "thrust"},
		{row: "thrust | nothing, or hold | 0.65 | 20 | longsword", attacker: "thrust", defender: "hold"},
		{row: "advance + thrust | sidestep | 0.55 | 22 | sabre", attacker: "advance, thrust", defender: "sidestep"},
		{row: "sidestep + thrust | sidestep | 0.60 | 20 | longsword", attacker: "sidestep, thrust", defender: "sidestep"},
		{
			row:      "sidestep + thrust starting at 0.2 | sidestep | 0.55 | 20 | longsword",
			attacker: "sidestep, {skill: thrust, start: 0.2}", defender: "sidestep",
		},
		{row: "thrust | sidestep + block | 0.25 | 20 | longsword", attacker: "thrust", defender: "sidestep, block"},
		{row: "advance + thrust | retreat + block | 0.15 | 22 | longsword", attacker: "advance, thrust", defender: "retreat, block"},
		{row: "thrust | retreat | whiff | | spear", attacker: "thrust", defender: "retreat"},
		{
			row:      "thrust, with pressure 0.9 | sidestep + block | 0.295 | 20 | longsword",
			attacker: "thrust", defender: "sidestep, block", engagement: ", pressure: 0.9",
		},
		{
			row:      "thrust, with control 0.9 | sidestep + block | 0.34 | 20 | longsword",
			attacker: "thrust", defender: "sidestep, block", engagement: ", control: 0.9",
		},
		{row: "thrust | sidestep, at balance 0.1 | 0.70 | 20 | longsword", attacker: "thrust", defender: "sidestep", bo: ", balance: 0.1"},
		{row: "thrust, at balance 0.1 | sidestep | 0.45 | 20 | longsword", attacker: "thrust", defender: "sidestep", ada: ", balance: 0.1"},
	} {
		t.Run(example.row, func(t *testing.T) {
			assert.Contains(t, string(page), "| "+example.row+" |")
			f := begin(t, cast(
				"Ada blue at: [0, 0], skills: ["+still+", "+example.attacker+"]"+example.ada,
				"Bo red at: [1, 0], skills: ["+strings.TrimSuffix(still+", "+example.defender, ", ")+"]"+example.bo,
			), "engagements: [{between: [Ada, Bo], range: longsword"+example.engagement+"}]").step(1)
			cells := strings.Split(strings.ReplaceAll(example.row, " ", ""), "|")
			assert.Equal(t, cells[4], f.adasRanges("Bo"))
			if cells[2] == "whiff" {
				assert.Len(t, f.events(sim.EventWhiff), 1)
				assert.Empty(t, f.events(sim.EventAttack))
				return
			}
			assert.Equal(t, strings.TrimRight(cells[2], "0"), f.only(sim.EventAttack).Chance.String())
			assert.Equal(t, cells[3], (components.Fixed(damageOfAHit(f)) * components.One).String())
		})
	}
}

// damageOfAHit plays the first tick again, with other seeds, until its attack lands.
func damageOfAHit(f fight) int {
	for seed := range uint64(200) {
		require.NoError(f.t, f.Reset(seed))
		if attack := f.step(1).only(sim.EventAttack); attack.Outcome == "hit" {
			return 100 - f.hp("Bo")
		}
	}
	return 0
}

func TestAnAttackHitsAsOftenAsItsChanceSays(t *testing.T) {
	f, hits := begin(t, "rules: {opening_range: longsword}", cast("Ada blue at: [0, 0], skills: [thrust]", "Bo red at: [1, 0]")), 0
	for seed := range uint64(4000) {
		require.NoError(t, f.Reset(seed))
		if f.step(1).hp("Bo") < 100 {
			hits++
		}
	}
	assert.InDelta(t, 0.65*4000, hits, 120) // four standard deviations
}

func TestChanceIsClampedBetweenMinHitAndMaxHit(t *testing.T) {
	for hit, want := range map[string]string{"1": "0.95", "0.1": "0.05"} {
		f := duel(t, "skills: {thrust: {hit: "+hit+"}}", "thrust", "block")
		f.play("Ada", "thrust")
		if want == "0.05" {
			f.play("Bo", "block")
		}
		assert.Equal(t, want, f.step(1).only(sim.EventAttack).Chance.String())
	}
}

func TestFootworkOverlapsTheWeaponChannel(t *testing.T) {
	f := duel(t, "", "thrust", "")
	assert.Equal(t, 0, f.do(sim.PlayCard{Character: 1, Skill: "advance"}).Card.Start)
	assert.Equal(t, 0, f.do(sim.PlayCard{Character: 1, Skill: "thrust"}).Card.Start)
}

func TestCardsOnOneChannelCannotShareABeat(t *testing.T) {
	f := duel(t, "", "thrust, thrust, light-punch", "")
	f.play("Ada", "thrust")
	_, err := f.Do(sim.PlayCard{Character: 1, Skill: "thrust", Start: content.Ref(1)})
	require.ErrorIs(t, err, sim.NoRoom)
	_, err = f.Do(sim.PlayCard{Character: 1, Skill: "thrust", Start: content.Ref(9)})
	require.ErrorIs(t, err, sim.NoRoom, "it must end within the tick")
	_, err = f.Do(sim.PlayCard{Character: 1, Skill: "light-punch"})
	require.ErrorIs(t, err, sim.NoRoom, "a whole-tick card takes every channel")
	assert.Equal(t, 2, f.do(sim.PlayCard{Character: 1, Skill: "thrust"}).Card.Start)
}

func TestAnAttackGathersTheOverlaysOfEveryManoeuvreThatItOverlaps(t *testing.T) {
	const skills = `skills:
  swing: {action: attack, time: 0.5, channels: [weapon], reach: [clinch, far], hit: 0.4, damage: 100}
  first: {action: manoeuvre, time: 0.2, channels: [footwork], overlay: {to_hit: 0.05, damage_mult: 1.105}}
  second: {action: manoeuvre, time: 0.3, channels: [footwork], overlay: {to_hit: 0.07, damage_mult: 0.5}}
  late: {action: manoeuvre, time: 0.2, channels: [footwork], overlay: {to_hit: 0.3, damage_mult: 3}}`
	f := begin(t, skills, cast("Ada blue at: [0, 0], skills: [first, second, late, swing]", "Bo red at: [1, 0]")).step(1)
	assert.Equal(t, "0.62", f.only(sim.EventAttack).Chance.String(), "0.4 + 0.05 + 0.07, and 0.1 for stationary")
	assert.Equal(t, 55, damageOfAHit(f), "55.25 is rounded once; rounding 110.5 first would give 56")
}

func TestTheGuardIsTheOverlappingOneWithTheHighestDefense(t *testing.T) {
	f := duel(t, `skills:
  wall: {action: guard, time: 0.2, channels: [weapon], defense: 0.4, outcome: parried}
  late: {action: guard, time: 0.2, channels: [concentration], defense: 0.6, outcome: blocked, start: 0.2}`, "thrust", "block, wall, late")
	f.play("Ada", "thrust")
	f.play("Bo", "block", "wall", "late")
	assert.Equal(t, "0.25", f.step(1).only(sim.EventAttack).Chance.String())
}

func TestAnAttackWithNoHitIsBeyondGuards(t *testing.T) {
	f := duel(t, "", "light-punch", "block")
	f.play("Ada", "light-punch")
	f.play("Bo", "block")
	assert.Equal(t, components.One, f.step(1).only(sim.EventAttack).Chance)
	assert.Equal(t, 90, f.hp("Bo"))
	assert.Equal(t, components.One, f.who("Bo").Balance)
}

func TestShiftsAreSummedAndThenClampedOnce(t *testing.T) {
	f := begin(t, "rules: {min_hit: 1, max_hit: 1}", "outcomes: {hit: {pressure: 0.3}}",
		cast("Ada blue at: [0, 0], skills: [thrust]", "Bo red at: [1, 0], skills: [thrust]"),
		"engagements: [{between: [Ada, Bo], range: sabre, pressure: 0.9}]").step(1)
	assert.Equal(t, "0.9", f.engagement("Ada", "Bo").Pressure.String())
	assert.Equal(t, "0.1", f.engagement("Bo", "Ada").Pressure.String())
}

func TestReachIsCheckedAgainstTheProjectedRange(t *testing.T) {
	for list, want := range map[string]sim.Reason{"advance, thrust": "", "sidestep, thrust": sim.OutOfRange} {
		f := begin(t, "rules: {opening_range: spear}", cast("Ada blue at: [0, 0], skills: ["+list+"]", "Bo red at: [1, 0]"))
		assert.Equal(t, want, f.verdict("Ada", 1).Reason, list)
	}
}

func TestOneFightersFootworkHasNoSayInAnothersWholeTickReach(t *testing.T) {
	f := begin(t, "skills: {chop: {action: attack, reach: [near, near], damage: 10}}",
		cast("Ada blue at: [0, 0], skills: [{skill: advance, if: hp > 0}]", "Bo red at: [1, 0]", "Cy blue at: [0, 3], skills: [chop]", "Di red at: [1, 3]"))
	assert.Equal(t, 90, f.step(1).hp("Di"))
}
