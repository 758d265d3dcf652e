package spatial

import (
	"math"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
)

const (
	leafSize = 8
	fanOut   = 4
)

// Tree is a bounding hierarchy over points, built in linear time. Each leaf holds a run of sorted
// entries, and each node bounds its entries on all three axes. A search that the order suits opens about
// the logarithm of their number, wherever they stand.
type Tree struct {
	Entries []Entry
	order   grid.Order
	nodes   []node // the leaves, then each level above them; the root is last
	leaves  int32
}

// Entry is one point of a tree.
type Entry struct {
	At  grid.Point
	Row int32
}

type node struct {
	minQ, maxQ, minR, maxR, minS, maxS int16
	first                              uint32 // the least place of its entries
	child, end                         int32  // its run of entries, or of nodes
}

// Build makes the tree of some rows, which must be at least one.
func (t *Tree) Build(rows Sorted, positions []components.Position, order grid.Order) {
	t.order, t.Entries, t.nodes = order, slices.Grow(t.Entries[:0], len(rows)), t.nodes[:0]
	for _, sorted := range rows {
		row := int32(uint32(sorted))
		t.Entries = append(t.Entries, Entry{At: positions[row].At, Row: row})
	}
	for first := 0; first < len(rows); first += leafSize {
		t.nodes = append(t.nodes, t.leaf(first, min(first+leafSize, len(rows))))
	}
	t.leaves = int32(len(t.nodes))
	for level, end := 0, len(t.nodes); end-level > 1; level, end = end, len(t.nodes) {
		for first := level; first < end; first += fanOut {
			t.nodes = append(t.nodes, t.branch(first, min(first+fanOut, end)))
		}
	}
}

// Bounds returns those of its entries.
func (t *Tree) Bounds() grid.Bounds {
	root := &t.nodes[len(t.nodes)-1]
	return grid.Bounds{Low: [3]int{int(root.minQ), int(root.minR), int(root.minS)}, High: [3]int{int(root.maxQ), int(root.maxR), int(root.maxS)}}
}

// leaf keeps its bounds in variables, since a node's narrow fields would go through memory for each entry.
func (t *Tree) leaf(first, end int) node {
	minQ, minR, minS, least := math.MaxInt16, math.MaxInt16, math.MaxInt16, uint32(math.MaxUint32)
	maxQ, maxR, maxS := -minQ, -minR, -minS
	for _, entry := range t.Entries[first:end] {
		q, r := entry.At.Q(), entry.At.R()
		minQ, maxQ, minR, maxR, minS, maxS = min(minQ, q), max(maxQ, q), min(minR, r), max(maxR, r), min(minS, q+r), max(maxS, q+r)
		least = min(least, t.order.Key(entry.At))
	}
	return node{int16(minQ), int16(maxQ), int16(minR), int16(maxR), int16(minS), int16(maxS), least, int32(first), int32(end)}
}

func (t *Tree) branch(first, end int) node {
	bounds := t.nodes[first]
	for _, child := range t.nodes[first+1 : end] {
		bounds.include(child)
	}
	bounds.child, bounds.end = int32(first), int32(end)
	return bounds
}

func (n *node) include(other node) {
	n.minQ, n.maxQ = min(n.minQ, other.minQ), max(n.maxQ, other.maxQ)
	n.minR, n.maxR = min(n.minR, other.minR), max(n.maxR, other.maxR)
	n.minS, n.maxS = min(n.minS, other.minS), max(n.maxS, other.maxS)
	n.first = min(n.first, other.first)
}

// Ranking scores a tree's entries, and knows the best key under each node.
type Ranking struct {
	Scores []int32 // by entry; the caller fills them in before Rank
	best   []Key
}

// Rank sums up a ranking's scores.
func (t *Tree) Rank(ranking *Ranking) {
	ranking.best = slices.Grow(ranking.best[:0], len(t.nodes))
	for index := range t.nodes {
		node, best := &t.nodes[index], NoKey
		for child := node.child; child < node.end; child++ {
			if int32(index) < t.leaves {
				best = min(best, NewKey(int(ranking.Scores[child]), t.order.Key(t.Entries[child].At)))
			} else {
				best = min(best, ranking.best[child])
			}
		}
		ranking.best = append(ranking.best, best)
	}
}

// Span is inclusive bounds on two quantities.
type Span struct {
	Low, High [2]int16
}

func (s *Span) misses(other *Span) bool {
	return s.Low[0] > other.High[0] || s.High[0] < other.Low[0] || s.Low[1] > other.High[1] || s.High[1] < other.Low[1]
}

// Summarise returns the span of two quantities under each node, reusing spans.
func (t *Tree) Summarise(spans []Span, quantities func(row int32) (first, second int16)) []Span {
	spans = slices.Grow(spans[:0], len(t.nodes))
	for _, leaf := range t.nodes[:t.leaves] {
		lowFirst, lowSecond, highFirst, highSecond := int16(math.MaxInt16), int16(math.MaxInt16), int16(0), int16(0)
		for _, entry := range t.Entries[leaf.child:leaf.end] {
			first, second := quantities(entry.Row)
			lowFirst, lowSecond, highFirst, highSecond = min(lowFirst, first), min(lowSecond, second), max(highFirst, first), max(highSecond, second)
		}
		spans = append(spans, Span{Low: [2]int16{lowFirst, lowSecond}, High: [2]int16{highFirst, highSecond}})
	}
	for _, branch := range t.nodes[t.leaves:] {
		span := spans[branch.child]
		for _, part := range spans[branch.child+1 : branch.end] {
			for axis := range span.Low {
				span.Low[axis], span.High[axis] = min(span.Low[axis], part.Low[axis]), max(span.High[axis], part.High[axis])
			}
		}
		spans = append(spans, span)
	}
	return spans
}
