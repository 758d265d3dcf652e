package sim_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/testkit/randombattle"
	"github.com/fraysim/fray/sim"
)

// arenaCrowd is large enough for workers to be woken.
const arenaCrowd = `
board: {radius: 50}
armies:
  - {faction: blue, archetypes: [swordsman, archer, lancer], count: 2200, at: [0, 0], scatter: 48}
  - {faction: red, archetypes: [spearman, brawler, medic], count: 2200, at: [0, 0], scatter: 48}`

// playOut steps a battle among random commands, and returns its hash after each tick.
func (a arena) playOut(seed uint64, ticks int) (hashes []uint64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for range ticks {
		a.meddle(rng, 2)
		a.Step()
		hashes = append(hashes, a.Hash())
	}
	return hashes
}

func TestBattlesOnManyGoroutinesShareOneSet(t *testing.T) {
	scenario := randombattle.Scenario(3, 20)
	shared, err := content.Build(scenario)
	require.NoError(t, err)
	var group sync.WaitGroup
	hashes := make([][]uint64, 8)
	for seed := range uint64(len(hashes)) {
		group.Add(1)
		go func() {
			defer group.Done()
			if battle, err := sim.New(shared, sim.WithSeed(seed)); assert.NoError(t, err) {
				a := arena{battle, t}
				a.askEverything(ada)
				hashes[seed] = a.playOut(seed, 20)
			}
		}()
	}
	group.Wait()
	for seed, got := range hashes {
		own, err := content.Build(scenario)
		require.NoError(t, err)
		assert.Equal(t, arenaOf(t, own, sim.WithSeed(uint64(seed))).playOut(uint64(seed), 20), got)
	}
}

func TestWorkersChangeNothingAndOutliveNoStep(t *testing.T) {
	set := arenaSet(t, arenaCrowd)
	alone, crewed := arenaOf(t, set, sim.WithTally()), arenaOf(t, set, sim.WithWorkers(4), sim.WithTally())
	for range 4 {
		alone.Step()
		crewed.Step()
		require.Equal(t, alone.Hash(), crewed.Hash())
		require.True(t, slices.Equal(slices.Collect(alone.Events()), slices.Collect(crewed.Events())))
		// A goroutine that has been waited for may still be on its way out.
		require.Eventually(t, func() bool {
			stacks := make([]byte, 1<<20)
			return !strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "internal/parallel")
		}, 10*time.Second, time.Millisecond)
	}
	assert.True(t, slices.Equal(slices.Collect(alone.Tally()), slices.Collect(crewed.Tally())))
}

func TestResetEqualsNew(t *testing.T) {
	inRandomArenas(t, 10, 16, func(a arena, rng *rand.Rand) {
		a.playOut(1, 15)
		seed := rng.Uint64()
		fresh := arenaOf(a.t, a.Content(), sim.WithSeed(seed))
		require.NoError(a.t, a.Reset(seed))
		assert.Equal(a.t, seed, a.Seed())
		assert.Empty(a.t, sim.Diff(fresh.Battle, a.Battle))
		assert.Empty(a.t, slices.Collect(a.Events()))
		assert.Equal(a.t, fresh.playOut(2, 15), a.playOut(2, 15))
	})
}

func TestForksAreIndependent(t *testing.T) {
	inRandomArenas(t, 8, 16, func(a arena, _ *rand.Rand) {
		twin := arenaOf(a.t, a.Content())
		twin.playOut(1, 6)
		a.playOut(1, 6)
		same, other := a.fork(), a.fork()
		assert.Empty(a.t, slices.Collect(same.Events()))
		done := make(chan []uint64)
		go func() { done <- other.playOut(3, 10) }()
		want := twin.playOut(2, 10)
		assert.Equal(a.t, want, a.playOut(2, 10))
		assert.Equal(a.t, want, same.playOut(2, 10))
		<-done
	})
}

func TestCheckpointsAreRestoredInAnyOrder(t *testing.T) {
	inRandomArenas(t, 8, 60, func(a arena, rng *rand.Rand) {
		type moment struct {
			checkpoint *sim.Checkpoint
			hash       uint64
			future     []uint64
		}
		var moments []moment
		for seed := range uint64(8) {
			moments = append(moments, moment{a.save(), a.Hash(), a.playOut(seed, 4)})
		}
		require.NoError(a.t, a.Reset(99))
		for _, index := range rng.Perm(len(moments)) {
			a.restore(moments[index].checkpoint)
			require.Equal(a.t, moments[index].checkpoint.Tick(), a.Tick())
			require.Equal(a.t, moments[index].hash, a.Hash())
			require.Empty(a.t, slices.Collect(a.Events()))
			require.Equal(a.t, moments[index].future, a.playOut(uint64(index), 4))
		}
	})
}

