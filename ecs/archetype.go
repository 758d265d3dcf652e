package ecs

import (
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/internal/state"
)

// archetype is the pool of one kind of entity.
type archetype struct {
	columns []column
	count   int
	tag     []arche.ID // components with no data
}

// withSlack keeps a count that creeps up from growing a pool every tick.
func withSlack(count int) int { return count + count/32 + 16 }

func (a *archetype) reserve(world *arche.World, count int) {
	if count > a.count {
		a.grow(world, withSlack(count))
	}
}

// grow creates entities up to count, then queries the archetype for where its columns now are.
func (a *archetype) grow(world *arche.World, count int) []state.RawColumn {
	ids := slices.Clone(a.tag)
	for _, column := range a.columns {
		ids = append(ids, column.id)
	}
	world.Batch().New(count-a.count, ids...)
	a.count = count

	filter := arche.All(ids...).Exclusive()
	query := world.Query(&filter)
	defer query.Close()
	query.Next()
	raw := make([]state.RawColumn, len(a.columns))
	for index, column := range a.columns {
		raw[index] = column.bind(&query, count)
	}
	return raw
}
