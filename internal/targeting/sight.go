package targeting

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
)

// A chooser who can see none of a crowd would trace a line to each of them. Looking outwards costs only the
// hexes that it can see, but those may be many. So it tries each way in turn, for longer each time.

const (
	firstTraces = 1
	// hexesPerTrace is how many hexes of a sweep are weighed against one candidate that fails.
	hexesPerTrace = 256
)

// wary is the seeker as the judge of a search that gives up.
type wary struct {
	*Seeker
	patience int
}

func (w *wary) Accepts(row int32) bool {
	if w.Seeker.Accepts(row) {
		return true
	}
	if w.patience--; w.patience == 0 {
		w.search.Stop()
	}
	return false
}

// findInSight carries out the search in hand, for a question that only those in sight can answer.
func (s *Seeker) findInSight(tree *spatial.Tree) {
	question, search := &s.question, &s.search
	if question.stage == findingValue || !s.world.Caches.On(cache.Sweeps) {
		tree.Find(search)
		return
	}
	sweep := grid.Sweep{From: s.At, Reach: int(question.Within), Wanted: tree.Bounds(), Team: s.Team, OfTeam: question.Allies}
	search.Judge = &s.wary
	// Choosers come in runs of neighbours, so after one that saw nobody, the next begins by looking outwards.
	for traces := firstTraces; ; traces, s.sawNobody = 4*traces, false {
		if s.wary = (wary{Seeker: s, patience: traces}); !s.sawNobody {
			if tree.Find(search); s.wary.patience > 0 {
				return
			}
		}
		sweep.MostHexes = hexesPerTrace * (traces + 3)
		var whole bool
		if s.nearby, whole = s.sweeper.AppendLit(s.nearby[:0], s.world.Grid, sweep); whole {
			s.sawNobody = len(s.nearby) == 0
			s.considerNearby()
			return
		}
	}
}
