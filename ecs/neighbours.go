package ecs

import (
	"sync/atomic"
	"unsafe"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/vector"
)

// neighbours has the hexes of each team's characters that Counts is true of, for one tag. It is drawn only
// once enough have asked since anything changed, as an aura's "when" does for everyone.
type neighbours struct {
	cache.Lazy
	teams     []spatial.Crowd
	suits     bool
	askedAt   atomic.Uint64
	questions atomic.Int32
}

// BoxOf returns a box that holds a run of rows, which isn't empty.
func (w *World) BoxOf(first, end int32) grid.Box {
	least, greatest := vector.Bounds(unsafe.Slice((*uint32)(unsafe.Pointer(&w.Position[first])), len(w.Position[first:end])))
	return grid.EmptyBox().With(grid.Point(least)).With(grid.Point(greatest))
}

// CountNear returns how many of a character's allies or enemies within some hexes Counts is true of.
// The number is the tag's place in the book's CountedTags, or -1.
func (w *World) CountNear(row int32, allies bool, within int, tag string, number int) (count int32) {
	team, at := w.Status[row].Team, w.At(row)
	crowds := w.crowdsOf(number)
	if crowds == nil || !w.Status[row].Alive() {
		w.Grid.Near(at, within, team, allies, func(other int32) {
			if other != row && w.Counts(other, tag) {
				count++
			}
		})
		return count
	}
	if allies {
		return int32(crowds[team].CountAround(at, within))
	}
	for other := range crowds {
		if other != int(team) {
			count += int32(crowds[other].CountWithin(at, within))
		}
	}
	return count
}

func (w *World) crowdsOf(number int) []spatial.Crowd {
	if number < 0 || !w.Caches.On(cache.Neighbours) {
		return nil
	}
	n, version := &w.neighbours[number], w.Caches.Version(cache.Neighbours)
	if !n.Fresh(version) {
		if n.askedAt.Swap(version) != version {
			n.questions.Store(0)
		}
		if n.questions.Add(1) < 16+w.Rows/64 {
			return nil
		}
		if n.Begin(version) {
			n.draw(w, w.Book.CountedTags[number])
			n.Finish(version)
		}
	}
	if !n.suits {
		return nil
	}
	return n.teams[:w.TeamCount]
}

func (n *neighbours) draw(w *World, tag string) {
	box := w.BoxOf(0, w.Rows)
	if n.suits = spatial.SuitsCrowd(box, int(w.Population)); !n.suits {
		return
	}
	n.teams = append(n.teams, make([]spatial.Crowd, max(w.TeamCount-len(n.teams), 0))...)
	for team := range w.TeamCount {
		n.teams[team].Reset(box)
	}
	for row, status := range w.Status[:w.Rows] {
		if status.Alive() && w.Counts(int32(row), tag) {
			n.teams[status.Team].Add(w.Position[row].At)
		}
	}
	for team := range w.TeamCount {
		n.teams[team].Finish()
	}
}
