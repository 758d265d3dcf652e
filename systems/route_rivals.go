package systems

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
)

// rivalry is the ground of a search for a free path to any candidate but the target.
type rivalry struct {
	router      *router
	grid.Bounds // that hold all such within reach
}

func (g *rivalry) Passage(at grid.Point) (cost, rest int) { return g.router.passage(at), g.rest(at) }

func (g *rivalry) rest(at grid.Point) int {
	q, r := at.Q(), at.R()
	return max(1, g.Low[0]-q, q-g.High[0], g.Low[1]-r, r-g.High[1], g.Low[2]-q-r, q+r-g.High[2]) - 1
}

// bound finds the bounds, and reports whether anyone is within them. That costs far less than a search in vain.
func (g *rivalry) bound(from grid.Point, reach int) (found bool) {
	cells, radius := g.router.world.Grid, g.router.world.Grid.Terrain.Radius
	g.Bounds = grid.EmptyBounds()
	for r := max(from.R()-reach, -radius); r <= min(from.R()+reach, radius); r++ {
		down := r - from.R()
		firstQ := max(from.Q()-reach-min(down, 0), -radius)
		line := cells.Line(r, firstQ, min(from.Q()+reach-max(down, 0), radius))
		if g.router.rivals == anyEnemy && !grid.AnyRival(line, g.router.chooser.Team) {
			continue
		}
		counts := func(index int) bool {
			return g.router.isRival(line[index]) && grid.At(firstQ+index, r) != g.router.way.Goal
		}
		first, last := 0, len(line)-1 // Only the ends of a line can be bounds.
		for first <= last && !counts(first) {
			first++
		}
		for first < last && !counts(last) {
			last--
		}
		if first <= last {
			g.Include(grid.At(firstQ+first, r))
			g.Include(grid.At(firstQ+last, r))
			found = true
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
