package content

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/hexset"
	"github.com/fraysim/fray/internal/load/spelling"
)

// barrier is a terrain that some can't enter, and where it lies.
type barrier struct {
	id string
	Terrain
	hexes *hexset.Set
}

type barriers []barrier

func (s *Scenario) barriers() (found barriers) {
	for _, id := range sortedIDs(s.Board.Hexes) {
		if terrain := s.Terrain[id]; terrain.Cost == Impassable || slices.Contains(slices.Collect(maps.Values(terrain.Costs)), Impassable) {
			found = append(found, barrier{id, terrain, hexset.New(s.Board.Radius, s.Board.Hexes[id])})
		}
	}
	return found
}

// fault returns why someone with these tags can't stand on the terrain of a hex of the board, or "".
func (b barriers) fault(at hex.Hex, tags []string) string {
	for index := range b {
		if barrier := &b[index]; !barrier.hexes.Free(at) && barrier.stops(tags) {
			return "on " + spelling.Quote(barrier.id) + ", which it can't enter"
		}
	}
	return ""
}

// against returns the hexes of each terrain that stops any of some kinds of character, given by their tags.
func (b barriers) against(kinds [][]string) (shut []*hexset.Set) {
	for index := range b {
		if slices.ContainsFunc(kinds, b[index].stops) {
			shut = append(shut, b[index].hexes)
		}
	}
	return shut
}

// bare returns the board with its walls and its outside taken.
func (b *Board) bare() *hexset.Set {
	set, rows := hexset.New(b.Radius, b.Blocked), b.Inside
	for r := -b.Radius; r <= b.Radius && b.Inside != nil; r++ {
		first := -b.Radius
		for ; len(rows) > 0 && rows[0].At.R == r; rows = rows[1:] {
			set.TakeRow(r, first, rows[0].At.Q-1)
			first = rows[0].last().Q + 1
		}
		set.TakeRow(r, first, b.Radius)
	}
	return set
}

func (l *library) tagsOf(own *Traits, archetype string) []string {
	return listOr(own.Tags, l.scenario.Archetypes[archetype].Tags)
}
