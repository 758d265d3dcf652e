package path

import "github.com/fraysim/fray/internal/board/grid"

// Sight is how far from a routed mover it looks for others, and for a way round them.
const Sight = 32

const (
	searchWidth = 2*Sight + 3 // with a border that is out of sight
	// A label is a cost, and then the rank of the first step. Every hex in sight, at the highest cost, comes to less than noPath.
	rankBits = 3
	noPath   = 1<<31 - 1
	buckets  = 16 << rankBits // A step adds less than 16 to a cost and its estimate together.
)

// searchSteps are grid.Steps in the cells of a search.
var searchSteps = [6]int32{-searchWidth, 1 - searchWidth, -1, 1, searchWidth - 1, searchWidth}

// Ground is what a Search goes over.
type Ground interface {
	// Passage returns what a hex costs to enter, or 0 if it is shut, and a lower bound on the cost from there
	// to the end. That bound differs by at most 1 between neighbours. A search asks once about each hex.
	Passage(at grid.Point) (cost, rest int)
}

// Search finds the cheapest paths from one hex to those in Sight, and of equal paths the one whose first step comes first.
type Search struct {
	// Most leaves out the paths whose cost and rest come to more. If Onward, so is any step that raises the rest.
	Most   int
	Onward bool

	ground Ground
	origin grid.Point
	cells  *[searchWidth * searchWidth]searchCell
	number uint8

	nodes   []node
	last    node           // returned by Next, and yet to be gone on from
	heads   [buckets]int32 // by estimate and rank: 1 + the last node offered
	key     int            // of the bucket in hand
	waiting int
}

type searchCell struct {
	label        int32
	rest         int16
	cost, number uint8 // of the search that last asked about it
}

type node struct {
	at                    grid.Point
	cell, label, previous int32
}

// Reached is a hex, and the best path to it.
type Reached struct {
	At         grid.Point
	Cost, Rest int
	Rank       int // of the first step
}

// Begin starts a search from a hex with some rest, whose neighbours are ranked.
func (s *Search) Begin(ground Ground, origin grid.Point, rest int, ranked *[6]grid.Point) {
	if s.cells == nil {
		s.cells = new([searchWidth * searchWidth]searchCell)
	}
	if s.number++; s.number == 0 {
		s.number = 1
		clear(s.cells[:])
	}
	if s.waiting > 0 {
		clear(s.heads[:])
	}
	s.ground, s.origin, s.nodes, s.last, s.key, s.waiting = ground, origin, s.nodes[:0], node{}, rest<<rankBits, 0
	s.cells[s.index(origin)] = searchCell{label: noPath, number: s.number}
	for rank, at := range ranked {
		s.offer(at, s.index(at), int32(rank), int16(rest))
	}
}

func (s *Search) index(at grid.Point) int32 {
	offset := at - s.origin + grid.Offset(Sight+1, Sight+1)
	return int32(offset>>16)*searchWidth + int32(offset&0xffff)
}

// offer goes on to a hex from a neighbour that has some label and rest.
func (s *Search) offer(at grid.Point, index, label int32, rest int16) {
	cell := &s.cells[index]
	if cell.number != s.number {
		if *cell = (searchCell{label: noPath, number: s.number}); at.Distance(s.origin) <= Sight {
			cost, rest := s.ground.Passage(at)
			cell.cost, cell.rest = uint8(cost), int16(rest)
		}
	}
	label += int32(cell.cost) << rankBits
	key := int(label) + int(cell.rest)<<rankBits
	if cell.cost == 0 || label >= cell.label || key>>rankBits > s.Most || s.Onward && cell.rest > rest {
		return
	}
	head := &s.heads[key&(buckets-1)]
	s.nodes = append(s.nodes, node{at: at, cell: index, label: label, previous: *head})
	cell.label, *head = label, int32(len(s.nodes))
	s.waiting++
}

// Next returns the hex with the lowest cost and rest together, and then rank, of those not yet returned.
func (s *Search) Next() (Reached, bool) {
	if from := s.last; from.at != 0 {
		rest := s.cells[from.cell].rest
		for direction, step := range &searchSteps {
			// Most neighbours are shut or already have as good a path, and this spares them the call.
			if cell := &s.cells[from.cell+step]; cell.number != s.number || cell.cost != 0 && cell.label > from.label+1<<rankBits {
				s.offer(from.at+grid.Steps[direction], from.cell+step, from.label, rest)
			}
		}
	}
	for s.waiting > 0 {
		head := &s.heads[s.key&(buckets-1)]
		if *head == 0 {
			s.key++
			continue
		}
		s.last = s.nodes[*head-1]
		*head = s.last.previous
		if s.waiting--; s.cells[s.last.cell].label == s.last.label {
			return s.reached(s.last.at, s.last.cell), true
		}
	}
	s.last = node{}
	return Reached{}, false
}

func (s *Search) reached(at grid.Point, index int32) Reached {
	cell := &s.cells[index]
	return Reached{At: at, Cost: int(cell.label >> rankBits), Rest: int(cell.rest), Rank: int(cell.label & (1<<rankBits - 1))}
}

// Best returns the best path so far to a hex in Sight, and whether there is any.
func (s *Search) Best(at grid.Point) (Reached, bool) {
	index := s.index(at)
	return s.reached(at, index), s.cells[index].number == s.number && s.cells[index].label != noPath
}
