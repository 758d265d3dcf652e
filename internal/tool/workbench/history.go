package workbench

import (
	"context"
	"errors"
	"slices"
)

// mostUndos bounds the history.
const mostUndos = 500

// history is the work as it was before each change, and after each that was undone.
type history struct{ past, future []step }

type step struct {
	work  work
	label string
}

func (h *history) record(before work, label string) {
	h.past = append(slices.Clip(h.past[max(len(h.past)-mostUndos+1, 0):]), step{before, label})
	h.future = nil
}

type travelParams struct {
	Action string `json:"action"` // undo, redo or discard
}

func (s *session) travel(ctx context.Context, params travelParams) (any, error) {
	var next step
	switch params.Action {
	case "undo":
		next = exchange(&s.undone.past, &s.undone.future, s.work, "Undo: ")
	case "redo":
		next = exchange(&s.undone.future, &s.undone.past, s.work, "Redo: ")
	case "discard":
		next = step{label: "Discard all changes"}
		s.undone.record(s.work, next.label)
	}
	if next.label == "" {
		return nil, errors.New("there is nothing to " + params.Action)
	}
	script, kept, notice := rebase(ctx, s.base, next.work)
	return nil, s.replace(ctx, script, kept, next.label, notice)
}

// exchange takes the top step from one stack, and leaves the present work on the other.
func exchange(from, to *[]step, present work, prefix string) step {
	last := len(*from) - 1
	if last < 0 {
		return step{}
	}
	taken := (*from)[last]
	*from, *to = (*from)[:last], append(*to, step{present, taken.label})
	return step{taken.work, prefix + taken.label}
}
