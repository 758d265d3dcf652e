package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/sim"
)

func TestPlayCardPlacesPaysAndActsInTheComingTick(t *testing.T) {
	a := newArena(t, arenaYard)
	result := a.do(cardAt(ada, "thrust", 4))
	want := sim.Card{Owner: ada, Skill: "thrust", Action: components.ActionAttack, Slot: 1, Target: bo, At: hex.At(1, 0), Start: 4, End: 6, Commanded: true}
	assert.Equal(t, sim.Result{Card: want}, result)
	assert.Equal(t, []sim.Card{want}, slices.Collect(a.Cards()))
	assert.Equal(t, 7*components.One, a.who(ada).Stamina)

	a.Step()
	assert.Equal(t, []sim.Event{{Type: sim.EventCardPlayed, Source: ada, Target: bo, Skill: "thrust", Slot: 1, Beat: 4, To: hex.At(1, 0)}}, a.eventsOf(sim.EventCardPlayed))
	assert.Len(t, a.eventsOf(sim.EventAttack), 1)
	assert.Empty(t, slices.Collect(a.Cards()))
}

func TestPlayCardAims(t *testing.T) {
	for name, test := range map[string]struct {
		play   sim.PlayCard
		target components.CharacterID
		at     hex.Hex
	}{
		"as its slot does":       {sim.PlayCard{Slot: 4}, cy, hex.At(-1, 0)},
		"at a given ally":        {sim.PlayCard{Skill: "heavy-punch", Target: cy}, cy, hex.At(-1, 0)},
		"at its owner":           {sim.PlayCard{Skill: "heavy-punch", Target: ada}, ada, hex.At(0, 0)},
		"at an empty hex":        {sim.PlayCard{Skill: "heavy-punch", At: &hex.Hex{Q: 2}}, 0, hex.At(2, 0)},
		"a move at its step":     {sim.PlayCard{Skill: "move", At: &hex.Hex{R: -4}}, 0, hex.At(0, -1)},
		"footwork at nobody":     {sim.PlayCard{Skill: "advance"}, 0, hex.At(0, 0)},
		"footwork at a duellist": {sim.PlayCard{Skill: "advance", Target: bo}, bo, hex.At(1, 0)},
	} {
		test.play.Character = ada
		card := newArena(t, arenaYard).do(test.play).Card
		assert.Equal(t, test.target, card.Target, name)
		assert.Equal(t, test.at, card.At, name)
	}
}

func TestASkillPlaysItsFirstUsableSlotAndThenItsSpare(t *testing.T) {
	a := newArena(t, arenaYard)
	own := a.do(sim.AssignSkill{Character: ada, Skill: "sidestep"}).Slot
	first, second := a.do(cardOf(ada, "sidestep")).Card, a.do(cardOf(ada, "sidestep")).Card
	assert.Equal(t, []components.SlotID{own, 0}, []components.SlotID{first.Slot, second.Slot})
	assert.Equal(t, []int{0, 2}, []int{first.Start, second.Start})
	a.refuses(cardOf(ada, "sidestep"), sim.AlreadyPlayed, "Ada has already played that sidestep for this tick")
}

func TestPlayCardIgnoresEnabledTriggersAndFilter(t *testing.T) {
	a := newArena(t, arenaYard)
	never := []content.Test{{Kind: components.TestTagged, Tag: "medic"}}
	a.do(sim.ChangeSlot{Character: ada, Slot: 1, Settings: content.Settings{
		Enabled: content.Ref(false), Filter: never, Triggers: []content.Trigger{{Scope: components.TargetSelf, Tests: never}},
	}})
	assert.Equal(t, bo, a.do(cardOf(ada, "thrust")).Card.Target)
}

