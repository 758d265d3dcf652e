package view

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

func cursorAt(t *testing.T, tick int, text string) *playback.Cursor {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	cursor, err := playback.NewCursor(playback.Script{Set: set})
	require.NoError(t, err)
	require.NoError(t, cursor.Seek(context.Background(), tick, playback.Filter{}))
	return cursor
}

func around(units, scale float64) Viewport {
	return Viewport{Left: -units, Top: -units, Right: units, Bottom: units, Scale: scale}
}

func draw(t *testing.T, cursor *playback.Cursor, viewport Viewport) Board {
	t.Helper()
	board, err := DrawBoard(cursor, viewport)
	require.NoError(t, err)
	return board
}

func TestABoardHasNoMoreThanTheViewNeeds(t *testing.T) {
	cursor := cursorAt(t, 0, `
board: {radius: 150}
armies:
  - {faction: blue, control: player, count: 30000, at: [0, 0], scatter: 150}
  - {faction: red, control: player, count: 30000, at: [0, 0], scatter: 150}`)

	near := draw(t, cursor, around(5, 60))
	assert.Empty(t, near.Dots)
	assert.InDelta(t, 200, len(near.Pieces), 40)

	middling := draw(t, cursor, around(50, 6))
	assert.Empty(t, middling.Pieces)
	assert.Equal(t, 1, middling.Grain)
	assert.InDelta(t, 11_000, len(middling.Dots)/4, 1_000)

	far := draw(t, cursor, around(200, 60)) // It claims to be close, and is too crowded for that.
	assert.Empty(t, far.Pieces)
	assert.Equal(t, 2, far.Grain)
	assert.LessOrEqual(t, len(far.Dots)/4, mostDots)
	assert.Empty(t, DrawRoster(cursor))
}

func TestWallsAreRunsAlongRows(t *testing.T) {
	blocked := []hex.Hex{hex.At(0, 0), hex.At(1, 0), hex.At(3, 0), hex.At(90, 0), hex.At(4, 1)}
	assert.Equal(t, []int{0, 0, 2, 3, 0, 1, 4, 1, 1}, around(5, 20).Walls(blocked))
}

const trio = `
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [heavy-punch]}
  - {name: Bo, faction: red, at: [1, 0], skills: [light-punch]}
  - {name: Cy, faction: red, at: [-4, 0]}
`

func TestACloseViewHasIntentsMarksAndEngagements(t *testing.T) {
	board := draw(t, cursorAt(t, 1, trio), around(9, 40))
	assert.ElementsMatch(t, []Intent{
		{Owner: 1, Action: components.ActionAttack, From: hex.At(0, 0), To: hex.At(1, 0), Left: 1},
		{Owner: 2, Action: components.ActionAttack, From: hex.At(1, 0), To: hex.At(0, 0)},
		{Owner: 3, Action: components.ActionMove, From: hex.At(-4, 0), To: hex.At(-3, 0), Aim: &hex.Hex{}},
	}, board.Intents)
	assert.Equal(t, []Mark{{Kind: "damage", Amount: 10, Blow: &playback.Blow{Source: 2, Target: 1, Skill: "light-punch"}}}, board.Marks)
	assert.Equal(t, []Link{{To: hex.At(1, 0), Range: components.RangeNear}}, board.Engagements)
}

func TestAFocusSetsTwoTimelinesSideBySide(t *testing.T) {
	focus, err := DrawFocus(cursorAt(t, 2, trio), 1, 0)
	require.NoError(t, err)
	assert.Equal(t, sim.Busy, focus.Explanation.Reason)
	assert.Equal(t, content.Ref(0), focus.Decided)
	require.Len(t, focus.Timelines, 2)
	assert.Equal(t, []Card{{Skill: "heavy-punch", Action: components.ActionAttack, End: 10, Left: 1, Target: "Bo"}}, focus.Timelines[0].Last)
	assert.Equal(t, []Card{{Skill: "heavy-punch", Action: components.ActionAttack, End: 10, Target: "Bo"}}, focus.Timelines[0].Coming)
	assert.Equal(t, 10, focus.Timelines[1].Last[0].Result.Amount)
}

func TestAHandGivesTheBeatsWhereACardFits(t *testing.T) {
	hand := DrawHand(cursorAt(t, 0, trio), 1, &sim.PlayCard{Skill: "advance", Start: content.Ref(4)})
	require.Len(t, hand.Beats, beats)
	for beat, refusal := range hand.Beats {
		assert.Equal(t, beat <= 7, refusal == "", "beat %d", beat)
	}
	assert.Equal(t, &Card{Skill: "advance", Action: components.ActionManoeuvre, Channels: []components.Channel{components.ChannelFootwork}, Start: 4, End: 7, Commanded: true}, hand.Ghost)
	assert.Equal(t, components.RangeSpear, hand.Preview.Ranges[0].Projected)
}

