package morale_test

import (
	"bytes"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/examples/morale"
	"github.com/fraysim/fray/sim"
)

// atFirstRout returns the battle as Wat breaks.
func atFirstRout(t *testing.T) *sim.Battle {
	set, err := content.LoadFile("ogre.yaml")
	require.NoError(t, err)
	battle, err := sim.New(set, morale.Options()...)
	require.NoError(t, err)
	for routed(battle) == 0 {
		require.Equal(t, sim.Active, battle.Outcome(), "nobody broke")
		battle.Step()
	}
	return battle
}

func routed(battle *sim.Battle) (count int) {
	for character := range battle.Characters() {
		if morale.IsRouted(battle, character.ID) {
			count++
		}
	}
	return count
}

func future(battle *sim.Battle) (hashes []uint64) {
	for range 30 {
		battle.Step()
		hashes = append(hashes, battle.Hash())
	}
	return hashes
}

func TestTheRefugeIsHashedAndDiffed(t *testing.T) {
	battle := atFirstRout(t)
	changed, err := battle.Fork()
	require.NoError(t, err)
	refuge := *morale.Component.Of(battle, 1)
	refuge.Q++
	_, err = changed.Do(morale.Component.Set(1, refuge))
	require.NoError(t, err)
	assert.NotEqual(t, battle.Hash(), changed.Hash())
	differences := sim.Diff(battle, changed)
	require.Len(t, differences, 1)
	assert.Contains(t, differences[0].Field, "refuge.Q")
}

func TestTheRefugeSurvivesASnapshot(t *testing.T) {
	battle := atFirstRout(t)
	var file bytes.Buffer
	require.NoError(t, battle.WriteSnapshot(&file))
	_, err := sim.ReadSnapshot(bytes.NewReader(file.Bytes()))
	assert.ErrorContains(t, err, `needs the component "refuge"`)

	resumed, err := sim.ReadSnapshot(&file, morale.Options()...)
	require.NoError(t, err)
	assert.Equal(t, routed(battle), routed(resumed))
	assert.Equal(t, future(battle), future(resumed))
}

func TestTheRefugeSurvivesARollback(t *testing.T) {
	battle := atFirstRout(t)
	var checkpoint sim.Checkpoint
	require.NoError(t, battle.Checkpoint(&checkpoint))
	before, want := routed(battle), future(battle)
	require.NoError(t, battle.Rollback(&checkpoint))
	assert.Equal(t, before, routed(battle))
	assert.Equal(t, want, future(battle))
}

func TestTheRefugeSurvivesAReplayWhateverEventsTheViewerWants(t *testing.T) {
	battle := atFirstRout(t)
	require.NoError(t, battle.Record())
	_, err := battle.Do(morale.Component.Set(1, morale.Refuge{Known: true, Q: 5}))
	require.NoError(t, err)
	future(battle)
	var file bytes.Buffer
	require.NoError(t, battle.WriteReplay(&file))

	replay, err := sim.ReadReplay(&file)
	require.NoError(t, err)
	viewer, err := replay.Start(append(morale.Options(), sim.WithEvents(sim.EventTypes()...))...)
	for err == nil {
		err = replay.Advance(viewer)
	}
	require.ErrorIs(t, err, io.EOF)
	assert.Empty(t, sim.Diff(battle, viewer))
}
