package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
)

var (
	errNothingOpen = errors.New("no scenario is open")
	errReplay      = errors.New("a replay can't be changed")
)

// session is the state of one tab. Only the goroutine of run touches it.
type session struct {
	tab  *tab
	file *File   // nil if the workbench was started without one
	seen version // of the file

	origin origin
	base   playback.Script
	work   work
	undone history

	// These follow from the base and the work. The cursor is nil until something is open.
	cursor   *playback.Cursor
	scenario *content.Scenario
	fitting  *draft.Fitting
	revision int
}

func newSession(page *tab, file *File) *session {
	opened := &session{tab: page, file: file}
	if file != nil {
		opened.seen = file.latest()
	}
	return opened
}

// method answers one kind of request.
type method func(s *session, ctx context.Context, params json.RawMessage) (any, error)

// methods is the whole protocol, but for the news of publish and lookAhead.
var methods = map[string]method{
	"open":     taking((*session).open),
	"view":     needingBattle(taking((*session).view)),
	"find":     needingBattle(taking((*session).find)),
	"account":  needingBattle(taking((*session).account)),
	"download": needingBattle(taking((*session).download)),
	"edit":     needingScenario(taking((*session).edit)),
	"order":    needingScenario(taking((*session).order)),
	"withdraw": needingScenario(taking((*session).withdraw)),
	"history":  needingScenario(taking((*session).travel)),
	"sweep":    needingScenario(taking((*session).sweep)),
	"stop":     taking((*session).stopSweep),
}

func taking[Params any](call func(*session, context.Context, Params) (any, error)) method {
	return func(s *session, ctx context.Context, raw json.RawMessage) (any, error) {
		var params Params
		if err := json.Unmarshal(raw, &params); err != nil {
			return nil, err
		}
		return call(s, ctx, params)
	}
}

func needingBattle(call method) method {
	return func(s *session, ctx context.Context, raw json.RawMessage) (any, error) {
		if s.cursor == nil {
			return nil, errNothingOpen
		}
		return call(s, ctx, raw)
	}
}

func needingScenario(call method) method {
	return needingBattle(func(s *session, ctx context.Context, raw json.RawMessage) (any, error) {
		if s.base.Replay != nil {
			return nil, errReplay
		}
		return call(s, ctx, raw)
	})
}

func (s *session) run(ctx context.Context, requests <-chan request) {
	s.tab.send(ctx, message{Topic: "welcome", Value: s.welcome()})
	for {
		select {
		case <-ctx.Done():
			return
		case next := <-requests:
			s.answer(ctx, next)
		case <-s.seen.replaced:
			s.seen = s.file.latest()
			if s.origin.Kind == fromFile {
				s.reload(ctx)
			}
		}
	}
}

func (s *session) answer(ctx context.Context, asked request) {
	value, err := contained(ctx, func(ctx context.Context) (any, error) {
		call, known := methods[asked.Method]
		if !known {
			return nil, fmt.Errorf("there is no method %.40q", asked.Method)
		}
		return call(s, ctx, asked.Params)
	})
	reply := func(value any, err error) { s.tab.reply(ctx, asked.ID, value, err) }
	if work, later := value.(job); later {
		s.tab.start(ctx, asked.Method, work, reply)
	} else {
		reply(value, err)
	}
}
