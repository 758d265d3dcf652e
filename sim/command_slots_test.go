package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestListEditsKeepIdsAndNeverReuseThem(t *testing.T) {
	a := newArena(t, arenaYard)
	assert.Equal(t, []string{"1:thrust", "2:block", "3:move"}, a.list(bo))
	assert.EqualValues(t, 4, a.do(sim.AssignSkill{Character: bo, Skill: "kick"}).Slot)
	assert.EqualValues(t, 5, a.do(sim.DuplicateSlot{Character: bo, Slot: 1}).Slot)
	assert.Equal(t, []string{"4:kick", "1:thrust", "5:thrust", "2:block", "3:move"}, a.list(bo))
	a.do(sim.ReorderSlot{Character: bo, Slot: 4, Index: 4}, sim.ReorderSlot{Character: bo, Slot: 2, Index: 0})
	assert.Equal(t, []string{"2:block", "1:thrust", "5:thrust", "3:move", "4:kick"}, a.list(bo))
	a.do(sim.UnassignSlot{Character: bo, Slot: 5}, sim.DuplicateSlot{Character: bo, Slot: 3}, sim.UnassignSlot{Character: bo, Slot: 3})
	assert.Equal(t, []string{"2:block", "1:thrust", "6:move", "4:kick"}, a.list(bo))
}

func TestAnEditChangesOneCharacterOfOneBattle(t *testing.T) {
	a := newArena(t, arenaYard)
	other := arenaOf(t, a.Content())
	a.do(sim.EnableSlot{Character: cy, Slot: 1, Enabled: false})
	assert.False(t, *a.SlotsOf(cy)[0].Settings.Enabled)
	assert.True(t, *a.SlotsOf(di)[0].Settings.Enabled, "Di had the same list")
	assert.True(t, *other.SlotsOf(cy)[0].Settings.Enabled)
	a.do(sim.EnableSlot{Character: cy, Slot: 1, Enabled: true})
	assert.Equal(t, other.Hash(), a.Hash())
}

func TestChangeSlotReplacesOnlyWhatItGives(t *testing.T) {
	a := newArena(t, arenaYard)
	change := func(slot components.SlotID, settings content.Settings) content.Settings {
		a.do(sim.ChangeSlot{Character: ada, Slot: slot, Settings: settings})
		return a.SlotsOf(ada)[slot-1].Settings
	}
	want := a.SlotsOf(ada)[4].Settings
	wounded := []content.Test{{Kind: components.TestHPBelow, Share: 50 * components.Percent}}
	want.Behavior, want.Filter, want.Triggers = components.BehaviorAway, wounded, []content.Trigger{{Scope: components.TargetSelf, Tests: wounded}}
	assert.Equal(t, want, change(5, content.Settings{Behavior: want.Behavior, Filter: want.Filter, Triggers: want.Triggers}))
	want.Criterion = components.CriterionFurthest
	assert.Equal(t, want, change(5, content.Settings{Criterion: want.Criterion}))
	want.Filter, want.Triggers = []content.Test{}, []content.Trigger{}
	assert.Equal(t, want, change(5, content.Settings{Filter: want.Filter, Triggers: want.Triggers}))

	assert.Equal(t, hex.At(2, 2), *change(5, content.Settings{Target: components.TargetHex, At: &hex.Hex{Q: 2, R: 2}}).At)
	assert.Nil(t, change(5, content.Settings{Target: components.TargetAlly}).At)

	change(1, content.Settings{Start: content.Ref(3 * components.Beat)})
	assert.Equal(t, 3, a.do(cardOf(ada, "thrust")).Card.Start)
	a.do(sim.DuplicateSlot{Character: ada, Slot: 1})
	assert.Zero(t, *a.SlotsOf(ada)[1].Settings.Start, "a duplicate has default settings")
}

func TestABattleSharesNoMemoryWithItsCaller(t *testing.T) {
	a := newArena(t, arenaYard)
	tests := []content.Test{{Kind: components.TestInRange, Distance: 0}}
	given := content.Settings{Enabled: content.Ref(true), Filter: tests, Triggers: []content.Trigger{{Scope: components.TargetEnemy, Tests: tests}}}
	newcomer := content.Character{Faction: "red", At: hex.At(3, 3), Traits: content.Traits{Tags: []string{"new"}, Data: []byte(`[1]`)}}
	a.do(sim.ChangeSlot{Character: bo, Slot: 1, Settings: given}, sim.SetControl{Character: bo, Control: components.ControlAuto}, sim.Spawn{Character: newcomer})

	tests[0].Distance, *given.Enabled, newcomer.Tags[0], newcomer.Data[1] = 1, false, "old", '2'
	read := a.SlotsOf(bo)[0].Settings
	read.Filter[0].Distance, read.Triggers[0].Tests[0].Distance, *read.Enabled, a.DataOf(5)[1] = 2, 2, false, '3'
	explanation, _ := a.Explain(bo)
	explanation.Slots[0].Trigger.Tests[0].Distance = 3

	kept := a.SlotsOf(bo)[0].Settings
	assert.True(t, *kept.Enabled)
	assert.Zero(t, kept.Filter[0].Distance)
	assert.Zero(t, kept.Triggers[0].Tests[0].Distance)
	assert.Equal(t, []string{"new"}, slices.Collect(a.TagsOf(5)))
	assert.JSONEq(t, `[1]`, string(a.DataOf(5)))
}

