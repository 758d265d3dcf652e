package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/internal/tool/workbench/view"
	"github.com/fraysim/fray/sim"
)

// seekSlice is how long a view plays before it answers with how far it has got. The page then asks
// again, for the same tick or for wherever the designer wants to be by then.
const seekSlice = 150 * time.Millisecond

type viewParams struct {
	Tick int `json:"tick"`
	// Viewport is nil while the page is waiting for the battle's extent to choose one.
	Viewport *view.Viewport         `json:"viewport"`
	Log      playback.Filter        `json:"log"`
	Selected components.CharacterID `json:"selected"`
	Opponent components.CharacterID `json:"opponent"`
	Panel    string                 `json:"panel"`
	Card     *sim.PlayCard          `json:"card"`
	Shared   bool                   `json:"shared"` // the editor has the list that the selected character shares
	Army     bool                   `json:"army"`   // its form is that of its army
	Entry    []string               `json:"entry"`  // another to give the form of
	LogLines int                    `json:"log_lines"`
}

// frame is all that the page shows of one tick.
type frame struct {
	Revision int           `json:"revision"`
	Tick     int           `json:"tick"`
	Ended    bool          `json:"ended"`
	Outcome  sim.Outcome   `json:"outcome"`
	Winner   string        `json:"winner"`
	Fault    string        `json:"fault,omitempty"`
	Factions []sim.Faction `json:"factions"`
	Extent   view.Viewport `json:"extent"`
	Walls    []int         `json:"walls"`
	Board    view.Board    `json:"board"`
	Roster   []view.Piece  `json:"roster"`
	Log      playback.Log  `json:"log"`
	Focus    *view.Focus   `json:"focus,omitempty"`
	Editor   *view.Editor  `json:"editor,omitempty"`
	Hand     *view.Hand    `json:"hand,omitempty"`
	Ground   view.Ground   `json:"ground"`
	Squads   []sim.Squad   `json:"squads,omitempty"`
	Form     *draft.Form   `json:"form,omitempty"`
	// Uneditable says why the selected character has no editor.
	Uneditable string `json:"uneditable,omitempty"`
}

// seeking answers a view that hasn't got to its tick yet.
type seeking struct {
	Seeking int `json:"seeking"`
}

func (s *session) view(ctx context.Context, params viewParams) (any, error) {
	slice, cancel := context.WithTimeout(ctx, seekSlice)
	defer cancel()
	cursor, battle := s.cursor, s.cursor.Battle
	if err := cursor.Seek(slice, params.Tick, params.Log); errors.Is(err, context.DeadlineExceeded) {
		return seeking{battle.Tick()}, nil
	} else if err != nil {
		return nil, err
	}
	drawn := &frame{
		Revision: s.revision, Tick: battle.Tick(), Ended: cursor.Ended(), Outcome: battle.Outcome(), Winner: battle.Winner(),
		Factions: slices.AppendSeq([]sim.Faction{}, battle.Factions()), Extent: view.Extent(battle),
		Walls: []int{}, Roster: view.DrawRoster(cursor), Log: cursor.Log(params.LogLines), Squads: slices.Collect(battle.Squads()),
	}
	if cursor.Fault != nil {
		drawn.Fault = cursor.Fault.Error()
	}
	if params.Viewport != nil {
		board, err := view.DrawBoard(cursor, *params.Viewport)
		if err != nil {
			return nil, err
		}
		drawn.Board, drawn.Walls = board, params.Viewport.Walls(s.scenario.Board.Blocked)
		drawn.Ground = view.DrawGround(battle, &s.scenario.Board, *params.Viewport)
	}
	if params.Entry != nil && s.draft != nil {
		drawn.Form, _ = s.draft.Form(params.Entry) // It may just have been removed.
	}
	s.watched = []components.CharacterID{params.Selected, params.Log.Character}
	return drawn, s.inspect(ctx, drawn, params)
}

// inspect adds the selected character to a frame, with what the open panel shows of it.
func (s *session) inspect(ctx context.Context, drawn *frame, params viewParams) (err error) {
	if params.Selected == 0 {
		return nil
	}
	if drawn.Focus, err = view.DrawFocus(s.cursor, params.Selected, params.Opponent); err != nil || s.draft == nil {
		return err
	}
	drawn.Focus.Listed = int(params.Selected) <= len(s.scenario.Characters)
	if params.Panel == "play" && drawn.Focus.Present {
		drawn.Hand = view.DrawHand(s.cursor, params.Selected, params.Card)
	}
	if params.Panel != "edit" {
		return nil
	}
	fitting, err := s.draft.Fit(ctx, params.Selected, params.Shared)
	if drawn.Uneditable = refusalText(err); err == nil {
		drawn.Editor = view.DrawEditor(fitting)
		if params.Entry == nil {
			drawn.Form, err = s.draft.FormOf(fitting.Entry, params.Army)
			return err
		}
	}
	return nil
}

func refusalText(err error) string {
	if err == nil {
		return ""
	}
	return inWords(err)
}

// goTo puts the cursor on a tick, however long that takes.
func (s *session) goTo(ctx context.Context, tick int) error {
	if err := s.cursor.Seek(ctx, tick, s.cursor.Filter()); err != nil {
		return err
	}
	if s.cursor.Battle.Tick() != tick {
		return fmt.Errorf("the battle has no tick %d", tick)
	}
	return nil
}
