package ecs

import (
	"reflect"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/fraysim/fray/internal/state"
)

// This is the engine's only unsafe code. Arche stores each component of an archetype as one array, so a
// query's first row gives the whole column as a slice, which is six times as fast to walk as the query.

// column is one component of an archetype, and the slice that shows it.
type column struct {
	id   arche.ID
	size int
	view func(first unsafe.Pointer, count int)
}

func (c column) bind(query *arche.Query, count int) state.RawColumn {
	first := query.Get(c.id)
	c.view(first, count)
	return state.RawColumn{Bytes: unsafe.Slice((*byte)(first), count*c.size), Size: c.size}
}

func (p *pool) add(kind *archetype, component reflect.Type, view func(first unsafe.Pointer, count int)) {
	kind.columns = append(kind.columns, column{id: arche.TypeID(&p.arche, component), size: int(component.Size()), view: view})
}

// declare adds a component, seen as the layout that is its only field.
func declare[Component, Layout any](p *pool, kind *archetype, slice *[]Layout) {
	p.add(kind, reflect.TypeFor[Component](), func(first unsafe.Pointer, count int) {
		*slice = unsafe.Slice((*Layout)(first), count)
	})
}

// declareTimers adds an array that is only as long as the content needs.
func declareTimers(p *pool, name string, length int, slice *[]uint16) {
	component := named(name, reflect.ArrayOf(length, reflect.TypeFor[uint16]()))
	p.add(&p.characters, component, func(first unsafe.Pointer, count int) {
		*slice = unsafe.Slice((*uint16)(first), count*length)
	})
}

// declareCustom adds a game's own component, seen as a slice of its type.
func declareCustom(p *pool, name string, element reflect.Type, slice *any) {
	p.add(&p.characters, named(name, element), func(first unsafe.Pointer, count int) {
		*slice = reflect.SliceAt(element, first, count).Interface()
	})
}
