// Package arena keeps many short lists in one slice, so that a component can refer to a list without a pointer.
package arena

import "slices"

// Run is the place of one list. The zero Run is empty.
type Run struct {
	first int32
	count uint16
	class uint8 // it has room for 2 to this power
}

// Len returns the length of the list.
func (r Run) Len() int { return int(r.count) }

// Arena holds the lists. Any call that inserts may move them all.
type Arena[T any] struct {
	items []T
	free  [17][]int32 // the starts of unused runs, by class
}

// Of returns the items of a list.
func (a *Arena[T]) Of(run Run) []T { return a.items[run.first:][:run.count] }

// Used reports whether anything has been inserted.
func (a *Arena[T]) Used() bool { return len(a.items) > 0 }

// Insert puts an item at one place of a list, and returns where it is.
func (a *Arena[T]) Insert(run *Run, place int, item T) *T {
	switch full := *run; {
	case run.count == 0:
		run.first = a.take(0)
	case run.Len() == 1<<run.class:
		run.class++
		run.first = a.take(run.class)
		copy(a.Of(*run), a.Of(full))
		a.Release(&full)
	}
	run.count++
	items := a.Of(*run)
	copy(items[place+1:], items[place:])
	items[place] = item
	return &items[place]
}

func (a *Arena[T]) take(class uint8) (first int32) {
	if last := len(a.free[class]) - 1; last >= 0 {
		first, a.free[class] = a.free[class][last], a.free[class][:last]
		return first
	}
	first = int32(len(a.items))
	a.items = slices.Grow(a.items, 1<<class)[:len(a.items)+1<<class]
	return first
}

// Delete takes the item at one place out of a list.
func (a *Arena[T]) Delete(run *Run, place int) {
	if run.count == 1 {
		a.Release(run)
		return
	}
	items := a.Of(*run)
	copy(items[place:], items[place+1:])
	run.count--
}

// Release empties a list.
func (a *Arena[T]) Release(run *Run) {
	if run.count > 0 {
		a.free[run.class] = append(a.free[run.class], run.first)
	}
	*run = Run{}
}

// CopyFrom makes the arena a copy of another, in the memory that it has.
func (a *Arena[T]) CopyFrom(other *Arena[T]) {
	if len(a.items)+len(other.items) == 0 {
		return
	}
	a.items = append(a.items[:0], other.items...)
	for class := range a.free {
		a.free[class] = append(a.free[class][:0], other.free[class]...)
	}
}

// Clear empties every list.
func (a *Arena[T]) Clear() { a.CopyFrom(&Arena[T]{}) }
