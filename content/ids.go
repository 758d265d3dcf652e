package content

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// ids finds the one spelling of an id. Its keys are that spelling and the normal form.
type ids map[string]string

func idsOf[T any](entries map[string]T) ids {
	known := make(ids, len(entries))
	for _, id := range sortedIDs(entries) {
		known.add(id)
	}
	return known
}

// find returns the known spelling of an id, or "".
func (i ids) find(id string) string {
	if known, found := i[id]; found {
		return known
	}
	return i[spelling.Fold(id)]
}

// add returns the known spelling of an id, which is the one given if it is new.
func (i ids) add(id string) string {
	if known := i.find(id); known != "" {
		return known
	}
	i[id], i[spelling.Fold(id)] = id, id
	return id
}

func (i ids) addAll(list []string) {
	for _, id := range list {
		i.add(id)
	}
}

func (i ids) drop(id string) {
	delete(i, id)
	delete(i, spelling.Fold(id))
}

// list returns the ids to suggest from: none, if sorting them for each mistake would take long.
func (i ids) list() []string {
	if len(i) > 2*limit.Skills {
		return nil
	}
	return slices.Compact(slices.Sorted(maps.Values(i)))
}

func sortedIDs[T any](entries map[string]T) []string { return slices.Sorted(maps.Keys(entries)) }

func anyEntry[T any](entries map[string]T, holds func(T) bool) bool {
	for _, entry := range entries {
		if holds(entry) {
			return true
		}
	}
	return false
}

func has[T any](entries map[string]T, id string) bool {
	_, found := entries[id]
	return found
}
