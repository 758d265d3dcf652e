package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// router is a planner's memory of the ways round walls.
type router struct {
	path.Walker
	shared  *path.Walk // the walk that chose the target in hand, if one did
	cutOff  bool       // no candidate has a walk, which a search from the target would take the whole map to learn
	covered uint64     // the version of the world whose characters the walks cover
	sources []int32
}

// destination returns where a move with a goal would end.
func (p *planner) destination(slot *rules.Slot, goal grid.Point, toHex bool) grid.Point {
	mover, at := &p.mover, p.At
	mover.Start, mover.Order = at, p.Order
	if slot.Away {
		for range slot.Skill.Distance {
			at = mover.Away(at, goal)
		}
		return at
	}
	for step := range slot.Skill.Distance {
		aim := goal
		if p.book.Terrain.Walled {
			aim = p.waypoint(at, goal)
		}
		next := mover.Towards(at, aim, aim == goal)
		switch {
		case next == at && step == 0 && p.book.Marching:
			return path.Nearer(at, aim, p.Order, p.holdsAlly)
		case next == goal && (step == 0 || toHex && mover.Free(goal)):
			return goal
		case next == at || next == goal:
			return at
		}
		at = next
	}
	return at
}

func (p *planner) holdsAlly(at grid.Point) bool {
	cell := p.world.Grid.Cell(at)
	return cell != 0 && cell.Team() == p.Team
}

// coverWalks makes the walks reach every hex that a mover could step to.
func (p *planner) coverWalks() {
	if route := &p.route; route.covered != p.world.Version {
		route.covered, route.Teams = p.world.Version, p.world.TeamCount
		route.BeginRound(p.world.Version)
		route.Cover(p.index.Box().Grown(limit.Distance))
	}
}

// waypoint returns the hex that a step searches for on a walled board.
func (p *planner) waypoint(from, goal grid.Point) grid.Point {
	route, steps := &p.route, p.book.Lookahead
	if route.cutOff {
		return goal
	}
	if walk := route.shared; walk != nil {
		if source, _ := walk.Nearest(from); source == goal { // After a step, another source may be nearer.
			return walk.Waypoint(from, steps)
		}
	}
	if p.coverWalks(); !route.Covers(goal) {
		route.Cover(grid.EmptyBox().With(goal))
	}
	sources := path.Sources{Hex: goal, Order: p.Order}
	walk := route.Kept(sources)
	if walk == nil {
		if !route.Popular(from, goal) {
			if waypoint, open := route.Straight(from, goal, p.Order, steps); open {
				return waypoint
			}
		}
		walk = route.Begin(sources)
		walk.Add(goal)
	}
	if _, found := walk.Nearest(from); !found {
		return goal
	}
	return walk.Waypoint(from, steps)
}

// nearestByWalk turns the answer to the seeker's last question, the nearest by distance, into the
// nearest by walk. All of a team's choosers with one filter share one walk from the candidates.
func (p *planner) nearestByWalk(closest int32, filter *rules.Query, allies bool) int32 {
	world, route := p.world, &p.route
	p.coverWalks()
	group := int(filter.Traits.Index)*2*limit.Factions + 2*int(p.Team)
	if allies {
		group++
	}
	sources := path.Sources{Round: world.Version, Order: p.Order, Group: group}
	shareable := p.SharesCandidates()
	walk := route.Kept(sources)
	if !shareable || walk == nil && (!route.Spent() || !route.CanShare()) {
		if _, open := route.Straight(p.At, world.Position[closest], p.Order, 0); open {
			return closest // No walk is shorter than the distance.
		}
	}
	if walk == nil && shareable && route.CanShare() {
		walk = route.Begin(sources)
		route.sources = p.Gather(route.sources[:0], filter.Traits, allies)
		for _, row := range route.sources {
			walk.Add(world.Position[row])
		}
	}
	if walk != nil && shareable {
		source, found := walk.Nearest(p.At)
		if route.cutOff = !found; route.cutOff {
			return closest
		}
		if row := world.Grid.Cell(source).Row(); row == closest || p.Accepts(row) {
			route.shared = walk
			return row
		}
	}
	return p.walkOutwards(closest)
}

// walkOutwards searches from the chooser, for a question whose answer it can't share.
func (p *planner) walkOutwards(closest int32) int32 {
	cells := p.world.Grid
	walk := p.route.Begin(path.Sources{Order: p.Order, Group: -1})
	walk.Add(p.At)
	at, found := walk.First(func(at grid.Point) bool { return cells.Cell(at) != 0 && p.Accepts(cells.Cell(at).Row()) })
	if p.route.cutOff = !found; p.route.cutOff {
		return closest
	}
	return cells.Cell(at).Row()
}
