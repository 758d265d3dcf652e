package systems

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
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
	lone    map[int32]bool // the groups of that version that have been found to have one candidate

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
	shared  *path.Walk   // the walk that chose it, if one did
	sources path.Sources // of that walk
	rivals  rivals
	lone    bool // there is no other candidate
	cutOff  bool // no candidate has a walk, which a search from the target would take the whole map to learn
}

func (r *router) attach(world *ecs.World, index *targeting.Index, chooser *targeting.Seeker) {
	r.world, r.index, r.chooser, r.group.world, r.group.chooser, r.group.index = world, index, chooser, world, chooser, index
	r.lone = map[int32]bool{}
	r.mover.Grid, r.mover.Lookahead, r.walker.Terrain = world.Grid, world.Book.Lookahead, world.Grid.Terrain
}

// coverWalks makes the walks reach every hex that a mover could step to.
func (r *router) coverWalks() {
	if version := r.world.Caches.Version(cache.SharedWalks); r.covered != version {
		r.covered, r.walker.Teams, r.walker.Forgets = version, r.world.TeamCount, !r.world.Caches.On(cache.Walks)
		clear(r.lone)
		r.walker.BeginRound(version, r.world.Caches.Version(cache.Walks), r.world.Tick)
		r.walker.Cover(r.index.Box().Grown(limit.Distance))
	}
}

// coverHex makes them reach a hex that nobody may be near.
func (r *router) coverHex(at grid.Point) {
	r.coverWalks()
	r.walker.Cover(grid.EmptyBox().With(at))
}

// candidateSources names the walk from all who pass a filter of the chooser's.
func (r *router) candidateSources(filter *rules.Query, allies bool) path.Sources {
	group := filter.Shared.Index*2*limit.Factions + int32(targeting.ScopeOf(r.chooser.Team, allies))
	return path.Sources{Group: group, Class: r.world.Class(r.chooser.Row)}
}

func (r *router) beginCandidatesWalk(sources path.Sources) *path.Walk {
	r.sources = r.sources[:0]
	for _, row := range r.rows {
		r.sources = append(r.sources, r.world.At(row))
	}
	return r.walker.Begin(sources, r.chooser.Order, r.sources)
}

// nearestByWalk turns the answer to the chooser's last question, the nearest by distance, into the
// nearest by walk. All of a team's choosers with one filter and class share one walk from the candidates.
func (r *router) nearestByWalk(closest int32, filter *rules.Query, allies bool) (int32, route) {
	world, walker, chooser := r.world, &r.walker, r.chooser
	r.coverWalks()
	sources := r.candidateSources(filter, allies)
	shareable := chooser.SharesCandidates() && world.Caches.On(cache.SharedWalks)
	if shareable && r.lone[sources.Group] {
		return closest, route{lone: true}
	}
	walk := walker.Kept(sources)
	if !shareable || walk == nil && (!walker.Spent() || !walker.CanShare()) {
		if _, open := walker.Straight(chooser.At, world.At(closest), sources.Class, chooser.Order, 0); open {
			return closest, route{} // No walk is shorter than the distance.
		}
	}
	if walk == nil && shareable && (walker.CanShare() || filter.Shared.Tag != "") {
		if r.rows = chooser.Gather(r.rows[:0], filter.Shared, allies); len(r.rows) == 1 {
			r.lone[sources.Group] = true // The way to its hex is kept for as long as it stays there.
			return closest, route{}
		}
		if walker.CanShare() {
			walk = r.beginCandidatesWalk(sources)
		}
	}
	if walk != nil && shareable {
		source, found := walk.Nearest(chooser.At)
		if !found {
			return closest, route{cutOff: true}
		}
		if row := world.Grid.Cell(source).Row(); row == closest || chooser.Accepts(row) {
			return row, route{shared: walk, sources: sources}
		}
	}
	return r.walkOutwards(closest, sources.Class)
}

// nearestByKeptWalk returns the nearest of all enemies by walk, if an earlier chooser has left the walk from them, or ecs.None.
func (r *router) nearestByKeptWalk(filter *rules.Query) (int32, route) {
	r.coverWalks()
	sources := r.candidateSources(filter, false)
	if walk := r.walker.Kept(sources); walk != nil {
		if source, found := walk.Nearest(r.chooser.At); found {
			return r.world.Grid.Cell(source).Row(), route{shared: walk, sources: sources, rivals: anyEnemy}
		}
	}
	return ecs.None, route{}
}

// walkOutwards searches from the chooser, for a question whose answer it can't share.
func (r *router) walkOutwards(closest int32, class grid.Class) (int32, route) {
	cells := r.world.Grid
	at, found := r.walker.From(r.chooser.At, class, r.chooser.Order).First(func(at grid.Point) bool {
		return cells.Cell(at) != 0 && r.chooser.Accepts(cells.Cell(at).Row())
	})
	if !found {
		return closest, route{cutOff: true}
	}
	return cells.Cell(at).Row(), route{}
}
