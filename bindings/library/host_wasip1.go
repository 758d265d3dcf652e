package main

import (
	"unsafe"

	"github.com/fraysim/fray/internal/flat"
)

func init() { flat.Host.Call = update }

//go:wasmimport fray update
func update(callback uintptr, battle uint64, phase int32, context uintptr) int32

// lent keeps from the collector the memory that holds the host's arguments and buffers.
var lent = map[unsafe.Pointer]bool{}

//go:wasmexport fray_borrow
func borrow(size uint32) unsafe.Pointer {
	memory := unsafe.Pointer(&make([]uint64, size/8+1)[0])
	lent[memory] = true
	return memory
}

//go:wasmexport fray_give_back
func giveBack(memory unsafe.Pointer) { delete(lent, memory) }
