package path

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// sheet is the costs of one class over a walker's box, and which hexes it can get between.
type sheet struct {
	box    grid.Box // its outermost hexes count as blocked
	layout grid.Layout
	costs  []uint8
	costly bool // some hex costs more than 1
	drawn  bool

	regions []int32 // by hex, and 0 until its region is asked about; empty until any is
	count   int32
	queue   []int32
	closest map[approach]grid.Point // an army that is cut off asks about the same few goals
}

type approach struct {
	goal   grid.Point
	region int32
	order  grid.Order
}

// mostApproaches bounds the memory of Closest.
const mostApproaches = 1 << 16

func (s *sheet) reset(terrain *grid.Terrain, class grid.Class, box grid.Box) {
	s.box, s.layout, s.costly, s.drawn, s.regions, s.count = box, box.Layout(), false, true, s.regions[:0], 0
	s.costs = slices.Grow(s.costs[:0], box.Area())[:box.Area()]
	clear(s.costs)
	clear(s.closest)
	for r := max(box.MinR+1, -terrain.Radius); r <= min(box.MaxR-1, terrain.Radius); r++ {
		for q := max(box.MinQ+1, -terrain.Radius); q <= min(box.MaxQ-1, terrain.Radius); q++ {
			cost := terrain.Cost(grid.At(q, r), class)
			s.costs[s.layout.Index(grid.At(q, r))], s.costly = uint8(cost), s.costly || cost > 1
		}
	}
}

// known returns the region of a point, or 0 if that hasn't been worked out.
func (s *sheet) known(at grid.Point) int32 {
	if len(s.regions) == 0 || !s.box.Holds(at) {
		return 0
	}
	return s.regions[s.layout.Index(at)]
}

// region numbers all that can be walked to from an open point.
func (s *sheet) region(from grid.Point) int32 {
	if len(s.regions) == 0 {
		s.regions = slices.Grow(s.regions, len(s.costs))[:len(s.costs)]
		clear(s.regions)
	}
	first, width := int32(s.layout.Index(from)), int32(s.layout.Width)
	if s.regions[first] != 0 {
		return s.regions[first]
	}
	s.count++
	s.regions[first], s.queue = s.count, append(s.queue[:0], first)
	for len(s.queue) > 0 {
		cell := s.queue[len(s.queue)-1]
		s.queue = s.queue[:len(s.queue)-1]
		for _, next := range [6]int32{cell - width, cell - width + 1, cell - 1, cell + 1, cell + width - 1, cell + width} {
			if s.costs[next] != 0 && s.regions[next] == 0 {
				s.regions[next], s.queue = s.count, append(s.queue, next)
			}
		}
	}
	return s.count
}

// Parted reports whether an open point is already known to have no walk to a goal, which spares a search.
func (w *Walker) Parted(from, goal grid.Point, class grid.Class) bool {
	if int(class) >= len(w.sheets) || !w.sheets[class].drawn || w.Forgets {
		return false
	}
	sheet := w.sheets[class]
	region := sheet.known(from)
	return region != 0 && from != goal && !slices.ContainsFunc(grid.Steps[:], func(step grid.Point) bool { return sheet.known(goal+step) == region })
}

// Closest returns the hex nearest to a goal that can be walked to from an open point, and of several the first in an order.
func (w *Walker) Closest(from, goal grid.Point, class grid.Class, order grid.Order) grid.Point {
	w.Cover(grid.EmptyBox().With(from).With(goal))
	sheet := w.sheet(class)
	asked := approach{goal: goal, region: sheet.region(from), order: order}
	if at, known := sheet.closest[asked]; known {
		return at
	}
	if sheet.closest == nil || len(sheet.closest) == mostApproaches {
		sheet.closest = map[approach]grid.Point{}
	}
	for distance := 0; ; distance++ {
		for at := range grid.Ring(goal, distance, order) {
			if sheet.known(at) == asked.region {
				sheet.closest[asked] = at
				return at
			}
		}
	}
}
