//go:build cgo

package main

/*
#include "fray.h"

#ifdef _WIN32
#include <windows.h>
static uintptr_t this_thread(void) { return GetCurrentThreadId(); }
#else
#include <pthread.h>
static uintptr_t this_thread(void) { return (uintptr_t)pthread_self(); }
#endif

static int32_t call_update(uintptr_t update, uint64_t battle, int32_t phase, uintptr_t context) {
	return ((fray_update)update)(battle, phase, (void *)context);
}
*/
import "C"

import "github.com/fraysim/fray/internal/flat"

// A call from C keeps its goroutine on the caller's thread, so these see that thread.
func init() {
	flat.Host.Thread = func() uintptr { return uintptr(C.this_thread()) }
	flat.Host.Call = func(update uintptr, battle uint64, phase int32, context uintptr) int32 {
		return int32(C.call_update(C.uintptr_t(update), C.uint64_t(battle), C.int32_t(phase), C.uintptr_t(context)))
	}
}
