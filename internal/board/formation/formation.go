// Package formation works out where the members of an army stand.
package formation

import (
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
)

// Army is the geometry of an army.
type Army struct {
	Index    int // in the scenario's list of armies
	At       hex.Hex
	Count    int
	Kinds    int // how many archetypes it cycles through
	Width    int
	Scatter  int
	Mirrored bool
}

// Formed returns the hex of one member of an army that has a width.
func (a Army) Formed(member int) hex.Hex {
	row, column := member/a.Width, member%a.Width
	return a.offset(hex.At(column-row/2, row))
}

// Scattered appends the hexes of the members of an army that has a scatter. It appends fewer than
// Count when too few hexes are free. free must be false off a board of this radius.
func (a Army) Scattered(hexes []hex.Hex, seed uint64, radius int, free func(hex.Hex) bool) []hex.Hex {
	a.Scatter = min(a.Scatter, a.At.Distance(hex.Hex{})+radius) // Beyond that it would only draw hexes off the board.
	stream := draw.For(seed, 0, draw.Scatter).With(uint64(a.Index))
	first, side := len(hexes), 2*a.Scatter+1
	for place := 0; place < side*side && len(hexes)-first < a.Count; place++ {
		cell := stream.Shuffled(place, side*side)
		offset := hex.At(cell%side-a.Scatter, cell/side-a.Scatter)
		if offset.Within(a.Scatter) && free(a.offset(offset)) {
			hexes = append(hexes, offset)
		}
	}
	drawn := hexes[first:]
	a.sortIntoGroups(drawn)
	for member, offset := range drawn {
		drawn[member] = a.offset(offset)
	}
	return hexes
}

// sortIntoGroups numbers the members down the board, so that neighbours on it are neighbours in memory.
// Each run of one of every archetype keeps the order drawn, so no archetype favours a side of the army.
func (a Army) sortIntoGroups(drawn []hex.Hex) {
	kinds := max(a.Kinds, 1)
	if len(drawn) <= kinds {
		return
	}
	order := make([]int32, len(drawn))
	for member := range order {
		order[member] = int32(member)
	}
	slices.SortFunc(order, func(a, b int32) int { return drawn[a].Compare(drawn[b]) })
	for group := range slices.Chunk(order, kinds) {
		slices.Sort(group)
	}
	unsorted := slices.Clone(drawn)
	for member, place := range order {
		drawn[member] = unsorted[place]
	}
}

func (a Army) offset(offset hex.Hex) hex.Hex {
	if a.Mirrored {
		offset = hex.At(-offset.Q, -offset.R)
	}
	return a.At.Add(offset)
}
