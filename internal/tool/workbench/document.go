package workbench

import (
	"context"
	"fmt"

	"github.com/fraysim/fray/internal/tool/workbench/compare"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/internal/tool/workbench/view"
)

// document is what the page knows of the open scenario, whatever the tick.
type document struct {
	Revision  int            `json:"revision"` // counts the battles that the session has had
	Origin    origin         `json:"origin"`
	Watched   bool           `json:"watched"`
	Replay    bool           `json:"replay"`
	First     int            `json:"first"` // tick
	Seed      string         `json:"seed"`
	Radius    int            `json:"radius"`
	Catalogue view.Catalogue `json:"catalogue"`
	Work      work           `json:"work"`
	CanUndo   bool           `json:"can_undo"`
	CanRedo   bool           `json:"can_redo"`
	Problems  []string       `json:"problems"`
	Warnings  []string       `json:"warnings"`
	Notice    string         `json:"notice"`
}

// load makes a script the session's battle.
func (s *session) load(script playback.Script) error {
	cursor, err := playback.NewCursor(script)
	if err != nil {
		return err
	}
	scenario := script.Set.Scenario()
	s.cursor, s.scenario, s.fitting = cursor, &scenario, nil
	s.revision++
	return nil
}

func (s *session) publish(ctx context.Context, notice string) {
	news := document{
		Revision: s.revision, Origin: s.origin, Replay: s.base.Replay != nil, First: s.cursor.First,
		Seed: fmt.Sprint(s.cursor.Battle.Seed()), Radius: s.scenario.Board.Radius, Catalogue: view.DrawCatalogue(s.scenario),
		Work: s.work, CanUndo: len(s.undone.past) > 0, CanRedo: len(s.undone.future) > 0,
		Problems: []string{}, Warnings: tellProblems(s.cursor.Script().Set.Warnings()), Notice: notice,
	}
	if s.origin.Kind == fromFile {
		news.Watched, news.Problems = s.file.source.Path() != "", tellProblems(s.seen.problems)
	}
	s.tab.send(ctx, message{Topic: "document", Value: news})
}

// outlook is what is known so far of the battle's future, and of how it differs from the one before.
type outlook struct {
	Revision int               `json:"revision"`
	Cause    string            `json:"cause"` // of the change; empty if there is nothing to compare with
	Change   *compare.Change   `json:"change"`
	After    *compare.Forecast `json:"after"`
	Before   *compare.Forecast `json:"before"`
}

// lookAhead plays the battle to its end in the background, and compares it with an older one if it is
// given. The page hears of each result as it comes.
func (s *session) lookAhead(ctx context.Context, before *playback.Script, cause string) {
	page, after, known := s.tab, s.cursor.Script(), outlook{Revision: s.revision, Cause: cause}
	tell := func(err error) error {
		if err == nil {
			page.send(ctx, message{Topic: "outlook", Value: known}) // A job's own context would close the socket.
		}
		return err
	}
	_ = tell(nil)
	page.start(ctx, "outlook", func(ctx context.Context) (_ any, err error) {
		if before != nil {
			if known.Change, err = compare.Find(ctx, *before, after); tell(err) != nil {
				return nil, err
			}
		}
		if known.After, err = compare.Foresee(ctx, after); tell(err) != nil || before == nil {
			return nil, err
		}
		known.Before, err = compare.Foresee(ctx, *before)
		return nil, tell(err)
	}, func(any, error) {})
}
