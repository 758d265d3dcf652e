package spatial

import "github.com/fraysim/fray/internal/board/grid"

// Seen from afar, a whole face of an army is at one distance. A node's first entry may be well behind that
// face, so on its own it would open every node along it.

// region is the hexes within inclusive bounds on the axes q, r and q+r.
type region struct {
	low, high [3]int
}

// losesTie reports whether no hex of a node that is as far away as the best so far comes before it.
func (t *Tree) losesTie(node *node, search *Search) bool {
	distance, q, r := search.Best.Score(), search.From.Q(), search.From.R()
	if search.Furthest {
		distance = Far - distance
	}
	middle := [3]int{q, r, q + r}
	disc := region{low: [3]int{int(node.minQ), int(node.minR), int(node.minS)}, high: [3]int{int(node.maxQ), int(node.maxR), int(node.maxS)}}
	for axis, centre := range middle {
		disc.low[axis], disc.high[axis] = max(disc.low[axis], centre-distance), min(disc.high[axis], centre+distance)
	}
	for axis, centre := range middle {
		for _, side := range [2]int{centre - distance, centre + distance} {
			if side < disc.low[axis] || side > disc.high[axis] {
				continue
			}
			face := disc
			face.low[axis], face.high[axis] = side, side
			if face.firstKey(t.order) < search.Best.Place() {
				return false
			}
		}
	}
	return true
}

// firstKey returns the key of the region's first hex. If it has none, the answer can only open a node in vain.
func (g *region) firstKey(order grid.Order) uint32 {
	low, high := g.low, g.high
	if order != grid.BoardOrder {
		low, high = order.Bounds(low, high)
	}
	r := max(low[1], low[2]-high[0])
	return uint32(grid.At(max(low[0], low[2]-r), r))
}
