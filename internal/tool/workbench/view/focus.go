package view

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/tool/workbench/playback"
	"github.com/fraysim/fray/sim"
)

// Focus is the selected character: how it stands, and what it is about to do and why.
type Focus struct {
	Piece
	Present     bool             `json:"present"` // false once it has fallen, or before it arrives
	Archetype   string           `json:"archetype"`
	Balance     components.Fixed `json:"balance"`
	Explanation *sim.Explanation `json:"explanation,omitempty"`
	Decided     *int             `json:"decided,omitempty"` // the tick in which it began the card that is winding up
	Duels       []Duel           `json:"duels"`
	// Timelines has its own, and then its opponent's if it has one.
	Timelines []Timeline `json:"timelines"`

	Listed   bool                      `json:"listed"`         // it is in the scenario's list of characters
	Life     *playback.Life            `json:"life,omitempty"` // nil if it hasn't been seen
	Stats    []sim.Stat                `json:"stats,omitempty"`
	Stored   []content.StoredCondition `json:"stored,omitempty"`
	Place    *hex.Hex                  `json:"place,omitempty"` // where its order sends it
	Formulas []Formula                 `json:"formulas,omitempty"`
}

// Formula is a formula's values, with the label of whom it is read against.
type Formula struct {
	sim.Evaluation
	Against string `json:"against,omitempty"`
}

// Duel is one engagement, from the side of the selected character.
type Duel struct {
	sim.Engagement
	Opponent playback.Member `json:"opponent"`
	Own      []Reach         `json:"own"`
	Theirs   []Reach         `json:"theirs"`
}

// Reach is the stretch of the range ladder that one attack covers.
type Reach struct {
	Skill  string             `json:"skill"`
	Ranges []components.Range `json:"ranges"` // the closest and the furthest
}

type focusing struct {
	cursor *playback.Cursor
	skills skillCache
	coming []sim.Event
}

// DrawFocus describes one character. Its timeline is set beside the given opponent's, if they are
// engaged, and otherwise beside that of whoever it is dealing with.
func DrawFocus(cursor *playback.Cursor, id, opponent components.CharacterID) (*Focus, error) {
	coming, err := cursor.Coming()
	if err != nil {
		return nil, err
	}
	battle := cursor.Battle
	f := &focusing{cursor: cursor, skills: newSkillCache(battle), coming: coming}
	character, present := battle.Character(id)
	focus := &Focus{
		Piece: pieceOf(cursor, id), Present: present, Archetype: character.Archetype, Balance: character.Balance,
		Duels: f.duels(id), Timelines: []Timeline{f.timeline(id)},
	}
	focus.Stats, focus.Stored = slices.Collect(battle.StatsOf(id)), slices.Collect(battle.StoredConditionsOf(id))
	if life, known := cursor.Cast.Life(id); known {
		focus.Life, focus.Archetype = &life, life.Archetype
	}
	if place, placed := battle.PlaceOf(id); placed {
		focus.Place = &place
	}
	for _, evaluation := range battle.FormulasOf(id) {
		focus.Formulas = append(focus.Formulas, Formula{evaluation, cursor.Cast.Member(evaluation.Other).Label})
	}
	if explanation, err := battle.Explain(id); err == nil {
		focus.Explanation = &explanation
	}
	for card := range battle.CardsOf(id) {
		if decided := card.Due - f.skills.skill(card.Skill).TickCost; !card.Commanded && decided >= cursor.First {
			focus.Decided = &decided
		}
	}
	if !slices.ContainsFunc(focus.Duels, func(duel Duel) bool { return duel.B == opponent }) {
		opponent = f.opponent(id, focus.Duels)
	}
	if opponent != 0 {
		focus.Timelines = append(focus.Timelines, f.timeline(opponent))
	}
	return focus, nil
}

func (f *focusing) opponent(id components.CharacterID, duels []Duel) components.CharacterID {
	for _, card := range f.comingCards(id) {
		if card.Target != 0 && card.Target != id && (len(duels) == 0 || card.Action == components.ActionAttack) {
			return card.Target
		}
	}
	if len(duels) > 0 {
		return duels[0].B
	}
	for index := range f.cursor.Events {
		switch event := &f.cursor.Events[index]; {
		case event.Target == 0 || event.Target == event.Source:
		case event.Source == id:
			return event.Target
		case event.Target == id:
			return event.Source
		}
	}
	return 0
}

func (f *focusing) duels(id components.CharacterID) []Duel {
	duels := []Duel{}
	for _, engagement := range slices.Collect(f.cursor.Battle.EngagementsOf(id)) {
		duels = append(duels, Duel{
			Engagement: engagement, Opponent: f.cursor.Cast.Member(engagement.B),
			Own: f.reaches(id), Theirs: f.reaches(engagement.B),
		})
	}
	return duels
}

func (f *focusing) reaches(id components.CharacterID) []Reach {
	reaches := []Reach{}
	for _, slot := range f.cursor.Battle.SlotsOf(id) {
		ranges := f.skills.skill(slot.Skill).Reach
		if len(ranges) > 0 && !slices.ContainsFunc(reaches, func(reach Reach) bool { return reach.Skill == slot.Skill }) {
			reaches = append(reaches, Reach{Skill: slot.Skill, Ranges: ranges})
		}
	}
	return reaches
}

// mostListed is the largest roster. A larger battle is browsed on the board.
const mostListed = 48

// DrawRoster lists the living, unless they are too many.
func DrawRoster(cursor *playback.Cursor) []Piece {
	roster := []Piece{}
	if cursor.Battle.Population() <= mostListed {
		for _, character := range slices.Collect(cursor.Battle.Characters()) {
			roster = append(roster, pieceOf(cursor, character.ID))
		}
	}
	return roster
}
