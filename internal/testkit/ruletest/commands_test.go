package ruletest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func (f fight) refuses(command sim.Command, reason sim.Reason) {
	f.t.Helper()
	hash := f.Hash()
	_, err := f.Do(command)
	require.ErrorIs(f.t, err, reason)
	assert.Equal(f.t, hash, f.Hash(), "a refusal changes nothing")
}

func TestWithdrawingACardRefundsItInFull(t *testing.T) {
	f := duel(t, "", "lunge", "")
	hash := f.Hash()
	f.play("Ada", "lunge")
	assert.Equal(t, "7.5", f.who("Ada").Stamina.String())
	f.do(sim.WithdrawCard{Character: 1, Skill: "lunge"})
	assert.Equal(t, hash, f.Hash())
}

func TestASkillPlaysItsSlotsAndThenItsSpareSlotOnceEach(t *testing.T) {
	f := duel(t, "", "sidestep", "")
	play := sim.PlayCard{Character: 1, Skill: "sidestep"}
	assert.EqualValues(t, 1, f.do(play).Card.Slot)
	assert.EqualValues(t, 0, f.do(play).Card.Slot)
	f.refuses(play, sim.AlreadyPlayed)
	f.refuses(sim.PlayCard{Character: 1, Skill: "thrust"}, sim.UnknownSlot)
}

func TestACharacterWithACardWindingUpIsBusy(t *testing.T) {
	f := duel(t, "", "heavy-punch", "")
	f.play("Ada", "heavy-punch")
	f.step(1).refuses(sim.PlayCard{Character: 1, Skill: "sidestep"}, sim.Busy)
	f.refuses(sim.WithdrawCard{Character: 1, Skill: "heavy-punch"}, sim.NoSuchCard)
}

func TestACharacterWithCommandedCardsDoesNotDecideThatTick(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0], skills: [light-punch]", "Bo red at: [1, 0]"))
	f.play("Ada", "hold")
	assert.Equal(t, []int{100, 90}, f.hpOver("Bo", 2))
}

func TestEditsKeepToTheLimitsOfAList(t *testing.T) {
	f := begin(t, "rules: {max_slots: 3, faction_exclusive_skills: true}",
		cast("Ada blue at: [0, 0], skills: [kick]", "Al blue at: [0, 1], skills: [heal]", "Bo red at: [3, 0], skills: [dash]"))
	f.refuses(sim.DuplicateSlot{Character: 1, Slot: 1}, sim.TooManyInstances)
	f.refuses(sim.UnassignSlot{Character: 1, Slot: 2}, sim.InnateSkill)
	f.refuses(sim.AssignSkill{Character: 1, Skill: "heal"}, sim.FactionExclusive)
	f.do(sim.AssignSkill{Character: 1, Skill: "dash"})
	f.refuses(sim.DuplicateSlot{Character: 1, Slot: 2}, sim.TooManySlots)
	f.do(sim.UnassignSlot{Character: 1, Slot: 3})
	assert.EqualValues(t, 4, f.do(sim.AssignSkill{Character: 1, Skill: "dash"}).Slot, "instance ids are never reused")
	assert.Equal(t, "dash", f.SlotsOf(1)[0].Skill)
}

func TestASpawnCanReopenABattleThatWasWon(t *testing.T) {
	f := begin(t, cast("Ada blue at: [0, 0]"))
	require.Equal(t, sim.Victory, f.Outcome())
	f.do(sim.Spawn{Character: content.Character{Name: "Bo", Faction: "red", At: hex.At(1, 0)}})
	assert.Equal(t, sim.Active, f.Outcome())
	assert.Equal(t, "near", f.adasRanges("Bo"))
}

func TestACommandedCardThatIsThenPreventedIsPlayedPaidForAndLost(t *testing.T) {
	battle, err := sim.New(parse(t, "conditions: {bound: {prevents: [manoeuvre]}}",
		cast("Ada blue at: [0, 0], stamina_regen: 0", "Bo red at: [1, 0]")), sim.WithEvents(sim.EventTypes()...), sim.WithTally())
	require.NoError(t, err)
	f := fight{battle, t}
	f.play("Ada", "advance")
	f.do(sim.AddCondition{Character: 1, Condition: "bound", Ticks: 1})
	assert.Equal(t, f.step(1).only(sim.EventCardPlayed).Skill, f.only(sim.EventCardCancelled).Skill)
	assert.Equal(t, "near", f.adasRanges("Bo"))
	assert.Equal(t, "8.5", f.who("Ada").Stamina.String())
	assert.Equal(t, []sim.SlotTally{{Character: 1, Skill: "advance", Played: 1}}, slices.Collect(f.Tally()))
}