func TestPlayCardRefusals(t *testing.T) {
	const extras = `
skills: {bolt: {action: attack, tick_cost: 0, range: 6, damage: 1, line_of_sight: true}, vault: {action: manoeuvre, time: 0.1, channels: [concentration], stamina: 11, always_available: true}}
conditions: {rooted: {prevents: [move]}}`
	wall, empty := hex.At(0, 3), hex.At(0, 5)
	for _, test := range []struct {
		before []sim.Command
		play   sim.PlayCard
		reason sim.Reason
		text   string
	}{
		{nil, cardOf(9, "thrust"), sim.UnknownCharacter, "no living character has the id 9"},
		{nil, sim.PlayCard{Character: ada, Skill: "thrust", Target: 9}, sim.UnknownCharacter, "no living character has the id 9"},
		{nil, cardOf(ada, "fly"), sim.UnknownSkill, `there is no skill "fly"`},
		{nil, cardOf(ada, ""), sim.UnknownSkill, "name a skill or a slot"},
		{nil, cardOf(ada, "kick"), sim.UnknownSlot, "Ada doesn't have kick"},
		{nil, sim.PlayCard{Character: ada, Slot: 9}, sim.UnknownSlot, "Ada has no slot 9"},
		{nil, sim.PlayCard{Character: ada, Slot: 2, Skill: "thrust"}, sim.UnknownSlot, `slot 2 of Ada is block, not "thrust"`},
		{nil, sim.PlayCard{Character: ada, Skill: "heal", Target: cy, At: &empty}, sim.InvalidCommand, "give a target or a hex, not both"},
		{nil, cardAt(ada, "thrust", 10), sim.InvalidCommand, "the start is beat 10, and must be from 0 to 9"},
		{nil, cardAt(ada, "thrust", -1), sim.InvalidCommand, "the start is beat -1, and must be from 0 to 9"},
		{nil, sim.PlayCard{Character: ada, Skill: "move", At: &wall}, sim.HexNotFree, "[0, 3] is blocked or off the board"},
		{nil, cardOf(ada, "vault"), sim.NoStamina, "it costs 11 stamina, and 10 is left"},
		{nil, cardAt(ada, "thrust", 9), sim.NoRoom, "its 2 beats from beat 9 run past the end of the tick"},
		{nil, cardAt(ada, "heal", 1), sim.NoRoom, "it takes the whole tick, so it starts at beat 0"},
		{nil, sim.PlayCard{Character: ada, Skill: "block", Target: cy}, sim.NoTarget, "a guard is for its owner only"},
		{nil, sim.PlayCard{Character: ada, Skill: "thrust", Target: di}, sim.NoTarget, "its target must be an engaged enemy"},
		{nil, sim.PlayCard{Character: ada, Skill: "thrust", At: &empty}, sim.NoTarget, "its target must be an engaged enemy"},
		{nil, cardOf(di, "advance"), sim.NoTarget, "no enemy is engaged"},
		{nil, sim.PlayCard{Character: ada, Skill: "heavy-punch", Target: di}, sim.OutOfRange, "Di is 5 away, range is 2"},
		{nil, sim.PlayCard{Character: ada, Skill: "heavy-punch", At: &empty}, sim.OutOfRange, "[0, 5] is 5 away, range is 2"},
		{nil, sim.PlayCard{Character: ada, Skill: "heal", Target: bo}, sim.FullHealth, "Bo is at full health"},
		{[]sim.Command{cardOf(ada, "retreat")}, cardOf(ada, "thrust"), sim.OutOfRange, "Bo would be at spear, reach is mace to longsword"},
		{[]sim.Command{cardOf(ada, "thrust")}, cardOf(ada, "thrust"), sim.AlreadyPlayed, "Ada has already played that thrust for this tick"},
		{[]sim.Command{cardOf(ada, "hold")}, cardOf(ada, "heal"), sim.NoRoom, "it takes the whole tick, and the timeline has hold from 0 to 3"},
		{[]sim.Command{cardOf(ada, "heal")}, cardOf(ada, "hold"), sim.NoRoom, "it needs 3 beats of footwork from beat 0, and the timeline has heal from 0 to 10"},
		{
			[]sim.Command{cardOf(ada, "hold"), cardOf(ada, "thrust"), cardAt(ada, "sidestep", 8)}, cardAt(ada, "advance", 2),
			sim.NoRoom, "it needs 3 beats of footwork at beat 2, and the timeline has hold from 0 to 3",
		},
		{
			[]sim.Command{sim.AssignSkill{Character: ada, Skill: "bolt"}}, sim.PlayCard{Character: ada, Skill: "bolt", At: &empty},
			sim.NoSight, "[0, 5] is behind a wall",
		},
		{
			[]sim.Command{sim.AddCondition{Character: ada, Condition: "rooted", Ticks: 1}}, cardOf(ada, "move"),
			sim.Prevented, "Ada has rooted, which prevents any move",
		},
		{[]sim.Command{sim.Remove{Character: bo}, sim.Remove{Character: di}}, cardOf(ada, "hold"), sim.BattleOver, "the battle is over"},
	} {
		a := newArena(t, arenaYard+extras)
		a.do(test.before...)
		a.refuses(test.play, test.reason, test.text)
	}
}

