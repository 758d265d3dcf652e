package path

import "github.com/fraysim/fray/internal/board/grid"

const (
	// keptBytes bounds the memory of one walker's walks and compasses.
	keptBytes = 256 << 20
	// groupCells bounds the cells of the walks that one round may begin for groups.
	groupCells = 2 << 20
	// idleTicks is how long a walk goes unused before its memory is taken for another.
	idleTicks = 4
	// slack is how far past what it needs a walker's box grows, so that it seldom grows again.
	slack = 4
	// rim is the clear line, and a line of wall beyond it.
	rim = 2
)

// Walker keeps walks for as long as they are in use. Each worker has its own, so none needs a lock.
//
// Walks stay in a box round the walls and the characters, and not the whole board: past a clear line of
// hexes, no way round is shorter than along that line.
type Walker struct {
	Terrain *grid.Terrain
	Forgets bool // it keeps no walk, for tests
	Teams   int  // each needs a walk of its own, whatever the memory

	box    grid.Box
	board  uint64   // the version of the terrain
	sheets []*sheet // by class
	own    Walk     // one that nobody shares

	kept   map[Sources]*keptWalk
	pool   []*keptWalk
	hand   int          // the next of the pool to be considered for reuse
	recent [2]*keptWalk // a caller may still hold these
	bytes  int          // of the pool

	goals [256]struct {
		goal  grid.Point
		spent int
	}

	round       uint64
	tick        int
	groups      int // walks begun for this round
	groupsCells int
	spent       int // steps taken by Straight in this round
}

// Sources names the sources of a walk: a fixed Hex, or else a Group, whose walk lasts for one round.
type Sources struct {
	Hex   grid.Point
	Group int32
	Value int64 // that its members share, if it is only those of a group who are preferred
	Class grid.Class
}

// compassGroup marks the sources of a compass.
const compassGroup = -1

type keptWalk struct {
	Walk
	compass Compass // in its place, if the sources say so
	sources Sources
	round   uint64 // 0 once it is dropped
	tick    int    // of its last use
	counted int    // its part of the walker's bytes
}

// BeginRound says which versions of the characters and of the terrain the walks that follow belong to.
func (w *Walker) BeginRound(round, board uint64, tick int) {
	w.round, w.tick, w.spent, w.groups, w.groupsCells = round, tick, 0, 0, 0
	if w.board != board || w.Forgets {
		w.board = board
		w.drop()
	}
}

func (w *Walker) drop() {
	for _, kept := range w.pool {
		kept.round = 0
	}
	for _, sheet := range w.sheets {
		sheet.drawn = false
	}
}

// Cover makes the walks that follow reach all of a box. It may drop the walks that are kept, which must not be used again.
func (w *Walker) Cover(box grid.Box) {
	board := grid.Box{}.Grown(w.Terrain.Radius + 1)
	need := box.Union(w.Terrain.Walls).Grown(rim).Within(board)
	if w.box.Union(need) == w.box {
		return
	}
	if need = need.Grown(slack).Within(board); w.box != (grid.Box{}) {
		need = need.Union(w.box)
	}
	w.box = need
	w.drop()
}

func (w *Walker) sheet(class grid.Class) *sheet {
	for len(w.sheets) <= int(class) {
		w.sheets = append(w.sheets, &sheet{})
	}
	if !w.sheets[class].drawn {
		w.sheets[class].reset(w.Terrain, class, w.box)
	}
	return w.sheets[class]
}

func (w *Walker) good(kept *keptWalk) bool {
	return kept.round == w.round || kept.round != 0 && kept.sources.Hex != 0
}

// Kept returns the walk from some sources, or nil.
func (w *Walker) Kept(sources Sources) *Walk {
	if kept := w.find(sources); kept != nil {
		return &kept.Walk
	}
	return nil
}

// StillKeeps reports whether the walk that was last handed out is this one, and hasn't been dropped since.
func (w *Walker) StillKeeps(walk *Walk) bool {
	return w.recent[0] != nil && &w.recent[0].Walk == walk && w.good(w.recent[0]) && !w.Forgets
}

// KeptCompass returns the compass to a hex, or nil.
func (w *Walker) KeptCompass(goal grid.Point, class grid.Class) *Compass {
	if kept := w.find(Sources{Hex: goal, Group: compassGroup, Class: class}); kept != nil {
		return &kept.compass
	}
	return nil
}

// CompassTo returns a new compass to a hex, and keeps it.
func (w *Walker) CompassTo(goal grid.Point, class grid.Class) *Compass {
	compass := &w.take(Sources{Hex: goal, Group: compassGroup, Class: class}).compass
	compass.reset(w.sheet(class), goal)
	return compass
}

