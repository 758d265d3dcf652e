package flat

import (
	"sync/atomic"
	"unsafe"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// battle is a sim.Battle, and what its host needs kept between calls.
type battle struct {
	*sim.Battle
	exclusive
	handle          uint64 // set while it is in use
	callingThread   atomic.Uintptr
	callbackFailure error // the first of this tick
	names           names
	profiles        profileNames
	results         []result // of the last batch of commands
	scratch         []uint64
	unwantedCount   uintptr // On the stack it would escape, and allocate.
}

// access says whether a call is allowed in one of the battle's own callbacks.
type access bool

const (
	anyTime      access = true
	betweenTicks access = false
)

func withBattle(handle uint64, allowed access, work func(*battle) error) int32 {
	return guard(func() error { return useBattle(handle, allowed, work) })
}

func useBattle(handle uint64, allowed access, work func(*battle) error) error {
	b, err := find[battle](handle, "battle")
	if err != nil {
		return err
	}
	if calling := b.callingThread.Load(); calling != 0 && calling == Host.Thread() {
		if allowed == betweenTicks {
			return fail(statusBusy, "a callback can read its battle and give it commands, but can't do this in the middle of a tick")
		}
		return work(b)
	}
	if err := b.take("battle"); err != nil {
		return err
	}
	defer b.release()
	b.handle = handle
	return work(b)
}

func createBattle(given, handle unsafe.Pointer, start func([]sim.Option) (*sim.Battle, error)) error {
	return create(handle, func() (*battle, error) {
		chosen, err := optionsOf(given)
		if err != nil {
			return nil, err
		}
		started, err := start(chosen)
		if err != nil {
			return nil, err
		}
		b := &battle{Battle: started, names: newNames()}
		owners.Store(started, b)
		return b, nil
	})
}

func deploy(set *content.Set, chosen []sim.Option) (*sim.Battle, error) {
	started, err := sim.New(set, chosen...)
	return started, classify(err, statusBadContent)
}

// BattleNew makes a battle from the text of one file.
//
//go:wasmexport fray_battle_new
func BattleNew(text unsafe.Pointer, length uintptr, given, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return createBattle(given, handle, func(chosen []sim.Option) (*sim.Battle, error) {
			data, err := input(text, length, "text")
			if err != nil {
				return nil, err
			}
			set, err := content.Parse("scenario", data)
			if err != nil {
				return nil, classify(err, statusBadContent)
			}
			return deploy(set, chosen)
		})
	})
}

// BattleFromContent makes a battle from loaded content.
//
//go:wasmexport fray_battle_from_content
func BattleFromContent(contentHandle uint64, given, handle unsafe.Pointer) int32 {
	return guard(func() error {
		return createBattle(given, handle, func(chosen []sim.Option) (*sim.Battle, error) {
			set, err := find[content.Set](contentHandle, "content set")
			if err != nil {
				return nil, err
			}
			return deploy(set, chosen)
		})
	})
}

// BattleFork makes an independent copy.
//
//go:wasmexport fray_battle_fork
func BattleFork(handle uint64, fork unsafe.Pointer) int32 {
	return guard(func() error {
		return createBattle(nil, fork, func([]sim.Option) (forked *sim.Battle, err error) {
			err = useBattle(handle, betweenTicks, func(b *battle) error {
				forked, err = b.Fork()
				return err
			})
			return forked, err
		})
	})
}

// BattleFree frees a battle.
//
//go:wasmexport fray_battle_free
func BattleFree(handle uint64) int32 {
	return guard(func() error {
		b, err := find[battle](handle, "battle")
		if err != nil {
			return err
		}
		// It is never released, so a thread that found it a moment ago is turned away.
		if b.take("battle") != nil {
			return fail(statusBusy, "the battle can't be freed in its own callback, or while another thread is using it")
		}
		forget(handle)
		owners.Delete(b.Battle)
		return nil
	})
}

// BattleStep plays some ticks.
//
//go:wasmexport fray_battle_step
func BattleStep(handle uint64, ticks int32) int32 {
	return withBattle(handle, betweenTicks, func(b *battle) error {
		if ticks < 0 {
			return fail(statusBadArgument, "a battle can't step %d ticks: to go back, roll back to a checkpoint", ticks)
		}
		b.callbackFailure = nil
		for ; ticks > 0 && b.callbackFailure == nil && b.Outcome() == sim.Active; ticks-- {
			b.Step()
		}
		return b.callbackFailure
	})
}

// BattleReset starts a battle again.
//
//go:wasmexport fray_battle_reset
func BattleReset(handle, seed uint64) int32 {
	return withBattle(handle, betweenTicks, func(b *battle) error { return classify(b.Reset(seed), statusBadContent) })
}

// BattleReload changes the content of a battle in play.
//
//go:wasmexport fray_battle_reload
func BattleReload(handle, contentHandle uint64) int32 {
	return withBattle(handle, betweenTicks, func(b *battle) error {
		set, err := find[content.Set](contentHandle, "content set")
		if err != nil {
			return err
		}
		return b.Reload(set)
	})
}

// BattleSetEvents replaces the types of event that are recorded.
//
//go:wasmexport fray_battle_set_events
func BattleSetEvents(handle uint64, events unsafe.Pointer) int32 {
	return withBattle(handle, betweenTicks, func(b *battle) error {
		types, err := eventTypesOf(events)
		if err == nil {
			b.SetEvents(types...)
		}
		return err
	})
}

// BattleHash reports [sim.Battle.Hash].
//
//go:wasmexport fray_battle_hash
func BattleHash(handle uint64, hash unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error { return store(hash, "hash", b.Hash()) })
}

// BattleHandshake reports [sim.Battle.Handshake].
//
//go:wasmexport fray_battle_handshake
func BattleHandshake(handle uint64, handshake unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error { return store(handshake, "handshake", b.Handshake()) })
}

// BattleRandom reports [sim.Battle.Random].
//
//go:wasmexport fray_battle_random
func BattleRandom(handle uint64, purpose unsafe.Pointer, bound, key int32, number unsafe.Pointer) int32 {
	return withBattle(handle, anyTime, func(b *battle) error {
		name, err := inputString(purpose, "purpose")
		if err != nil {
			return err
		}
		return store(number, "number", int32(b.Random(name, int(bound), int(key))))
	})
}
