package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// rivalry is the ground of a search for a free path to any candidate but the target.
type rivalry struct {
	router    *router
	low, high [3]int // bounds on q, r and q+r that hold all such within reach
}

func (g *rivalry) Passage(at grid.Point) (cost, rest int) { return g.router.passage(at), g.rest(at) }

func (g *rivalry) rest(at grid.Point) int {
	q, r := at.Q(), at.R()
	return max(1, g.low[0]-q, q-g.high[0], g.low[1]-r, r-g.high[1], g.low[2]-q-r, q+r-g.high[2]) - 1
}

// bound finds the bounds, and reports whether anyone is within them. That costs far less than a search in vain.
func (g *rivalry) bound(from grid.Point, reach int) (found bool) {
	cells, radius := g.router.world.Grid, g.router.world.Grid.Terrain.Radius
	g.low, g.high = [3]int{anyCost, anyCost, anyCost}, [3]int{-anyCost, -anyCost, -anyCost}
	for r := max(from.R()-reach, -radius); r <= min(from.R()+reach, radius); r++ {
		down := r - from.R()
		firstQ := max(from.Q()-reach-min(down, 0), -radius)
		for index, cell := range cells.Line(r, firstQ, min(from.Q()+reach-max(down, 0), radius)) {
			if q := firstQ + index; g.router.isRival(cell) && grid.At(q, r) != g.router.way.Goal {
				for axis, value := range [3]int{q, r, q + r} {
					g.low[axis], g.high[axis] = min(g.low[axis], value), max(g.high[axis], value)
				}
				found = true
			}
		}
	}
	return found
}

// nearestRival returns the cheapest free path to any candidate, if that costs no more than the most. None to the target does.
func (r *router) nearestRival(from grid.Point, ranked *[6]grid.Point, most int) (path.Reached, bool) {
	if r.rivalry.router = r; !r.rivalry.bound(from, min(most, path.Sight+1)) {
		return path.Reached{}, false
	}
	r.search.Most, r.search.Onward = most-1, false
	r.search.Begin(&r.rivalry, from, r.rivalry.rest(from), ranked)
	for {
		if here, more := r.search.Next(); !more || here.Rest == 0 && r.besideRival(here.At) {
			return here, more
		}
	}
}

func (r *router) isRival(cell grid.Cell) bool {
	if r.rivals == anyEnemy {
		return cell.IsRivalOf(r.chooser.Team)
	}
	return cell != 0 && r.rivals == anyCandidate && r.chooser.Accepts(cell.Row())
}

func (r *router) besideRival(at grid.Point) bool {
	around := r.world.Grid.Around(at)
	return slices.ContainsFunc(around[:], r.isRival)
}
