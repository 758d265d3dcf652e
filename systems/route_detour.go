package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// These find a routed mover's way round those who stand on its route.

// How much more than the route a free path may cost, and what one to another candidate may cost in all.
const (
	rankSlack  = 4  // for one who queues on open ground
	gateSlack  = 16 // for one who queues by a wall, or is alone and can't get all the way
	rivalReach = 4  // for one who queues
	anyCost    = 1 << 20
)

// ahead is the part of a mover's route that is in sight, and who is on it.
type ahead struct {
	hexes []routeHex
	first int // the place of the first that is obstructed

	queue    bool // a waiting ally is on it, or next to the mover
	stopper  bool // someone on it isn't going anywhere
	fighting bool // an ally on it is engaged, or the target is
}

type routeHex struct {
	at         grid.Point
	cost       int32 // from the mover
	obstructed bool
}

// survey looks along the route, and reports whether anyone obstructs it.
func (r *router) survey(from, next grid.Point, beside presences) bool {
	a, world, way := &r.ahead, r.world, &r.way
	*a = ahead{hexes: a.hexes[:0], first: -1}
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
			a.queue, a.stopper = a.queue || there == waiting, a.stopper || there != waiting
			a.fighting = a.fighting || there != enemy && r.engaged(next)
		}
		a.hexes = append(a.hexes, routeHex{at: next, cost: cost, obstructed: there > underWay})
	}
	if a.first < 0 {
		return false
	}
	a.fighting, a.queue = a.fighting || r.engaged(way.Goal), a.queue || beside.has(waiting)
	return true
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
	if !terrain.Walled {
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
func (r *router) detour(from grid.Point, ranked *[6]grid.Point) (rank int, found bool) {
	a := &r.ahead
	slack, endSlack, reach := gateSlack, anyCost, anyCost
	if a.queue {
		if reach = rivalReach; !r.passesWall() {
			slack = rankSlack
		}
		if a.fighting || !a.stopper {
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

// rejoin returns the free path to the furthest hex of the route, past the first obstruction, that has one within the slack.
func (r *router) rejoin(from grid.Point, ranked *[6]grid.Point, slack, endSlack int) (path.Reached, bool) {
	beyond := r.ahead.hexes[r.ahead.first:]
	for len(beyond) > 0 && beyond[len(beyond)-1].obstructed {
		beyond = beyond[:len(beyond)-1]
	}
	if len(beyond) == 0 {
		return path.Reached{}, false
	}
	end, goal := beyond[len(beyond)-1], r.way.Goal
	if endSlack > slack && end.at.Distance(from) > 1 && r.hemmedIn(end.at) {
		endSlack = slack
	}
	// No hex of the route is further from the end than it costs to get there, so this bound cuts off no path that counts.
	most := int(end.cost) + endSlack
	offer := func(at grid.Point, cost, rank int) {
		if at == goal {
			cost++
		} else if passage := r.passage(at); passage > 0 {
			cost += passage
		} else {
			return
		}
		if estimate := cost + at.Distance(end.at); estimate <= most {
			r.search.Offer(path.Reached{At: at, Cost: cost, Rank: rank}, estimate)
		}
	}
	r.search.Begin(from, from.Distance(end.at))
	for rank, at := range ranked {
		offer(at, 0, rank)
	}
	for here, more := r.search.Next(); more; here, more = r.search.Next() {
		if here.At == end.at {
			return here, true
		}
		for _, step := range &grid.Steps {
			if here.At != goal {
				offer(here.At+step, here.Cost, here.Rank)
			}
		}
	}
	for index := len(beyond) - 2; index > 0; index-- {
		if best, found := r.search.Best(beyond[index].at); found && best.Cost <= int(beyond[index].cost)+slack {
			return best, true
		}
	}
	return path.Reached{}, false
}

// nearestRival returns the cheapest free path to any candidate, if that costs no more than the most.
func (r *router) nearestRival(from grid.Point, ranked *[6]grid.Point, most int) (path.Reached, bool) {
	offer := func(at grid.Point, cost, rank int) {
		if cost += r.passage(at); cost < most && r.passage(at) > 0 {
			r.search.Offer(path.Reached{At: at, Cost: cost, Rank: rank}, cost)
		}
	}
	r.search.Begin(from, 0)
	for rank, at := range ranked {
		offer(at, 0, rank)
	}
	for here, more := r.search.Next(); more; here, more = r.search.Next() {
		if r.besideRival(here.At) {
			return here, true
		}
		for _, step := range &grid.Steps {
			offer(here.At+step, here.Cost, here.Rank)
		}
	}
	return path.Reached{}, false
}

func (r *router) besideRival(at grid.Point) bool {
	around := r.world.Grid.Around(at)
	if r.rivals != anyCandidate {
		return r.rivals == anyEnemy && grid.Rivals(&around, r.chooser.Team) != 0
	}
	return slices.ContainsFunc(around[:], func(cell grid.Cell) bool { return cell != 0 && r.chooser.Accepts(cell.Row()) })
}
