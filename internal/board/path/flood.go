package path

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

// flood is the memory of a search too long for a window.
type flood struct {
	seen  []bool // a square round the mover; all false between searches
	queue []flooded
}

type flooded struct {
	at, firstStep grid.Point
}

// searchFar is Towards for any lookahead. It floods only if the straight way is shut.
func (m *Mover) searchFar(from, goal grid.Point, enterable bool) grid.Point {
	free := func(at grid.Point) bool { return m.Free(at) || enterable && at == goal }
	if first, open := straight(from, goal, m.Order, m.Lookahead, 1, free); open {
		return first
	}
	box := grid.EmptyBox().With(from).Grown(m.Lookahead)
	f, cells := &m.flood, box.Layout()
	f.seen = slices.Grow(f.seen[:0], box.Area())[:box.Area()]
	f.seen[cells.Index(from)], f.queue = true, append(f.queue[:0], flooded{at: from})
	// The queue is in order of steps, then of first step, so the first hex found at a distance is the best one.
	best, nearest := from, from.Distance(goal)
	for head, steps := 0, 0; steps < m.Lookahead && nearest > 0; steps++ {
		for end := len(f.queue); head < end; head++ {
			for _, step := range m.Order.Steps() {
				next := flooded{at: f.queue[head].at + step, firstStep: f.queue[head].firstStep}
				if f.seen[cells.Index(next.at)] || !free(next.at) {
					continue
				}
				if steps == 0 {
					next.firstStep = next.at
				}
				f.seen[cells.Index(next.at)], f.queue = true, append(f.queue, next)
				if distance := next.at.Distance(goal); distance < nearest {
					best, nearest = next.firstStep, distance
				}
			}
		}
	}
	for _, reached := range f.queue {
		f.seen[cells.Index(reached.at)] = false
	}
	return best
}

// straight takes up to some steps towards a goal, each to the first nearer neighbour that is open. It
// returns the hex after mark steps (or the goal, if that is sooner), and whether nothing
// stopped it. If nothing did, no way is shorter or comes earlier in the order.
func straight(from, goal grid.Point, order grid.Order, steps, mark int, open func(grid.Point) bool) (marked grid.Point, through bool) {
	marked = from
	last := from
	for taken := 1; taken <= steps && last != goal; taken++ {
		next := Nearer(last, goal, order, open)
		if next == last {
			return marked, false
		}
		if last = next; taken <= mark {
			marked = last
		}
	}
	return marked, true
}

// Nearer returns the first neighbour that is nearer a goal and is wanted, or from itself if there is none.
func Nearer(from, goal grid.Point, order grid.Order, wanted func(grid.Point) bool) grid.Point {
	distance := from.Distance(goal)
	for _, step := range order.Steps() {
		if next := from + step; next.Distance(goal) < distance && wanted(next) {
			return next
		}
	}
	return from
}
