package workbench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/merge"
)

// clash is why the file's changes and the unsaved ones can't be joined. Until it is settled, the page plays its own text.
type clash struct {
	Conflicts []conflict `json:"conflicts"`
	// Problems are why the joined text doesn't load, if it has no conflict.
	Problems []string `json:"problems"`
}

type conflict struct {
	File string `json:"file"`
	merge.Conflict
}

// follow joins whatever has changed in the file to the draft. If the file is broken, its last good version stands.
func (s *session) follow(ctx context.Context) {
	if s.origin.Kind != fromFile {
		return
	}
	file, label := s.seen.scenario, "Reloaded "+filepath.Base(s.origin.Name)
	var err error
	switch s.clash = nil; {
	case file == nil && s.isUnsaved():
		s.notify("The file is now a replay. Download your edits, or discard them to see it.")
	case file == nil || s.draft == nil:
		if file != nil || s.seen.script.Replay != s.cursor.Script().Replay {
			before := s.cursor.Script()
			s.compared, s.cause, s.undone = &before, label, history{}
			err = s.play(file, s.seen.script)
		}
		if file != nil {
			s.saved = file.Texts
		}
	case !maps.Equal(file.Texts, s.saved):
		var joined *draft.Document
		if joined, s.clash = s.join(nil); joined != nil {
			err = s.agree(ctx, joined, label)
		}
	}
	if err != nil {
		s.notify(inWords(err))
	}
}

// join returns the draft with the file's changes, or why it can't. A conflict is settled by the choice made for it.
func (s *session) join(choices []choice) (*draft.Document, *clash) {
	file := s.seen.scenario
	if !s.isUnsaved() || draft.Same(file.Set, s.draft.Set) && len(file.Texts) < len(s.draft.Texts) { // as when a download is copied over it
		return file, nil
	}
	texts, found := maps.Clone(s.draft.Texts), &clash{Conflicts: []conflict{}, Problems: []string{}}
	for _, name := range slices.Sorted(maps.Keys(file.Texts)) {
		mine, had := s.draft.Texts[name]
		if !had {
			mine = s.saved[name]
		}
		texts[name] = merge.Three(s.saved[name], mine, file.Texts[name], func(lines merge.Conflict) string {
			index := slices.IndexFunc(choices, func(chosen choice) bool { return chosen.conflict == conflict{name, lines} })
			if index < 0 {
				found.Conflicts = append(found.Conflicts, conflict{name, lines})
				return lines.Mine
			}
			return choices[index].Text
		})
	}
	if len(found.Conflicts) > 0 {
		return nil, found
	}
	joined, err := file.With(texts)
	for _, mistake := range mistakes(err) {
		found.Problems = append(found.Problems, strings.TrimPrefix(mistake.Field+": "+mistake.Cause, ": "))
	}
	for _, name := range slices.Sorted(maps.Keys(s.saved.To(s.draft.Texts))) {
		if _, included := joined.Texts[name]; !included && err == nil {
			found.Problems = append(found.Problems, fmt.Sprintf("%s has unsaved edits, and is no longer included", name))
		}
	}
	if len(found.Problems) > 0 {
		return nil, found
	}
	return joined, nil
}

// agree makes a scenario the draft, as one that has taken in the file as it now is.
func (s *session) agree(ctx context.Context, scenario *draft.Document, label string) error {
	if !maps.Equal(scenario.Texts, s.draft.Texts) {
		if err := s.adopt(ctx, scenario, s.cursor.Script().Orders, label); err != nil {
			return err
		}
		if !maps.Equal(scenario.Texts, s.seen.scenario.Texts) {
			s.notify("The file has changed. Your unsaved edits are merged with it.")
		}
	}
	s.saved, s.clash, s.stale = s.seen.scenario.Texts, nil, true
	return nil
}

// choice is the text that the designer wants in place of a conflict.
type choice struct {
	conflict
	Text string `json:"text"`
}

type settleParams struct {
	Choices []choice `json:"choices"`
	// Whole is mine or theirs, to take all of one side.
	Whole string `json:"whole"`
}

func (s *session) settle(ctx context.Context, params settleParams) (any, error) {
	if s.clash == nil {
		return nil, errors.New("there is no conflict")
	}
	settled := map[string]*draft.Document{"mine": s.draft.Document, "theirs": s.seen.scenario}[params.Whole]
	if settled == nil {
		var left *clash
		if settled, left = s.join(params.Choices); left != nil && len(left.Conflicts) > 0 {
			return nil, errors.New("choose a text for each conflict")
		} else if left != nil {
			return nil, errors.New("with those choices the scenario doesn't load:\n" + strings.Join(left.Problems, "\n"))
		}
	}
	return nil, s.agree(ctx, settled, "Settle the conflict with "+filepath.Base(s.origin.Name))
}
