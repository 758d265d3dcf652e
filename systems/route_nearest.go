package systems

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/targeting"
)

// These find a move's nearest candidate on a walled board, where that goes by walk.

// candidateGroup is what a router has learned of some candidates that have no walk of their own.
type candidateGroup struct {
	lone     bool // there is only one
	searched int  // hexes, by choosers who looked for them alone
}

// candidateSources names the walk from all who pass a filter of a character's.
func (r *router) candidateSources(row int32, filter *rules.Query, allies bool) path.Sources {
	group := filter.Shared.Index*2*limit.Factions + int32(targeting.ScopeOf(r.world.Status[row].Team, allies))
	return path.Sources{Group: group, Class: r.world.Class(row)}
}

func (r *router) beginCandidatesWalk(sources path.Sources) *path.Walk {
	r.sources = r.sources[:0]
	for _, row := range r.rows {
		r.sources = append(r.sources, r.world.At(row))
	}
	return r.walker.Begin(sources, r.chooser.Order, r.sources)
}

// nearestByWalk turns the answer to the chooser's last question, the nearest by distance, into the nearest by
// walk. All of a team's choosers with one filter, preferred value and class share one walk from the candidates.
func (r *router) nearestByWalk(closest int32, filter *rules.Query, allies bool) (int32, route) {
	world, walker, chooser := r.world, &r.walker, r.chooser
	r.coverWalks()
	sources := r.candidateSources(chooser.Row, filter, allies)
	value, prefers := chooser.Preferred()
	sources.Value = int64(value)
	shareable, group := chooser.SharesCandidates() && world.Caches.On(cache.SharedWalks), r.groups[sources]
	if shareable && group.lone {
		return closest, route{lone: true}
	}
	// Every chooser may prefer another value, so one gets a walk only when it has cost as much as finding who has it.
	shareable = shareable && (!prefers || group.searched >= int(world.Rows))
	walk := walker.Kept(sources)
	if !shareable || walk == nil && (!walker.Spent() || !walker.CanShare()) {
		if _, open := walker.Straight(chooser.At, world.At(closest), sources.Class, chooser.Order, 0); open {
			r.charge(sources, chooser.At.Distance(world.At(closest)))
			return closest, route{} // No walk is shorter than the distance.
		}
	}
	if walk == nil && shareable && (walker.CanShare() || filter.Shared.Tag != "") {
		if r.rows = chooser.Candidates(r.rows); len(r.rows) == 1 {
			r.groups[sources] = candidateGroup{lone: true} // The way to its hex is kept for as long as it stays there.
			return closest, route{}
		}
		if walker.CanShare() {
			walk = r.beginCandidatesWalk(sources)
		}
	}
	if walk != nil && shareable {
		source, found := walk.Nearest(chooser.At)
		if !found {
			return closest, route{cutOff: true}
		}
		if row := world.Grid.Cell(source).Row(); row == closest || chooser.Accepts(row) {
			return row, route{shared: walk}
		}
	}
	return r.walkOutwards(closest, sources)
}

func (r *router) charge(sources path.Sources, hexes int) {
	if _, prefers := r.chooser.Preferred(); prefers {
		group := r.groups[sources]
		group.searched += hexes
		r.groups[sources] = group
	}
}

// nearestByKeptWalk returns the walk from all of a character's enemies, if an earlier chooser has left it, and the hex of the nearest by it.
func (r *router) nearestByKeptWalk(row int32, filter *rules.Query) (*path.Walk, grid.Point) {
	r.coverWalks()
	if walk := r.walker.Kept(r.candidateSources(row, filter, false)); walk != nil {
		if source, found := walk.Nearest(r.world.At(row)); found {
			return walk, source
		}
	}
	return nil, 0
}

// walkOutwards searches from the chooser, for a question whose answer it can't share.
func (r *router) walkOutwards(closest int32, sources path.Sources) (int32, route) {
	cells, searched := r.world.Grid, 0
	at, found := r.walker.From(r.chooser.At, sources.Class, r.chooser.Order).First(func(at grid.Point) bool {
		searched++
		return cells.Cell(at) != 0 && r.chooser.Accepts(cells.Cell(at).Row())
	})
	if r.charge(sources, searched); !found {
		return closest, route{cutOff: true}
	}
	return cells.Cell(at).Row(), route{}
}
