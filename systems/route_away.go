package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// flightGain is how much further from a threat a mover looks to get. Less would lead it into every nook.
const flightGain = 4

// flee takes the steps of a move away from one hex, or from the nearest of a group if there is one.
func (r *router) flee(steps *stride, threat grid.Point, from *group) {
	for steps.left > 0 && r.enter(steps, r.stepAway(steps.at, threat, from), underWay) {
	}
}

// stepAway returns the first hex of the cheapest free path that gains the most, and on which no step loses any.
func (r *router) stepAway(from, threat grid.Point, threats *group) grid.Point {
	if threats != nil {
		threat = threats.nearest(from)
	}
	distance := func(at grid.Point) int {
		if threats != nil {
			return at.Distance(threats.nearest(at))
		}
		return at.Distance(threat)
	}
	furthest, best := from.Distance(threat), from
	ranked, wanted := path.Ranked(from, threat, r.way.Order, true), furthest+flightGain
	offer := func(at grid.Point, cost, rank, least int) {
		if passage := r.passage(at); passage > 0 {
			if away := distance(at); away >= least {
				r.search.Offer(path.Reached{At: at, Cost: cost + passage, Rank: rank}, cost+passage+wanted-away)
			}
		}
	}
	r.search.Begin(from, flightGain)
	for rank, at := range ranked {
		offer(at, 0, rank, furthest)
	}
	for here, more := r.search.Next(); more; here, more = r.search.Next() {
		away := distance(here.At)
		if away > furthest {
			if furthest, best = away, ranked[here.Rank]; away == wanted {
				break
			}
		}
		for _, step := range &grid.Steps {
			offer(here.At+step, here.Cost, here.Rank, away)
		}
	}
	return best
}
