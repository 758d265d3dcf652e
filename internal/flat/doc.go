// Package flat is Fray as handles and buffers: the one layer under the C library and the WebAssembly
// module. bindings/c/fray.h documents each exported function, under the name in its directive.
//
// Every pointer is the host's. None is kept past the call, and no Go pointer is handed out.
package flat

import "unsafe"

// abiVersion is FRAY_ABI_VERSION. It goes up with each addition.
const abiVersion = 1

// Host is what differs between the library and the module. Their main package sets it before any call.
var Host = struct {
	// Thread returns a number, never 0, that no other running thread has.
	Thread func() uintptr
	// Call runs one of the host's callbacks.
	Call func(callback uintptr, battle uint64, phase int32, context uintptr) int32
}{Thread: func() uintptr { return 1 }}

// ABIVersion reports the version of the interface.
//
//go:wasmexport fray_abi_version
func ABIVersion(version unsafe.Pointer) int32 {
	return guard(func() error { return store(version, "version", int32(abiVersion)) })
}
