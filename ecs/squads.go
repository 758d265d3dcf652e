package ecs

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Squad is a name that characters share, and its order.
type Squad struct {
	Name    string
	Order   rules.Order
	Members int32
}

// squads numbers the squads from 1. Those that the content names come first, and the rest are forgotten with their last member.
type squads struct {
	all    []Squad
	byName []int32
	unused []int32
}

func (s *squads) copyFrom(from *squads) {
	s.all, s.byName, s.unused = append(s.all[:0], from.all...), append(s.byName[:0], from.byName...), append(s.unused[:0], from.unused...)
}

func (w *World) clearSquads() {
	w.squads.copyFrom(&squads{})
	for _, name := range w.Book.Squads {
		w.openSquad(name)
	}
}

// Squad returns a squad by its number.
func (w *World) Squad(number int32) *Squad { return &w.squads.all[number-1] }

// Squads returns the numbers of the squads, in the order of their names.
func (w *World) Squads() []int32 { return w.squads.byName }

// SquadOf returns a character's squad, or nil.
func (w *World) SquadOf(row int32) *Squad {
	if w.Members == nil || w.Members[row].Squad == 0 {
		return nil
	}
	return w.Squad(w.Members[row].Squad)
}

func (w *World) searchSquads(name string) (place int, found bool) {
	return slices.BinarySearchFunc(w.squads.byName, name, func(number int32, name string) int { return strings.Compare(w.Squad(number).Name, name) })
}

// FindSquad returns a squad's number, or 0.
func (w *World) FindSquad(name string) int32 {
	if place, found := w.searchSquads(name); found {
		return w.squads.byName[place]
	}
	return 0
}

// openSquad returns a squad's number, and adds the squad if it is new.
func (w *World) openSquad(name string) int32 {
	s := &w.squads
	place, found := w.searchSquads(name)
	if found {
		return s.byName[place]
	}
	if len(s.unused) == 0 {
		s.all = append(s.all, Squad{})
		s.unused = append(s.unused, int32(len(s.all)))
	}
	number := s.unused[len(s.unused)-1]
	s.byName, s.unused, *w.Squad(number) = slices.Insert(s.byName, place, number), s.unused[:len(s.unused)-1], Squad{Name: name}
	return number
}

func (w *World) forgetIfEmpty(number int32) {
	if squad := w.Squad(number); squad.Members == 0 && int(number) > len(w.Book.Squads) {
		place, _ := w.searchSquads(squad.Name)
		w.squads.byName, w.squads.unused = slices.Delete(w.squads.byName, place, place+1), append(w.squads.unused, number)
	}
}

// SetSquad moves a character to a squad, or with "" out of any. In a new squad it has no place yet.
func (w *World) SetSquad(row int32, name string) {
	if before := w.SquadOf(row); before != nil {
		if before.Name == name {
			return
		}
		before.Members--
		w.forgetIfEmpty(w.Members[row].Squad)
		w.Members[row] = components.Member{}
	}
	if name != "" {
		w.addMembers()
		w.Members[row].Squad = w.openSquad(name)
		w.SquadOf(row).Members++
	}
	w.Caches.Changed(cache.Added)
}

// SetOrder replaces a squad's order. The caller sees to its members' places.
func (w *World) SetOrder(number int32, order rules.Order) {
	w.Squad(number).Order = order
	w.forgetIfEmpty(number)
	w.Caches.Changed(cache.Added)
}

// addMembers gives every character the Member component, if they lack it. A command can bring the first
// squad to any battle, and a battle that never has one pays nothing.
func (w *World) addMembers() {
	if w.Members != nil {
		return
	}
	column := w.characters.extend(reflect.TypeFor[components.Member](), cache.Added)
	bind(column, &w.Members, 1)
	w.rowColumns = append(w.rowColumns, column)
	for _, declaration := range w.Declarations {
		declaration.Unused = false
	}
	w.Caches.Changed(cache.Everything)
}