func (w *Walker) find(sources Sources) *keptWalk {
	kept := w.recent[0]
	if kept == nil || kept.sources != sources {
		if kept = w.recent[1]; kept == nil || kept.sources != sources {
			kept = w.kept[sources]
		}
	}
	if kept == nil || !w.good(kept) || w.Forgets {
		return nil
	}
	return w.use(kept)
}

func (w *Walker) use(kept *keptWalk) *keptWalk {
	if last := w.recent[0]; last != kept {
		if last != nil { // It may have grown since it was handed out.
			bytes := 8*cap(last.cells) + cap(last.compass.cells)
			w.bytes, last.counted = w.bytes+bytes-last.counted, bytes
		}
		w.recent = [2]*keptWalk{kept, last}
	}
	kept.tick = w.tick
	return kept
}

// Begin returns a new walk from some hexes, and keeps it.
func (w *Walker) Begin(sources Sources, order grid.Order, hexes []grid.Point) *Walk {
	walk := &w.take(sources).Walk
	if walk.reset(w.sheet(sources.Class), order, hexes); sources.Hex == 0 {
		w.groups, w.groupsCells = w.groups+1, w.groupsCells+len(walk.cells)
	}
	return walk
}

// take returns the memory for a new search from some sources.
func (w *Walker) take(sources Sources) *keptWalk {
	kept := w.kept[sources]
	if kept == nil {
		if kept = w.spare(); w.kept[kept.sources] == kept {
			delete(w.kept, kept.sources)
		}
		w.kept[sources] = kept
	}
	kept.sources, kept.round = sources, w.round
	return w.use(kept)
}

// To returns the walk to one hex.
func (w *Walker) To(goal grid.Point, class grid.Class) *Walk {
	sources := Sources{Hex: goal, Class: class}
	if walk := w.Kept(sources); walk != nil {
		return walk
	}
	return w.Begin(sources, grid.BoardOrder, []grid.Point{goal})
}

// From returns a new walk from one hex, which lasts until the next call.
func (w *Walker) From(at grid.Point, class grid.Class, order grid.Order) *Walk {
	w.own.reset(w.sheet(class), order, []grid.Point{at})
	return &w.own
}

// spare returns a walk that isn't in use, or a new one. With no memory left it takes the same one again and
// again, so that the others stay: movers come in id order, which would defeat dropping the oldest.
func (w *Walker) spare() *keptWalk {
	const tries = 8
	for range min(len(w.pool), tries) {
		w.hand = (w.hand + 1) % len(w.pool)
		kept := w.pool[w.hand]
		if w.idle(kept) || w.Forgets && kept != w.recent[0] && kept != w.recent[1] {
			return kept
		}
	}
	for index := len(w.pool) - 1; index >= 2*w.Teams && w.bytes > keptBytes; index-- {
		if kept := w.pool[index]; kept != w.recent[0] && kept != w.recent[1] {
			return kept
		}
	}
	if w.kept == nil {
		w.kept = map[Sources]*keptWalk{}
	}
	w.pool = append(w.pool, &keptWalk{})
	return w.pool[len(w.pool)-1]
}

// idle reports whether a walk's memory may be taken. A group's walk is large, and will soon be begun again, so it stays though it is out of date.
func (w *Walker) idle(kept *keptWalk) bool {
	return uint(w.tick-kept.tick) > idleTicks || kept.round == 0 && kept.sources.Hex != 0
}

// Straight returns the waypoint to a goal if there is a way to it that is as cheap as its distance. It costs that distance.
func (w *Walker) Straight(from, goal grid.Point, class grid.Class, order grid.Order, steps int) (grid.Point, bool) {
	w.spent += from.Distance(goal)
	return straight(from, goal, order, from.Distance(goal), steps, func(at grid.Point) bool { return w.Terrain.Cost(at, class) == 1 || at == goal })
}

// Popular charges a goal for one Straight to it, and reports whether those have now cost a good part of
// what its own walk would.
func (w *Walker) Popular(from, goal grid.Point) bool {
	account, distance := &w.goals[uint32(goal)*0x9e3779b1>>24], from.Distance(goal)
	if account.goal != goal {
		account.goal, account.spent = goal, 0
	}
	side := 2*max(distance, firstMargin) + 3
	if account.spent += distance; account.spent <= min(side*side, w.box.Area())/4 {
		return false
	}
	account.spent = 0
	return true
}

// Spent reports whether Straight has cost, in this round, a good part of what a walk would.
func (w *Walker) Spent() bool { return w.spent > w.box.Area()/16 }

// CanShare reports whether another walk of this round could be kept without pushing out the others.
func (w *Walker) CanShare() bool { return w.groups <= w.Teams || w.groupsCells < groupCells }
