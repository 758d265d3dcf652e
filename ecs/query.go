package ecs

import (
	"reflect"

	"github.com/fraysim/fray/internal/cache"
)

// Query is the columns that one system walks. Each is a slice of Arche's own memory, with an element for
// every entity of the pool, and the [Header] says how many are in use. The query runs again, and renews
// the slices, whenever the pool grows: any call that adds a character, a card or an engagement may do that.
type Query struct {
	world  *World
	writes cache.Parts
}

// Query returns a query with no columns yet.
func (w *World) Query() *Query { return &Query{world: w} }

// Read selects a component that the system only reads.
func Read[Component any](query *Query, into *[]Component) {
	bind(query.world.byType[reflect.TypeFor[Component]()], into, 1)
}

// Write selects a component that the system changes.
func Write[Component any](query *Query, into *[]Component) {
	Read(query, into)
	query.writes |= query.world.byType[reflect.TypeFor[Component]()].part
}

// Finish tells the caches what the system has written through its columns. The world's methods report their own writes.
func (q *Query) Finish() { q.world.Caches.Changed(q.writes) }
