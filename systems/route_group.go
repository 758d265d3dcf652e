package systems

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// group is the target of a move that has enemies or allies for its target.
type group struct {
	world   *ecs.World
	index   *targeting.Index
	chooser *targeting.Seeker
	filter  *rules.Query
	allies  bool

	// One that is the chooser's own is listed. Any other has a crowd, which may count the chooser.
	members []grid.Point
	few     []int32
	crowd   *crowd
	counted bool

	crowds  map[[2]int32]*crowd // by shared tests and scope
	pool    []*crowd
	version uint64
}

// crowd is all of a scope who pass some shared tests.
type crowd struct {
	rows   []int32
	totals spatial.Totals
	summed bool

	// Once its searches have cost as much as a field would, it gets one.
	searches int
	box      grid.Box // of the field, and empty without
	field    spatial.Field
}

// gather finds the chooser's group, and reports whether anyone is in it.
func (g *group) gather(filter *rules.Query, allies bool) bool {
	world, chooser := g.world, g.chooser
	g.filter, g.allies, g.members, g.crowd = filter, allies, g.members[:0], nil
	var few bool
	if g.few, few = chooser.AppendFew(g.few[:0], filter); few {
		for _, row := range g.few {
			g.admit(row)
		}
		return len(g.members) > 0
	}
	if filter.AlsoLockers || !world.Caches.On(cache.SharedWalks) {
		for row := range world.Rows {
			g.admit(row)
		}
		return len(g.members) > 0
	}
	crowd := g.crowdOf(filter.Shared, allies)
	switch far := int(filter.Far); {
	case filter.Near == 0 && filter.Far >= rules.Unbounded && filter.Ranges == rules.AnyRange && len(filter.Personal) == 0:
		_, g.counted = slices.BinarySearch(crowd.rows, chooser.Row)
		g.crowd = crowd
		return len(crowd.rows) > 1 || len(crowd.rows) == 1 && !g.counted
	case filter.Far < rules.Unbounded && far < len(crowd.rows)/max(far, 1):
		for distance := 1; distance <= far; distance++ {
			for at := range grid.Ring(chooser.At, distance, grid.BoardOrder) {
				if at.Distance(grid.Origin) <= world.Grid.Terrain.Radius && world.Grid.Cell(at) != 0 {
					g.admit(world.Grid.Cell(at).Row())
				}
			}
		}
	default:
		for _, row := range crowd.rows {
			g.admit(row)
		}
	}
	return len(g.members) > 0
}

// gatherOne is gather for a chooser that has one candidate.
func (g *group) gatherOne(filter *rules.Query, row int32) bool {
	g.filter, g.allies, g.members, g.crowd = filter, false, g.members[:0], nil
	g.admit(row)
	return len(g.members) > 0
}

func (g *group) admit(row int32) {
	if g.chooser.InScope(row, g.allies) && g.chooser.Passes(g.filter, row) {
		g.members = append(g.members, g.world.At(row))
	}
}

func (g *group) crowdOf(shared *rules.Shared, allies bool) *crowd {
	if version := g.world.Caches.Version(cache.SharedWalks); g.version != version {
		g.version = version
		clear(g.crowds)
	}
	key := [2]int32{shared.Index, int32(targeting.ScopeOf(g.chooser.Team, allies))}
	found := g.crowds[key]
	if found == nil {
		if g.crowds == nil {
			g.crowds = map[[2]int32]*crowd{}
		}
		if len(g.crowds) == len(g.pool) {
			g.pool = append(g.pool, &crowd{})
		}
		found = g.pool[len(g.crowds)]
		found.rows, g.crowds[key] = g.chooser.Gather(found.rows[:0], shared, allies), found
		found.summed, found.searches, found.box = false, 0, grid.EmptyBox()
	}
	return found
}

// total returns the sum of the distances from a hex to the members.
func (g *group) total(at grid.Point) (sum int64) {
	if g.crowd == nil {
		for _, member := range g.members {
			sum += int64(at.Distance(member))
		}
		return sum
	}
	if !g.crowd.summed {
		g.crowd.summed = true
		g.crowd.totals.Build(g.crowd.rows, g.world.Position)
	}
	if sum = g.crowd.totals.From(at); g.counted {
		sum -= int64(at.Distance(g.chooser.At))
	}
	return sum
}

// nearest returns the hex of the member that is nearest to a hex, and of several the first in the chooser's order.
func (g *group) nearest(at grid.Point) grid.Point {
	if g.crowd != nil {
		return g.nearestOfCrowd(at)
	}
	best, order := spatial.NoKey, g.chooser.Order
	for _, member := range g.members {
		best = min(best, spatial.NewKey(at.Distance(member), order.Key(member)))
	}
	return order.Point(best.Place())
}

func (g *group) nearestOfCrowd(at grid.Point) grid.Point {
	const hexesPerSearch = 128
	crowd := g.crowd
	if crowd.box.Holds(at) {
		if distance, member := crowd.field.Nearest(at); distance < spatial.FieldRange && member != g.chooser.At {
			return member
		}
	}
	box := g.index.Box().Grown(limit.Distance + flightGain)
	if crowd.searches++; crowd.searches == 1+box.Area()/hexesPerSearch {
		crowd.box = box
		crowd.field.Reset(box, g.chooser.Order)
		for _, row := range crowd.rows {
			crowd.field.Add(g.world.At(row))
		}
		crowd.field.Spread(box.MinR, box.MaxR)
	}
	return g.world.At(g.chooser.NearestTo(at, g.filter, g.allies))
}

// approach takes the steps of a move towards a group, each to the free neighbour with the lowest mean distance.
func (r *router) approach(steps *stride) {
	for least := r.group.total(steps.at); steps.left > 0; {
		best := steps.at
		for _, step := range r.way.Order.Steps() {
			if at := steps.at + step; r.world.Grid.FreeFor(at, steps.class) {
				if total := r.group.total(at); total < least {
					best, least = at, total
				}
			}
		}
		if !steps.take(best) {
			return
		}
	}
}
