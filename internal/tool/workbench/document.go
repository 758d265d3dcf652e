package workbench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/compare"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/internal/tool/workbench/view"
)

// document is what the page knows of the open scenario, whatever the tick.
type document struct {
	Revision  int            `json:"revision"` // counts the battles that the session has had
	Origin    origin         `json:"origin"`
	Watched   bool           `json:"watched"`
	Saves     bool           `json:"saves"` // Save writes the file; otherwise it is a download
	Replay    bool           `json:"replay"`
	First     int            `json:"first"` // tick
	Seed      string         `json:"seed"`
	Radius    int            `json:"radius"`
	Size      draft.Size     `json:"size"`
	Catalogue view.Catalogue `json:"catalogue"`
	Work      work           `json:"work"`
	Diff      string         `json:"diff"` // of what is unsaved
	Clash     *clash         `json:"clash"`
	Problems  []string       `json:"problems"`
	Warnings  []string       `json:"warnings"`
	Notice    string         `json:"notice"`
	CanUndo   bool           `json:"can_undo"`
	CanRedo   bool           `json:"can_redo"`
	// Inside is the rows of a board that ends with its map: q, r and length.
	Inside []int `json:"inside,omitempty"`
	// Renumbered has the new ids of the characters that the page last looked at. One that has gone has 0.
	Renumbered map[components.CharacterID]components.CharacterID `json:"renumbered,omitempty"`
	// Fingerprint is the same for as long as the content and the seed are, even across a restart.
	Fingerprint string `json:"fingerprint"`
}

// play makes a scenario and some orders the session's battle. Without a scenario, the script is a replay.
func (s *session) play(scenario *draft.Document, script playback.Script) error {
	cursor, err := playback.NewCursor(script)
	if err != nil {
		return err
	}
	s.cursor, s.draft, s.stale = cursor, nil, true
	if scenario != nil {
		s.draft = draft.New(scenario, script.Orders)
		s.scenario = &s.draft.Scenario
	} else {
		s.scenario = content.Ref(script.Set.Scenario())
	}
	s.revision++
	return nil
}

func (s *session) notify(notices ...string) { s.notices, s.stale = append(s.notices, notices...), true }

// publish tells the page of the document, and looks ahead if the battle is a new one.
func (s *session) publish(ctx context.Context) {
	set, seed := s.cursor.Script().Set, s.cursor.Battle.Seed()
	news := document{
		Revision: s.revision, Origin: s.origin, Replay: s.draft == nil, First: s.cursor.First, Clash: s.clash,
		Seed: fmt.Sprint(seed), Radius: s.scenario.Board.Radius, Catalogue: view.DrawCatalogue(s.scenario),
		Problems: []string{}, Notice: strings.Join(s.notices, "\n"), Fingerprint: fmt.Sprintf("%x-%d", set.Fingerprint(), seed),
		CanUndo: len(s.undone.Past) > 0, CanRedo: len(s.undone.Future) > 0, Renumbered: s.renumbered(),
	}
	for _, row := range s.scenario.Board.Inside {
		news.Inside = append(news.Inside, row.At.Q, row.At.R, row.Length)
	}
	if s.draft != nil {
		set, news.Work, news.Size = s.draft.Set, s.work(), s.draft.Size()
		news.Diff = s.saved.Diff(news.Work.Unsaved)
	}
	if news.Warnings = tellProblems(set.Warnings()); s.watches() {
		news.Watched, news.Saves, news.Problems = true, s.maySave && s.draft != nil, tellProblems(s.seen.problems)
	}
	s.tab.send(ctx, message{Topic: "document", Value: news})
	if s.foreseen != s.revision {
		s.lookAhead(ctx, s.compared, s.cause)
	}
	s.stale, s.notices, s.compared, s.cause, s.foreseen = false, nil, nil, "", s.revision
}

func (s *session) renumbered() map[components.CharacterID]components.CharacterID {
	if s.compared == nil || !slices.ContainsFunc(s.watched, func(id components.CharacterID) bool { return id > 0 }) {
		return nil
	}
	old, oldErr := s.compared.Start()
	now, nowErr := s.cursor.Script().Start()
	if oldErr != nil || nowErr != nil {
		return nil
	}
	match, ids := compare.NewMatch(old, now), map[components.CharacterID]components.CharacterID{}
	for index, id := range s.watched {
		ids[id] = max(match.After(id), 0)
		s.watched[index] = ids[id]
	}
	return ids
}

func (s *session) watches() bool { return s.origin.Kind == fromFile && s.file.source.Path() != "" }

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
