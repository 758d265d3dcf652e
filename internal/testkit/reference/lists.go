package reference

import (
	"cmp"
	"maps"
	"slices"
)

// keep returns a new list of the items that pass.
func keep[T any](items []T, passes func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func all[T any](items []T, passes func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !passes(item) })
}

// first returns the first item that passes, or nil.
func first[T any](items []*T, passes func(*T) bool) *T {
	if index := slices.IndexFunc(items, passes); index >= 0 {
		return items[index]
	}
	return nil
}

// lowest returns the items that tie for the lowest score, in their order.
func lowest[T any, Score cmp.Ordered](items []T, score func(T) Score) []T {
	var (
		tied []T
		best Score
	)
	for index, item := range items {
		switch value := score(item); {
		case index == 0 || value < best:
			tied, best = append(tied[:0], item), value
		case value == best:
			tied = append(tied, item)
		}
	}
	return tied
}

// drain empties a list, and returns what it held.
func drain[T any](list *[]T) []T {
	held := *list
	*list = nil
	return held
}

func alphabetical[T any](entries map[string]T) []string { return slices.Sorted(maps.Keys(entries)) }

func clamp[T cmp.Ordered](value, low, high T) T { return max(low, min(value, high)) }
