//go:build cgo

package main

// cgo has no const, so these names stand for it. The compiler then holds each function to fray.h.

/*
#cgo CFLAGS: -I${SRCDIR}/../c
#include "fray.h"
typedef const char const_char;
typedef const void const_void;
typedef const fray_file const_file;
typedef const fray_options const_options;
*/
import "C"

import (
	"unsafe"

	"github.com/fraysim/fray/internal/flat"
)

//export fray_abi_version
func fray_abi_version(version *C.int32_t) C.int32_t {
	return C.int32_t(flat.ABIVersion(unsafe.Pointer(version)))
}

//export fray_error_message
func fray_error_message(text *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.ErrorMessage(unsafe.Pointer(text), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_error_json
func fray_error_json(text *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.ErrorJSON(unsafe.Pointer(text), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_content_new
func fray_content_new(files *C.const_file, fileSize C.size_t, count C.size_t, overrides *C.const_char, content *C.uint64_t) C.int32_t {
	return C.int32_t(flat.ContentNew(unsafe.Pointer(files), uintptr(fileSize), uintptr(count), unsafe.Pointer(overrides), unsafe.Pointer(content)))
}

//export fray_content_stock
func fray_content_stock(name *C.const_char, overrides *C.const_char, content *C.uint64_t) C.int32_t {
	return C.int32_t(flat.ContentStock(unsafe.Pointer(name), unsafe.Pointer(overrides), unsafe.Pointer(content)))
}

//export fray_content_free
func fray_content_free(content C.uint64_t) C.int32_t {
	return C.int32_t(flat.ContentFree(uint64(content)))
}

//export fray_content_fingerprint
func fray_content_fingerprint(content C.uint64_t, fingerprint *C.uint64_t) C.int32_t {
	return C.int32_t(flat.ContentFingerprint(uint64(content), unsafe.Pointer(fingerprint)))
}

//export fray_content_json
func fray_content_json(content C.uint64_t, text *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.ContentJSON(uint64(content), unsafe.Pointer(text), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_content_warnings
func fray_content_warnings(content C.uint64_t, text *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.ContentWarnings(uint64(content), unsafe.Pointer(text), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_battle_new
func fray_battle_new(text *C.const_char, length C.size_t, options *C.const_options, battle *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleNew(unsafe.Pointer(text), uintptr(length), unsafe.Pointer(options), unsafe.Pointer(battle)))
}

//export fray_battle_from_content
func fray_battle_from_content(content C.uint64_t, options *C.const_options, battle *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleFromContent(uint64(content), unsafe.Pointer(options), unsafe.Pointer(battle)))
}

//export fray_battle_fork
func fray_battle_fork(battle C.uint64_t, fork *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleFork(uint64(battle), unsafe.Pointer(fork)))
}

//export fray_battle_free
func fray_battle_free(battle C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleFree(uint64(battle)))
}

//export fray_battle_step
func fray_battle_step(battle C.uint64_t, ticks C.int32_t) C.int32_t {
	return C.int32_t(flat.BattleStep(uint64(battle), int32(ticks)))
}

//export fray_battle_reset
func fray_battle_reset(battle C.uint64_t, seed C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleReset(uint64(battle), uint64(seed)))
}

//export fray_battle_reload
func fray_battle_reload(battle C.uint64_t, content C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleReload(uint64(battle), uint64(content)))
}

//export fray_battle_set_events
func fray_battle_set_events(battle C.uint64_t, events *C.const_char) C.int32_t {
	return C.int32_t(flat.BattleSetEvents(uint64(battle), unsafe.Pointer(events)))
}

//export fray_battle_hash
func fray_battle_hash(battle C.uint64_t, hash *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleHash(uint64(battle), unsafe.Pointer(hash)))
}

//export fray_battle_handshake
func fray_battle_handshake(battle C.uint64_t, handshake *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleHandshake(uint64(battle), unsafe.Pointer(handshake)))
}

//export fray_battle_random
func fray_battle_random(battle C.uint64_t, purpose *C.const_char, bound C.int32_t, key C.int32_t, number *C.int32_t) C.int32_t {
	return C.int32_t(flat.BattleRandom(uint64(battle), unsafe.Pointer(purpose), int32(bound), int32(key), unsafe.Pointer(number)))
}

//export fray_battle_state
func fray_battle_state(battle C.uint64_t, state *C.fray_state, size C.size_t) C.int32_t {
	return C.int32_t(flat.BattleState(uint64(battle), unsafe.Pointer(state), uintptr(size)))
}

