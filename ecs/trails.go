package ecs

import (
	"reflect"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/fields"
)

var trailFields, _ = fields.New("trail", reflect.TypeFor[components.Trail]())

func (w *World) declareTrails() {
	if w.Book.Routed {
		w.addDeclaration(describe(trailFields, declare(w, &w.characters, &w.Trails, cache.Added))).Droppable = true
	}
}
