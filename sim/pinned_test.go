package sim_test

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/testkit/reference"
	"github.com/fraysim/fray/sim"
)

// The tests named TestPinned run on amd64, 386, arm64 and js/wasm. If one fails, users' files and peers have
// broken: mend the engine, and leave the values and the files alone. A new format gets new files.

var (
	//go:embed testdata/format1.snapshot
	goldenSnapshot []byte
	//go:embed testdata/format1.replay
	goldenReplay []byte
)

func hexHash(battle *sim.Battle) string { return fmt.Sprintf("%016x", battle.Hash()) }

func pinnedCrowd(t testing.TB, perArmy, scatter int, overrides ...string) *content.Set {
	count, spread := fmt.Sprint(perArmy), fmt.Sprint(scatter)
	return pinnedSet(t, append(overrides, "board.radius", fmt.Sprint(scatter+10),
		"armies.0.count", count, "armies.0.scatter", spread, "armies.1.count", count, "armies.1.scatter", spread)...)
}

func TestPinnedHashesForAnyNumberOfWorkers(t *testing.T) {
	set := pinnedCrowd(t, 5000, 80)
	for _, workers := range []int{1, 2, 3, 8} {
		battle := battleOf(t, set, sim.WithWorkers(workers))
		got := []string{hexHash(battle), hexHash(stepTimes(battle, 1)), hexHash(stepTimes(battle, 15))}
		assert.Equal(t, []string{"1aad6cd3d711490d", "c6a1c34483437132", "84d22c5e00254c18"}, got, "%d workers", workers)
	}
}

func TestPinnedWholeBattle(t *testing.T) {
	battle := battleOf(t, pinnedSet(t, "board.radius", "11"), sim.WithEvents(sim.EventTypes()...))
	// The reference engine vouches that what is pinned is what the rules say.
	for plain := reference.New(battle.Content(), battle.Seed()); plain.Outcome() == sim.Active; {
		plain.Step()
		require.Equal(t, plain.Events(), slices.Collect(stepTimes(battle, 1).Events()), "tick %d", battle.Tick())
	}
	assert.Equal(t, "victory wood 119 288ef4d1b7b0f527", fmt.Sprintf("%s %s %d %s", battle.Outcome(), battle.Winner(), battle.Tick(), hexHash(battle)))
}

func TestPinnedFingerprint(t *testing.T) {
	assert.Equal(t, "b8c9f5353a4f5c6d", fmt.Sprintf("%016x", pinnedSet(t).Fingerprint()))
}

// goldenBattle has something of everything that a snapshot holds.
func goldenBattle(t testing.TB) *sim.Battle {
	battle := stepTimes(battleOf(t, pinnedSet(t), withGrit(sim.BeforeUpkeep)...), 6)
	obey(t, battle,
		sim.Spawn{Character: content.Character{Name: "Stray", Faction: "wild", At: hex.At(12, 0), Archetype: "shooter"}},
		sim.UnassignSlot{Character: 1, Slot: 5},
		sim.AssignSkill{Character: 1, Skill: "rush"},
		sim.RemoveCondition{Character: 1, Condition: "dazed"},
		sim.PlayCard{Character: 1, Skill: "sway", Start: content.Ref(4)},
		sim.AddCondition{Character: 2, Condition: "venom", Ticks: 65535},
		sim.Remove{Character: 5},
	)
	return battle
}

func goldenRecording(t testing.TB, battle *sim.Battle) *sim.Battle {
	require.NoError(t, battle.Record())
	stepTimes(battle, 2)
	obey(t, battle,
		sim.ChangeSlot{Character: 1, Slot: 1, Settings: content.Settings{Triggers: []content.Trigger{}}},
		sim.SetControl{Character: 1, Control: components.ControlAuto},
		gritComponent.Set(2, grit{Level: -9}),
	)
	require.NoError(t, stepTimes(battle, 3).Reload(pinnedSet(t, "skills.cut.damage", "30", "factions.wild", "{team: wood}")))
	obey(t, stepTimes(battle, 9), sim.End{Winner: "wood"})
	return battle
}

func TestPinnedSnapshot(t *testing.T) {
	battle, err := sim.ReadSnapshot(bytes.NewReader(goldenSnapshot), withGrit(sim.BeforeUpkeep)...)
	require.NoError(t, err)
	requireSameState(t, goldenBattle(t), battle)
	assert.Equal(t, []string{"51d3b7b2ede74cd3", "a8723406b830895a"}, []string{hexHash(battle), hexHash(stepTimes(battle, 20))})
}

func TestPinnedReplay(t *testing.T) {
	battle, err := playBack(goldenReplay, withGrit(sim.BeforeUpkeep)...)
	require.NoError(t, err)
	assert.Equal(t, "victory wood 20 b65522b9cd817cff", fmt.Sprintf("%s %s %d %s", battle.Outcome(), battle.Winner(), battle.Tick(), hexHash(battle)))
}

// A release that writes other bytes must raise the format number, or older ones would misread them.
func TestPinnedBytesOfFormat1(t *testing.T) {
	battle, err := sim.ReadSnapshot(bytes.NewReader(goldenSnapshot), withGrit(sim.BeforeUpkeep)...)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(goldenSnapshot, snapshotOf(t, battle)), "the snapshot")
	assert.True(t, bytes.Equal(goldenReplay, replayOf(t, goldenRecording(t, battle))), "the replay")
}

// Played from its start, the same battle knows who applied a poison. Format 1 has no place for that.
func TestPinnedBytesOfFormat2(t *testing.T) {
	const formatAt = 16
	file := snapshotOf(t, goldenBattle(t))
	added, extends := bytes.CutPrefix(bodyOf(t, envelope.Snapshot, file), bodyOf(t, envelope.Snapshot, goldenSnapshot))
	require.True(t, extends)
	assert.Equal(t, "013a00086170706c69657273221a", fmt.Sprintf("%x", added))
	assert.Equal(t, []byte{2, 2}, []byte{file[formatAt], replayOf(t, goldenRecording(t, goldenBattle(t)))[formatAt]})
}

// The stock is part of the content format, so it changes only with the format number.
func TestPinnedStock(t *testing.T) {
	assert.Equal(t, "43fd8e40892aa8ec", fmt.Sprintf("%016x", content.Stock().Fingerprint()))
}
