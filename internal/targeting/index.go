// Package targeting answers a chooser's questions about other characters: does anyone pass these
// tests, and who is the best that does? It never scans everyone for each chooser.
//
// Every index is built at its first use in a tick, so a battle pays only for the questions that it
// asks. Which index answers is a matter of speed alone: all give the same answer.
package targeting

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// smallBattle is the most rows for which a scan beats any index.
const smallBattle = 32

// Index is the indexes of one world, which the seekers of all workers share.
type Index struct {
	world   *state.World
	version uint64
	traits  int // how many the catalog had
	small   bool

	surveyed lazy
	box      grid.Box                 // holds every character
	teamRows [limit.Factions][2]int32 // from each team's first row to past its last

	fields [limit.Factions]enemyField

	locked      lazy
	firstLocker []int32 // by row: someone whose wind-up is locked on its hex
	nextLocker  []int32 // by row: the next one locked on the same hex

	tags  tagIndex
	views viewTable
}

// NewIndex returns the index of a world.
func NewIndex(world *state.World) *Index { return &Index{world: world} }

// Refresh drops the indexes if the world has changed. No seeker may be at work.
func (x *Index) Refresh() {
	if x.version == x.world.Version && x.traits == len(x.world.Catalog.Traits) {
		return
	}
	x.version, x.traits, x.small = x.world.Version, len(x.world.Catalog.Traits), x.world.Rows <= smallBattle
	x.surveyed.reset()
	if x.small {
		return
	}
	x.locked.reset()
	x.tags.reset()
	for team := range x.world.TeamCount {
		x.fields[team].reset()
	}
	x.views.reset(len(x.world.Catalog.Traits), x.world.TeamCount)
}

// Box returns a box that holds every character.
func (x *Index) Box() grid.Box {
	if x.surveyed.enter() {
		x.survey()
		x.surveyed.leave()
	}
	return x.box
}

func (x *Index) survey() {
	world := x.world
	clear(x.teamRows[:])
	box, team, statuses := grid.EmptyBox(), uint8(limit.Factions), world.Status[:world.Rows]
	for row, at := range world.Position[:len(statuses)] {
		status := &statuses[row]
		if !status.Alive() {
			continue
		}
		box = box.With(at)
		if status.Team != team { // Armies make long runs of one team.
			x.endRun(team, int32(row))
			if team = status.Team; x.teamRows[team][1] == 0 {
				x.teamRows[team][0] = int32(row)
			}
		}
	}
	x.endRun(team, world.Rows)
	x.box = box
}

func (x *Index) endRun(team uint8, end int32) {
	if team < limit.Factions {
		x.teamRows[team][1] = end
	}
}

// rowsOf returns the run of rows that holds all of a team's allies, or all of its enemies.
func (x *Index) rowsOf(team uint8, allies bool) (first, end int32) {
	x.Box()
	first = x.world.Rows
	for other, rows := range x.teamRows[:x.world.TeamCount] {
		if (other == int(team)) == allies && rows[1] > 0 {
			first, end = min(first, rows[0]), max(end, rows[1])
		}
	}
	return min(first, end), end
}

// lockers returns the first character whose wind-up is locked on a row's hex. nextLocker has the rest.
func (x *Index) lockers(row int32) int32 {
	if x.locked.enter() {
		x.linkLockers()
		x.locked.leave()
	}
	return x.firstLocker[row]
}

func (x *Index) linkLockers() {
	world := x.world
	x.firstLocker = slices.Grow(x.firstLocker[:0], int(world.Rows))[:world.Rows]
	x.nextLocker = slices.Grow(x.nextLocker[:0], int(world.Rows))[:world.Rows]
	for row := range x.firstLocker {
		x.firstLocker[row] = layout.None
	}
	for row := range world.Rows {
		if card := world.Winding(row); card != nil {
			if holder := world.Grid.Cell(card.Locked).Row(); holder != layout.None {
				x.nextLocker[row], x.firstLocker[holder] = x.firstLocker[holder], row
			}
		}
	}
}

// lazy lets the first of several workers build something while the others wait. Unlike sync.Once, it can be reset.
type lazy struct {
	done  atomic.Bool
	mutex sync.Mutex
}

// enter reports whether the caller must build, and then call leave.
func (l *lazy) enter() bool { return !l.done.Load() && l.claim() }

func (l *lazy) claim() bool {
	l.mutex.Lock()
	if l.done.Load() {
		l.mutex.Unlock()
		return false
	}
	return true
}

func (l *lazy) leave() {
	l.done.Store(true)
	l.mutex.Unlock()
}

func (l *lazy) reset() {
	if l.done.Load() {
		l.done.Store(false)
	}
}
