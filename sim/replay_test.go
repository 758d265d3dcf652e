package sim_test

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
	"github.com/fraysim/fray/sim"
)

func recordedBattle(t *testing.T, options ...sim.Option) *sim.Battle {
	battle := stepTimes(battleOf(t, pinnedSet(t), options...), 2)
	require.NoError(t, battle.Record())
	return battle
}

func readBack(t *testing.T, battle *sim.Battle) *sim.Replay {
	replay, err := sim.ReadReplay(bytes.NewReader(replayOf(t, battle)))
	require.NoError(t, err)
	return replay
}

func recordedTicks(t *testing.T, battle *sim.Battle) [2]int {
	first, last := readBack(t, battle).Ticks()
	return [2]int{first, last}
}

func TestReplayOfNoTicks(t *testing.T) {
	battle := recordedBattle(t)
	requireReplays(t, battle)
	obey(t, battle, sim.Damage{Character: 1, Amount: 1}, &sim.End{})
	requireReplays(t, stepTimes(battle, 3))
	assert.Equal(t, [2]int{2, 2}, recordedTicks(t, battle))
}

func TestReplayNamesTheFirstTickThatDiffers(t *testing.T) {
	buggyAt := func(tick int) sim.Option {
		return sim.WithSystem(sim.System{Name: "bug", Phase: sim.BeforeDecision, Update: func(b *sim.Battle) {
			if b.Tick() == tick {
				obey(t, b, sim.Damage{Character: 1, Amount: 1})
			}
		}})
	}
	file := replayOf(t, stepTimes(recordedBattle(t, buggyAt(-1)), 8))
	battle, err := playBack(file, buggyAt(5))
	var desync *sim.Desync
	require.ErrorAs(t, err, &desync)
	assert.Equal(t, sim.Desync{Tick: 6, Want: stepTimes(battleOf(t, pinnedSet(t)), 6).Hash(), Got: battle.Hash()}, *desync)
	assert.ErrorContains(t, err, "the replay differs at tick 6")
}

func TestReplayCatchesAChangeThatWasNoCommand(t *testing.T) {
	battle := stepTimes(recordedBattle(t, sim.WithComponent(gritComponent)), 1)
	gritComponent.Of(battle, 1).Level = 4
	_, err := playBack(replayOf(t, battle), sim.WithComponent(gritComponent))
	assert.ErrorContains(t, err, "differs at tick 3")
}

func TestReplayCanBeScrubbed(t *testing.T) {
	recorded := recordedBattle(t)
	obey(t, stepTimes(recorded, 1), sim.Damage{Character: 2, Amount: 7})
	require.NoError(t, recorded.Reload(pinnedSet(t, "skills.bolt.damage", "30")))
	replay := readBack(t, stepTimes(recorded, 3))
	battle, err := replay.Start()
	require.NoError(t, err)
	var start sim.Checkpoint
	require.NoError(t, battle.Checkpoint(&start))
	for range 2 {
		for range 4 {
			require.NoError(t, replay.Advance(battle))
		}
		require.Equal(t, io.EOF, replay.Advance(battle))
		requireSameState(t, recorded, battle)
		require.NoError(t, battle.Rollback(&start))
	}
	obey(t, battle, sim.Remove{Character: 3})
	assert.ErrorContains(t, replay.Advance(battle), "differs at tick 2")
	assert.EqualError(t, replay.Advance(stepTimes(battle, 5)), "the battle is at tick 7, and the replay covers ticks 2 to 6")
}

func TestRecordingCopiesItsCommands(t *testing.T) {
	battle, tags := recordedBattle(t), []string{"early"}
	obey(t, battle, sim.Spawn{Character: content.Character{Faction: "oak", At: hex.At(20, 0), Traits: content.Traits{Tags: tags}}})
	tags[0] = "late"
	requireReplays(t, stepTimes(battle, 1))
}

