package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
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
		Walls: []int{}, Roster: view.DrawRoster(cursor), Log: cursor.Log(),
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
	}
	return drawn, s.inspect(drawn, params)
}

// inspect adds the selected character to a frame, with what the open panel shows of it.
func (s *session) inspect(drawn *frame, params viewParams) (err error) {
	if params.Selected == 0 {
		return nil
	}
	if drawn.Focus, err = view.DrawFocus(s.cursor, params.Selected, params.Opponent); err != nil || s.base.Replay != nil {
		return err
	}
	if params.Panel == "play" && drawn.Focus.Present {
		drawn.Hand = view.DrawHand(s.cursor, params.Selected, params.Card)
	}
	if params.Panel == "edit" {
		if fitting, err := s.fit(params.Selected); err == nil { // The selection may have been removed.
			drawn.Editor = view.DrawEditor(fitting)
		}
	}
	return nil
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

type findParams struct {
	Tick int `json:"tick"`
	// Give one: an id, what was typed, a hex to look near, or an id to look on from in a direction.
	ID     components.CharacterID `json:"id"`
	Text   string                 `json:"text"`
	Near   *hex.Hex               `json:"near"`
	Within int                    `json:"within"`
	From   components.CharacterID `json:"from"`
	Step   int                    `json:"step"`
}

// find returns the living character that the designer means, or nil.
func (s *session) find(ctx context.Context, params findParams) (any, error) {
	if err := s.goTo(ctx, params.Tick); err != nil {
		return nil, err
	}
	var best *sim.Character
	var least int
	for character := range s.cursor.Battle.Characters() {
		if cost, fits := params.cost(character); fits && (best == nil || cost < least) {
			found := character
			best, least = &found, cost
		}
	}
	return best, nil
}

// cost ranks a character as an answer, lowest first.
func (p findParams) cost(character sim.Character) (cost int, fits bool) {
	if p.ID != 0 {
		return 0, character.ID == p.ID
	}
	if p.Near != nil {
		distance := p.Near.Distance(character.At)
		return distance, distance <= p.Within
	}
	if p.Step != 0 {
		const lap = 1 << 30 // Going past the last id comes round to the first.
		return (int(character.ID-p.From)*p.Step - 1) & (lap - 1), true
	}
	text := strings.ToLower(strings.TrimSpace(p.Text))
	name := strings.ToLower(character.Name)
	if name == text || strconv.Itoa(int(character.ID)) == text[strings.LastIndex(text, "#")+1:] {
		return 0, text != ""
	}
	return 1, strings.Contains(name, text) || strings.Contains(strings.ToLower(character.Archetype), text)
}

// accounted is an itemised attack, and who it was between.
type accounted struct {
	Account sim.Account     `json:"account"`
	Tick    int             `json:"tick"`
	Source  playback.Member `json:"source"`
	Target  playback.Member `json:"target"`
}

func (s *session) account(ctx context.Context, blow playback.Blow) (any, error) {
	account, err := s.cursor.Account(ctx, blow)
	return accounted{account, blow.Tick, s.cursor.Cast.Member(blow.Source), s.cursor.Cast.Member(blow.Target)}, err
}
