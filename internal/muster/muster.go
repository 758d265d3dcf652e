// Package muster works out where the members of an army stand.
package muster

import (
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/draw"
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
	a.sortEachKind(drawn)
	for member, offset := range drawn {
		drawn[member] = a.offset(offset)
	}
	return hexes
}

// sortEachKind numbers the members of each archetype in board order. Who stands where is as random as
// before, and neighbours on the board become neighbours in memory.
func (a Army) sortEachKind(drawn []hex.Hex) {
	kinds := max(a.Kinds, 1)
	if len(drawn) <= kinds {
		return
	}
	group := make([]hex.Hex, 0, len(drawn)/kinds+1)
	for kind := range kinds {
		group = group[:0]
		for member := kind; member < len(drawn); member += kinds {
			group = append(group, drawn[member])
		}
		slices.SortFunc(group, hex.Hex.Compare)
		for rank, offset := range group {
			drawn[kind+rank*kinds] = offset
		}
	}
}

func (a Army) offset(offset hex.Hex) hex.Hex {
	if a.Mirrored {
		offset = hex.At(-offset.Q, -offset.R)
	}
	return a.At.Add(offset)
}
