package sim_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// wordsYard is at tick 1, with Ada about to decide. Bo is engaged with her, and Di is winding up a punch at Cy.
func wordsYard(t *testing.T, slots string) arena {
	a := newArena(t, fmt.Sprintf(`
board: {radius: 6, blocked: [[2, 0]]}
skills:
  bolt: {action: attack, tick_cost: 0, range: 6, damage: 1, line_of_sight: true}
  pommel: {action: attack, time: 0.1, channels: [weapon, off_hand], reach: [clinch, clinch], damage: 1}
  hop: {action: move, time: 0.1, channels: [footwork], max_instances: 2}
  vault: {action: manoeuvre, time: 0.1, channels: [footwork], stamina: 11}
  heavy-punch: {range: 5}
conditions: {meek: {prevents: [interrupt]}}
characters:
  - {name: Ada, faction: blue, at: [0, 0], control: player, conditions: [{condition: meek, permanent: true}], skills: [%s]}
  - {name: Bo, faction: red, at: [0, 1], control: player, hp: 60, max_hp: 80, stamina: 6, max_stamina: 10, stamina_regen: 0}
  - {name: Cy, faction: blue, at: [0, -1], control: player}
  - {name: Di, faction: red, at: [4, 0], control: player, tags: [chief], skills: [heavy-punch]}
engagements: [{between: [Ada, Bo], range: longsword}]`, slots))
	a.do(sim.PlayCard{Character: di, Skill: "heavy-punch", Target: cy})
	a.Step()
	a.do(sim.SetControl{Character: ada, Control: components.ControlAuto})
	return a
}

func (a arena) explain(id components.CharacterID) sim.Explanation {
	a.t.Helper()
	explanation, err := a.Explain(id)
	require.NoError(a.t, err)
	return explanation
}

// says checks the status or reason, and the words, of one slot of each list.
func says(t *testing.T, place int, want map[string]string) {
	for slots, text := range want {
		verdict := wordsYard(t, slots).explain(ada).Slots[place]
		label := string(verdict.Status)
		if verdict.Status == sim.Rejected {
			label = string(verdict.Reason)
		}
		assert.Equal(t, text, label+": "+verdict.Text, slots)
	}
}

func TestWordsOfASelectedSlot(t *testing.T) {
	says(t, 0, map[string]string{
		"light-punch": "selected: at Bo (nearest enemy)",
		"{skill: ranged-attack, criterion: highest_hp}":   "selected: at Di (enemy with the highest HP), due in tick 2",
		"{skill: ranged-attack, target: hex, at: [2, 2]}": "selected: at [2, 2], due in tick 2",
		"{skill: thrust, start: 0.3}":                     "selected: at Bo (nearest enemy), from beat 3 to 5",
		"block":                                           "selected: on itself, from beat 0 to 3",
		"advance":                                         "selected: on its focal engagement, from beat 0 to 3",
		"hold":                                            "selected: in place, from beat 0 to 3",
		"{skill: move, criterion: furthest}":              "selected: to [1, -1], towards Di (furthest enemy), due in tick 2",
		"{skill: move, behavior: away}":                   "selected: to [1, -1], away from Bo (nearest enemy), due in tick 2",
		"{skill: move, target: self}":                     "selected: stays where it is, due in tick 2",
		"{skill: move, target: hex, at: [0, 0]}":          "selected: stays on [0, 0], due in tick 2",
		"{skill: move, target: hex, at: [0, -1]}":         "selected: to [0, -1], due in tick 2",
	})
}

func TestWordsOfARejectedSlot(t *testing.T) {
	says(t, 0, map[string]string{
		"{skill: thrust, enabled: false}": "disabled: the slot is disabled",
		"kick":                            "prevented: Ada has meek, which prevents any interrupt",
		"vault":                           "no_stamina: it costs 11 stamina, and 10 is left",
		"{skill: light-punch, criterion: furthest}": "out_of_range: furthest enemy is 4 away, range is 1",
		"pommel":                      "out_of_range: Bo would be at longsword, reach is clinch",
		"heal":                        "full_health: ally with the lowest HP is at full health",
		"{skill: heal, target: self}": "full_health: Ada is at full health",
		"{skill: bolt, filter: {test: tagged, value: chief}}": "no_sight: nearest enemy that is tagged chief is behind a wall",
	})
	says(t, 1, map[string]string{
		"light-punch, thrust": "skipped: light-punch takes the whole tick",
		"thrust, light-punch": "no_room: it takes the whole tick, and the timeline has thrust from 0 to 2",
		"hop, hop":            "no_room: the timeline already has a move or a charge",
		"retreat, thrust":     "out_of_range: Bo would be at spear, reach is mace to longsword",
		"{skill: block, start: 0.7}, {skill: pommel, start: 0.8}": "no_room: it needs 1 beat of weapon and off_hand from beat 8, and the timeline has block from 7 to 10",
	})
}

