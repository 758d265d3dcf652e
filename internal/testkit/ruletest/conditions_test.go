package ruletest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

// Bo punches every tick, so Ada's HP shows the ticks in which he is strong.
func TestAConditionOfNTicksLastsExactlyThatLong(t *testing.T) {
	for _, ticks := range []int{1, 2, 5} {
		for _, source := range []string{"file", "command", "skill"} {
			given, first := "", 0
			if source == "file" {
				given = fmt.Sprintf(", conditions: [{condition: strong, ticks: %d}]", ticks)
			}
			f := begin(t, "conditions: {strong: {damage_mult: 2}}",
				fmt.Sprintf("skills: {taunt: {action: attack, tick_cost: 0, range: 1, damage: 1, applies: {condition: strong, ticks: %d}}}", ticks),
				cast("Ada blue at: [0, 0], hp: 1000, control: player, skills: [taunt]", "Bo red at: [1, 0], skills: [light-punch]"+given))
			switch source {
			case "command":
				f.do(sim.AddCondition{Character: f.id("Bo"), Condition: "strong", Ticks: ticks})
			case "skill":
				f.play("Ada", "taunt")
				first = 1
			}
			for tick := range 8 {
				before, want := f.hp("Ada"), 10
				if first <= tick && tick < first+ticks {
					want = 20
				}
				assert.Equal(t, want, before-f.step(1).hp("Ada"), "tick %d, with %d from a %s", tick, ticks, source)
			}
		}
	}
}

func TestOfTwoDurationsTheLongerIsKeptAndTheConditionCountsOnce(t *testing.T) {
	f := begin(t, "conditions: {burning: {hp_per_tick: -1}}", cast("Ada blue at: [0, 0]", "Bo red at: [3, 0]"))
	f.do(sim.AddCondition{Character: 1, Condition: "burning", Ticks: 3})
	f.do(sim.AddCondition{Character: 1, Condition: "burning", Ticks: 1})
	assert.Equal(t, []int{99, 98, 97, 97}, f.hpOver("Ada", 4))
	f.do(sim.AddCondition{Character: 1, Condition: "burning", Permanent: true})
	f.do(sim.AddCondition{Character: 1, Condition: "burning", Ticks: 1})
	assert.Equal(t, []int{96, 95}, f.hpOver("Ada", 2))
	f.do(sim.RemoveCondition{Character: 1, Condition: "burning"})
	assert.Equal(t, []int{95}, f.hpOver("Ada", 1))
}

func TestHoldTakesTheFootworkChannelYetLeavesItsOwnerStationary(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [hold]", "Bo red at: [1, 0], skills: [sidestep]")).step(1)
	assert.True(t, f.has("Ada", "stationary"))
	assert.False(t, f.has("Bo", "stationary"))
}

func TestPressureCountsOnlyInItsOwnEngagementButIsPublishedFromAny(t *testing.T) {
	f := begin(t, "rules: {opening_range: sabre}",
		cast("Ada blue at: [0, 0], skills: [block]", "Bo red at: [1, 0], skills: [thrust]", "Cy red at: [-1, 0], skills: [thrust]"),
		"engagements: [{between: [Bo, Ada], pressure: 0.9}]")
	assert.True(t, f.has("Ada", "pressured"))
	attacks := f.step(1).events(sim.EventAttack)
	require.Len(t, attacks, 2)
	assert.Equal(t, "0.395 0.35", fmt.Sprint(attacks[0].Chance, attacks[1].Chance))
}

func TestThreeEngagementsFlankACharacter(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0]", "X red at: [1, 0]", "Y red at: [0, 1]", "Z red at: [-1, 0]"))
	assert.True(t, f.has("Ada", "flanked"))
	f.do(sim.Remove{Character: f.id("Z")})
	assert.True(t, f.has("Ada", "flanked"), "commands don't change what is published")
	assert.False(t, f.step(1).has("Ada", "flanked"))
}

func TestMultipliersAreCappedAfterEachAndTheDefendersComeLast(t *testing.T) {
	f := begin(t, "conditions: {a: {damage_taken_mult: 0.01}, b: {damage_mult: 50}, c: {damage_mult: 50}}", cast(
		"Ada blue at: [0, 0], skills: [light-punch], conditions: [{condition: b, ticks: 1}, {condition: c, ticks: 1}]",
		"Bo red at: [1, 0], conditions: [{condition: a, ticks: 1}]"))
	assert.Equal(t, 90, f.step(1).hp("Bo"))
}

func TestRegenerationDoesNotRaiseTheDead(t *testing.T) {
	f := begin(t, "conditions: {mending: {hp_per_tick: 50}}",
		cast("Ada blue at: [0, 0], skills: [light-punch]", "Bo red at: [1, 0], hp: 10, conditions: [{condition: mending, permanent: true}]"))
	assert.False(t, f.step(1).lives("Bo"))
}

func TestAComputedConditionPreventsOnceItIsPublished(t *testing.T) {
	f := begin(t, "conditions: {cowed: {when: {measure: hp, below: 0.5}, prevents: [attack]}}",
		cast("Ada blue at: [0, 0], skills: [light-punch, "+still+"]", "Bo red at: [1, 0]"))
	f.do(sim.Damage{Character: 1, Amount: 60})
	assert.Equal(t, []int{90, 90}, f.hpOver("Bo", 2))
	assert.Equal(t, sim.Prevented, f.verdict("Ada", 0).Reason)
}

func TestAnySkillCanApplyACondition(t *testing.T) {
	for skill, marked := range map[string]string{
		"light-punch": "Bo", "charge": "Bo", "kick": "Bo", "heal": "Al", "move": "Ada", "block": "Ada", "sidestep": "Ada",
	} {
		f := begin(t, "conditions: {marked: {exposed: 0.1}}", "skills: {"+skill+": {applies: {condition: marked, permanent: true}}}",
			cast("Ada blue at: [0, 0], control: player, skills: ["+skill+"]", "Al blue at: [0, 1], hp: 9, max_hp: 10", "Bo red at: [1, 0]"))
		f.play("Ada", skill)
		f.step(3)
		for _, name := range []string{"Ada", "Al", "Bo"} {
			assert.Equal(t, name == marked, f.has(name, "marked"), "%s, after %s", name, skill)
		}
	}
}
