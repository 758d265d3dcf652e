package main

import (
	"unsafe"

	"github.com/fraysim/fray/internal/flat"
)

func init() { flat.Host.Call = update }

//go:wasmimport fray update
func update(callback uintptr, battle uint64, phase int32, context uintptr) int32

var room []uint64

// reserve returns memory for the host's arguments and buffers, which keeps what the last one held.
//
//go:wasmexport fray_reserve
func reserve(size uint32) unsafe.Pointer {
	if words := int(size)/8 + 1; words > len(room) {
		room = append(room, make([]uint64, words-len(room))...)
	}
	return unsafe.Pointer(&room[0])
}