func TestRollingBackAllocatesNothingOnceWarm(t *testing.T) {
	a := newArena(t, arenaCrowd, sim.WithComponent(newMettle()))
	var early, late sim.Checkpoint
	var failed error
	assert.Zero(t, testing.AllocsPerRun(2, func() {
		saved := a.Checkpoint(&early)
		a.steps(3)
		failed = errors.Join(saved, a.Checkpoint(&late), a.Rollback(&early), a.Rollback(&late), a.Rollback(&early))
	}))
	require.NoError(t, failed)
	assert.Equal(t, []int{0, 3}, []int{a.Tick(), late.Tick()})
}

func TestACheckpointBelongsToOneBattle(t *testing.T) {
	a := newArena(t, arenaYard)
	for _, checkpoint := range []*sim.Checkpoint{nil, {}, a.fork().save()} {
		assert.EqualError(t, a.Rollback(checkpoint), "the checkpoint wasn't taken of this battle")
	}
	assert.EqualError(t, a.Checkpoint(nil), "there is no checkpoint to copy into")
}

func TestOutcomes(t *testing.T) {
	a := newArena(t, arenaYard+"max_ticks: 2")
	a.steps(5)
	assert.Equal(t, sim.Timeout, a.Outcome())
	assert.Equal(t, 2, a.Tick())
	for _, id := range a.ids() {
		a.do(sim.Remove{Character: id})
	}
	assert.Equal(t, sim.Draw, a.Outcome())
	assert.Empty(t, a.Winner())
}

func TestTheTallyAgreesWithTheEvents(t *testing.T) {
	inRandomArenas(t, 16, 16, func(a arena, rng *rand.Rand) {
		assert.Empty(a.t, slices.Collect(a.Tally()), "it needs WithTally")
		a = arenaOf(a.t, a.Content(), sim.WithTally())
		want := map[sim.SlotTally]sim.SlotTally{}
		for a.Outcome() == sim.Active && a.Tick() < 20 {
			a.Step()
			for _, event := range a.eventsOf(sim.EventCardPlayed, sim.EventAttack, sim.EventCharge) {
				if event.Wave > 0 {
					continue // A skill that an effect uses has no slot.
				}
				slot := sim.SlotTally{Character: event.Source, Slot: event.Slot, Skill: event.Skill}
				sum := slot
				if sum.Played, sum.Damage = want[slot].Played, want[slot].Damage+int64(event.Damage); event.Type == sim.EventCardPlayed {
					sum.Played++
				}
				want[slot] = sum
			}
			a.meddle(rng, 2)
		}
		assert.ElementsMatch(a.t, slices.Collect(maps.Values(want)), slices.Collect(a.Tally()))
		require.NoError(a.t, a.Reset(1))
		assert.Empty(a.t, slices.Collect(a.Tally()))
	})
}

func TestTheTallyTakesIdsOfAnySize(t *testing.T) {
	a := newArena(t, `
board: {radius: 270}
armies: [{faction: blue, count: 66000, at: [-60, -130], width: 260, control: player}]
rules: {ending: manual}`, sim.WithTally())
	a.do(cardOf(66000, "hold"), cardOf(65999, "sidestep"), cardOf(65999, "hold"), cardOf(7, "hold"))
	a.Step()
	assert.Equal(t, []sim.SlotTally{
		{Character: 7, Skill: "hold", Played: 1}, {Character: 65999, Skill: "hold", Played: 1},
		{Character: 65999, Skill: "sidestep", Played: 1}, {Character: 66000, Skill: "hold", Played: 1},
	}, slices.Collect(a.Tally()))
}

func TestTimingsSumEachSystemByTheGivenClock(t *testing.T) {
	var now time.Time
	clock := func() time.Time { now = now.Add(time.Second); return now }
	a := newArena(t, arenaYard, sim.WithTimings(clock), sim.WithSystem(sim.System{Name: "luck", Phase: sim.BeforeUpkeep, Update: func(*sim.Battle) {}}))
	a.steps(3)
	var systems []string
	for system, total := range a.Timings() {
		systems = append(systems, system)
		assert.Equal(t, 3*time.Second, total, system)
	}
	assert.Equal(t, []string{"decision", "support", "manoeuvre", "range", "overlay", "resolution", "conditions", "luck", "upkeep"}, systems)
}
