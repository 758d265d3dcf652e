package workbench

import (
	"context"
	"strconv"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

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

// found is a character. One that has fallen, or has yet to arrive, has only its id and name.
type found struct {
	sim.Character
	Present bool `json:"present"`
}

// find returns the character that the designer means, or nil.
func (s *session) find(ctx context.Context, params findParams) (any, error) {
	if err := s.goTo(ctx, params.Tick); err != nil {
		return nil, err
	}
	if params.ID == 0 && (params.Near != nil || params.Step != 0) {
		return s.findLiving(params), nil
	}
	id := s.cursor.Cast.Best(params.rank)
	if id == 0 && (s.draft == nil || s.draft.MayGrow()) {
		if err := s.cursor.Scout(ctx, params.rank); err != nil {
			return nil, err
		}
		id = s.cursor.Cast.Best(params.rank)
	}
	life, known := s.cursor.Cast.Life(id)
	if !known {
		return nil, nil
	}
	character, present := s.cursor.Battle.Character(id)
	character.ID, character.Name = id, life.Name
	return found{character, present}, nil
}

// rank says how well an id or what was typed fits a character, lowest first.
func (p findParams) rank(id components.CharacterID, life playback.Life) (cost int, fits bool) {
	if p.ID != 0 {
		return 0, id == p.ID
	}
	text, name := strings.ToLower(strings.TrimSpace(p.Text)), strings.ToLower(life.Name)
	if name == text || strconv.Itoa(int(id)) == text[strings.LastIndex(text, "#")+1:] {
		return 0, text != ""
	}
	return 1, strings.Contains(name, text) || strings.Contains(strings.ToLower(life.Archetype), text)
}

func (s *session) findLiving(params findParams) (best *found) {
	const lap = 1 << 30 // Going past the last id comes round to the first.
	var least int
	for character := range s.cursor.Battle.Characters() {
		cost := (int(character.ID-params.From)*params.Step - 1) & (lap - 1)
		if params.Near != nil {
			cost = params.Near.Distance(character.At)
		}
		if (params.Near == nil || cost <= params.Within) && (best == nil || cost < least) {
			best, least = &found{character, true}, cost
		}
	}
	return best
}
