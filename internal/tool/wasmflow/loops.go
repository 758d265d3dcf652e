package wasmflow

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// item is one segment, or a loop, which begins with that segment.
type item struct {
	segment int
	members []int  // every segment in it, in their first order
	body    []item // nil unless it is a loop
}

const noHead = -1

// arrange nests some segments into loops, and orders them so that every jump but those to a loop's head goes
// forward. It reports false if a loop can be entered at two places.
func (f *function) arrange(members []int, head int) ([]item, bool) {
	jumps := simple.NewDirectedGraph()
	for _, member := range members {
		jumps.AddNode(simple.Node(member))
	}
	f.eachJump(members, func(from, to int) {
		if to != head && to != from && jumps.Node(int64(to)) != nil {
			jumps.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
		}
	})
	items := itemsOf(topo.TarjanSCC(jumps))
	owner := map[int]int{}
	for place, item := range items {
		for _, member := range item.members {
			owner[member] = place
		}
	}
	entries, waiting, followers := make([][]int, len(items)), make([]int, len(items)), make([][]int, len(items))
	if head == noHead {
		entries[0] = []int{0}
	}
	f.eachJump(members, func(from, to int) {
		if target, inside := owner[to]; inside && to != head && target != owner[from] {
			entries[target], followers[owner[from]] = append(entries[target], to), append(followers[owner[from]], target)
			waiting[target]++
		}
	})
	for place := range items {
		if !f.nest(&items[place], entries[place], head) {
			return nil, false
		}
	}
	return inOrder(items, waiting, followers), true
}

func (f *function) eachJump(members []int, visit func(from, to int)) {
	for _, from := range members {
		for _, to := range f.segments[from].next {
			visit(from, to)
		}
	}
}

func itemsOf(components [][]graph.Node) []item {
	items := make([]item, len(components))
	for place, component := range components {
		for _, node := range component {
			items[place].members = append(items[place].members, int(node.ID()))
		}
		slices.Sort(items[place].members)
		items[place].segment = items[place].members[0]
	}
	slices.SortFunc(items, func(a, b item) int { return a.segment - b.segment })
	return items
}

// nest gives an item its body if it is a loop.
func (f *function) nest(loop *item, entries []int, outerHead int) (done bool) {
	if len(loop.members) == 1 && (loop.segment == outerHead || !slices.Contains(f.segments[loop.segment].next, loop.segment)) {
		return true
	}
	if entries = slices.Compact(entries); len(entries) != 1 {
		return false
	}
	loop.segment = entries[0]
	loop.body, done = f.arrange(loop.members, loop.segment)
	return done
}

// inOrder puts each item after all that jump to it, and otherwise keeps the compiler's order.
func inOrder(items []item, waiting []int, followers [][]int) []item {
	ordered := make([]item, 0, len(items))
	for range items {
		place := slices.Index(waiting, 0)
		ordered, waiting[place] = append(ordered, items[place]), -1
		for _, follower := range followers[place] {
			waiting[follower]--
		}
	}
	return ordered
}
