package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func spawnOf(faction string, q, r int) sim.Spawn {
	return sim.Spawn{Character: content.Character{Faction: faction, At: hex.At(q, r)}}
}

func TestSetControl(t *testing.T) {
	a := newArena(t, arenaYard)
	a.refuses(sim.SetControl{Character: bo}, sim.InvalidCommand, `the control is "", and must be one of ["auto" "player"]`)
	for _, control := range []components.Control{components.ControlAuto, components.ControlPlayer} {
		a.do(sim.SetControl{Character: bo, Control: control})
		assert.Equal(t, control, a.who(bo).Control)
		a.Step()
		assert.Equal(t, control == components.ControlAuto, len(a.eventsOf(sim.EventCardPlayed)) > 0)
	}
}

func TestSpawnCreatesEngagesAndPublishes(t *testing.T) {
	a := newArena(t, arenaYard+"archetypes: {ogre: {hp: 300, skills: [light-punch]}}")
	result := a.do(sim.Spawn{Character: content.Character{Name: "Eve", Faction: "green", Archetype: "ogre", At: hex.At(1, -1)}})
	assert.Equal(t, sim.Character{
		ID: 5, Name: "Eve", Faction: "green", Team: "green", Archetype: "ogre", At: hex.At(1, -1), HP: 300, MaxHP: 300, Control: components.ControlAuto,
		Stamina: 10 * components.One, MaxStamina: 10 * components.One, StaminaRegen: 4 * components.One, Balance: components.One,
	}, a.who(result.Character))
	assert.Equal(t, []sim.EventType{sim.EventSpawn, sim.EventEngagementOpened, sim.EventEngagementOpened}, typesOfEvents(result.Events))
	assert.Empty(t, slices.Collect(a.Events()), "they are the result's alone")
	assert.Equal(t, []string{"1:light-punch", "2:move"}, a.list(5))
	assert.Equal(t, []string{"stationary"}, slices.Collect(a.ConditionsOf(5)))
	assert.Equal(t, sim.Faction{Name: "green", Team: "green", Survivors: 1}, slices.Collect(a.Factions())[2])
}

func TestSpawnAndTeleportRefusals(t *testing.T) {
	a := newArena(t, arenaYard)
	for at, text := range map[hex.Hex]string{
		hex.At(1, 0): "Bo is on [1, 0]", hex.At(0, 3): "[0, 3] is blocked or off the board", hex.At(7, 0): "[7, 0] is blocked or off the board",
	} {
		a.refuses(spawnOf("green", at.Q, at.R), sim.HexNotFree, text)
		a.refuses(sim.Teleport{Character: ada, To: at}, sim.HexNotFree, text)
	}
	for word, character := range map[string]content.Character{
		"faction": {}, "dragon": {Faction: "red", Archetype: "dragon"}, "hp": {Faction: "red", Traits: content.Traits{HP: -1}},
	} {
		err := a.Check(sim.Spawn{Character: character})
		assert.ErrorIs(t, err, sim.InvalidCommand)
		assert.ErrorContains(t, err, word)
	}
	for number := range 14 {
		a.do(spawnOf(fmt.Sprint("band", number), number%7, -1-number/7))
	}
	a.refuses(spawnOf("last", 2, 2), sim.OverLimit, "a battle can have 16 factions at most")
	a.do(spawnOf("red", 2, 2))
}

func TestRemovalAndLethalDamageAreDeaths(t *testing.T) {
	for _, kill := range []sim.Command{sim.Remove{Character: bo}, sim.Damage{Character: bo, Amount: 1_000_000}} {
		a := newArena(t, arenaYard)
		a.do(cardOf(ada, "thrust"), cardOf(bo, "thrust"))
		want := []sim.Event{
			{Type: sim.EventDeath, Source: bo, From: hex.At(1, 0)},
			{Type: sim.EventEngagementClosed, Source: bo, Target: ada, Range: components.RangeLongsword},
		}
		if damage, hurts := kill.(sim.Damage); hurts {
			want = slices.Insert(want, 0, sim.Event{Type: sim.EventDamage, Target: bo, Damage: damage.Amount})
		}
		assert.Equal(t, want, a.do(kill).Events)
		assert.Equal(t, []components.CharacterID{ada, cy, di}, a.ids())
		assert.True(t, a.Free(hex.At(1, 0)))
		assert.Empty(t, slices.Collect(a.Engagements()))
		if cards := slices.Collect(a.Cards()); assert.Len(t, cards, 1) {
			assert.Zero(t, cards[0].Target, "a card forgets a removed target")
		}
		a.refuses(kill, sim.UnknownCharacter, "no living character has the id 2")
	}
}

func TestASpawnReopensABattleThatWasWon(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(sim.Remove{Character: bo}, sim.Remove{Character: di})
	assert.Equal(t, sim.Victory, a.Outcome())
	assert.Equal(t, "blue", a.Winner())
	a.Step()
	assert.Zero(t, a.Tick())
	assert.EqualValues(t, 5, a.do(spawnOf("red", 1, 0)).Character, "ids are never reused")
	assert.Equal(t, sim.Active, a.Outcome())
	assert.Empty(t, a.Winner())
}

