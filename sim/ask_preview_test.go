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
	"github.com/fraysim/fray/sim"
)

func (a arena) preview(play sim.PlayCard) sim.Preview {
	a.t.Helper()
	preview, err := a.Preview(play)
	require.NoError(a.t, err)
	return preview
}

func termTexts(account sim.Account) (texts []string) {
	for _, term := range slices.Concat(account.ChanceTerms, account.DamageTerms) {
		texts = append(texts, term.Text)
	}
	return texts
}

func TestAPreviewOfFootworkShowsWhatItDoesToTheAttack(t *testing.T) {
	a := newArena(t, arenaYard)
	thrust := a.do(cardOf(ada, "thrust")).Card
	assert.Equal(t, sim.Preview{
		Card:    sim.Card{Owner: ada, Skill: "advance", Action: components.ActionManoeuvre, Start: 1, End: 4, Commanded: true},
		Stamina: 150 * components.Percent, StaminaLeft: 550 * components.Percent,
		Ranges:   []sim.ProjectedRange{{Opponent: bo, Present: components.RangeLongsword, Projected: components.RangeSabre}},
		Overlaps: []sim.Card{thrust},
		Attacks: []sim.Account{{
			Source: ada, Target: bo, Skill: "thrust", Slot: 1, Chance: 65 * components.Percent, Damage: 22,
			ChanceTerms: []sim.Term{
				{Kind: sim.TermBase, Name: "thrust", Holder: ada, Value: 55 * components.Percent, Text: "thrust 55%"},
				{Kind: sim.TermCondition, Name: "stationary", Holder: bo, Value: 10 * components.Percent, Text: "stationary +10%"},
			},
			DamageTerms: []sim.Term{
				{Kind: sim.TermBase, Name: "thrust", Holder: ada, Value: 20 * components.One, Text: "thrust 20"},
				{Kind: sim.TermOverlay, Name: "advance", Holder: ada, Value: 110 * components.Percent, Text: "advance ×1.10"},
			},
		}},
	}, a.preview(cardAt(ada, "advance", 1)))

	late := a.preview(cardAt(ada, "advance", 2))
	assert.Empty(t, late.Overlaps)
	assert.Equal(t, 20, late.Attacks[0].Damage)
	assert.Empty(t, a.preview(cardOf(ada, "retreat")).Attacks, "the thrust would whiff")
	_, err := a.Preview(cardOf(ada, "thrust"))
	assert.ErrorIs(t, err, sim.AlreadyPlayed)
}

func TestWordsOfAnAccount(t *testing.T) {
	a := newArena(t, arenaYard+"rules: {min_hit: 0.3}")
	a.do(cardOf(ada, "advance"), cardOf(ada, "thrust"), cardOf(bo, "retreat"), cardOf(bo, "block"))
	a.do(sim.AddCondition{Character: ada, Condition: "stunned", Ticks: 1}, sim.AddCondition{Character: bo, Condition: "pressured", Ticks: 1})
	a.Step()
	attack := a.eventsOf(sim.EventAttack)[0]
	account, found := a.Account(attack)
	require.True(t, found)
	assert.Equal(t, []string{
		"thrust 55%", "retreat −10%", "stunned −20%", "block −30%", "pressured +4.5%", "min_hit +30.5%", "thrust 20", "advance ×1.10", "stunned ×0.70",
	}, termTexts(account))

	saved := a.save()
	a.restore(saved)
	_, found = a.Account(attack)
	assert.False(t, found, "a rollback forgets the tick's attacks")
}

