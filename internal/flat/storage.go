package flat

import (
	"bytes"
	"errors"
	"io"
	"unsafe"

	"github.com/fraysim/fray/sim"
)

type checkpoint struct {
	exclusive
	saved sim.Checkpoint
}

// CheckpointNew makes an empty checkpoint.
//
//go:wasmexport fray_checkpoint_new
func CheckpointNew(handle unsafe.Pointer) int32 {
	return guard(func() error { return create(handle, func() (*checkpoint, error) { return &checkpoint{}, nil }) })
}

// CheckpointFree frees a checkpoint.
//
//go:wasmexport fray_checkpoint_free
func CheckpointFree(handle uint64) int32 { return free[checkpoint](handle, "checkpoint") }

func withCheckpoint(battleHandle, handle uint64, work func(*sim.Battle, *sim.Checkpoint) error) int32 {
	return withBattle(battleHandle, betweenTicks, func(b *battle) error {
		found, err := find[checkpoint](handle, "checkpoint")
		if err != nil {
			return err
		}
		if err := found.take("checkpoint"); err != nil {
			return err
		}
		defer found.release()
		return work(b.Battle, &found.saved)
	})
}

// BattleCheckpoint copies a battle into a checkpoint.
//
//go:wasmexport fray_battle_checkpoint
func BattleCheckpoint(handle, into uint64) int32 {
	return withCheckpoint(handle, into, (*sim.Battle).Checkpoint)
}

// BattleRollback returns to a checkpoint.
//
//go:wasmexport fray_battle_rollback
func BattleRollback(handle, to uint64) int32 {
	return withCheckpoint(handle, to, (*sim.Battle).Rollback)
}

func writeFile(handle uint64, into buffer, write func(*sim.Battle, io.Writer) error) int32 {
	return withBattle(handle, betweenTicks, func(b *battle) error {
		var file bytes.Buffer
		if err := write(b.Battle, &file); err != nil {
			return err
		}
		return into.bytes(file.Bytes())
	})
}

// BattleSnapshot writes a snapshot.
//
//go:wasmexport fray_battle_snapshot
func BattleSnapshot(handle uint64, data unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return writeFile(handle, buffer{data, capacity, length}, (*sim.Battle).WriteSnapshot)
}

// BattleFromSnapshot makes a battle from a snapshot.
//
//go:wasmexport fray_battle_from_snapshot
func BattleFromSnapshot(data unsafe.Pointer, length uintptr, given, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return createBattle(given, handle, func(chosen []sim.Option) (*sim.Battle, error) {
			file, err := input(data, length, "data")
			if err != nil {
				return nil, err
			}
			read, err := sim.ReadSnapshot(bytes.NewReader(file), chosen...)
			return read, classify(err, statusBadData)
		})
	})
}

// BattleRecord starts a recording.
//
//go:wasmexport fray_battle_record
func BattleRecord(handle uint64) int32 { return withBattle(handle, betweenTicks, (*battle).Record) }

// BattleReplay writes what has been recorded.
//
//go:wasmexport fray_battle_replay
func BattleReplay(handle uint64, data unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return writeFile(handle, buffer{data, capacity, length}, (*sim.Battle).WriteReplay)
}

// ReplayNew reads a replay.
//
//go:wasmexport fray_replay_new
func ReplayNew(data unsafe.Pointer, length uintptr, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return create(handle, func() (*sim.Replay, error) {
			file, err := input(data, length, "data")
			if err != nil {
				return nil, err
			}
			replay, err := sim.ReadReplay(bytes.NewReader(file))
			return replay, classify(err, statusBadData)
		})
	})
}

// ReplayFree frees a replay.
//
//go:wasmexport fray_replay_free
func ReplayFree(handle uint64) int32 { return free[sim.Replay](handle, "replay") }

// ReplayTicks reports the ticks at which a replay begins and ends.
//
//go:wasmexport fray_replay_ticks
func ReplayTicks(handle uint64, first, last unsafe.Pointer) int32 {
	return with(handle, "replay", func(replay *sim.Replay) error {
		begins, ends := replay.Ticks()
		return errors.Join(store(first, "first", int32(begins)), store(last, "last", int32(ends)))
	})
}

// BattleFromReplay makes the battle that a replay begins with.
//
//go:wasmexport fray_battle_from_replay
func BattleFromReplay(replayHandle uint64, given, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return createBattle(given, handle, func(chosen []sim.Option) (*sim.Battle, error) {
			replay, err := find[sim.Replay](replayHandle, "replay")
			if err != nil {
				return nil, err
			}
			started, err := replay.Start(chosen...)
			return started, classify(err, statusBadData)
		})
	})
}

// ReplayAdvance plays and checks one tick of a replay.
//
//go:wasmexport fray_replay_advance
func ReplayAdvance(handle, battleHandle uint64, finished unsafe.Pointer) int32 {
	return withBattle(battleHandle, betweenTicks, func(b *battle) error {
		replay, err := find[sim.Replay](handle, "replay")
		if err != nil {
			return err
		}
		if err := store(finished, "finished", int32(0)); err != nil {
			return err
		}
		b.callbackFailure = nil
		err = replay.Advance(b.Battle)
		*(*int32)(finished) = flag(errors.Is(err, io.EOF))
		switch {
		case b.callbackFailure != nil:
			return b.callbackFailure
		case errors.Is(err, io.EOF):
			return nil
		}
		return err
	})
}