func TestAWindUpMakesItsOwnerBusyAndThenCoolsDown(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(cardOf(ada, "heavy-punch"))
	a.Step()
	assert.Equal(t, []sim.Card{{Owner: ada, Skill: "heavy-punch", Action: components.ActionAttack, Slot: 3, Target: bo, At: hex.At(1, 0), Due: 2, End: 10}}, slices.Collect(a.Cards()))
	a.refuses(cardOf(ada, "hold"), sim.Busy, "Ada is winding up heavy-punch, due in tick 2")
	a.refuses(sim.WithdrawCard{Character: ada, Skill: "heavy-punch"}, sim.NoSuchCard, "Ada has no such commanded card")
	a.steps(2)
	assert.Equal(t, 75, a.who(bo).HP)
	a.refuses(cardOf(ada, "heavy-punch"), sim.OnCooldown, "2 ticks of cooldown left")
}

func TestWithdrawingRefundsEverything(t *testing.T) {
	a := newArena(t, arenaYard)
	untouched := a.fork()
	a.do(cardOf(ada, "heavy-punch"))
	assert.Equal(t, 3, a.SlotsOf(ada)[2].Cooldown)
	a.do(sim.WithdrawCard{Character: ada, Slot: 3})
	assert.Zero(t, a.SlotsOf(ada)[2].Cooldown)

	a.do(cardOf(ada, "thrust"), cardOf(ada, "advance"), cardOf(ada, "sidestep"))
	assert.Equal(t, 4*components.One, a.who(ada).Stamina)
	a.do(sim.WithdrawCard{Character: ada, Skill: "advance"})
	assert.Equal(t, 550*components.Percent, a.who(ada).Stamina)
	assert.Equal(t, 3, slices.Collect(a.CardsOf(ada))[1].Start, "the other cards stay where they are")
	a.refuses(sim.WithdrawCard{Character: ada, Skill: "advance"}, sim.NoSuchCard, "Ada has no such commanded card")
	a.refuses(sim.WithdrawCard{Character: ada, Slot: 1, Skill: "sidestep"}, sim.NoSuchCard, "Ada has no such commanded card")
	a.refuses(sim.WithdrawCard{Character: ada}, sim.NoSuchCard, "Ada has no such commanded card")
	a.do(sim.WithdrawCard{Character: ada, Slot: 1, Skill: "thrust"}, sim.WithdrawCard{Character: ada, Skill: "sidestep"})
	assert.Equal(t, untouched.Hash(), a.Hash())
	a.Step()
	untouched.Step()
	assert.Empty(t, sim.Diff(untouched.Battle, a.Battle))
}

func TestCommandedCardsAndTheirStaminaAreHiddenUntilTheNextTick(t *testing.T) {
	a := newArena(t, `
skills: {heavy-punch: {stamina: 9}}
characters:
  - {name: Ada, faction: blue, at: [0, 0], control: player, stamina_regen: 0, skills: [heavy-punch]}
  - name: Bo
    faction: red
    at: [1, 0]
    skills:
      - {skill: block, triggers: [{scope: enemy, test: channeling}]}
      - {skill: parry, triggers: [{scope: enemy, test: stamina_below, value: 0.5}]}
      - {skill: sidestep, triggers: [{scope: enemy, test: targeting_me}]}
      - {skill: move, enabled: false}`)
	before, err := a.Explain(bo)
	require.NoError(t, err)
	a.do(cardOf(ada, "heavy-punch"))
	after, err := a.Explain(bo)
	require.NoError(t, err)
	assert.Equal(t, before, after)
	a.Step()
	assert.Len(t, a.eventsOf(sim.EventCardPlayed), 1, "only Ada's")
	a.Step()
	assert.Len(t, a.eventsOf(sim.EventCardPlayed), 3, "all of Bo's")
}

func TestACommandedCharacterDecidesAgainOnlyWithoutCards(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(sim.SetControl{Character: bo, Control: components.ControlAuto}, cardAt(bo, "hold", 2))
	withdrawn := a.fork()
	a.Step()
	require.Len(t, a.eventsOf(sim.EventCardPlayed), 1)
	assert.Equal(t, "hold", a.eventsOf(sim.EventCardPlayed)[0].Skill)

	withdrawn.do(sim.WithdrawCard{Character: bo, Skill: "hold"})
	withdrawn.Step()
	assert.Equal(t, "thrust", withdrawn.eventsOf(sim.EventCardPlayed)[0].Skill)
}
