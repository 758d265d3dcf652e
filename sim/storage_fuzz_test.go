package sim_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/store/packing"
	"github.com/fraysim/fray/internal/store/snapshot"
	"github.com/fraysim/fray/sim"
)

// exerciseLoaded plays a battle that came from a doubtful file. Whatever loads must go on being sound.
func exerciseLoaded(t *testing.T, battle *sim.Battle, options []sim.Option) {
	if battle.Population() > 1000 || battle.Content().Scenario().Board.Radius > 100 {
		return // Legal, and slow.
	}
	for character := range battle.Characters() {
		_, err := battle.Explain(character.ID)
		require.NoError(t, err)
	}
	restored := restoredCopy(t, battle, options...)
	requireSameState(t, stepTimes(battle, 4), stepTimes(restored, 4))
	requireSameState(t, battle, restoredCopy(t, battle, options...))
}

// The fuzzers give each input a right checksum, or they would never get past it.
func FuzzReadSnapshot(f *testing.F) {
	f.Add(bodyOf(f, envelope.Snapshot, goldenSnapshot))
	f.Add(goldenSnapshot[:100])
	options := withGrit(sim.BeforeUpkeep)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, sealed(t, envelope.Snapshot, data)} {
			if battle, err := sim.ReadSnapshot(bytes.NewReader(file), options...); err == nil {
				exerciseLoaded(t, battle, options)
			}
		}
	})
}

func FuzzReadReplay(f *testing.F) {
	f.Add(bodyOf(f, envelope.Replay, goldenReplay))
	options := withGrit(sim.BeforeUpkeep)
	f.Fuzz(func(t *testing.T, data []byte) {
		if battle, _ := playBack(sealed(t, envelope.Replay, data), options...); battle != nil {
			exerciseLoaded(t, battle, options)
		}
	})
}

func FuzzDecodeCommand(f *testing.F) {
	for text := range goldenCommands {
		f.Add([]byte(text))
	}
	set := pinnedSet(f, "armies", "[]")
	f.Fuzz(func(t *testing.T, data []byte) {
		command, err := sim.DecodeCommand(data)
		if err != nil {
			return
		}
		sender, receiver := battleOf(t, set, sim.WithComponent(gritComponent)), battleOf(t, set, sim.WithComponent(gritComponent))
		_, refused := sender.Do(command)
		_, refusedToo := receiver.Do(overTheWire(t, command))
		require.Equal(t, refused == nil, refusedToo == nil)
		require.Equal(t, sender.Hash(), receiver.Hash())
		if refused == nil {
			requireSameState(t, sender, restoredCopy(t, sender, sim.WithComponent(gritComponent)))
		}
	})
}

// FuzzSnapshotState changes whole values, which gets much further than changing bytes.
func FuzzSnapshotState(f *testing.F) {
	f.Add(uint64(0), uint64(0))
	f.Fuzz(func(t *testing.T, fight, change uint64) {
		newMutator(t, fight).try(t, rand.New(rand.NewPCG(change, 0)))
	})
}

func TestWhateverLoadsIsSoundAndDiffAgreesWithHash(t *testing.T) {
	loads := map[bool]int{}
	for seed := range *storageFights {
		mutator, rng := newMutator(t, seed), rand.New(rand.NewPCG(seed, 1))
		for range 15 {
			loads[mutator.try(t, rng)]++
		}
	}
	assert.Greater(t, min(loads[true], loads[false]), 20)
}

type mutator struct {
	randomFight
	file []byte
}

func newMutator(t *testing.T, seed uint64) mutator {
	fight := newRandomFight(t, seed)
	for range 4 {
		fight.Step()
		fight.command()
	}
	return mutator{randomFight: fight, file: snapshotOf(t, fight.Battle)}
}

// try changes a few values, and reports whether the snapshot still loads.
func (m mutator) try(t *testing.T, rng *rand.Rand) bool {
	var added []snapshot.Added
	body := unsealed[storedSnapshot](t, envelope.Snapshot, m.file, &added)
	parts := map[string][]reflect.Value{}
	paths := collectParts(reflect.ValueOf(&body.State).Elem(), "", parts, nil)
	paths = collectParts(reflect.ValueOf(&added).Elem(), "added", parts, paths)
	for range 1 + rng.IntN(2) {
		alike := parts[paths[rng.IntN(len(paths))]]
		mutatePart(rng, alike[rng.IntN(len(alike))], alike[rng.IntN(len(alike))])
	}
	packed := packing.Pack(body)
	if len(added) > 0 {
		packed = packing.Pack(body, &added)
	}
	battle, err := sim.ReadSnapshot(bytes.NewReader(sealed(t, envelope.Snapshot, packed)), m.options...)
	if err != nil {
		return false
	}
	require.Equal(t, battle.Hash() == m.Hash(), len(sim.Diff(battle, m.Battle)) == 0, sim.Diff(battle, m.Battle))
	exerciseLoaded(t, battle, m.options)
	return true
}

// collectParts groups values by their field, so that a rare field is changed as often as a common one.
func collectParts(value reflect.Value, path string, parts map[string][]reflect.Value, paths []string) []string {
	if value.Kind() == reflect.Struct {
		for index := range value.NumField() {
			paths = collectParts(value.Field(index), path+"."+value.Type().Field(index).Name, parts, paths)
		}
		return paths
	}
	if parts[path] = append(parts[path], value); len(parts[path]) == 1 {
		paths = append(paths, path)
	}
	for index := 0; value.Kind() == reflect.Slice && index < value.Len(); index++ {
		paths = collectParts(value.Index(index), path+".*", parts, paths)
	}
	return paths
}

func mutatePart(rng *rand.Rand, part, another reflect.Value) {
	switch {
	case rng.IntN(6) == 0:
		part.SetZero()
	case part.CanInt() && rng.IntN(3) > 0:
		part.SetInt(part.Int() + []int64{-1, 1, 1, 2, 9, 65535, 1 << 31, -1 << 40}[rng.IntN(8)])
	case part.Kind() == reflect.Bool:
		part.SetBool(!part.Bool())
	case part.Kind() == reflect.Slice && rng.IntN(2) == 0:
		part.Set(reflect.AppendSlice(part, another))
	default:
		part.Set(another)
	}
}
