// Package targeting answers a chooser's questions about other characters: does anyone pass these
// tests, and who is the best that does? It never scans everyone for each chooser.
//
// Every index is built at its first use in a tick, so a battle pays only for the questions that it
// asks. Which index answers is a matter of speed alone: all give the same answer.
package targeting

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
)

// smallBattle is the most rows for which a scan beats any index.
const smallBattle = 32

// Index is the indexes of one world, which the seekers of all workers share.
type Index struct {
	world *ecs.World

	survey survey
	fields [limit.Factions]enemyField

	locked      cache.Lazy
	firstLocker []int32 // by row: someone whose wind-up is locked on its hex
	nextLocker  []int32 // by row: the next one locked on the same hex

	tags    tagIndex
	views   viewTable
	patched [2]patchedIndex // for the criteria that go by distance, and for those that go by HP
}

// NewIndex returns the index of a world.
func NewIndex(world *ecs.World) *Index { return &Index{world: world} }

// scans reports whether to look at everyone in place of using the views.
func (x *Index) scans() bool { return x.world.Rows <= smallBattle || !x.world.Caches.On(cache.Views) }

// lockers returns the first character whose wind-up is locked on a row's hex. nextLocker has the rest.
func (x *Index) lockers(row int32) int32 {
	if version := x.world.Caches.Version(cache.Lockers); x.locked.Begin(version) {
		x.linkLockers()
		x.locked.Finish(version)
	}
	return x.firstLocker[row]
}

func (x *Index) linkLockers() {
	world := x.world
	x.firstLocker = slices.Grow(x.firstLocker[:0], int(world.Rows))[:world.Rows]
	x.nextLocker = slices.Grow(x.nextLocker[:0], int(world.Rows))[:world.Rows]
	for row := range x.firstLocker {
		x.firstLocker[row] = ecs.None
	}
	for row := range world.Rows {
		if card := world.Winding(row); card != nil {
			if holder := world.Grid.Cell(card.Locked).Row(); holder != ecs.None {
				x.nextLocker[row], x.firstLocker[holder] = x.firstLocker[holder], row
			}
		}
	}
}
