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
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/fields"
	"github.com/fraysim/fray/internal/rules"
)

func emptyWorld(t *testing.T) *World {
	t.Helper()
	set, err := content.Build(content.Scenario{Board: content.Board{Radius: 300}})
	require.NoError(t, err)
	book, err := rules.Of(set)
	require.NoError(t, err)
	mood, err := fields.New("mood", reflect.TypeFor[int32]())
	require.NoError(t, err)
	return NewWorld(book, []*fields.Type{mood})
}

func addRank(world *World, count int) {
	for q := range count {
		recruit := rules.Recruit{Profile: world.Catalog.Profile(rules.Profile{}), Health: components.Health{Current: int32(q + 1), Maximum: 999}}
		world.Add(&recruit, world.Enlist("blue"), grid.At(q, 0))
	}
}

func holdsPointer(part reflect.Type) bool {
	if part.Kind() == reflect.Array {
		return holdsPointer(part.Elem())
	}
	if part.Kind() != reflect.Struct {
		return part.Kind() > reflect.Uint64
	}
	for index := range part.NumField() {
		if holdsPointer(part.Field(index).Type) {
			return true
		}
	}
	return false
}

func TestNoComponentHoldsAPointer(t *testing.T) {
	require.True(t, holdsPointer(reflect.TypeFor[struct{ names [2]string }]()))
	entities := &emptyWorld(t).arche
	require.Greater(t, len(arche.ComponentIDs(entities)), 12)
	for _, id := range arche.ComponentIDs(entities) {
		info, _ := arche.ComponentInfo(entities, id)
		assert.False(t, holdsPointer(info.Type), info.Type.String())
	}
}

func TestAQuerysColumnIsArchesOwnMemoryHoweverThePoolGrows(t *testing.T) {
	world := emptyWorld(t)
	var selected []components.Health
	Read(world.Query(), &selected)
	addRank(world, 300)
	health := arche.ComponentID[components.Health](&world.arche)
	query := world.arche.Query(arche.All(health, arche.ComponentID[components.Timeline](&world.arche)))
	defer query.Close()
	for row := range world.Rows {
		require.True(t, query.Next())
		require.Same(t, (*components.Health)(query.Get(health)), &selected[row])
		require.Equal(t, row+1, world.Health[row].Current)
	}
}

func TestFinishReportsOnlyWhatAQueryWrites(t *testing.T) {
	world := emptyWorld(t)
	query := world.Query()
	Read(query, new([]components.Health))
	Write(query, new([]components.Position))
	world.Caches.Reported()
	query.Finish()
	assert.Equal(t, cache.Positions, world.Caches.Reported())
}

func TestCardsAndEngagementsAreEntities(t *testing.T) {
	world := emptyWorld(t)
	world.ReserveCards(100)
	world.engagements.reserve(50)
	count := func(id arche.ID) int {
		query := world.arche.Query(arche.All(id))
		defer query.Close()
		return query.Count()
	}
	assert.GreaterOrEqual(t, len(world.TimedCards), 100)
	assert.Equal(t, len(world.TimedCards)+len(world.WholeCards), count(arche.ComponentID[components.Card](&world.arche)))
	assert.Equal(t, len(world.Engagements), count(arche.ComponentID[components.Engagement](&world.arche)))
}

func TestADeclaredComponentIsCopiedAndCompactedWithNoMoreSaid(t *testing.T) {
	world := emptyWorld(t)
	addRank(world, 40)
	mood := world.CustomDeclarations[0]
	require.True(t, mood.Set(39, 0, 7))
	var saved Copy
	world.Save(&saved)
	for row := range int32(20) {
		world.Remove(row)
	}
	world.Compact()
	assert.Equal(t, []Value{{Number: 7}}, mood.Append(nil, 19))
	world.Restore(&saved)
	assert.Empty(t, mood.Append(nil, 19))
	assert.Equal(t, []Value{{Number: 7}}, mood.Append(nil, 39))
}
