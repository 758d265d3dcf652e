package pinned_test

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

//go:embed testdata/battles.zip
var archive []byte

// stored is one battle's directory in the archive.
type stored struct {
	expected
	files fs.FS
}

func eachBattle(t *testing.T, test func(t *testing.T, battle stored)) {
	t.Helper()
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	entries, err := fs.ReadDir(files, ".")
	require.NoError(t, err)
	require.Len(t, entries, 52)
	for _, entry := range entries {
		t.Run(entry.Name(), func(t *testing.T) {
			own, err := fs.Sub(files, entry.Name())
			require.NoError(t, err)
			battle := stored{files: own}
			require.NoError(t, json.Unmarshal(battle.read(t, "expected.json"), &battle.expected))
			test(t, battle)
		})
	}
}

func (s stored) read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(s.files, name)
	require.NoError(t, err)
	return data
}

func (s stored) start(t *testing.T) (*sim.Replay, *sim.Battle) {
	t.Helper()
	replay, err := sim.ReadReplay(bytes.NewReader(s.read(t, "battle.replay")))
	require.NoError(t, err)
	battle, err := replay.Start(s.options()...)
	require.NoError(t, err)
	return replay, battle
}

// requireMarks shows only the first tick that differs.
func requireMarks(t *testing.T, want, got []mark) {
	t.Helper()
	for index := range min(len(want), len(got)) {
		require.Equal(t, want[index], got[index])
	}
	require.Len(t, got, len(want))
}

func TestPinnedScenarios(t *testing.T) {
	eachBattle(t, func(t *testing.T, pinned stored) {
		var set *content.Set
		for _, name := range []string{"scenario.json", "scenario.yaml"} {
			var err error
			set, err = content.Load(pinned.files, name)
			require.NoError(t, err)
			assert.Equal(t, pinned.Fingerprint, hexadecimal(set.Fingerprint()), name)
		}
		battle, err := sim.New(set, append(pinned.options(), sim.WithWorkers(2))...)
		require.NoError(t, err)
		requireMarks(t, pinned.Straight, play(battle, len(pinned.Straight)-1))
	})
}

func TestPinnedSnapshots(t *testing.T) {
	eachBattle(t, func(t *testing.T, pinned stored) {
		battle, err := sim.ReadSnapshot(bytes.NewReader(pinned.read(t, "battle.snapshot")), pinned.options()...)
		require.NoError(t, err)
		requireMarks(t, pinned.Resumed, play(battle, len(pinned.Resumed)-1))
	})
}

func TestPinnedReplays(t *testing.T) {
	eachBattle(t, func(t *testing.T, pinned stored) {
		marks, err := playBack(pinned.start(t))
		require.NoError(t, err)
		requireMarks(t, pinned.Replayed, marks)
	})
}

func TestPinnedCommands(t *testing.T) {
	eachBattle(t, func(t *testing.T, pinned stored) {
		if pinned.Reloads > 0 {
			return // Only the replay has the reloads.
		}
		_, battle := pinned.start(t)
		for _, want := range pinned.Commands {
			play(battle, want.Tick-battle.Tick())
			command, err := sim.DecodeCommand(want.Command)
			require.NoError(t, err)
			got := given{Tick: battle.Tick()}
			got.Command, err = sim.EncodeCommand(command)
			require.NoError(t, err)
			result, err := battle.Do(command)
			errors.As(err, &got.Refused)
			got.Events = digest(slices.Values(result.Events))
			require.Equal(t, want, got, "%s", want.Command)
		}
	})
}
