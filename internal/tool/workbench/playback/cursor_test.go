package playback

import (
	"bytes"
	"context"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// brawl lasts to its last tick, with rolls, wind-ups, deaths and an arrival.
const brawl = `
max_ticks: 700
rules: {ending: manual}
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: swordsman, hp: 20000}
  - {name: Bo, faction: red, at: [1, 0], archetype: spearman, hp: 20000}
  - {name: Cy, faction: red, at: [3, 0], archetype: brawler, hp: 30}
armies:
  - {faction: blue, archetypes: [archer, lancer], count: 4, at: [-3, 0], scatter: 2, arrives: 9}
`

func scriptOf(t *testing.T, text string, orders ...Order) Script {
	t.Helper()
	set, err := content.Parse("test.yaml", []byte(text))
	require.NoError(t, err)
	return Script{Set: set, Orders: orders}
}

func cursorOf(t *testing.T, script Script) *Cursor {
	t.Helper()
	cursor, err := NewCursor(script)
	require.NoError(t, err)
	return cursor
}

type moment struct {
	hash   uint64
	events []sim.Event
}

// straightThrough plays a script once, and returns each tick's state and the events that led to it.
func straightThrough(t *testing.T, script Script) []moment {
	t.Helper()
	run, err := NewRun(script, sim.EventTypes()...)
	require.NoError(t, err)
	moments := []moment{{hash: run.Battle.Hash()}}
	for !run.Ended() {
		require.NoError(t, run.Advance())
		moments = append(moments, moment{run.Battle.Hash(), slices.Clone(run.Events)})
	}
	return moments
}

func seeksAnywhere(t *testing.T, cursor *Cursor, moments []moment) {
	t.Helper()
	random := rand.New(rand.NewSource(1))
	tick := 0
	for range 120 {
		tick = []int{tick + 1, tick - 1, random.Intn(len(moments) + 20), 0}[random.Intn(7)/2]
		require.NoError(t, cursor.Seek(context.Background(), tick, Filter{Character: components.CharacterID(random.Intn(2))}))
		tick = min(max(tick, 0), len(moments)-1)
		require.Equal(t, tick, cursor.Battle.Tick())
		require.Equal(t, moments[tick].hash, cursor.Battle.Hash(), "tick %d", tick)
		require.True(t, slices.Equal(moments[tick].events, cursor.Events), "events of tick %d", tick)
	}
}

var orders = []Order{
	{Tick: 0, PlayCard: sim.PlayCard{Character: 1}, Control: components.ControlPlayer},
	{Tick: 0, PlayCard: sim.PlayCard{Character: 1, Skill: "advance"}},
	{Tick: 4, PlayCard: sim.PlayCard{Character: 1, Skill: "hold"}},
	{Tick: 6, PlayCard: sim.PlayCard{Character: 1}, Control: components.ControlAuto},
}

func TestSeekingInAnyOrderGivesTheBattleThatPlaysStraightThrough(t *testing.T) {
	script := scriptOf(t, brawl, orders...)
	seeksAnywhere(t, cursorOf(t, script), straightThrough(t, script))
}

// recorded returns the replay of a script up to a tick, and the hash there.
func recorded(t *testing.T, script Script, tick int) (Script, uint64) {
	t.Helper()
	run, err := NewRecordedRun(script)
	require.NoError(t, err)
	require.NoError(t, run.AdvanceTo(context.Background(), tick))
	var file bytes.Buffer
	require.NoError(t, run.Battle.WriteReplay(&file))
	replay, err := sim.ReadReplay(&file)
	require.NoError(t, err)
	return Script{Replay: replay}, run.Battle.Hash()
}

func TestAReplaySeeksLikeTheBattleThatItRecorded(t *testing.T) {
	replay, hash := recorded(t, scriptOf(t, brawl, orders...), 4) // It ends on a commanded card.
	cursor := cursorOf(t, replay)
	for _, tick := range []int{9, 2, 4, 4, 1, 4} {
		require.NoError(t, cursor.Seek(context.Background(), tick, Filter{}))
		require.NoError(t, cursor.Fault)
		assert.Equal(t, tick >= 4, cursor.Ended())
	}
	assert.Equal(t, hash, cursor.Battle.Hash())
}

func TestAReplayStopsBeforeItsDesync(t *testing.T) {
	replay, _ := recorded(t, scriptOf(t, brawl), 8)
	cursor := cursorOf(t, replay)
	require.NoError(t, cursor.Seek(context.Background(), 3, Filter{}))
	_, err := cursor.Battle.Do(sim.Damage{Character: 1, Amount: 1})
	require.NoError(t, err)
	require.NoError(t, cursor.Seek(context.Background(), 8, Filter{}))
	assert.ErrorAs(t, cursor.Fault, new(*sim.Desync))
	assert.Equal(t, 2, cursor.Battle.Tick(), "the state at tick 3 is the first that differs")
	assert.True(t, cursor.Ended())
}

func TestNewOrdersChangeOnlyWhatComesAfterThem(t *testing.T) {
	for _, kept := range []int{0, 2, 3} {
		cursor := cursorOf(t, scriptOf(t, brawl, orders[:kept]...))
		require.NoError(t, cursor.Seek(context.Background(), 1000, Filter{}))
		cursor, err := cursor.WithOrders(orders, orders[kept].Tick)
		require.NoError(t, err)
		seeksAnywhere(t, cursor, straightThrough(t, scriptOf(t, brawl, orders...)))
	}
}

func TestAnInterruptedSeekCarriesOn(t *testing.T) {
	script := scriptOf(t, brawl)
	cursor := cursorOf(t, script)
	spent, cancel := context.WithCancel(context.Background())
	cancel()
	calls := 1
	for ; cursor.Seek(spent, 300, Filter{}) != nil; calls++ {
		require.Less(t, calls, 300)
	}
	assert.Equal(t, 300, calls, "each call plays one tick")
	assert.Equal(t, straightThrough(t, script)[300].hash, cursor.Battle.Hash())
}

func TestMemoryIsBoundedHoweverLongTheBattle(t *testing.T) {
	cursor := cursorOf(t, scriptOf(t, brawl))
	for tick := range 700 {
		require.NoError(t, cursor.Seek(context.Background(), tick, Filter{Everything: true}))
		require.LessOrEqual(t, len(cursor.checkpoints.kept), mostCheckpoints)
		require.LessOrEqual(t, cursor.log.lines, logLines)
	}
	assert.Greater(t, len(cursor.checkpoints.kept), mostCheckpoints/2)
	assert.True(t, cursor.Log(0).Partial)
}

func TestALargeBattleKeepsFewerCheckpointsAndSumsUpItsTicks(t *testing.T) {
	cursor := cursorOf(t, scriptOf(t, `
board: {radius: 140}
armies:
  - {faction: blue, archetypes: [brawler], hp: 9000, count: 12500, at: [0, 0], scatter: 130}
  - {faction: red, archetypes: [brawler], hp: 9000, count: 12500, at: [0, 0], scatter: 130}`))
	require.NoError(t, cursor.Seek(context.Background(), 24, Filter{}))
	assert.LessOrEqual(t, len(cursor.checkpoints.kept), checkpointCharacters/25_000)

	var damage int64
	for _, event := range cursor.Events {
		damage += int64(event.Damage)
	}
	pages := cursor.Log(0).Pages
	last := pages[len(pages)-1]
	assert.Len(t, last.Lines, crowdedLines)
	assert.Positive(t, damage)
	assert.Equal(t, damage, last.Totals.Damage)
}

func TestTheLogNamesTheDeadAndCanFollowOneCharacter(t *testing.T) {
	cursor := cursorOf(t, scriptOf(t, brawl))
	require.NoError(t, cursor.Seek(context.Background(), 150, Filter{Character: 3}))
	var told []string
	for _, page := range cursor.Log(0).Pages {
		for _, line := range page.Lines {
			told = append(told, line.Who.Label+" "+line.Text)
			assert.Contains(t, told[len(told)-1], "Cy")
		}
	}
	assert.Contains(t, strings.Join(told, "\n"), "\nCy falls")
}

func TestEveryLoggedAttackHasItsAccount(t *testing.T) {
	cursor := cursorOf(t, scriptOf(t, brawl))
	require.NoError(t, cursor.Seek(context.Background(), 25, Filter{}))
	blows := 0
	for _, page := range cursor.Log(0).Pages {
		for _, line := range page.Lines {
			if line.Blow != nil {
				accounts, err := cursor.Accounts(context.Background(), []Blow{*line.Blow})
				require.NoError(t, err, line.Text)
				assert.Equal(t, line.Who.ID, accounts[0].Source)
				blows++
			}
		}
	}
	assert.Greater(t, blows, 10)
	_, err := cursor.Accounts(context.Background(), []Blow{{Tick: 1, Source: 7, Target: 8}})
	assert.Error(t, err)
}

func TestComingCardsAreThoseThatTheTickThenPlays(t *testing.T) {
	cursor := cursorOf(t, scriptOf(t, brawl, orders...))
	for tick := range 20 {
		coming, err := cursor.Coming()
		require.NoError(t, err)
		coming = slices.Clone(coming)
		require.NoError(t, cursor.Seek(context.Background(), tick+1, Filter{}))
		played := slices.DeleteFunc(slices.Clone(cursor.Events), func(event sim.Event) bool { return event.Type != sim.EventCardPlayed })
		assert.Equal(t, played, coming)
	}
}

func TestTheLogOfOneCharacterIsItsWholeHistoryWhereverTheCursorHasBeen(t *testing.T) {
	script, filter := scriptOf(t, brawl, orders...), Filter{Character: 1, Everything: true}
	stepped := cursorOf(t, script)
	var want []Log
	for tick := range 40 {
		require.NoError(t, stepped.Seek(context.Background(), tick, filter))
		want = append(want, stepped.Log(0))
	}
	require.Greater(t, len(want[39].Pages), 10)

	cursor, random := cursorOf(t, scriptOf(t, brawl, orders[:2]...)), rand.New(rand.NewSource(1))
	cursor.size = 1 << 20 // as in a battle too large to log more than its last tick for everyone
	require.NoError(t, cursor.Seek(context.Background(), 30, filter))
	cursor, err := cursor.WithOrders(orders, 4)
	require.NoError(t, err)
	for range 60 {
		if random.Intn(4) == 0 {
			require.NoError(t, cursor.Seek(context.Background(), random.Intn(40), Filter{}))
		}
		tick := random.Intn(40)
		require.NoError(t, cursor.Seek(context.Background(), tick, filter))
		require.Equal(t, want[tick], cursor.Log(0), "tick %d", tick)
	}
}