func TestWordsOfAFailedTrigger(t *testing.T) {
	triggers := map[string]string{
		"scope: enemy, test: in_range, value: 0":                                          "an enemy that is within 0 hexes: Bo is 1 away",
		"scope: enemy, test: in_range, value: 1, not: true":                               "no enemy to be within 1 hex: Bo is 1 away",
		"scope: enemy, test: hp_below, value: 0.5":                                        "an enemy that is below 50% HP: Bo has 60 of 80 HP",
		"scope: self, test: hp_below, value: 0.3":                                         "Ada to be below 30% HP: Ada has 100 of 100 HP",
		"scope: self, test: hp_above, value: 0.3, not: true":                              "Ada not to be above 30% HP: Ada has 100 of 100 HP",
		"scope: enemy, test: stamina_below, value: 0.25":                                  "an enemy that is below 25% stamina: Bo has 6 of 10 stamina",
		"scope: ally, test: channeling":                                                   "an ally that is winding up a card: Cy is idle",
		"scope: enemy, test: channeling, action: heal":                                    "an enemy that is winding up any heal: Bo is idle",
		"scope: enemy, test: channeling, skill: charge":                                   "an enemy that is winding up charge: Bo is idle",
		"scope: enemy, test: idle, not: true":                                             "no enemy to be idle: Bo is idle",
		"scope: enemy, test: targeting_me":                                                "an enemy that is locked on Ada's hex: Bo is idle",
		"scope: enemy, test: targeting_ally, not: true":                                   "no enemy to be locked on an ally's hex: Di is winding up heavy-punch on [0, -1]",
		"scope: enemy, test: has, value: stunned":                                         "an enemy that is stunned: Bo has stationary",
		"scope: enemy, test: range_below, value: mace":                                    "an enemy that is engaged inside mace: Bo is at longsword",
		"scope: ally, test: range_above, value: mace":                                     "an ally that is engaged beyond mace: Cy isn't engaged with Ada",
		"scope: ally, test: tagged, value: chief":                                         "an ally that is tagged chief: Cy has no tags",
		"scope: enemy, tests: [{test: tagged, value: chief}, {test: in_range, value: 2}]": "an enemy that is tagged chief and within 2 hexes: Di is 4 away",
	}
	for trigger, needs := range triggers {
		says(t, 0, map[string]string{"{skill: hold, triggers: [{" + trigger + "}]}": "trigger_failed: it needs " + needs})
	}
}

func TestAVerdictHasTheFailingTestAndItsNumbers(t *testing.T) {
	a := wordsYard(t, `
    {skill: bolt, filter: [{test: idle, not: true}, {test: in_range, value: 3}, {test: hp_below, value: 0.1}]},
    {skill: thrust, filter: {test: range_above, value: spear}},
    {skill: hold, triggers: [{scope: ally, test: idle}, {scope: enemy, test: hp_below, value: 0.5}]}`)
	wounded := content.Test{Kind: components.TestHPBelow, Share: 50 * components.Percent}
	assert.Equal(t, []sim.Verdict{{
		Slot: 1, Skill: "bolt", Status: sim.Rejected, Reason: sim.FilterFailed, Candidate: di, Actual: 4 * components.One, Required: 3 * components.One,
		Test: &content.Test{Kind: components.TestInRange, Distance: 3}, Text: "it needs an enemy that is not idle and within 3 hexes: Di is 4 away",
	}, {
		Slot: 2, Skill: "thrust", Status: sim.Rejected, Reason: sim.FilterFailed, Candidate: bo, Actual: 4 * components.One, Required: 5 * components.One,
		Test: &content.Test{Kind: components.TestRangeAbove, Range: components.RangeSpear}, Text: "it needs an enemy that is engaged beyond spear: Bo is at longsword",
	}, {
		Slot: 3, Skill: "hold", Status: sim.Rejected, Reason: sim.TriggerFailed, Candidate: bo, Actual: 75 * components.Percent, Required: 50 * components.Percent,
		Trigger: &content.Trigger{Scope: components.TargetEnemy, Tests: []content.Test{wounded}}, Test: &wounded,
		Text: "it needs an enemy that is below 50% HP: Bo has 60 of 80 HP",
	}}, a.explain(ada).Slots[:3])
}

func TestWordsOfCooldownsAndEmptyScopes(t *testing.T) {
	a := wordsYard(t, "dash, heal, thrust, {skill: hold, triggers: [{scope: ally, test: idle}]}")
	a.do(sim.Remove{Character: cy}, sim.Remove{Character: bo}, cardOf(ada, "dash"))
	a.Step()
	var lines []string
	for _, verdict := range a.explain(ada).Slots[:4] {
		lines = append(lines, string(verdict.Reason)+": "+verdict.Text)
	}
	assert.Equal(t, []string{
		"on_cooldown: 2 ticks of cooldown left", "no_target: there is no ally", "no_target: no enemy is engaged",
		"trigger_failed: it needs an ally that is idle: there is no ally",
	}, lines)
}

func TestWhyACharacterDoesNotDecide(t *testing.T) {
	a := wordsYard(t, "thrust")
	abstains := func(id components.CharacterID, reason sim.Reason, text string) {
		explanation := a.explain(id)
		assert.Equal(t, reason, explanation.Reason)
		assert.Equal(t, text, explanation.Text)
		require.NotEmpty(t, explanation.Slots)
		for _, verdict := range explanation.Slots {
			assert.Equal(t, sim.Skipped, verdict.Status)
		}
	}
	a.do(cardOf(ada, "hold"))
	abstains(ada, sim.Commanded, "Ada has commanded cards")
	abstains(bo, sim.PlayerControlled, "Bo acts on commands only")
	abstains(di, sim.Busy, "Di is winding up heavy-punch, due in tick 2")
	a.do(sim.End{})
	abstains(ada, sim.BattleOver, "the battle is over")
}

func TestNamesInSentencesAreSafeToPrint(t *testing.T) {
	a := newArena(t, `
characters:
  - {name: "Ada\e[2J", faction: blue, at: [0, 0], control: player}
  - {faction: red, at: [3, 0], control: player}
  - {faction: red, at: [4, 0], control: player, archetype: archer}`)
	assert.Equal(t, `"Ada\x1b[2J" acts on commands only`, a.explain(1).Text)
	assert.Equal(t, "red #2 acts on commands only", a.explain(2).Text)
	assert.Equal(t, "archer #3 acts on commands only", a.explain(3).Text)
}