func TestOptionsAreListedWithTheirReasons(t *testing.T) {
	a := newArena(t, arenaYard)
	a.do(cardAt(ada, "sidestep", 3))
	reasons := map[string]error{}
	for play, err := range a.Playable(ada) {
		if reasons[play.Skill] = nil; err != nil {
			reasons[play.Skill] = err.(*sim.Refusal).Reason //nolint:errorlint // It is promised to be exactly this.
		}
	}
	assert.Equal(t, map[string]error{
		"thrust": nil, "block": nil, "heavy-punch": sim.NoRoom, "heal": sim.NoRoom, "move": sim.NoRoom,
		"advance": nil, "hold": nil, "retreat": nil, "sidestep": sim.AlreadyPlayed,
	}, reasons)

	var beats []int
	for _, timed := range accepted(a.Beats(cardOf(ada, "advance"))) {
		beats = append(beats, *timed.Start)
	}
	assert.Equal(t, []int{0, 5, 6, 7}, beats)

	a.do(sim.WithdrawCard{Character: ada, Skill: "sidestep"})
	for skill, want := range map[string]map[components.CharacterID]bool{
		"thrust": {bo: true}, "heavy-punch": {bo: true, di: false}, "heal": {cy: true}, "block": {ada: true}, "fly": {},
	} {
		targets := map[components.CharacterID]bool{}
		for aimed, err := range a.Targets(cardOf(ada, skill)) {
			targets[aimed.Target] = err == nil
		}
		assert.Equal(t, want, targets, skill)
	}
}

// anyPlay returns a card that a character can play, at any beat and on any target.
func (a arena) anyPlay(rng *rand.Rand, id components.CharacterID) (play sim.PlayCard, found bool) {
	plays := accepted(a.Playable(id))
	if len(plays) == 0 {
		return play, false
	}
	play = plays[rng.IntN(len(plays))]
	plays = append(accepted(a.Targets(play)), play)
	plays = accepted(a.Beats(plays[rng.IntN(len(plays))]))
	return plays[rng.IntN(len(plays))], true
}

func (a arena) layAny(rng *rand.Rand, id components.CharacterID, count int) {
	for range count {
		if play, found := a.anyPlay(rng, id); found {
			a.do(play)
		}
	}
}

func TestAPreviewIsTheSameWhateverOthersCommand(t *testing.T) {
	attacks := 0
	inRandomArenas(t, 40, 12, func(a arena, rng *rand.Rand) {
		for ; a.Outcome() == sim.Active && a.Tick() < 10; a.Step() {
			ids, before := a.ids(), map[sim.PlayCard]sim.Preview{}
			if len(ids) == 0 {
				continue
			}
			id := ids[rng.IntN(len(ids))]
			a.layAny(rng, id, rng.IntN(2))
			for _, play := range accepted(a.Playable(id)) {
				before[play] = a.preview(play)
				attacks += len(before[play].Attacks)
			}
			for _, other := range ids {
				if other != id {
					a.layAny(rng, other, 2)
				}
			}
			require.Len(a.t, accepted(a.Playable(id)), len(before))
			for play, want := range before {
				require.Equal(a.t, want, a.preview(play))
			}
		}
	})
	assert.Greater(t, attacks, 20)
}

// stilled returns a fork in which nobody has a card, or will play one unasked.
func (a arena) stilled() arena {
	still := a.fork()
	for waited := 0; still.Outcome() == sim.Active && (waited == 0 || len(slices.Collect(still.Cards())) > 0); waited++ {
		for _, id := range still.ids() {
			still.do(sim.SetControl{Character: id, Control: components.ControlPlayer})
		}
		still.Step()
	}
	for _, id := range still.ids() {
		_, _ = still.Do(sim.SetControl{Character: id, Control: components.ControlPlayer})
	}
	return still
}

func TestAPreviewComesTrueIfNobodyElseActs(t *testing.T) {
	attacks := 0
	inRandomArenas(t, 80, 16, func(a arena, rng *rand.Rand) {
		a.steps(rng.IntN(8))
		a = a.stilled()
		saved := a.save()
		for _, id := range slices.Repeat(a.ids(), 3) {
			a.restore(saved)
			a.layAny(rng, id, rng.IntN(3))
			if play, found := a.anyPlay(rng, id); found {
				attacks += a.checkPreviewComesTrue(play)
			}
		}
	})
	assert.Greater(t, attacks, 100)
}

