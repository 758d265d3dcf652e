package targeting

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
)

// A chooser who can see none of a crowd would trace a line to each of them. After a few that fail, it
// looks outwards instead, which costs only the hexes that it can see.

// tracesBeforeSweep is how many candidates may fail first.
const tracesBeforeSweep = 3

// wary is the seeker as the judge of a search that gives up.
type wary struct {
	*Seeker
	failures int
}

func (w *wary) Accepts(row int32) bool {
	if w.Seeker.Accepts(row) {
		return true
	}
	if w.failures++; w.failures == tracesBeforeSweep {
		w.search.Stop()
	}
	return false
}

// judgeFor returns the judge of a search of a tree.
func (s *Seeker) judgeFor(tree *spatial.Tree) spatial.Judge {
	s.wary = wary{Seeker: s}
	if question := &s.question; (question.InSight || question.Query.NeedsSight) && question.stage != findingValue && s.world.Caches.On(cache.Sweeps) {
		// Tracing costs the distance for each candidate, and a sweep about its square.
		if reach := min(int(question.Within), tree.Furthest(s.At)); len(tree.Entries) > 4*reach {
			return &s.wary
		}
	}
	return s
}

// sweepIfStopped answers the question from all who may be in sight, if the search of a tree gave up.
func (s *Seeker) sweepIfStopped(tree *spatial.Tree) {
	if s.wary.failures < tracesBeforeSweep {
		return
	}
	low, high := tree.Bounds()
	s.nearby = s.sweeper.AppendLit(s.nearby[:0], s.world.Grid, grid.Sweep{
		From: s.At, Reach: int(s.question.Within), Low: low, High: high, Team: s.Team, OfTeam: s.question.Allies,
	})
	s.considerNearby()
}
