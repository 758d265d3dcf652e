package targeting

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Nearly every skill list asks for the nearest enemy, so that question has its own fast paths.

const (
	// fieldHexes is the most hexes of distance field, over all teams, that a character is worth.
	fieldHexes = 96
	// mostFieldHexes bounds their memory in a huge battle.
	mostFieldHexes = 48 << 20
	// probeRadius is how far to look round a chooser before building an index for it.
	probeRadius = 4
	// probesPerField is the rows for which a worker probes once before it builds a field.
	probesPerField = 512
)

// enemyField knows one team's nearest enemy from every hex.
type enemyField struct {
	cache.Lazy
	spatial.Field
}

// lastSearch is what a seeker's earlier choosers did.
type lastSearch struct {
	chooser, enemy grid.Point // of the last search that took a tree, or 0
	version        uint64
	probed         int // hexes past probeRadius, in that version of the world
	askers         int
}

// EnemyDistance returns the distance to the chooser's nearest enemy, which is huge if it has none.
func (s *Seeker) EnemyDistance() int {
	if s.Engaged > 0 {
		return 1
	}
	return s.nearestEnemy().Score()
}

// NearestEnemy returns the chooser's nearest enemy, or ecs.None.
func (s *Seeker) NearestEnemy() int32 { return s.rowAt(s.nearestEnemy()) }

// NearestEnemyOf returns how far a character is from its nearest enemy, and where that is, or 0 if it has none. It may change the chooser.
func (s *Seeker) NearestEnemyOf(row int32) (distance int, at grid.Point) {
	var key spatial.Key
	team := s.world.Status[row].Team
	order := s.world.Order(team)
	if s.world.Rows <= smallBattle {
		key = scanForEnemy(s.world, s.world.At(row), team, order)
	} else {
		s.Begin(row)
		key = s.nearestEnemy()
	}
	if key >= spatial.NoKey {
		return 0, 0
	}
	return key.Score(), order.Point(key.Place())
}

// ReadyField returns the field of a team's enemies if it has been built, or nil. It lasts until the world changes.
func (s *Seeker) ReadyField(team uint8) *spatial.Field {
	if field := &s.index.fields[team]; s.world.Rows > smallBattle && field.Fresh(s.world.Caches.Version(cache.EnemyField)) {
		return &field.Field
	}
	return nil
}

func scanForEnemy(world *ecs.World, from grid.Point, team uint8, order grid.Order) spatial.Key {
	best, statuses := spatial.NoKey, world.Status[:world.Rows]
	for row, position := range world.Position[:len(statuses)] {
		if status := statuses[row]; status.Team != team && status.Alive() {
			best = min(best, spatial.NewKey(from.Distance(position.At), order.Key(position.At)))
		}
	}
	return best
}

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
			best = min(best, spatial.NewKey(1, s.Order.Key(s.world.At(opponent))))
		}
	case s.index.scans():
		best = scanForEnemy(s.world, s.At, s.Team, s.Order)
	case field.Fresh(s.world.Caches.Version(cache.EnemyField)):
		best = s.askField(field)
	case s.patches(&s.world.Book.Everyone, rules.Nearest):
		best = s.patchedNearestEnemy()
	default:
		best = s.searchNearestEnemy(field)
	}
	return best
}

func (s *Seeker) askField(field *enemyField) spatial.Key {
	if distance, enemy := field.Nearest(s.At); distance < spatial.FieldRange {
		return spatial.NewKey(distance, s.Order.Key(enemy))
	}
	return s.askTree(s.guessEnemy())
}

func (s *Seeker) searchNearestEnemy(field *enemyField) spatial.Key {
	world := s.world
	if world.Teams[s.Team].Survivors == world.Population {
		return spatial.NoKey
	}
	if version := world.Caches.Version(cache.Guesses); s.last.version != version {
		s.last.version, s.last.probed, s.last.askers = version, 0, 0
	}
	// A few who ask are cheaper to probe for than a field is to build.
	s.last.askers++
	guess, crowded := s.guessEnemy(), s.crowded()
	if (guess == spatial.NoKey || guess.Score() <= 2*probeRadius) && (!crowded || s.last.askers <= int(world.Rows)/probesPerField) {
		if found := s.probeEnemy(); found != spatial.NoKey {
			s.last.enemy = 0
			return found
		}
	}
	if !crowded {
		return s.askTree(guess)
	}
	if version := world.Caches.Version(cache.EnemyField); field.Begin(version) {
		s.spread(&field.Field)
		field.Finish(version)
	}
	return s.askField(field)
}

func (s *Seeker) askTree(guess spatial.Key) spatial.Key {
	if s.world.Teams[s.Team].Survivors == s.world.Population {
		return spatial.NoKey
	}
	tree, search := s.index.views.get(s, s.world.Book.Everyone.Shared, false).tree(s, byPlace), &s.enemySearch
	search.Begin(s.At, 0, spatial.Far, everybody{})
	search.Best = guess
	tree.Find(search)
	s.last.chooser, s.last.enemy = s.At, s.Order.Point(search.Best.Place())
	return search.Best
}

// crowded reports whether the characters are dense enough for a field.
func (s *Seeker) crowded() bool {
	return s.world.Caches.On(cache.EnemyField) && s.index.Box().Area() <= min(fieldHexes*int(s.world.Population), mostFieldHexes)/s.world.TeamCount
}

// guessEnemy tries the last chooser's answer, as it was and moved along with the chooser. Choosers come in
// runs of neighbours, so that is often the answer, and the tree then has only to confirm it.
func (s *Seeker) guessEnemy() spatial.Key {
	best, cells := spatial.NoKey, s.world.Grid
	if s.last.enemy == 0 || !s.world.Caches.On(cache.Guesses) {
		return best
	}
	for _, at := range [2]grid.Point{s.last.enemy, s.last.enemy + s.At - s.last.chooser} {
		if at.Distance(grid.Origin) <= cells.Terrain.Radius && cells.Cell(at) != 0 && cells.Cell(at).Team() != s.Team {
			best = min(best, spatial.NewKey(s.At.Distance(at), s.Order.Key(at)))
		}
	}
	return best
}

// probeEnemy looks round the chooser. A few stragglers may look further, which is cheaper than an index for them.
func (s *Seeker) probeEnemy() spatial.Key {
	for distance := 2; distance <= grid.Margin; distance++ {
		if distance > probeRadius {
			if s.last.probed += 6 * distance; s.last.probed > int(s.world.Rows)/2 {
				break
			}
		}
		for _, offset := range grid.Rings[distance] {
			at := s.At + s.Order.Turn(offset)
			if cell := s.world.Grid.Cell(at); cell != 0 && cell.Team() != s.Team {
				return spatial.NewKey(distance, s.Order.Key(at))
			}
		}
	}
	return spatial.NoKey
}

func (s *Seeker) spread(field *spatial.Field) {
	field.Reset(s.index.Box(), s.Order)
	first, end := s.index.rowsOf(s.Team, false)
	team := s.Team
	field.AddEnemies(s.world.Position[first:end], s.world.Status[first:end], team)
	own := s.index.teamBox(team)
	field.Spread(own.MinR, own.MaxR)
}

// rowAt returns the character whose key this is.
func (s *Seeker) rowAt(key spatial.Key) int32 {
	if key >= spatial.NoKey {
		return ecs.None
	}
	return s.world.Grid.Cell(s.Order.Point(key.Place())).Row()
}

type everybody struct{}

func (everybody) Accepts(int32) bool { return true }