func (a arena) checkPreviewComesTrue(play sim.PlayCard) (attacks int) {
	preview, id, tick := a.preview(play), play.Character, a.Tick()
	require.Equal(a.t, preview.Card, a.do(play).Card)
	require.Equal(a.t, preview.StaminaLeft, a.who(id).Stamina)
	cards := slices.Collect(a.CardsOf(id))
	earlier := slices.ContainsFunc(cards, func(card sim.Card) bool {
		return card.Action == components.ActionMove || card.Action == components.ActionCharge || card.Action == components.ActionHeal
	})
	if a.Step(); preview.Card.Due > tick || earlier && len(cards) > 1 {
		return 0 // The state that it was judged by has changed before it acts.
	}
	for _, event := range a.eventsOf(sim.EventRangeChanged) {
		isNew := slices.ContainsFunc(a.eventsOf(sim.EventEngagementOpened), func(opened sim.Event) bool {
			return opened.Source == event.Source && opened.Target == event.Target
		})
		if !isNew { // A reaction can bring an opponent before Manoeuvre.
			assert.Contains(a.t, preview.Ranges, sim.ProjectedRange{Opponent: event.Source + event.Target - id, Present: event.PreviousRange, Projected: event.Range})
		}
	}
	for _, projected := range preview.Ranges {
		for engagement := range a.EngagementsOf(id) {
			if engagement.B == projected.Opponent && len(a.eventsOf(sim.EventEngagementOpened)) == 0 {
				assert.Equal(a.t, projected.Projected, engagement.Range)
			}
		}
	}
	return a.checkBlowsCameTrue(preview)
}

// readsSurroundings reports whether a blow may hang on who is near a charger, or on what its ground grants.
func (a arena) readsSurroundings(blow sim.Account) bool {
	return unforeseen.MatchString(fmt.Sprint(blow.ChanceTerms, blow.DamageTerms)) ||
		slices.ContainsFunc(slices.Collect(maps.Values(a.Content().Scenario().Terrain)), func(terrain content.Terrain) bool { return len(terrain.Grants) > 0 })
}

func TestAPreviewJudgesAChargeFromTheEndOfItsRun(t *testing.T) {
	a := newArena(t, `
stock: false
rules: {facing: true}
skills: {rush: {action: charge, range: 4, distance: 3, damage: 1000 + distance * 100 + moved * 10 + angle}}
characters:
  - {faction: blue, at: [0, 0], facing: west, control: player, skills: [rush]}
  - {faction: red, at: [3, 0], hp: 5000}`)
	before := a.Hash()
	assert.Equal(t, 1120, a.preview(cardOf(ada, "rush")).Attacks[0].Damage)
	assert.Equal(t, before, a.Hash())
}

// checkBlowsCameTrue looks at the blows that came before any effect, which may change what later ones read.
func (a arena) checkBlowsCameTrue(preview sim.Preview) (attacks int) {
	expected := slices.Clone(preview.Attacks)
	for event := range a.Events() {
		if event.Wave > 0 {
			return attacks
		}
		got, found := a.Account(event)
		if !found {
			continue
		}
		place := slices.IndexFunc(expected, func(want sim.Account) bool {
			return want.Target == got.Target && want.Skill == got.Skill && want.Slot == got.Slot && want.Blow == got.Blow
		})
		require.GreaterOrEqual(a.t, place, 0, "%+v wasn't foreseen", got)
		want := expected[place]
		if expected = slices.Delete(expected, place, place+1); attacks > 0 && a.Content().Scenario().Rules.Resolution == components.ResolutionByBeat {
			return attacks // So may the blows of an earlier beat.
		}
		if event.Type == sim.EventCharge && event.From != event.To && a.readsSurroundings(got) {
			return attacks
		}
		attacks++
		require.True(a.t, want.Chance <= got.Chance && got.Chance <= max(want.Chance, want.MostChance), "%+v is outside %+v", got, want)
		require.True(a.t, want.Damage <= got.Damage && got.Damage <= max(want.Damage, want.MostDamage), "%+v is outside %+v", got, want)
		if !strings.Contains(fmt.Sprint(got.ChanceTerms, got.DamageTerms), "roll") {
			got.Outcome, got.Chain = "", nil
			require.Equal(a.t, want, got)
		}
	}
	if a.Content().Scenario().Rules.Resolution != components.ResolutionByBeat {
		require.Empty(a.t, expected, "they were foreseen, and didn't happen")
	}
	return attacks
}
