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

// router works out where a chooser's move would end, round other characters and round walls.
type router struct {
	world   *ecs.World
	index   *targeting.Index
	chooser *targeting.Seeker
	mover   path.Mover
	walker  path.Walker
	covered uint64 // the version of the shared walks whose characters the walker covers
	sources []int32
}

// route is what the choice of a target has already shown of the way to it.
type route struct {
	shared *path.Walk // the walk that chose it, if one did
	cutOff bool       // no candidate has a walk, which a search from the target would take the whole map to learn
}

func (r *router) attach(world *ecs.World, index *targeting.Index, chooser *targeting.Seeker) {
	r.world, r.index, r.chooser = world, index, chooser
	r.mover.Grid, r.mover.Lookahead, r.walker.Terrain = world.Grid, world.Book.Lookahead, world.Book.Terrain
}

// destination returns where a move with a goal would end.
func (r *router) destination(slot *rules.Slot, goal grid.Point, toHex bool, way route) grid.Point {
	mover, at, book := &r.mover, r.chooser.At, r.world.Book
	mover.Start, mover.Order = at, r.chooser.Order
	distance := distanceOf(r.world, r.chooser.Row, slot.Skill)
	if slot.Away {
		for range distance {
			at = mover.Away(at, goal)
		}
		return at
	}
	for step := range distance {
		aim := goal
		if book.Terrain.Walled && !way.cutOff {
			aim = r.waypoint(at, goal, way.shared)
		}
		next := mover.Towards(at, aim, aim == goal)
		switch {
		case next == at && step == 0 && book.Marching:
			return path.Nearer(at, aim, mover.Order, r.holdsAlly)
		case next == goal && (step == 0 || toHex && mover.Free(goal)):
			return goal
		case next == at || next == goal:
			return at
		}
		at = next
	}
	return at
}

func (r *router) holdsAlly(at grid.Point) bool {
	cell := r.world.Grid.Cell(at)
	return cell != 0 && cell.Team() == r.chooser.Team
}

// coverWalks makes the walks reach every hex that a mover could step to.
func (r *router) coverWalks() {
	if version := r.world.Caches.Version(cache.SharedWalks); r.covered != version {
		r.covered, r.walker.Teams, r.walker.Forgets = version, r.world.TeamCount, !r.world.Caches.On(cache.Walks)
		r.walker.BeginRound(version)
		r.walker.Cover(r.index.Box().Grown(limit.Distance))
	}
}

// waypoint returns the hex that a step searches for on a walled board.
func (r *router) waypoint(from, goal grid.Point, shared *path.Walk) grid.Point {
	walker, steps, order := &r.walker, r.world.Book.Lookahead, r.chooser.Order
	if shared != nil {
		if source, _ := shared.Nearest(from); source == goal { // After a step, another source may be nearer.
			return shared.Waypoint(from, steps)
		}
	}
	r.coverWalks()
	if !walker.Covers(goal) {
		walker.Cover(grid.EmptyBox().With(goal))
	}
	sources := path.Sources{Hex: goal, Order: order, Round: r.world.Caches.Version(cache.Walks)}
	walk := walker.Kept(sources)
	if walk == nil {
		if !walker.Popular(from, goal) {
			if waypoint, open := walker.Straight(from, goal, order, steps); open {
				return waypoint
			}
		}
		walk = walker.Begin(sources)
		walk.Add(goal)
	}
	if _, found := walk.Nearest(from); !found {
		return goal
	}
	return walk.Waypoint(from, steps)
}

// nearestByWalk turns the answer to the chooser's last question, the nearest by distance, into the
// nearest by walk. All of a team's choosers with one filter share one walk from the candidates.
func (r *router) nearestByWalk(closest int32, filter *rules.Query, allies bool) (int32, route) {
	world, walker, chooser := r.world, &r.walker, r.chooser
	r.coverWalks()
	sources := path.Sources{Round: r.covered, Order: chooser.Order, Group: int(filter.Shared.Index)*2*limit.Factions + targeting.ScopeOf(chooser.Team, allies)}
	shareable := chooser.SharesCandidates() && world.Caches.On(cache.SharedWalks)
	walk := walker.Kept(sources)
	if !shareable || walk == nil && (!walker.Spent() || !walker.CanShare()) {
		if _, open := walker.Straight(chooser.At, world.At(closest), chooser.Order, 0); open {
			return closest, route{} // No walk is shorter than the distance.
		}
	}
	if walk == nil && shareable && walker.CanShare() {
		walk = walker.Begin(sources)
		r.sources = chooser.Gather(r.sources[:0], filter.Shared, allies)
		for _, row := range r.sources {
			walk.Add(world.At(row))
		}
	}
	if walk != nil && shareable {
		source, found := walk.Nearest(chooser.At)
		if !found {
			return closest, route{cutOff: true}
		}
		if row := world.Grid.Cell(source).Row(); row == closest || chooser.Accepts(row) {
			return row, route{shared: walk}
		}
	}
	return r.walkOutwards(closest)
}

// walkOutwards searches from the chooser, for a question whose answer it can't share.
func (r *router) walkOutwards(closest int32) (int32, route) {
	cells := r.world.Grid
	walk := r.walker.Begin(path.Sources{Order: r.chooser.Order, Group: -1})
	walk.Add(r.chooser.At)
	at, found := walk.First(func(at grid.Point) bool { return cells.Cell(at) != 0 && r.chooser.Accepts(cells.Cell(at).Row()) })
	if !found {
		return closest, route{cutOff: true}
	}
	return cells.Cell(at).Row(), route{}
}
