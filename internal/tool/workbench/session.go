package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/fraysim/fray/components"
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

	maySave bool

	origin origin
	// The draft's texts are the scenario. Saved is what they were when they last agreed with the file.
	draft  *draft.Draft // nil for a replay
	saved  draft.Texts
	undone history
	clash  *clash // nil unless the file and the draft have changes that can't be joined

	cursor   *playback.Cursor // nil until something is open
	scenario *content.Scenario
	revision int

	// Stale says that the page must be told of the document again, with these notices.
	stale   bool
	notices []string
	// compared is the battle before a change, until the page has been told, and cause is that change.
	compared *playback.Script
	cause    string
	foreseen int // the last revision that was looked ahead from
	// watched are the characters that the page last looked at. A change may give them other ids.
	watched []components.CharacterID
}

func newSession(page *tab, file *File, maySave bool) *session {
	opened := &session{tab: page, file: file, maySave: maySave}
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
	"accounts": needingBattle(taking((*session).accounts)),
	"download": needingBattle(taking((*session).download)),
	"edit":     needingScenario(taking((*session).edit)),
	"save":     needingScenario(taking((*session).save)),
	"settle":   needingScenario(taking((*session).settle)),
	"order":    needingScenario(taking((*session).order)),
	"withdraw": needingScenario(taking((*session).withdraw)),
	"history":  needingScenario(taking((*session).travel)),
	"sweep":    needingScenario(taking((*session).sweep)),
	"optimise": needingScenario(taking((*session).optimise)),
	"tune":     needingScenario(taking((*session).tune)),
	"stop":     taking((*session).stopSweep),
}

func taking[Params any](call func(*session, context.Context, Params) (any, error)) method {
	return func(s *session, ctx context.Context, raw json.RawMessage) (any, error) {
		var params Params
		var misfit *json.UnmarshalTypeError
		if err := json.Unmarshal(raw, &params); errors.As(err, &misfit) && strings.HasPrefix(misfit.Value, "number ") {
			return nil, fmt.Errorf("%s: %.40s is too large, or isn't a whole number", misfit.Field, strings.TrimPrefix(misfit.Value, "number "))
		} else if err != nil {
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
		if s.draft == nil {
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
				s.follow(ctx)
				s.publish(ctx)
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
	if s.stale {
		s.publish(ctx)
	}
	reply := func(value any, err error) { s.tab.reply(ctx, asked.ID, value, err) }
	if work, later := value.(job); later {
		s.tab.start(ctx, asked.Method, work, reply)
	} else {
		reply(value, err)
	}
}
