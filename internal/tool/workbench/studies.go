package workbench

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/report"
)

// mostPoints keeps a report to a size that a page can show.
const mostPoints = 256

type sweepParams struct {
	Runs int      `json:"runs"`
	Vary []string `json:"vary"` // each PATH=VALUES
}

type studyProgress struct {
	Done  int64  `json:"done"`
	Total int64  `json:"total"`
	Doing string `json:"doing,omitempty"`
}

// studyWorkers leaves one core for the board.
func studyWorkers() int { return max(runtime.GOMAXPROCS(0)-1, 1) }

// studiedFile is what a report's commands play: the file, or its download if the page has changed it.
func (s *session) studiedFile() string {
	if s.isUnsaved() {
		return s.stem() + ".yaml"
	}
	return s.origin.Name
}

// sweep plays the edited scenario many times, and answers with the report as a page.
func (s *session) sweep(ctx context.Context, params sweepParams) (any, error) {
	plan := sweep.Plan{File: s.studiedFile(), Runs: params.Runs}
	for _, text := range params.Vary {
		axis, err := sweep.ParseAxis(text)
		if err != nil {
			return nil, err
		}
		plan.Axes = append(plan.Axes, axis)
	}
	if plan.Points() > mostPoints {
		return nil, fmt.Errorf("the workbench sweeps at most %d points: use sandbox sweep for more", mostPoints)
	}
	page, load := s.tab, s.draft.Load
	options := sweep.Options{
		Workers: studyWorkers(),
		Progress: func(done, total int64) {
			page.send(ctx, message{Topic: "sweep", Value: studyProgress{Done: done, Total: total}})
		},
	}
	return job(func(ctx context.Context) (any, error) {
		result, err := sweep.Run(ctx, load, plan, options)
		if err != nil {
			return nil, err
		}
		var html strings.Builder
		err = report.HTML(&html, result)
		return html.String(), err
	}), nil
}

func (s *session) stopSweep(context.Context, struct{}) (any, error) {
	s.stopStudies()
	return nil, nil
}

func (s *session) stopStudies() {
	for _, method := range []string{"sweep", "optimise", "tune"} {
		s.tab.stop(method)
	}
}