func TestAPreviewIsWhatTheTickThenRollsAgainst(t *testing.T) {
	set, err := content.Load(content.StockScenarios(), "duel.yaml")
	require.NoError(t, err)
	orders, blows, corrected := []playback.Order{{PlayCard: sim.PlayCard{Character: 1}, Control: components.ControlPlayer}}, 0, 0
	for tick := range 7 {
		cursor, err := playback.NewCursor(playback.Script{Set: set, Orders: orders})
		require.NoError(t, err)
		require.NoError(t, cursor.Seek(context.Background(), tick, playback.Filter{}))
		for play, refused := range cursor.Battle.Playable(1) {
			if refused != nil {
				continue
			}
			shown := DrawHand(cursor, 1, &play).Preview
			battle, err := cursor.Battle.Fork()
			require.NoError(t, err)
			alone, err := battle.Preview(play)
			require.NoError(t, err)
			_, err = battle.Do(play)
			require.NoError(t, err)
			battle.SetEvents(sim.EventAttack)
			battle.Step()
			assert.Equal(t, append([]sim.Account{}, blowsOf(battle, 1)...), shown.Attacks, "tick %d", tick)
			for engagement := range battle.EngagementsOf(1) {
				assert.Equal(t, engagement.Range, shown.Ranges[0].Projected, "tick %d", tick)
			}
			if blows += len(shown.Attacks); !assert.ObjectsAreEqual(alone, *shown) {
				corrected++
			}
		}
		orders = append(orders, playback.Order{Tick: tick, PlayCard: sim.PlayCard{Character: 1, Skill: "advance"}})
	}
	assert.Positive(t, blows)
	assert.Positive(t, corrected)
}

func TestAPreviewGivesNoRollAway(t *testing.T) {
	const risky = `
format: 2
skills:
  first: {action: attack, range: 1, time: 0.1, channels: [footwork], hit: 0.5, damage: 500}
  second: {action: attack, range: 1, time: 0.9, channels: [footwork], hit: 0.5, damage: "roll(1, 9)"}
characters:
  - {faction: blue, at: [0, 0], skills: [second]}
  - {faction: red, at: [1, 0], skills: [first]}
`
	for seed := range 8 {
		hand := DrawHand(cursorAt(t, 0, fmt.Sprint(risky, "seed: ", seed)), 1, &sim.PlayCard{Slot: 1, Skill: "second"})
		require.Len(t, hand.Preview.Attacks, 1)
		blow := hand.Preview.Attacks[0]
		assert.Equal(t, []any{1, 9, "", true}, []any{blow.Damage, blow.MostDamage, blow.Outcome, hand.Uncertain})
	}
}

const blast = `
stats: {power: 4}
skills: {blast: {action: attack, range: 5, area: 1, damage: power * 2 + other.power}}
conditions: {hale: {when: hp > 50}}
characters:
  - {name: Ada, faction: blue, at: [-2, 0], skills: [{skill: blast, if: hp > 10, filter: {test: tagged, value: far}}]}
  - {name: Bo, faction: red, at: [2, 0], control: player, tags: [far], stats: {power: 1}}
  - {name: Cy, faction: red, at: [1, 0], control: player}
`

func TestAFocusHasEachVictimOfAnAreaAndTheValuesOfEachFormula(t *testing.T) {
	focus, err := DrawFocus(cursorAt(t, 1, blast), 1, 0)
	require.NoError(t, err)
	results := focus.Timelines[0].Last[0].Results
	require.Len(t, results, 2)
	assert.Equal(t, []int{12, 9}, []int{results[0].Amount, results[1].Amount})
	assert.Equal(t, "at Bo (nearest enemy that is tagged far)", focus.Explanation.Slots[0].Text)

	var told []string
	for _, formula := range focus.Formulas {
		told = append(told, fmt.Sprintf("%s%s %v %v %s", formula.Condition, formula.Field, formula.Result.Low, formula.Values, formula.Against))
	}
	assert.Equal(t, []string{"if 1 [{hp 100 false}] ", "damage 9 [{power 4 false} {other.power 1 false}] Bo", "halewhen 1 [{hp 100 false}] "}, told)
}
