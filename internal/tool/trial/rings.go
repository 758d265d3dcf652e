package trial

import "slices"

// Rings returns cycles among some rivals, in which each beats the next and the last beats the first. Every rival
// that is in any cycle is in one of those returned, which is the shortest through one of its members.
func Rings(count int, beats func(winner, loser int) bool) [][]int {
	var rings [][]int
	for first := range count {
		if slices.ContainsFunc(rings, func(ring []int) bool { return slices.Contains(ring, first) }) {
			continue
		}
		if ring := shortestRing(count, first, beats); ring != nil {
			rings = append(rings, ring)
		}
	}
	return rings
}

func shortestRing(count, first int, beats func(winner, loser int) bool) []int {
	seen := map[int]bool{first: true}
	for paths := [][]int{{first}}; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		for next := range count {
			switch wins := beats(path[len(path)-1], next); {
			case wins && next == first:
				return path
			case wins && !seen[next]:
				seen[next], paths = true, append(paths, append(slices.Clone(path), next))
			}
		}
	}
	return nil
}
