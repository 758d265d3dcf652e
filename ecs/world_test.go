package ecs

import (
	"reflect"
	"testing"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

func emptyWorld(t *testing.T) (*state.World, *arche.World) {
	t.Helper()
	set, err := content.Build(content.Scenario{Board: content.Board{Radius: 300}})
	require.NoError(t, err)
	book, err := rules.Of(set)
	require.NoError(t, err)
	world := NewWorld(book, []reflect.Type{reflect.TypeFor[int32]()})
	entities, isPool := world.Pool.(*pool)
	require.True(t, isPool)
	return world, &entities.arche
}

func holdsPointer(part reflect.Type) bool {
	switch kind := part.Kind(); kind {
	case reflect.Array:
		return holdsPointer(part.Elem())
	case reflect.Struct:
		for index := range part.NumField() {
			if holdsPointer(part.Field(index).Type) {
				return true
			}
		}
		return false
	default:
		return kind > reflect.Uint64
	}
}

func TestNoComponentHoldsAPointer(t *testing.T) {
	require.True(t, holdsPointer(reflect.TypeFor[struct{ names [2]string }]()))
	_, entities := emptyWorld(t)
	require.Greater(t, len(arche.ComponentIDs(entities)), 12)
	for _, id := range arche.ComponentIDs(entities) {
		info, _ := arche.ComponentInfo(entities, id)
		assert.False(t, holdsPointer(info.Type), info.Type.String())
	}
}

func TestTheColumnsAreArchesOwnMemoryHoweverThePoolGrows(t *testing.T) {
	world, entities := emptyWorld(t)
	for q := range 300 {
		recruit := rules.Recruit{Health: layout.Health{Current: int32(q + 1), Maximum: 999}}
		world.Add(&recruit, world.Enlist("blue"), grid.At(q, 0))
	}
	health := arche.ComponentID[components.Health](entities)
	query := entities.Query(arche.All(health, arche.ComponentID[components.Timeline](entities)))
	defer query.Close()
	for row := range world.Rows {
		require.True(t, query.Next())
		stored := (*layout.Health)(query.Get(health))
		shown := &world.Health[row]
		require.Same(t, stored, shown)
		require.Equal(t, row+1, world.Health[row].Current)
	}
}

func TestCardsAndEngagementsAreEntities(t *testing.T) {
	world, entities := emptyWorld(t)
	world.Pool.ReserveCards(100)
	world.Pool.ReserveEngagements(50)
	count := func(id arche.ID) int {
		query := entities.Query(arche.All(id))
		defer query.Close()
		return query.Count()
	}
	assert.GreaterOrEqual(t, len(world.TimedCards), 100)
	assert.Equal(t, len(world.TimedCards)+len(world.WholeCards), count(arche.ComponentID[components.Card](entities)))
	assert.Equal(t, len(world.Engagements), count(arche.ComponentID[components.Engagement](entities)))
}
