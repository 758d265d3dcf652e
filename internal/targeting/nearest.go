package targeting

import (
	"github.com/fraysim/fray/internal/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/spatial"
)

// Nearly every skill list asks for the nearest enemy, so that question has its own fast paths.

const (
	// fieldHexes is the most hexes of distance field, over all teams, that a character is worth.
	fieldHexes = 24
	// probeRadius is how far to look round a chooser before building an index for it.
	probeRadius = 4
)

// enemyField knows one team's nearest enemy from every hex.
type enemyField struct {
	lazy
	spatial.Field
}

// EnemyDistance returns the distance to the chooser's nearest enemy, which is huge if it has none.
func (s *Seeker) EnemyDistance() int {
	if s.Engaged > 0 {
		return 1
	}
	return s.nearestEnemy().Score()
}

// NearestEnemy returns the chooser's nearest enemy, or layout.None.
func (s *Seeker) NearestEnemy() int32 { return s.rowAt(s.nearestEnemy()) }

func (s *Seeker) nearestEnemy() spatial.Key {
	if s.nearest == 0 {
		s.nearest = s.findNearestEnemy()
	}
	return s.nearest
}

func (s *Seeker) findNearestEnemy() spatial.Key {
	best := spatial.NoKey
	switch field := &s.index.fields[s.Team]; {
	case s.Engaged > 0:
		for _, opponent := range s.Opponents[:s.Engaged] {
			best = min(best, spatial.NewKey(1, s.Order.Key(s.world.Position[opponent])))
		}
	case s.index.small:
		for row, status := range s.world.Status[:s.world.Rows] {
			if at := s.world.Position[row]; status.Team != s.Team && status.Alive() {
				best = min(best, spatial.NewKey(s.At.Distance(at), s.Order.Key(at)))
			}
		}
	case field.done.Load():
		best = field.Nearest(s.At)
	default:
		best = s.searchNearestEnemy(field)
	}
	return best
}

func (s *Seeker) searchNearestEnemy(field *enemyField) spatial.Key {
	world := s.world
	if world.Teams[s.Team].Survivors == world.Population {
		return spatial.NoKey
	}
	// Choosers come in runs of neighbours, so the last one's answer says whether probing is worth it, and bounds the search.
	known := spatial.NoKey
	if s.lastFound < world.Rows && s.InScope(s.lastFound, false) {
		known = s.Key(rulebook.Nearest, s.lastFound)
	}
	if s.lastFound == 0 || known.Score() <= 2*probeRadius || known == spatial.NoKey {
		if found := s.probeEnemy(); found != spatial.NoKey {
			s.lastFound = 0
			return found
		}
	}
	if box := s.index.Box(); box.Area() <= fieldHexes*int(world.Population)/world.TeamCount {
		if field.enter() {
			s.spread(&field.Field, box)
			field.leave()
		}
		return field.Nearest(s.At)
	}
	everyone := s.index.views.get(s, world.Catalog.Traits[0], false)
	s.enemySearch.Begin(s.At, 0, spatial.Far, everybody{})
	s.enemySearch.Best, s.enemySearch.Row = known, s.lastFound
	everyone.tree(s, byPlace).Find(&s.enemySearch)
	s.lastFound = s.enemySearch.Row
	return s.enemySearch.Best
}

func (s *Seeker) probeEnemy() spatial.Key {
	for distance := 2; distance <= probeRadius; distance++ {
		for _, offset := range grid.Rings[distance] {
			at := s.At + s.Order.Turn(offset)
			if cell := s.world.Grid.Cell(at); cell != 0 && cell.Team() != s.Team {
				return spatial.NewKey(distance, s.Order.Key(at))
			}
		}
	}
	return spatial.NoKey
}

func (s *Seeker) spread(field *spatial.Field, box grid.Box) {
	field.Reset(box)
	first, end := s.index.rowsOf(s.Team, false)
	statuses, team, order := s.world.Status[first:end], s.Team, s.Order
	for index, at := range s.world.Position[first:][:len(statuses)] {
		if status := &statuses[index]; status.Team != team && status.Alive() {
			field.Add(at, order)
		}
	}
	field.Spread()
}

// rowAt returns the character whose key this is.
func (s *Seeker) rowAt(key spatial.Key) int32 {
	if key >= spatial.NoKey {
		return layout.None
	}
	return s.world.Grid.Cell(s.Order.Point(key.Place())).Row()
}

type everybody struct{}

func (everybody) Accepts(int32) bool { return true }
