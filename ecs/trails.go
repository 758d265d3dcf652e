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
	if !w.Book.Routed {
		return
	}
	trails := w.addDeclaration(describe(trailFields, declare(w, &w.characters, &w.Trails, cache.Added)))
	trails.Droppable, trails.Append = true, w.appendTrail
	w.declareCardDetail("second_choice", rules.Move, components.SecondDetail, grid.Facings, func(*rules.Skill) bool { return true })
}

// appendTrail lists the fields in the order of the struct. It is several times as fast as doing so by reflection.
func (w *World) appendTrail(values []Value, row int32) []Value {
	trail, bit := &w.Trails[row], func(on bool) int64 {
		if on {
			return 1
		}
		return 0
	}
	for field, number := range [...]int64{
		int64(trail.Until), int64(trail.From[0]), int64(trail.From[1]), int64(trail.Aim[0]), int64(trail.Aim[1]),
		bit(trail.Seeks), bit(trail.Blocked), int64(trail.Heading),
	} {
		values = appendValue(values, field, number)
	}
	return values
}
