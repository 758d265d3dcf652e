package targeting

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/rules"
)

// NearestTo returns the enemy or ally that is nearest to any hex, of those who pass a query that has only shared tests.
func (s *Seeker) NearestTo(at grid.Point, query *rules.Query, allies bool) int32 {
	own := s.At
	s.At, s.question = at, Question{Query: query, Within: rules.Unbounded, Allies: allies}
	s.search.Best, s.search.Row = spatial.NoKey, ecs.None
	if s.index.scans() {
		for row := range s.world.Rows {
			s.consider(row)
		}
	} else {
		s.index.views.get(s, query.Shared, allies).find(s)
	}
	s.At = own
	return s.search.Row
}
