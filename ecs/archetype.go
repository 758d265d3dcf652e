package ecs

import (
	"reflect"
	"slices"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/internal/cache"
)

// archetype is the pool of one kind of entity.
type archetype struct {
	world   *arche.World
	columns []*column
	tag     []arche.ID // components with no data
	count   int
}

// column is one component of an archetype.
type column struct {
	archetype *archetype
	id        arche.ID
	part      cache.Parts
	size      int
	bytes     []byte
	bindings  []binding // of every query that selects it
}

// binding points a slice at a column's memory.
type binding func(first unsafe.Pointer, count int)

func (a *archetype) add(component reflect.Type, part cache.Parts) *column {
	added := &column{archetype: a, id: arche.TypeID(a.world, component), part: part, size: int(component.Size())}
	added.bindings = []binding{func(first unsafe.Pointer, count int) { added.bytes = unsafe.Slice((*byte)(first), count*added.size) }}
	a.columns = append(a.columns, added)
	return added
}

// extend gives a component to entities that already exist, which moves them all to another of Arche's archetypes.
func (a *archetype) extend(component reflect.Type, part cache.Parts) *column {
	before := arche.All(a.ids()...).Exclusive()
	added := a.add(component, part)
	a.world.Batch().Add(&before, added.id)
	a.requery()
	return added
}

func (a *archetype) ids() []arche.ID {
	ids := slices.Clone(a.tag)
	for _, column := range a.columns {
		ids = append(ids, column.id)
	}
	return ids
}

// reserve makes sure that there are count entities, and a few more, so that a count that creeps up doesn't grow it every tick.
func (a *archetype) reserve(count int) {
	if count > a.count {
		a.grow(count + count/32 + 16)
	}
}

// grow creates entities up to count. Arche may move the columns, so every query runs again.
func (a *archetype) grow(count int) {
	a.world.Batch().New(count-a.count, a.ids()...)
	a.count = count
	a.requery()
}

func (a *archetype) requery() {
	for _, column := range a.columns {
		column.query(column.bindings...)
	}
}

// query asks Arche where the column is. Arche stores it as one array, so the first row gives the whole
// column as a slice, which is six times as fast to walk as the query.
func (c *column) query(bindings ...binding) {
	filter := arche.All(c.archetype.ids()...).Exclusive()
	query := c.archetype.world.Query(&filter)
	if query.Next() {
		for _, bind := range bindings {
			bind(query.Get(c.id), c.archetype.count)
		}
		query.Close()
	}
}

// bind keeps a slice pointing at a column, with some elements to each row.
func bind[T any](c *column, slice *[]T, perRow int) {
	added := func(first unsafe.Pointer, count int) { *slice = unsafe.Slice((*T)(first), count*perRow) }
	c.bindings = append(c.bindings, added)
	if c.archetype.count > 0 {
		c.query(added)
	}
}
