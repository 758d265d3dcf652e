package ecs

import (
	"reflect"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/fields"
	"github.com/fraysim/fray/internal/rules"
)

var trailFields, _ = fields.New("trail", reflect.TypeFor[components.Trail]())

func (w *World) declareTrails() {
	if w.Book.Routed {
		w.addDeclaration(describe(trailFields, declare(w, &w.characters, &w.Trails, cache.Added))).Droppable = true
		w.declareCardDetail("second_choice", rules.Move, components.SecondDetail, grid.Facings, func(*rules.Skill) bool { return true })
	}
}