func TestTeleportMovesEngagementsAndLosesAMove(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(sim.PlayCard{Character: ada, Skill: "move", At: &hex.Hex{R: -3}})
	a.Step()
	result := a.do(sim.Teleport{Character: ada, To: hex.At(4, 0)})
	assert.Equal(t, sim.Event{Type: sim.EventTeleport, Source: ada, To: hex.At(4, 0)}, result.Events[0])
	assert.Equal(t, []sim.EventType{sim.EventTeleport, sim.EventEngagementClosed, sim.EventEngagementOpened}, typesOfEvents(result.Events))
	assert.Equal(t, di, slices.Collect(a.EngagementsOf(ada))[0].B)
	assert.Empty(t, slices.Collect(a.Cards()))
	found, _ := a.At(hex.At(4, 0))
	assert.Equal(t, ada, found.ID)
	assert.True(t, a.Free(hex.At(0, 0)))
}

func TestDamageIsExactAndHealingStopsAtTheMaximum(t *testing.T) {
	a := newArena(t, arenaYard+"conditions: {frail: {damage_taken_mult: 2}}")
	a.do(sim.AddCondition{Character: cy, Condition: "frail", Permanent: true}, sim.Damage{Character: cy, Amount: 15})
	assert.Equal(t, 25, a.who(cy).HP)
	a.do(sim.Heal{Character: cy, Amount: 5})
	assert.Equal(t, 30, a.who(cy).HP)
	a.do(sim.Heal{Character: cy, Amount: 1_000_000})
	assert.Equal(t, 100, a.who(cy).HP)
	a.refuses(sim.Damage{Character: cy, Amount: -1}, sim.InvalidCommand, "the amount is -1, and must be from 0 to 1000000")
	a.refuses(sim.Heal{Character: cy, Amount: 1_000_001}, sim.InvalidCommand, "the amount is 1000001, and must be from 0 to 1000000")
}

func TestAnAddedConditionActsInExactlyItsTicks(t *testing.T) {
	a := newArena(t, arenaYard+"conditions: {burning: {hp_per_tick: -1}}")
	a.do(sim.AddCondition{Character: di, Condition: "burning", Ticks: 3}, sim.AddCondition{Character: di, Condition: "burning", Ticks: 2})
	assert.Equal(t, []content.StoredCondition{{Condition: "burning", Ticks: 3}}, slices.Collect(a.StoredConditionsOf(di)), "the longer is kept")
	assert.NotContains(t, slices.Collect(a.ConditionsOf(di)), "burning", "commands don't publish")
	a.Step()
	assert.Contains(t, slices.Collect(a.ConditionsOf(di)), "burning")
	a.steps(4)
	assert.Equal(t, 97, a.who(di).HP)

	a.do(sim.AddCondition{Character: di, Condition: "burning", Permanent: true}, sim.AddCondition{Character: di, Condition: "burning", Ticks: 1})
	a.steps(7)
	assert.Equal(t, []content.StoredCondition{{Condition: "burning", Permanent: true}}, slices.Collect(a.StoredConditionsOf(di)))
	a.do(sim.RemoveCondition{Character: di, Condition: "burning"}, sim.RemoveCondition{Character: di, Condition: "burning"})
	a.Step()
	assert.Equal(t, 90, a.who(di).HP)
}

func TestConditionRefusals(t *testing.T) {
	a := newArena(t, arenaYard)
	a.refuses(sim.AddCondition{Character: ada, Condition: "sleepy", Ticks: 1}, sim.UnknownCondition, `there is no condition "sleepy"`)
	a.refuses(sim.RemoveCondition{Character: ada, Condition: "sleepy"}, sim.UnknownCondition, `there is no condition "sleepy"`)
	for _, add := range []sim.AddCondition{{}, {Ticks: -1}, {Ticks: 65_536}, {Ticks: 1, Permanent: true}} {
		add.Character, add.Condition = ada, "stunned"
		a.refuses(add, sim.InvalidCommand, "a condition is permanent, or lasts from 1 to 65535 ticks")
	}
}

func TestEndStopsABattleForGood(t *testing.T) {
	for winner, outcome := range map[string]sim.Outcome{"": sim.Draw, "them": sim.Victory} {
		a := newArena(t, arenaYard+"factions: {red: {team: them}}")
		a.refuses(sim.End{Winner: "red"}, sim.InvalidCommand, `the battle has no team "red"`)
		a.do(sim.End{Winner: winner})
		a.Step()
		assert.Equal(t, outcome, a.Outcome())
		assert.Equal(t, winner, a.Winner())
		assert.Zero(t, a.Tick())
		a.refuses(spawnOf("red", 2, 2), sim.BattleOver, "the battle has been ended")
		a.refuses(sim.End{}, sim.BattleOver, "the battle has been ended")
	}
}
