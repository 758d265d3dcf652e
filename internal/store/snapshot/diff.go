package snapshot

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// Difference is one field on which two states differ.
type Difference struct {
	Entity    string
	Character int32
	Field     string
	A, B      string
}

// Diff returns every difference: of the battle, then of each character, then of each engagement.
func Diff(a, b *Whole) []Difference {
	d := differ{a: &a.State, b: &b.State, addedA: a.addedFields(), addedB: b.addedFields(), entity: "battle"}
	d.compare("", append(a.describe(), d.addedA[0]...), append(b.describe(), d.addedB[0]...))
	merge(a.Characters, b.Characters, func(first, second Character) int { return cmp.Compare(first.ID, second.ID) }, d.characters)
	merge(a.Engagements, b.Engagements, compareEngagements, d.engagements)
	return d.found
}

// merge visits the members of two sorted lists in pairs, with nil for one that a list lacks.
func merge[T any](a, b []T, compare func(first, second T) int, visit func(first, second *T)) {
	for len(a)+len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && compare(a[0], b[0]) < 0:
			visit(&a[0], nil)
			a = a[1:]
		case len(a) == 0 || compare(a[0], b[0]) > 0:
			visit(nil, &b[0])
			b = b[1:]
		default:
			visit(&a[0], &b[0])
			a, b = a[1:], b[1:]
		}
	}
}

type differ struct {
	a, b           *State
	addedA, addedB map[int32][]field
	found          []Difference

	entity    string // that is being compared
	character int32
}

func (d *differ) report(field, a, b string) {
	d.found = append(d.found, Difference{Entity: d.entity, Character: d.character, Field: field, A: a, B: b})
}

func (d *differ) reportAlone(inA bool) { d.report("exists", fmt.Sprint(inA), fmt.Sprint(!inA)) }

func (d *differ) characters(a, b *Character) {
	if a != nil && b != nil && d.same(a, b) && reflect.DeepEqual(d.addedA[a.ID], d.addedB[b.ID]) {
		return
	}
	d.character = cmp.Or(a, b).ID
	d.entity = fmt.Sprintf("character %d", d.character)
	if a == nil || b == nil {
		d.reportAlone(b == nil)
		return
	}
	d.compare("", append(a.describe(d.a), d.addedA[a.ID]...), append(b.describe(d.b), d.addedB[b.ID]...))
}

// same spares most characters the cost of being described.
func (d *differ) same(a, b *Character) bool {
	first, second := &d.a.Profiles[a.Profile], &d.b.Profiles[b.Profile]
	firstList, secondList := &d.a.Lists[a.List], &d.b.Lists[b.List]
	return a.Faction == b.Faction && a.Vitals == b.Vitals && slices.Equal(a.Cooldowns, b.Cooldowns) && slices.Equal(a.Stored, b.Stored) &&
		slices.Equal(a.Published, b.Published) && slices.Equal(a.Cards, b.Cards) && slices.Equal(a.Values, b.Values) &&
		first.Name == second.Name && first.Archetype == second.Archetype && first.Data == second.Data && slices.Equal(first.Tags, second.Tags) &&
		firstList.NextSlot == secondList.NextSlot && slices.Equal(firstList.Slots, secondList.Slots)
}

func (d *differ) engagements(a, b *Engagement) {
	if a != nil && b != nil && *a == *b {
		return
	}
	either := cmp.Or(a, b)
	d.entity, d.character = fmt.Sprintf("engagement %d-%d", either.A, either.B), either.A
	if a == nil || b == nil {
		d.reportAlone(b == nil)
		return
	}
	d.compare("", a.describe(), b.describe())
}

// compare reports a field that only one side has once, and not again for each of its parts.
func (d *differ) compare(path string, a, b []field) {
	for _, first := range a {
		second, found := find(b, first.name)
		switch {
		case !found:
			d.report(path+first.name, first.value, first.otherwise)
		case first.parts != nil:
			d.compare(path+first.name+".", first.parts, second.parts)
		case first.value != second.value:
			d.report(path+first.name, first.value, second.value)
		}
	}
	for _, second := range b {
		if _, found := find(a, second.name); !found {
			d.report(path+second.name, second.otherwise, second.value)
		}
	}
}

func find(fields []field, name string) (field, bool) {
	if index := slices.IndexFunc(fields, func(each field) bool { return each.name == name }); index >= 0 {
		return fields[index], true
	}
	return field{}, false
}
