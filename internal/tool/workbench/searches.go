package workbench

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/tool/optimise"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/report"
	"github.com/fraysim/fray/internal/tool/trial"
	"github.com/fraysim/fray/internal/tool/tune"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
)

// answer is what a search found. The page can send its edits back as one edit.
type answer struct {
	HTML     string          `json:"html"`
	Headline string          `json:"headline"`
	Edits    []sweep.Setting `json:"edits"`
}

func answerOf(headline string, edits []sweep.Setting, write func(io.Writer) error) (answer, error) {
	var html strings.Builder
	err := write(&html)
	return answer{html.String(), headline, edits}, err
}

type searchParams struct {
	Effort int `json:"effort"` // in percent
	Runs   int `json:"runs"`
}

func (s *session) searchOptions(ctx context.Context) trial.Options {
	page := s.tab
	return trial.Options{Workers: studyWorkers(), Progress: func(progress trial.Progress) {
		page.send(ctx, message{Topic: "sweep", Value: studyProgress{progress.Done, progress.Total, progress.Doing}})
	}}
}

type optimiseParams struct {
	searchParams
	Who       draft.Who `json:"who"`
	Shared    bool      `json:"shared"`     // search the list of its archetype
	OwnSkills bool      `json:"own_skills"` // and no others
}

// optimise searches for a character's best skill list. If it is stopped, it answers with the best so far.
func (s *session) optimise(ctx context.Context, params optimiseParams) (any, error) {
	question := optimise.Question{File: s.studiedFile(), Effort: params.Effort, Runs: params.Runs}
	if params.OwnSkills {
		question.Skills = []string{optimise.OwnSkills}
	}
	entry, err := s.draft.Find(ctx, params.Who.ID)
	switch life, _ := s.cursor.Cast.Life(params.Who.ID); {
	case err != nil && !errors.Is(err, draft.ErrSummoned):
		return nil, err
	case !params.Shared && err == nil && int(entry.ID) <= len(s.scenario.Characters):
		question.Character = strconv.Itoa(int(entry.ID) - 1)
		if s.cursor.Cast.Member(entry.ID).Label == life.Name {
			question.Character = life.Name
		}
	case life.Archetype == "":
		return nil, errors.New("only a listed character's skill list, or an archetype's, can be searched")
	default:
		question.Archetype = life.Archetype
		for faction := range s.cursor.Battle.Factions() {
			if faction.Name == s.cursor.Cast.Member(params.Who.ID).Faction {
				question.Side = faction.Team
			}
		}
	}
	load, options := s.draft.Load, s.searchOptions(ctx)
	return job(func(ctx context.Context) (any, error) {
		result, err := optimise.Run(ctx, load, question, options)
		if result == nil {
			return nil, err
		}
		return answerOf(result.Headline(), result.Edits, func(w io.Writer) error { return report.OptimiseHTML(w, result) })
	}), nil
}

type tuneParams struct {
	searchParams
	Vary   string `json:"vary"` // PATH=LOW..HIGH
	Side   string `json:"side"`
	Target string `json:"target"`
}

// tune searches for the value of a number that gives a win rate.
func (s *session) tune(ctx context.Context, params tuneParams) (any, error) {
	varied, rangeErr := tune.ParseRange(params.Vary)
	target, targetErr := tune.ParseTarget(params.Target)
	if err := errors.Join(rangeErr, targetErr); err != nil {
		return nil, err
	}
	question := tune.Question{
		File: s.studiedFile(), Ranges: []tune.Range{varied}, Side: params.Side, Targets: []tune.Target{target}, Effort: params.Effort, Runs: params.Runs,
	}
	load, options := s.draft.Load, s.searchOptions(ctx)
	return job(func(ctx context.Context) (any, error) {
		result, err := tune.Run(ctx, load, question, options)
		if result == nil {
			return nil, err
		}
		return answerOf(result.Headline(), result.Edits, func(w io.Writer) error { return report.TuneHTML(w, result) })
	}), nil
}
