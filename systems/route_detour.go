package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These find a routed mover's way round those who stand on its route.

// How much more than the route a free path may cost, and what one to another candidate may cost in all.
const (
	rankSlack  = 4  // for one who queues for a fight on open ground
	gateSlack  = 16 // for any other who queues, or who can't get all the way
	rivalReach = 4  // for one who queues, or is in company
	anyCost    = 1 << 20
)

// longQueue is how many waiting allies on its route make a long queue. On open ground, one that leads to an enemy is waited out.
const longQueue = 3

// ahead is the part of a mover's route that is in sight, and who is on it.
type ahead struct {
	hexes []routeHex
	first int // the place of the first that is obstructed

	toEnemy  bool // one is on the goal
	waiters  int
	queue    bool // a waiting ally is on it, or next to the mover
	gate     bool // it queues, and the route passes a wall
	stopper  bool // someone on it isn't going anywhere
	fighting bool // an ally on it is engaged, or the target is
}

type routeHex struct {
	at         grid.Point
	cost       int32 // from the mover
	obstructed bool
}

// survey looks along the route, and reports whether there is any call to look for a way round.
func (r *router) survey(from, next grid.Point, beside presences) bool {
	a, world, way := &r.ahead, r.world, &r.way
	*a = ahead{hexes: a.hexes[:0], first: -1, toEnemy: r.presenceAt(way.Goal) == enemy}
	for cost := int32(0); next.Distance(from) <= path.Sight; next = r.walker.Next(way, next) {
		if next == way.Goal {
			a.hexes = append(a.hexes, routeHex{at: next, cost: cost + 1})
			break
		}
		cost += int32(world.Grid.Terrain.Cost(next, way.Class))
		there := r.presenceAt(next)
		if there > underWay {
			if a.first < 0 {
				a.first = len(a.hexes)
			}
			if there != waiting {
				a.stopper = true
			} else if a.waiters++; a.waiters == longQueue && a.toEnemy && !world.Grid.Terrain.Barred() {
				return false
			}
			a.fighting = a.fighting || there != enemy && r.engaged(next)
		}
		a.hexes = append(a.hexes, routeHex{at: next, cost: cost, obstructed: there > underWay})
	}
	if a.first < 0 {
		return false
	}
	a.fighting, a.queue = a.fighting || r.engaged(way.Goal), a.waiters > 0 || beside.has(waiting)
	a.gate = a.queue && r.passesWall()
	return a.gate || a.waiters < longQueue || !a.toEnemy
}

func (r *router) hemmedIn(at grid.Point) bool {
	return !slices.ContainsFunc(grid.Steps[:], func(step grid.Point) bool { return r.passage(at+step) > 0 })
}

func (r *router) engaged(at grid.Point) bool {
	cell := r.world.Grid.Cell(at)
	return cell != 0 && r.world.Status[cell.Row()].Engagements > 0
}

// passesWall reports whether a hex of the route, other than the goal, is next to one that the mover can't enter.
func (r *router) passesWall() bool {
	terrain := r.world.Grid.Terrain
	if !terrain.Barred() {
		return false
	}
	for _, on := range r.ahead.hexes {
		for _, step := range &grid.Steps {
			if at := on.at + step; on.at != r.way.Goal && terrain.Cost(at, r.way.Class) == 0 && terrain.Inside(at.Hex()) {
				return true
			}
		}
	}
	return false
}

// detour returns the rank of the first step of the free path that the mover takes, if it takes any.
func (r *router) detour(from grid.Point, beside presences, ranked *[6]grid.Point) (rank int, found bool) {
	a := &r.ahead
	slack, endSlack, reach := gateSlack, anyCost, anyCost
	if a.queue || beside.has(underWay) {
		reach = rivalReach
	}
	if a.queue {
		if !a.gate && (a.fighting || a.toEnemy) {
			slack = rankSlack
		}
		if a.fighting || !a.stopper || !a.gate && a.waiters >= longQueue {
			endSlack = slack
		}
	}
	last := a.hexes[len(a.hexes)-1]
	best, found := r.rejoin(from, ranked, slack, endSlack)
	if r.rivals == noRivals || last.at != r.way.Goal {
		return best.Rank, found
	}
	if found && best.At == last.at {
		reach = min(reach, best.Cost-1)
	}
	if reach >= int(last.cost) || from != r.chooser.At { // From where it began, nobody is nearer than its target.
		if rival, nearer := r.nearestRival(from, ranked, reach); nearer {
			return rival.Rank, true
		}
	}
	return best.Rank, found
}

// bypass is the ground of a search for a free path to one hex.
type bypass struct {
	router *router
	end    grid.Point
}

func (b *bypass) Passage(at grid.Point) (cost, rest int) {
	if rest = at.Distance(b.end); rest == 0 && b.end == b.router.way.Goal {
		return 1, 0
	}
	return b.router.passage(at), rest
}

// rejoin returns the free path to the furthest hex of the route, past the first obstruction, that has one within the slack.
func (r *router) rejoin(from grid.Point, ranked *[6]grid.Point, slack, endSlack int) (path.Reached, bool) {
	beyond := r.ahead.hexes[r.ahead.first:]
	// Nobody can get to a hex that is hemmed in, and it takes a search of all that is in sight to learn that.
	for len(beyond) > 0 && (beyond[len(beyond)-1].obstructed || r.hemmedIn(beyond[len(beyond)-1].at)) {
		if !beyond[len(beyond)-1].obstructed {
			endSlack = slack
		}
		beyond = beyond[:len(beyond)-1]
	}
	if len(beyond) == 0 {
		return path.Reached{}, false
	}
	// No hex of the route is further from the end than it costs to get there, so this bound cuts off no path that counts.
	end := beyond[len(beyond)-1]
	r.bypass, r.search.Most, r.search.Onward = bypass{router: r, end: end.at}, int(end.cost)+endSlack, false
	r.search.Begin(&r.bypass, from, from.Distance(end.at), ranked)
	for here, more := r.search.Next(); more; here, more = r.search.Next() {
		if here.At == end.at {
			return here, true
		}
	}
	for index := len(beyond) - 2; index > 0; index-- {
		if best, found := r.search.Best(beyond[index].at); found && best.Cost <= int(beyond[index].cost)+slack {
			return best, true
		}
	}
	return path.Reached{}, false
}
