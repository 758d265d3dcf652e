package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// flightGain is how much further from a threat a mover looks to get. Less would lead it into every nook.
const flightGain = 4

// flight is the ground as one who flees sees it. What is left to do is to gain the rest of flightGain.
type flight struct {
	router  *router
	threat  grid.Point
	threats *group // or nil for just the one
	wanted  int
}

func (f *flight) Passage(at grid.Point) (cost, rest int) {
	switch cost = f.router.passage(at); {
	case cost == 0:
		return 0, 0
	case f.threats != nil:
		return cost, f.wanted - at.Distance(f.threats.nearest(at))
	default:
		return cost, f.wanted - at.Distance(f.threat)
	}
}

// flee takes the steps of a move away from one hex, or from the nearest of a group if there is one.
func (r *router) flee(steps *stride, threat grid.Point, threats *group) {
	r.flight = flight{router: r, threat: threat, threats: threats}
	for steps.left > 0 && r.enter(steps, r.flight.step(steps.at), underWay) {
	}
}

// step returns the first hex of the cheapest free path that gains the most, and on which no step loses any.
func (f *flight) step(from grid.Point) grid.Point {
	if f.threats != nil {
		f.threat = f.threats.nearest(from)
	}
	search, ranked := &f.router.search, path.Ranked(from, f.threat, f.router.way.Order, true)
	if f.wanted = from.Distance(f.threat) + flightGain; f.runsStraight(from, ranked[0]-from) {
		return ranked[0]
	}
	search.Most, search.Onward = anyCost, true
	search.Begin(f, from, flightGain, &ranked)
	best, least := from, flightGain
	for least > 0 {
		here, more := search.Next()
		if !more {
			break
		}
		if here.Rest < least {
			best, least = ranked[here.Rank], here.Rest
		}
	}
	return best
}

// runsStraight reports whether one step, repeated, gains it all as cheaply as any path could.
func (f *flight) runsStraight(from, step grid.Point) bool {
	for range flightGain {
		if from += step; f.router.passage(from) != 1 {
			return false
		}
	}
	_, rest := f.Passage(from)
	return rest == 0
}
