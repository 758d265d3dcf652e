package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// router works out where a chooser's move would end, round other characters and over the terrain.
type router struct {
	world   *ecs.World
	index   *targeting.Index
	chooser *targeting.Seeker
	mover   path.Mover
	walker  path.Walker
	covered uint64 // the version of the shared walks whose characters the walker covers
	rows    []int32
	sources []grid.Point
	groups  map[path.Sources]candidateGroup // of that version

	paceList paceList

	// The rest is for the move in hand.
	way      path.Way
	ahead    ahead
	search   path.Search
	bypass   bypass
	rivalry  rivalry
	flight   flight
	group    group
	rivals   rivals
	obstacle grid.Point // of whoever holds the hex that it wants, or 0

	inCompany         bool // it began next to an ally who is under way or waiting
	firstStep, second grid.Point
}

// rivals is who would do as well as a move's target, if the way to that is obstructed.
type rivals uint8

const (
	noRivals     rivals = iota
	anyEnemy            // the slot picks the nearest enemy, with no filter
	anyCandidate        // whoever answers the chooser's last question
)

// route is what the choice of a target has already shown of the way to it.
type route struct {
	shared *path.Walk // the walk that chose it, if one did
	rivals rivals
	lone   bool // there is no other candidate
	cutOff bool // no candidate has a walk, which a search from the target would take the whole map to learn
}

func (r *router) attach(world *ecs.World, index *targeting.Index, chooser *targeting.Seeker) {
	r.world, r.index, r.chooser, r.group.world, r.group.chooser, r.group.index = world, index, chooser, world, chooser, index
	r.groups = map[path.Sources]candidateGroup{}
	r.mover.Grid, r.mover.Lookahead, r.walker.Terrain = world.Grid, world.Book.Lookahead, world.Grid.Terrain
}

// coverWalks makes the walks reach every hex that a mover could step to.
func (r *router) coverWalks() {
	if version := r.world.Caches.Version(cache.SharedWalks); r.covered != version {
		r.covered, r.walker.Teams, r.walker.Forgets = version, r.world.TeamCount, !r.world.Caches.On(cache.Walks)
		clear(r.groups)
		r.walker.BeginRound(version, r.world.Caches.Version(cache.Walks), r.world.Tick)
		r.walker.Cover(r.index.Box().Grown(limit.Distance))
	}
}

// coverHex makes them reach a hex that nobody may be near.
func (r *router) coverHex(at grid.Point) {
	r.coverWalks()
	r.walker.Cover(grid.EmptyBox().With(at))
}
