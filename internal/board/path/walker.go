package path

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
)

const (
	// walkCells bounds the memory of one walker's walks, which take 12 bytes a cell.
	walkCells = 4 << 20
	mostWalks = 48
	// slack is how far past what it needs a walker's box grows, so that it seldom grows again.
	slack = 4
	// rim is the clear line, and a line of wall beyond it.
	rim = 2
)

// Walker keeps the walks that were used last. Each worker has its own, so none needs a lock.
//
// Walks cover a box round the walls and the characters, and not the whole board: past a clear line of
// hexes, no way round is shorter than along that line.
type Walker struct {
	Terrain *grid.Terrain
	Forgets bool // it keeps no walk, for tests
	Teams   int  // each needs a walk of its own, whatever the memory

	box   grid.Box
	blank []uint64
	kept  []keptWalk // the last used first

	goals [64]struct {
		goal  grid.Point
		spent int
	}

	round  uint64
	groups int // walks begun for this round
	spent  int // steps taken by Straight in this round
}

// Sources names the sources of a walk. Those of a fixed Hex have the version of the board as their Round.
type Sources struct {
	Hex   grid.Point
	Order grid.Order
	Round uint64
	Group int
}

type keptWalk struct {
	sources Sources
	walk    *Walk
}

// Cover makes the walks that follow reach all of a box. It may drop the walks that are kept.
func (w *Walker) Cover(box grid.Box) {
	need := box.Union(w.Terrain.Walls).Grown(rim)
	if w.box.Union(need) == w.box {
		return
	}
	if w.box != (grid.Box{}) {
		need = need.Union(w.box.Grown(-slack))
	}
	w.box, w.blank = need.Grown(slack), w.blank[:0]
	w.kept = slices.Delete(w.kept, min(w.capacity(), len(w.kept)), len(w.kept))
	for index := range w.kept {
		w.kept[index].sources = Sources{}
	}
}

// Covers reports whether a point needs no call of Cover.
func (w *Walker) Covers(at grid.Point) bool {
	return at.Q() >= w.box.MinQ+rim && at.Q() <= w.box.MaxQ-rim && at.R() >= w.box.MinR+rim && at.R() <= w.box.MaxR-rim
}

func (w *Walker) drawBlank() {
	w.blank = slices.Grow(w.blank, w.box.Area())
	for r := w.box.MinR; r <= w.box.MaxR; r++ {
		for q := w.box.MinQ; q <= w.box.MaxQ; q++ {
			cell, edge := wall, q == w.box.MinQ || q == w.box.MaxQ || r == w.box.MinR || r == w.box.MaxR
			if !edge && w.Terrain.Holds(grid.At(q, r).Hex()) {
				cell = unreached
			}
			w.blank = append(w.blank, cell)
		}
	}
}

// Kept returns the walk from some sources, or nil.
func (w *Walker) Kept(sources Sources) *Walk {
	for index := range w.kept {
		if w.kept[index].sources == sources && !w.Forgets {
			return w.use(index)
		}
	}
	return nil
}

func (w *Walker) use(index int) *Walk {
	used := w.kept[index]
	if index > 0 {
		copy(w.kept[1:], w.kept[:index])
		w.kept[0] = used
	}
	return used.walk
}

// Begin returns an empty walk, for the caller to add the sources to. It reuses one that is out of
// date, or else the one used longest ago.
func (w *Walker) Begin(sources Sources) *Walk {
	if len(w.blank) == 0 {
		w.drawBlank()
	}
	if sources.Hex == 0 && sources.Round == w.round {
		w.groups++
	}
	index := slices.IndexFunc(w.kept, func(kept keptWalk) bool { return kept.sources.Hex == 0 && kept.sources.Round != w.round })
	if index < 0 {
		if len(w.kept) < w.capacity() {
			w.kept = append(w.kept, keptWalk{walk: &Walk{}})
		}
		index = len(w.kept) - 1
	}
	w.kept[index].sources = sources
	w.kept[index].walk.reset(w.box, w.blank, sources.Order)
	return w.use(index)
}

// BeginRound says which round the walks of moving sources belong to.
func (w *Walker) BeginRound(round uint64) {
	w.round, w.spent, w.groups = round, 0, 0
}

// Straight returns the waypoint to a goal if no wall is in the way. It costs the distance.
func (w *Walker) Straight(from, goal grid.Point, order grid.Order, steps int) (grid.Point, bool) {
	w.spent += from.Distance(goal)
	return straight(from, goal, order, from.Distance(goal), steps, w.Terrain.Open)
}

// Popular charges a goal for one Straight to it, and reports whether those have now cost a good part of
// what its own walk would.
func (w *Walker) Popular(from, goal grid.Point) bool {
	account := &w.goals[uint32(goal)*0x9e3779b1>>26]
	if account.goal != goal {
		account.goal, account.spent = goal, 0
	}
	if account.spent += from.Distance(goal); account.spent <= w.box.Area()/4 {
		return false
	}
	account.spent = 0
	return true
}

// Spent reports whether Straight has cost, in this round, a good part of what a walk would.
func (w *Walker) Spent() bool { return w.spent > w.box.Area()/16 }

// CanShare reports whether another walk of this round could be kept without pushing out the others.
func (w *Walker) CanShare() bool { return w.groups < w.capacity()*2/3+1 }

func (w *Walker) capacity() int { return min(max(walkCells/w.box.Area(), 3*w.Teams/2+2), mostWalks) }