func TestRecordingFollowsCheckpointsInAnyOrder(t *testing.T) {
	battle := battleOf(t, pinnedSet(t))
	var checkpoints []*sim.Checkpoint
	mark := func() {
		checkpoints = append(checkpoints, &sim.Checkpoint{})
		require.NoError(t, battle.Checkpoint(checkpoints[len(checkpoints)-1]))
	}
	mark()
	require.NoError(t, stepTimes(battle, 1).Record())
	for amount := range 3 {
		obey(t, battle, sim.Damage{Character: 1, Amount: 1 + amount})
		mark()
		require.NoError(t, battle.Reload(pinnedSet(t, "skills.cut.damage", "40")))
		stepTimes(battle, 2)
		mark()
	}
	for _, number := range []int{2, 6, 1, 0, 5, 3, 6} {
		require.NoError(t, battle.Rollback(checkpoints[number]))
		obey(t, battle, sim.Damage{Character: 2, Amount: 1 + number})
		requireReplays(t, stepTimes(battle, 1))
		assert.Equal(t, [2]int{min(number, 1), battle.Tick()}, recordedTicks(t, battle), "checkpoint %d", number)
	}
}

func TestCheckpointsOfARecordingAllocateNothing(t *testing.T) {
	battle := stepTimes(recordedBattle(t), 2)
	var checkpoint sim.Checkpoint
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		_ = battle.Checkpoint(&checkpoint)
		_ = battle.Rollback(&checkpoint)
	}))
}

func TestWriteReplaySaysWhyThereIsNone(t *testing.T) {
	unnamable := sim.NewComponent[int8]("\xff")
	battle := recordedBattle(t, sim.WithComponent(unnamable))
	fork, err := battle.Fork()
	require.NoError(t, err)
	assert.ErrorContains(t, fork.WriteReplay(io.Discard), "nothing is being recorded")

	var sound sim.Checkpoint
	require.NoError(t, battle.Checkpoint(&sound))
	obey(t, battle, unnamable.Set(1, 1))
	assert.ErrorContains(t, stepTimes(battle, 2).WriteReplay(io.Discard), "the recording stopped at tick 2: can't encode the set_component command")
	require.NoError(t, battle.Rollback(&sound))
	requireReplays(t, battle, sim.WithComponent(unnamable))

	require.NoError(t, battle.Reset(1))
	assert.ErrorContains(t, battle.WriteReplay(io.Discard), "again after Reset")
}

func TestACraftedReplayIsRefusedWithItsFault(t *testing.T) {
	battle := recordedBattle(t)
	obey(t, stepTimes(battle, 1), sim.End{})
	file := replayOf(t, battle)
	for want, spoil := range map[string]func(*storedReplay){
		"corrupt: it has 0 hashes":             func(r *storedReplay) { r.Turns = nil },
		"corrupt: at byte 0":                   func(r *storedReplay) { r.Snapshot = "" },
		"corrupt: tick 3: bad command":         func(r *storedReplay) { r.Turns[1].Orders[0].Command = "{}" },
		"corrupt: tick 3: an entry must be":    func(r *storedReplay) { r.Turns[1].Orders[0].Content = "{}" },
		"tick 3: what was recorded is now ref": func(r *storedReplay) { r.Turns[1].Orders = slices.Repeat(r.Turns[1].Orders, 2) },
		"its content: ":                        func(r *storedReplay) { r.Turns[1].Orders[0].Command, r.Turns[1].Orders[0].Content = "", "[" },
		"differs at tick 2":                    func(r *storedReplay) { r.Turns[0].Hash++ },
		"differs at tick 3: the hash":          func(r *storedReplay) { r.Closing++ },
		"goes on after the battle's end": func(r *storedReplay) {
			r.Turns = append(r.Turns, r.Turns[0])
			r.Turns[2].Hash = r.Closing
		},
	} {
		body := unsealed[storedReplay](t, envelope.Replay, file)
		spoil(body)
		_, err := playBack(sealed(t, envelope.Replay, packing.Pack(body)))
		assert.ErrorContains(t, err, want)
	}
}

func TestAZeroReplayIsAnError(t *testing.T) {
	var replay sim.Replay
	_, err := replay.Start()
	assert.ErrorContains(t, err, "ReadReplay")
	assert.ErrorContains(t, replay.Advance(battleOf(t, pinnedSet(t))), "ReadReplay")
}
