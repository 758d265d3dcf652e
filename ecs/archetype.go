package ecs

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/internal/state"
)

// archetype is the pool of one kind of entity.
type archetype struct {
	columns []column
	count   int
	raw     *[]state.RawColumn // where to bind the columns as bytes too, if anywhere
}

// reserve grows the pool with some slack, so that a count that creeps up doesn't grow it every tick.
func (a *archetype) reserve(world *arche.World, count int) {
	if count > a.count {
		a.grow(world, count+count/16+16)
	}
}

// grow creates entities up to count, then queries the archetype for where its columns now are.
func (a *archetype) grow(world *arche.World, count int) {
	ids := make([]arche.ID, len(a.columns))
	for index, column := range a.columns {
		ids[index] = column.id
	}
	world.Batch().New(count-a.count, ids...)
	a.count = count

	query := world.Query(arche.All(ids...))
	defer query.Close()
	query.Next()
	raw := make([]state.RawColumn, len(a.columns))
	for index, column := range a.columns {
		raw[index] = column.bind(&query, count)
	}
	if a.raw != nil {
		*a.raw = raw
	}
}
