package sweep_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func merge(results ...*sweep.Result) (*sweep.Result, error) {
	var merger sweep.Merger
	for index, result := range results {
		if err := merger.Add(fmt.Sprintf("%c.json", 'a'+index), result); err != nil {
			return nil, err
		}
	}
	return merger.Result()
}

func TestShardsInAnyOrderMergeToTheSameBytes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, load := range []sweep.Loader{parsing(coinFight), parsing(decidedByBoardOrder), building(shortRandomBattle(3, 12))} {
		for _, runs := range []int{3, 101} {
			plan := planOf(t, runs, "max_ticks=6,12")
			want := stored(t, play(t, load, plan))
			for _, count := range []int{1, 2, 7} {
				var shards []*sweep.Result
				for _, index := range rng.Perm(count) {
					shards = append(shards, reread(t, play(t, load, sharded(plan, index, count))))
				}
				merged, err := merge(shards...)
				require.NoError(t, err)
				assert.Equal(t, want, stored(t, merged), "%d runs in %d shards", runs, count)
			}
		}
	}
}

func TestMergeRefusesByName(t *testing.T) {
	load, plan := parsing(coinFight), planOf(t, 300)
	shard := func(index int) *sweep.Result { return play(t, load, sharded(plan, index, 3)) }
	changed := func(change func(*sweep.Plan)) []*sweep.Result {
		other := sharded(plan, 1, 3)
		change(&other)
		return []*sweep.Result{shard(0), play(t, load, other)}
	}
	for want, shards := range map[string][]*sweep.Result{
		"there are no shards":                                        {},
		"shard 1/3 is missing":                                       {shard(2), shard(0)},
		"shards 0/3, 2/3 are missing":                                {shard(1)},
		"shard 0/3 is repeated: it is in a.json and in c.json":       {shard(0), shard(1), shard(0)},
		"b.json is unfinished: shard 1/3 has played 2 of its 100":    {shard(0), interrupted(t, load, sharded(plan, 1, 3), nil)},
		"b.json doesn't match a.json: it was played with other":      {shard(0), play(t, parsing(coinFight+"board: {radius: 2}"), sharded(plan, 1, 3))},
		"b.json doesn't match a.json: its --runs is 301, not 300":    changed(func(p *sweep.Plan) { p.Runs++ }),
		"b.json doesn't match a.json: its first seed is 9, not 1":    changed(func(p *sweep.Plan) { p.Seed = content.Ref[uint64](9) }),
		"b.json doesn't match a.json: its --no-mirror is true":       changed(func(p *sweep.Plan) { p.NoMirror = true }),
		"b.json doesn't match a.json: its number of shards is 9":     changed(func(p *sweep.Plan) { p.Shard = &sweep.Shard{Index: 8, Count: 9} }),
		`b.json doesn't match a.json: its --vary is "max_ticks=1,2"`: changed(func(p *sweep.Plan) { p.Axes = planOf(t, 1, "max_ticks=1,2").Axes }),
	} {
		_, err := merge(shards...)
		assert.ErrorContains(t, err, want)
	}
}

func TestResumingChangesNothing(t *testing.T) {
	load, plain := parsing(coinFight), planOf(t, 400, "skills.jab.damage=10,14")
	precise := plain
	precise.Precision = 10 * components.Percent
	for _, plan := range []sweep.Plan{plain, precise, sharded(plain, 1, 2)} {
		part := reread(t, interrupted(t, load, plan, nil))
		more := reread(t, interrupted(t, load, plan, part))
		assert.Greater(t, more.Done, part.Done)
		assert.False(t, more.Complete())
		whole := playWith(t, load, plan, sweep.Options{Resume: more})
		assert.Equal(t, stored(t, play(t, load, plan)), stored(t, whole))
		assert.Equal(t, stored(t, whole), stored(t, playWith(t, load, plan, sweep.Options{Resume: whole})))
	}
}

func TestAFinishedSweepCanBeGivenMoreRuns(t *testing.T) {
	load := parsing(coinFight)
	longer := playWith(t, load, planOf(t, 90), sweep.Options{Resume: play(t, load, planOf(t, 5))})
	assert.Equal(t, stored(t, play(t, load, planOf(t, 90))), stored(t, longer))
}

func TestResumingRefusesOtherWork(t *testing.T) {
	load, plan := parsing(coinFight), sharded(planOf(t, 20), 0, 2)
	for want, earlier := range map[string]*sweep.Result{
		"it is shard 1/2, not 0/2": play(t, load, sharded(plan, 1, 2)),
		"its --runs is 10, not 20": play(t, load, sharded(planOf(t, 10), 0, 2)),
		"other content":            play(t, parsing(decidedByBoardOrder), plan),
	} {
		_, err := sweep.Run(context.Background(), load, plan, sweep.Options{Resume: earlier})
		assert.ErrorIs(t, err, sweep.ErrOtherSweep)
		assert.ErrorContains(t, err, want)
	}
}
