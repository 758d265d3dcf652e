package flat

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

// handles never gives a number twice, so a stale one can't come to mean something else.
var handles = struct {
	sync.RWMutex
	last    uint64
	objects map[uint64]any
}{objects: map[uint64]any{}}

// create makes an object and hands out its handle. On failure the handle is 0.
func create[T any](handle unsafe.Pointer, build func() (*T, error)) error {
	if err := store(handle, "the place for the handle", uint64(0)); err != nil {
		return err
	}
	object, err := build()
	if err != nil {
		return err
	}
	handles.Lock()
	defer handles.Unlock()
	handles.last++
	handles.objects[handles.last] = object
	*(*uint64)(handle) = handles.last
	return nil
}

func find[T any](handle uint64, kind string) (*T, error) {
	handles.RLock()
	object, last := handles.objects[handle], handles.last
	handles.RUnlock()
	switch found, right := object.(*T); {
	case right:
		return found, nil
	case object == nil && handle != 0 && handle <= last:
		return nil, fail(statusBadHandle, "handle %d has been freed", handle)
	}
	return nil, fail(statusBadHandle, "%d is not the handle of a %s", handle, kind)
}

func forget(handle uint64) {
	handles.Lock()
	defer handles.Unlock()
	delete(handles.objects, handle)
}

// with runs a call on an object that threads may share.
func with[T any](handle uint64, kind string, work func(*T) error) int32 {
	return guard(func() error {
		object, err := find[T](handle, kind)
		if err != nil {
			return err
		}
		return work(object)
	})
}

func free[T any](handle uint64, kind string) int32 {
	return with(handle, kind, func(*T) error {
		forget(handle)
		return nil
	})
}

// exclusive turns a second thread away. Waiting would hide a race that breaks determinism.
type exclusive struct{ taken atomic.Bool }

func (e *exclusive) take(kind string) error {
	if e.taken.CompareAndSwap(false, true) {
		return nil
	}
	return fail(statusBusy, "another thread is using the %s", kind)
}

func (e *exclusive) release() { e.taken.Store(false) }
