package ruletest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/sim"
)

const shot = "skills: {shot: {action: attack, tick_cost: 0, range: 10, damage: 1, max_instances: 2}}"

func TestEachCriterionPicksItsCandidate(t *testing.T) {
	for criterion, want := range map[string]string{
		"nearest": "Near", "furthest": "Far", "lowest_hp": "Weak", "highest_hp": "Strong", "most_enemies_nearby": "Middle",
	} {
		f := begin(t, shot, cast("Ada blue at: [0, 0], skills: [{skill: shot, criterion: "+criterion+"}]",
			"Near red at: [-1, 0]", "Far red at: [-5, 0], hp: 50, max_hp: 1000", "Weak red at: [3, -3], hp: 40",
			"Middle red at: [3, -1]", "Strong red at: [3, 1], hp: 110, max_hp: 500",
			"One blue at: [-2, 0]", "Two blue at: [-3, 0]", "Three blue at: [-3, 1]"))
		assert.Equal(t, want, f.adasPick(), criterion)
	}
}

func TestBoardOrderSettlesTheTiesOfEveryCriterion(t *testing.T) {
	for _, criterion := range []string{"nearest", "furthest", "lowest_hp", "highest_hp", "most_enemies_nearby"} {
		for ties, want := range map[string]string{"board_order": "NorthWest", "alternating": "SouthEast"} {
			f := begin(t, shot, "rules: {ties: "+ties+"}", cast(
				"SouthWest red at: [-4, 4]", "SouthEast red at: [0, 4]", "NorthEast red at: [4, -4]", "NorthWest red at: [0, -4]", "West red at: [-4, 0]",
				"Ada blue at: [0, 0], skills: [{skill: shot, criterion: "+criterion+"}]"))
			assert.Equal(t, want, f.adasPick(), "%s, %s", criterion, ties)
		}
	}
}

func TestTheFirstCheckThatFailsIsTheReason(t *testing.T) {
	const never = "{test: in_range, value: 1}"
	for slot, want := range map[string]sim.Reason{
		"{skill: costly, enabled: false}":                                     sim.Disabled,
		"{skill: costly, triggers: [{scope: enemy, tests: [" + never + "]}]}": sim.TriggerFailed,
		"costly": sim.NoStamina,
		"thrust": sim.NoTarget,
		"{skill: light-punch, filter: " + never + "}": sim.FilterFailed,
		"light-punch": sim.OutOfRange,
		"heal":        sim.FullHealth,
	} {
		f := begin(t, "skills: {costly: {action: attack, tick_cost: 0, range: 1, damage: 1, stamina: 11}}",
			cast("Ada blue at: [0, 0], skills: ["+slot+"]", "Al blue at: [0, 1]", "Bo red at: [3, 0]"))
		assert.Equal(t, want, f.verdict("Ada", 0).Reason, slot)
	}
}

func TestRangeIsCheckedOnlyForTheCandidateThatWasPicked(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [{skill: light-punch, criterion: lowest_hp}]", "Bo red at: [1, 0]", "Cy red at: [3, 0], hp: 5"))
	assert.Equal(t, sim.OutOfRange, f.verdict("Ada", 0).Reason)
}

func TestAWholeTickCardEndsTheScan(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [light-punch, sidestep]", "Bo red at: [1, 0]"))
	assert.Equal(t, sim.Skipped, f.verdict("Ada", 1).Status)
}

func TestACooldownRunsOnlyWhileTheTimelineIsEmpty(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [heavy-punch, "+still+"]", "Bo red at: [1, 0]"))
	assert.Equal(t, []int{100, 100, 75, 75, 75, 75, 75, 50}, f.hpOver("Bo", 8))
}

func TestSharesAreComparedStrictlyAndUnrounded(t *testing.T) {
	for filter, want := range map[string]sim.Status{
		"hp_below, value: 0.3334": sim.Selected, "hp_below, value: 0.3333": sim.Rejected, "hp_above, value: 0.3333": sim.Selected,
		"stamina_below, value: 0.5": sim.Rejected, "stamina_below, value: 0.5001": sim.Selected,
	} {
		f := begin(t, shot, cast("Ada blue at: [0, 0], skills: [{skill: shot, filter: {test: "+filter+"}}]",
			"Bo red at: [1, 0], hp: 1, max_hp: 3, stamina: 5, max_stamina: 10"))
		assert.Equal(t, want, f.verdict("Ada", 0).Status, filter)
	}
}

func TestNotInvertsATriggersAnswerButEachOfAFiltersAnswers(t *testing.T) {
	f := begin(t, shot, cast(`Ada blue at: [0, 0], skills: [
      {skill: shot, triggers: [{scope: enemy, test: in_range, value: 1, not: true}]},
      {skill: shot, filter: {test: in_range, value: 1, not: true}}]`, "Bo red at: [1, 0]", "Cy red at: [3, 0]"))
	assert.Equal(t, sim.TriggerFailed, f.verdict("Ada", 0).Reason)
	assert.Equal(t, f.id("Cy"), f.step(1).only(sim.EventAttack).Target)
}

func TestACardIsHiddenFromTestsUntilTheNextTick(t *testing.T) {
	for _, test := range []string{"channeling", "targeting_me", "idle, not: true"} {
		f := begin(t, shot, cast("Ada blue at: [0, 0], skills: [{skill: shot, filter: {test: "+test+"}}, "+still+"]",
			"Bo red at: [1, 0], control: player, skills: [heavy-punch]"))
		f.play("Bo", "heavy-punch")
		assert.Equal(t, []int{100, 99}, f.hpOver("Bo", 2), test)
	}
}

func TestOneCharacterMustPassAllTheTestsOfATrigger(t *testing.T) {
	for at, want := range map[string]sim.Reason{"[-5, 0]": sim.TriggerFailed, "[-2, 0]": ""} {
		f := begin(t, shot, cast(
			"Ada blue at: [0, 0], skills: [{skill: shot, triggers: [{scope: ally, tests: [{test: in_range, value: 2}, {test: hp_below, value: 0.3}]}]}]",
			"Hale blue at: [0, 1]", "Hurt blue hp: 10, max_hp: 100, at: "+at, "Bo red at: [3, 0]"))
		assert.Equal(t, want, f.verdict("Ada", 0).Reason, at)
	}
}