//export fray_battle_characters
func fray_battle_characters(battle C.uint64_t, records *C.fray_character, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleCharacters(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_cards
func fray_battle_cards(battle C.uint64_t, records *C.fray_card, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleCards(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_engagements
func fray_battle_engagements(battle C.uint64_t, records *C.fray_engagement, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleEngagements(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_events
func fray_battle_events(battle C.uint64_t, records *C.fray_event, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleEvents(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_ground
func fray_battle_ground(battle C.uint64_t, records *C.fray_ground, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleGround(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_changed_ground
func fray_battle_changed_ground(battle C.uint64_t, records *C.fray_ground, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleChangedGround(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_values
func fray_battle_values(battle C.uint64_t, kind C.int32_t, name *C.const_char, values *C.int64_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleValues(uint64(battle), int32(kind), unsafe.Pointer(name), unsafe.Pointer(values), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_name
func fray_battle_name(battle C.uint64_t, number C.int32_t, text *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleName(uint64(battle), int32(number), unsafe.Pointer(text), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_battle_name_number
func fray_battle_name_number(battle C.uint64_t, name *C.const_char, number *C.int32_t) C.int32_t {
	return C.int32_t(flat.BattleNameNumber(uint64(battle), unsafe.Pointer(name), unsafe.Pointer(number)))
}

//export fray_battle_ask
func fray_battle_ask(battle C.uint64_t, question *C.const_char, questionLength C.size_t, answer *C.char, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleAsk(uint64(battle), unsafe.Pointer(question), uintptr(questionLength), unsafe.Pointer(answer), uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_battle_do
func fray_battle_do(battle C.uint64_t, commands *C.const_char, length C.size_t) C.int32_t {
	return C.int32_t(flat.BattleDo(uint64(battle), unsafe.Pointer(commands), uintptr(length)))
}

//export fray_battle_results
func fray_battle_results(battle C.uint64_t, records *C.fray_result, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleResults(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_battle_command_events
func fray_battle_command_events(battle C.uint64_t, records *C.fray_event, size C.size_t, capacity C.size_t, count *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleCommandEvents(uint64(battle), unsafe.Pointer(records), uintptr(size), uintptr(capacity), unsafe.Pointer(count)))
}

//export fray_checkpoint_new
func fray_checkpoint_new(checkpoint *C.uint64_t) C.int32_t {
	return C.int32_t(flat.CheckpointNew(unsafe.Pointer(checkpoint)))
}

//export fray_checkpoint_free
func fray_checkpoint_free(checkpoint C.uint64_t) C.int32_t {
	return C.int32_t(flat.CheckpointFree(uint64(checkpoint)))
}

//export fray_battle_checkpoint
func fray_battle_checkpoint(battle C.uint64_t, checkpoint C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleCheckpoint(uint64(battle), uint64(checkpoint)))
}

//export fray_battle_rollback
func fray_battle_rollback(battle C.uint64_t, checkpoint C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleRollback(uint64(battle), uint64(checkpoint)))
}

//export fray_battle_snapshot
func fray_battle_snapshot(battle C.uint64_t, data unsafe.Pointer, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleSnapshot(uint64(battle), data, uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_battle_from_snapshot
func fray_battle_from_snapshot(data *C.const_void, length C.size_t, options *C.const_options, battle *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleFromSnapshot(unsafe.Pointer(data), uintptr(length), unsafe.Pointer(options), unsafe.Pointer(battle)))
}

//export fray_battle_record
func fray_battle_record(battle C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleRecord(uint64(battle)))
}

//export fray_battle_replay
func fray_battle_replay(battle C.uint64_t, data unsafe.Pointer, capacity C.size_t, length *C.size_t) C.int32_t {
	return C.int32_t(flat.BattleReplay(uint64(battle), data, uintptr(capacity), unsafe.Pointer(length)))
}

//export fray_replay_new
func fray_replay_new(data *C.const_void, length C.size_t, replay *C.uint64_t) C.int32_t {
	return C.int32_t(flat.ReplayNew(unsafe.Pointer(data), uintptr(length), unsafe.Pointer(replay)))
}

//export fray_replay_free
func fray_replay_free(replay C.uint64_t) C.int32_t {
	return C.int32_t(flat.ReplayFree(uint64(replay)))
}

//export fray_replay_ticks
func fray_replay_ticks(replay C.uint64_t, first *C.int32_t, last *C.int32_t) C.int32_t {
	return C.int32_t(flat.ReplayTicks(uint64(replay), unsafe.Pointer(first), unsafe.Pointer(last)))
}

//export fray_battle_from_replay
func fray_battle_from_replay(replay C.uint64_t, options *C.const_options, battle *C.uint64_t) C.int32_t {
	return C.int32_t(flat.BattleFromReplay(uint64(replay), unsafe.Pointer(options), unsafe.Pointer(battle)))
}

//export fray_replay_advance
func fray_replay_advance(replay C.uint64_t, battle C.uint64_t, finished *C.int32_t) C.int32_t {
	return C.int32_t(flat.ReplayAdvance(uint64(replay), uint64(battle), unsafe.Pointer(finished)))
}
