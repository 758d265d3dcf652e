package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/sim"
)

// At every tick, the battle goes back up to four ticks, mispredicts, goes back again and plays the real
// commands. It must then be where a twin that never rolled back is, and its recording must replay.
func TestSyncRollsBackAndReplaysAtEveryTick(t *testing.T) {
	seen := map[string]int{}
	for seed := range 2 * *storageFights {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			steady, rolling := newRandomFight(t, seed), newRandomFight(t, seed)
			require.NoError(t, rolling.Record())
			var inputs [][]sim.Command
			var hashes []uint64
			var checkpoints [4]sim.Checkpoint
			for turn := range 25 {
				inputs = append(inputs, steady.command())
				steady.Step()
				hashes = append(hashes, steady.Hash())
				require.NoError(t, rolling.Checkpoint(&checkpoints[turn%4]))
				rolling.command()
				rolling.Step()

				from := max(turn-rolling.rng.IntN(4), 0)
				require.NoError(t, rolling.Rollback(&checkpoints[from%4]))
				for again := from; again <= turn; again++ {
					for _, command := range inputs[again] {
						if result, err := rolling.Do(overTheWire(t, command)); err == nil {
							seen[fmt.Sprintf("%T", command)]++
							countEvents(seen, result.Events)
						}
					}
					rolling.Step()
					require.Equal(t, hashes[again], rolling.Hash(), "turn %d, played again in turn %d", again, turn)
				}
				requireSameState(t, steady.Battle, rolling.Battle)
				countEvents(seen, slices.Collect(rolling.Events()))
			}
			requireReplays(t, rolling.Battle, rolling.options...)
		})
	}
	for _, kind := range []string{"sim.PlayCard", "sim.WithdrawCard", "sim.Spawn", "sim.ChangeSlot", "sim.UnassignSlot", "sim.SetComponent", "death", "attack"} {
		assert.Positive(t, seen[kind], kind)
	}
}

func countEvents(seen map[string]int, events []sim.Event) {
	for _, event := range events {
		seen[string(event.Type)]++
	}
}

func overTheWire(t *testing.T, command sim.Command) sim.Command {
	data, err := sim.EncodeCommand(command)
	require.NoError(t, err)
	received, err := sim.DecodeCommand(data)
	require.NoError(t, err, "%s", data)
	return received
}

// A battle that is saved and loaded at every tick plays like one that never is. This is what finds state
// that the engine keeps and a snapshot doesn't.
func TestSyncRestoresASnapshotAtEveryTick(t *testing.T) {
	for seed := range *storageFights {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			fight := newRandomFight(t, 100+seed)
			restored := restoredCopy(t, fight.Battle, fight.options...)
			require.Equal(t, fight.Content().Fingerprint(), restored.Content().Fingerprint())
			for turn := range 12 {
				for _, command := range fight.command() {
					_, _ = restored.Do(command)
				}
				if turn%3 == 0 {
					require.NoError(t, restored.Reload(fight.Content()), "turn %d", turn)
				} else {
					restored = restoredCopy(t, restored, fight.options...)
				}
				requireSameState(t, fight.Battle, restored, "turn %d", turn)
				if fight.Outcome() != sim.Active {
					continue
				}
				fight.Step()
				restored.Step()
				require.Equal(t, slices.Collect(fight.Events()), slices.Collect(restored.Events()), "turn %d", turn)
			}
			require.Equal(t, fight.Outcome(), restored.Outcome())
			require.Equal(t, snapshotOf(t, fight.Battle), snapshotOf(t, restored))
		})
	}
}
