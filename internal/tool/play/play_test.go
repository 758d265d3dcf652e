package play

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func standoff(t *testing.T, output io.Writer) Session {
	t.Helper()
	set, err := content.Parse("standoff", []byte(`{max_ticks: 9, characters: [
		{faction: blue, at: [0, 0], control: player}, {faction: red, at: [3, 0], control: player}]}`))
	require.NoError(t, err)
	battle, err := sim.New(set)
	require.NoError(t, err)
	return Session{Battle: battle, Report: Trace(battle), Output: output, Step: Steps(battle, math.MaxInt)}
}

func TestFailedOutputStopsPlayUnlessThereIsSomethingToKeep(t *testing.T) {
	session := standoff(t, fullDisk{})
	assert.ErrorIs(t, session.Play(context.Background()), errFull)
	assert.Zero(t, session.Battle.Tick())

	kept := 0
	session.Keep = func() error { kept = session.Battle.Tick(); return nil }
	assert.ErrorIs(t, session.Play(context.Background()), errFull)
	assert.Equal(t, 9, kept)
}

func TestAFailureToKeepOutranksFailedOutput(t *testing.T) {
	session := standoff(t, fullDisk{})
	session.Keep = func() error { return io.ErrShortWrite }
	assert.Equal(t, io.ErrShortWrite, session.Play(context.Background()))
}

func TestCancelledPlayIsStillReported(t *testing.T) {
	var output strings.Builder
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	session := standoff(t, &output)
	session.Report = Result(session.Battle)
	session.Step = func() error {
		if session.Battle.Step(); session.Battle.Tick() == 3 {
			cancel()
		}
		return nil
	}
	assert.ErrorIs(t, session.Play(ctx), context.Canceled)
	assert.Contains(t, output.String(), `"outcome":"active","winner":"","ticks":3,`)
	assert.Contains(t, output.String(), `"agent_ticks":6,`)
}

func TestAFailedStepHasNoResult(t *testing.T) {
	var output strings.Builder
	session := standoff(t, &output)
	session.Report = Result(session.Battle)
	session.Step = func() error { return &sim.Desync{Tick: 1} }
	assert.ErrorAs(t, session.Play(context.Background()), new(*sim.Desync))
	assert.Empty(t, output.String())
}
