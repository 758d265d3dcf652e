package targeting

import (
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// crowd returns the hexes of a view, or nil if the characters are too far apart for that.
func (v *view) crowd(s *Seeker) *spatial.Crowd {
	if !spatial.SuitsCrowd(s.index.Box(), int(s.world.Population)) {
		return nil
	}
	if version := s.world.Caches.Version(cache.Views); v.drawn.Begin(version) {
		v.hexes.Reset(s.index.Box())
		for _, row := range v.rows {
			v.hexes.Add(s.world.At(row))
		}
		v.hexes.Finish()
		v.drawn.Finish(version)
	}
	return &v.hexes
}

// findInCrowd answers the seeker's question from all who are close enough.
func (s *Seeker) findInCrowd(crowd *spatial.Crowd) {
	s.nearby = crowd.AppendWithin(s.nearby[:0], s.At, int(s.question.Within))
	s.considerNearby()
}

// considerNearby ranks each first, since that is cheaper than its tests.
func (s *Seeker) considerNearby() {
	for _, at := range s.nearby {
		row := s.world.Grid.Cell(at).Row()
		if s.question.stage == findingValue {
			s.consider(row)
		} else if key := s.Key(s.question.Criterion, row); key < s.search.Best && s.Accepts(row) {
			if s.search.Best, s.search.Row = key, row; s.question.anyOne {
				return
			}
		}
	}
}

// AlliedCrowd returns a crowd that has all of the chooser's allies who pass a query, or nil. It lasts until the world changes.
func (s *Seeker) AlliedCrowd(query *rules.Query) *spatial.Crowd {
	if s.index.scans() {
		return nil
	}
	if query.Usable != nil {
		query = query.Usable
	}
	return s.index.views.get(s, query.Shared, true).crowd(s)
}
