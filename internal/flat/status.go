package flat

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"unsafe"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/sim"
)

// The statuses, as fray.h numbers them.
const (
	statusOK int32 = iota
	statusBadArgument
	statusBadHandle
	statusShortBuffer
	statusBadContent
	statusBadData
	statusRefused
	statusBusy
	statusDesync
	statusCallbackFailed
	statusInternal
)

// failure is an error as the host sees it.
type failure struct {
	Status   int32      `json:"status"`
	Message  string     `json:"message"`
	Reason   sim.Reason `json:"reason,omitempty"`
	Problems []problem  `json:"problems,omitempty"`
	Tick     *int       `json:"tick,omitempty"`
}

func (f *failure) Error() string { return f.Message }

func fail(status int32, format string, values ...any) error {
	return &failure{Status: status, Message: fmt.Sprintf(format, values...)}
}

// problem is a content.Problem with names for JSON.
type problem struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Field  string `json:"field"`
	Cause  string `json:"cause"`
	Source string `json:"source"`
}

func problemsOf(found []content.Problem) []problem {
	problems := make([]problem, len(found))
	for index := range found {
		problems[index] = problem(found[index])
	}
	return problems
}

// classify gives an error its status: the one that its type implies, or else the one given. It keeps nil.
func classify(err error, otherwise int32) error {
	if err == nil {
		return nil
	}
	return failureOf(err, otherwise)
}

func failureOf(err error, otherwise int32) *failure {
	var (
		known    *failure
		refusal  *sim.Refusal
		desync   *sim.Desync
		mistakes content.Errors
	)
	found := &failure{Status: otherwise, Message: err.Error()}
	switch {
	case errors.As(err, &known):
		return known
	case errors.As(err, &desync):
		found.Status, found.Tick = statusDesync, &desync.Tick
	case errors.As(err, &refusal):
		found.Reason = refusal.Reason
	case errors.As(err, &mistakes):
		found.Problems = problemsOf(mistakes)
	}
	return found
}

// guard runs the body of every call. An error that nothing has classified is the battle's refusal.
func guard(work func() error) (status int32) {
	defer func() {
		if cause := recover(); cause != nil {
			status = remember(&failure{Status: statusInternal, Message: fmt.Sprint("a fault in Fray: ", cause)})
		}
	}()
	if err := work(); err != nil {
		return remember(failureOf(err, statusRefused))
	}
	return statusOK
}

// mostFailures bounds the memory of threads that have ended, since nothing says when one does.
const mostFailures = 1024

type threadFailure struct {
	thread uintptr
	last   *failure
}

var failures struct {
	sync.Mutex
	list []threadFailure // the latest last
}

func remember(last *failure) int32 {
	thread := Host.Thread()
	failures.Lock()
	defer failures.Unlock()
	list := slices.DeleteFunc(failures.list, func(entry threadFailure) bool { return entry.thread == thread })
	if len(list) == mostFailures {
		list = slices.Delete(list, 0, 1)
	}
	list = append(list, threadFailure{thread, last})
	failures.list = list
	return last.Status
}

func lastFailure() *failure {
	thread := Host.Thread()
	failures.Lock()
	defer failures.Unlock()
	for _, entry := range slices.Backward(failures.list) {
		if entry.thread == thread {
			return entry.last
		}
	}
	return &failure{}
}

// quietly is the status of a call that must leave the last failure in place.
func quietly(err error) int32 {
	if err == nil {
		return statusOK
	}
	return failureOf(err, statusInternal).Status
}

// ErrorMessage writes the message of the thread's last failure.
//
//go:wasmexport fray_error_message
func ErrorMessage(text unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return quietly(buffer{text, capacity, length}.text(lastFailure().Message))
}

// ErrorJSON writes all that is known of the thread's last failure.
//
//go:wasmexport fray_error_json
func ErrorJSON(text unsafe.Pointer, capacity uintptr, length unsafe.Pointer) int32 {
	return quietly(buffer{text, capacity, length}.json(lastFailure()))
}