func TestAnEditKeepsCooldownsAndCards(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(cardOf(ada, "heavy-punch"))
	a.Step()
	a.do(sim.ReorderSlot{Character: ada, Slot: 3, Index: 0})
	assert.Equal(t, []int{3, 0}, []int{a.SlotsOf(ada)[0].Cooldown, a.SlotsOf(ada)[2].Cooldown})
	a.do(sim.UnassignSlot{Character: ada, Slot: 3})
	a.steps(2)
	assert.Equal(t, 75, a.who(bo).HP)
}

func TestListEditRefusals(t *testing.T) {
	a := newArena(t, arenaYard+"rules: {max_slots: 5}")
	a.refuses(sim.AssignSkill{Character: ada, Skill: "kick"}, sim.TooManySlots, "Ada has 5 slots, which is max_slots")
	a.refuses(sim.DuplicateSlot{Character: ada, Slot: 1}, sim.TooManySlots, "Ada has 5 slots, which is max_slots")
	a.refuses(sim.AssignSkill{Character: bo, Skill: "fly"}, sim.UnknownSkill, `there is no skill "fly"`)
	a.refuses(sim.UnassignSlot{Character: bo, Slot: 3}, sim.InnateSkill, "move is innate, so its last slot stays; disable it instead")
	a.refuses(sim.ReorderSlot{Character: bo, Slot: 1, Index: 3}, sim.InvalidCommand, "the index is 3, and must be from 0 to 2")
	a.refuses(sim.ReorderSlot{Character: bo, Slot: 1, Index: -1}, sim.InvalidCommand, "the index is -1, and must be from 0 to 2")
	for _, command := range []sim.Command{
		sim.UnassignSlot{Character: bo, Slot: 7}, sim.DuplicateSlot{Character: bo, Slot: 7}, sim.ReorderSlot{Character: bo, Slot: 7},
		sim.EnableSlot{Character: bo, Slot: 7}, sim.ChangeSlot{Character: bo, Slot: 7},
	} {
		a.refuses(command, sim.UnknownSlot, "Bo has no slot 7")
	}
	kick := a.do(sim.AssignSkill{Character: bo, Skill: "kick"}).Slot
	a.refuses(sim.AssignSkill{Character: bo, Skill: "kick"}, sim.TooManyInstances, "Bo already has 1 of kick, and its max_instances is 1")
	a.refuses(sim.DuplicateSlot{Character: bo, Slot: kick}, sim.TooManyInstances, "Bo already has 1 of kick, and its max_instances is 1")
}

func TestChangeSlotRefusesWhatAFileCouldNotSay(t *testing.T) {
	a := newArena(t, arenaYard)
	before := a.Hash()
	for field, settings := range map[string]content.Settings{
		"target": {Target: components.TargetAlly}, "criterion": {Criterion: "best"}, "behavior": {Behavior: components.BehaviorAway},
		"start": {Start: content.Ref(components.Percent)}, "at": {At: &hex.Hex{}},
		"filter":   {Filter: []content.Test{{Kind: components.TestHas, Condition: "sleepy"}}},
		"triggers": {Triggers: []content.Trigger{{Scope: components.TargetHex}}},
	} {
		_, err := a.Do(sim.ChangeSlot{Character: ada, Slot: 1, Settings: settings})
		assert.ErrorIs(t, err, sim.InvalidCommand, field)
		assert.ErrorContains(t, err, field)
	}
	assert.Equal(t, before, a.Hash())
}

func TestFactionExclusiveSkills(t *testing.T) {
	a := newArena(t, arenaYard+"rules: {faction_exclusive_skills: true}")
	const text = "Ada has heal, and only one of a faction may"
	a.refuses(sim.AssignSkill{Character: cy, Skill: "heal"}, sim.FactionExclusive, text)
	healer := content.Character{Faction: "blue", At: hex.At(2, 2), Traits: content.Traits{Skills: []content.Slot{{Skill: "heal"}}}}
	a.refuses(sim.Spawn{Character: healer}, sim.FactionExclusive, text)
	a.do(sim.AssignSkill{Character: di, Skill: "heal"}, sim.DuplicateSlot{Character: ada, Slot: 1}, sim.AssignSkill{Character: cy, Skill: "move"})
	a.do(sim.Remove{Character: ada}, sim.AssignSkill{Character: cy, Skill: "heal"})
}
