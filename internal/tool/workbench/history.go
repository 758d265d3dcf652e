package workbench

import (
	"context"
	"errors"
	"slices"

	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

// mostUndos bounds the history.
const mostUndos = 500

// work is all of a session that must outlast it. The page keeps it, and hands it back after a reload or a restart.
type work struct {
	Saved   draft.Texts      `json:"saved"`
	Unsaved draft.Patch      `json:"unsaved"`
	Orders  []playback.Order `json:"orders,omitempty"`
	Edits   []labelled       `json:"edits,omitempty"` // those since the last save, for the page to list
	history
}

type labelled struct {
	Label string `json:"label"`
}

// history is the way back through each change, and the way on through each that was undone.
type history struct {
	Past   []step `json:"past,omitempty"`
	Future []step `json:"future,omitempty"`
}

// step leads from one state of the texts and the orders to another.
type step struct {
	Label  string           `json:"label"`
	Patch  draft.Patch      `json:"patch,omitempty"`
	Orders []playback.Order `json:"orders,omitempty"`
	Edit   bool             `json:"edit,omitempty"` // it takes back an edit that was made since the last save
}

func (s *session) work() work {
	kept := work{Saved: s.saved, Unsaved: s.saved.To(s.draft.Texts), Orders: s.cursor.Script().Orders, history: s.undone}
	for _, back := range s.undone.Past {
		if back.Edit && len(kept.Unsaved) > 0 {
			kept.Edits = append(kept.Edits, labelled{back.Label})
		}
	}
	return kept
}

// settle notes that no edit so far is unsaved.
func (h *history) settle() {
	for _, steps := range [][]step{h.Past, h.Future} {
		for index := range steps {
			steps[index].Edit = false
		}
	}
}

func (s *session) isUnsaved() bool { return s.draft != nil && len(s.saved.To(s.draft.Texts)) > 0 }

func (h *history) record(back step) {
	h.Past, h.Future = append(h.Past[max(len(h.Past)-mostUndos+1, 0):], back), nil
}

type travelParams struct {
	Action string `json:"action"` // undo, redo or discard
}

func (s *session) travel(ctx context.Context, params travelParams) (_ any, err error) {
	switch params.Action {
	case "undo":
		err = s.takeStep(&s.undone.Past, &s.undone.Future, "Undo: ")
	case "redo":
		err = s.takeStep(&s.undone.Future, &s.undone.Past, "Redo: ")
	case "discard":
		err = s.discard(ctx)
	default:
		err = errNoStep
	}
	if errors.Is(err, errNoStep) {
		return nil, errors.New("there is nothing to " + params.Action)
	}
	s.follow(ctx)
	return nil, err
}

var errNoStep = errors.New("there is no step")

// takeStep takes the top step of one stack, and leaves the way back on the other.
func (s *session) takeStep(from, to *[]step, prefix string) error {
	last := len(*from) - 1
	if last < 0 {
		return errNoStep
	}
	taken := (*from)[last]
	scenario, err := patched(s.draft.Document, s.draft.Texts, taken.Patch)
	if err != nil {
		return err
	}
	back := s.stepBack(scenario, taken.Label)
	back.Edit = taken.Edit
	if err := s.replace(scenario, byTick(taken.Orders), prefix+taken.Label); err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, back)
	return nil
}

// stepBack returns the step that leads from another scenario to the present one.
func (s *session) stepBack(from *draft.Document, label string) step {
	return step{Label: label, Patch: from.Texts.To(s.draft.Texts), Orders: s.cursor.Script().Orders}
}

func (s *session) discard(ctx context.Context) error {
	scenario, err := s.draft.With(s.saved)
	if err != nil {
		return err
	}
	return s.adopt(ctx, scenario, nil, "Discard all changes")
}

func patched(scenario *draft.Document, texts draft.Texts, patch draft.Patch) (*draft.Document, error) {
	texts, err := texts.Patched(patch)
	if err != nil {
		return nil, err
	}
	return scenario.With(texts)
}

func byTick(orders []playback.Order) []playback.Order {
	return slices.SortedStableFunc(slices.Values(orders), func(a, b playback.Order) int { return a.Tick - b.Tick })
}
