package path

import "github.com/fraysim/fray/internal/board/grid"

// Sight is how far from a routed mover it looks for others, and for a way round them.
const Sight = 32

const (
	searchWidth = 2*Sight + 1
	// A label is a cost, and then the rank of the first step.
	rankBits  = 3
	labelBits = 18 // Every hex in sight, at the highest cost, comes to less.
	lastLabel = 1<<labelBits - 1
	buckets   = 16 << rankBits // A step adds less than 16 to a cost and its estimate together.
)

// Search finds the cheapest paths from one hex to those in Sight, and of equal paths the one whose first step
// has the lowest rank. It knows nothing of the board: the caller takes each Next hex, and Offers its neighbours.
type Search struct {
	origin grid.Point
	// A cell holds the number of the search that last reached it, and then its label inverted, so greater is better.
	cells  []uint32
	number uint32

	nodes   []node
	heads   [buckets]int32 // by estimate and rank: 1 + the last node offered
	key     int            // of the bucket in hand
	waiting int
}

// Reached is a hex, and the best path to it.
type Reached struct {
	At   grid.Point
	Cost int
	Rank int // of the first step
}

type node struct {
	at       grid.Point
	cell     uint32
	previous int32
}

// Begin starts a search, in which no path's estimate is less than the least.
func (s *Search) Begin(origin grid.Point, least int) {
	if s.cells == nil {
		s.cells = make([]uint32, searchWidth*searchWidth)
	}
	if s.number += 1 << labelBits; s.number == 0 {
		s.number = 1 << labelBits
		clear(s.cells)
	}
	if s.waiting > 0 {
		clear(s.heads[:])
	}
	s.origin, s.nodes, s.key, s.waiting = origin, s.nodes[:0], least<<rankBits, 0
	*s.cell(origin) = s.number | lastLabel
}

func (s *Search) cell(at grid.Point) *uint32 {
	offset := at - s.origin + grid.Offset(Sight, Sight)
	return &s.cells[int(offset>>16)*searchWidth+int(offset&0xffff)]
}

// Offer notes a path. The estimate is its cost plus a lower bound on the rest, and never falls along a path.
func (s *Search) Offer(path Reached, estimate int) {
	if path.At.Distance(s.origin) > Sight {
		return
	}
	cell, offered := s.cell(path.At), s.number|uint32(lastLabel-path.Cost<<rankBits-path.Rank)
	if offered <= *cell {
		return
	}
	head := &s.heads[(estimate<<rankBits+path.Rank)&(buckets-1)]
	s.nodes = append(s.nodes, node{at: path.At, cell: offered, previous: *head})
	*cell, *head = offered, int32(len(s.nodes))
	s.waiting++
}

// Next returns the hex with the lowest estimate, and then rank, of those not yet returned.
func (s *Search) Next() (Reached, bool) {
	for s.waiting > 0 {
		head := &s.heads[s.key&(buckets-1)]
		if *head == 0 {
			s.key++
			continue
		}
		next := &s.nodes[*head-1]
		*head = next.previous
		if s.waiting--; *s.cell(next.at) == next.cell {
			return s.Best(next.at)
		}
	}
	return Reached{}, false
}

// Best returns the best path so far to a hex in Sight, and whether there is any.
func (s *Search) Best(at grid.Point) (Reached, bool) {
	cell := *s.cell(at)
	label := int(^cell & lastLabel)
	return Reached{At: at, Cost: label >> rankBits, Rank: label & (1<<rankBits - 1)}, cell >= s.number
}
