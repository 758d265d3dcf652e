package ecs

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// FacingOf returns the way that a character faces, which is none without the rule.
func (w *World) FacingOf(row int32) grid.Facing {
	if w.Facing == nil {
		return 0
	}
	return w.Facing[row].Way
}

// Face turns a character, if there is a rule of facing and a way is given.
func (w *World) Face(row int32, way grid.Facing) {
	if w.Facing != nil && way != 0 {
		w.Facing[row].Way = way
		w.Caches.Changed(cache.Added)
	}
}

func (w *World) declareFacing() {
	if !w.Book.Facing {
		return
	}
	declare(w, &w.characters, &w.Facing, cache.Added)
	w.addDeclaration(&Declaration{
		Name: "facing", Fields: []string{""}, Droppable: true,
		Append: func(values []Value, row int32) []Value { return appendValue(values, 0, int64(w.Facing[row].Way)) },
		Set: func(row int32, _ int, way int64) bool {
			w.Facing[row].Way = grid.Facing(way)
			return way > 0 && way <= grid.Facings
		},
	})
	w.declareCardDetail("last_step", rules.Move, 0, grid.Facings, func(*rules.Skill) bool { return true })
}

// declareCardDetail declares the half that begins at some bit of the Detail of a character's card of one action.
// A timeline has one such card at most.
func (w *World) declareCardDetail(name string, action rules.Action, shift uint8, most int64, applies func(*rules.Skill) bool) {
	find := func(row int32) *components.Card {
		cards := w.CardsOf(row)
		if place := slices.IndexFunc(cards, func(card components.Card) bool { return w.Skill(&card).Action == action }); place >= 0 {
			return &cards[place]
		}
		return nil
	}
	w.addDeclaration(&Declaration{
		Name: name, Fields: []string{""}, Droppable: true,
		Append: func(values []Value, row int32) []Value {
			if card := find(row); card != nil {
				return appendValue(values, 0, int64(card.Detail>>shift&15))
			}
			return values
		},
		Set: func(row int32, _ int, detail int64) bool {
			card := find(row)
			if card != nil && applies(w.Skill(card)) {
				card.Detail = card.Detail&^(15<<shift) | uint8(detail)&15<<shift
			}
			return card != nil && detail > 0 && detail <= most
		},
	})
}
