package sweep_test

import (
	"context"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func TestAPointOfAGridIsTheSameAsThatPointAlone(t *testing.T) {
	load := source.Stock("duel").Load
	for _, axes := range [][]string{
		{"skills.thrust.stamina=1,3", "characters.Bo.hp=60,100"}, // These have dials.
		{"skills.parry.time=0.2,0.6", "skills.lunge.cooldown=0,5"},
	} {
		plan := planOf(t, 12, axes...)
		for index, point := range playWith(t, load, plan, sweep.Options{Workers: 3}).Points {
			for side := range point.Sides {
				point.Sides[side].Gained, point.Sides[side].Lost = 0, 0
			}
			assert.Equal(t, play(t, load, sweep.Plan{Runs: 12, Set: plan.Settings(index)}).Points[0], point, plan.Label(index))
		}
	}
}

func TestOnlyThePointsInPlayAreHeld(t *testing.T) {
	live := func(axis string) (bytes int64) {
		playWith(t, parsing(coinFight), planOf(t, 1, axis), sweep.Options{Workers: 1, Keep: func(*sweep.Result) error {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			bytes = int64(memory.HeapAlloc)
			return nil
		}})
		return bytes
	}
	const mostEach = 20_000 // The content of one point takes ten times this.
	assert.Less(t, live("max_ticks=1..62")-live("max_ticks=1..2"), int64(60*mostEach))
}

func TestContentThatChangesUnderASweepIsNoticed(t *testing.T) {
	var changed atomic.Bool
	load := func(options ...content.Option) (*content.Set, error) {
		if changed.Load() {
			return parsing(strings.Replace(coinFight, "hp: 40", "hp: 41", 1))(options...)
		}
		return parsing(coinFight)(options...)
	}
	result, err := sweep.Run(context.Background(), load, planOf(t, 1000, "max_ticks=7,8"), sweep.Options{Workers: 1, Keep: func(*sweep.Result) error {
		changed.Store(true)
		return nil
	}})
	require.ErrorContains(t, err, "has changed since the sweep began")
	assert.Positive(t, result.Done)
}
