package targeting

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Seeker asks questions for one chooser at a time. Each worker has its own.
type Seeker struct {
	Row   int32
	At    grid.Point
	Order grid.Order
	Team  uint8

	// BetweenTicks says that the world may change again after a question or two.
	BetweenTicks bool

	Duels

	world   *ecs.World
	index   *Index
	nearest spatial.Key // of the nearest enemy, or 0 until it is asked for

	asked  Question // the chooser's last one for the best, if it has a Query
	answer int32

	question    Question
	search      spatial.Search
	enemySearch spatial.Search // apart, since it can run in the middle of a question
	sorter      spatial.Sorter
	nearby      []grid.Point
	sweeper     grid.Sweeper
	wary        wary
	sawNobody   bool // in its last sweep
	unchanged   unchanged
	witnesses   [64]int32 // who last answered a question like this one
	lastAnswers [vocabulary.CriterionCount]int32
	last        lastSearch
}

// Question asks for one of a chooser's enemies or allies.
type Question struct {
	Query     *rules.Query
	Within    int32 // a bound on the distance besides the query's
	Allies    bool
	Criterion rules.Criterion
	InSight   bool
	anyOne    bool
	stage     stage
	preferred components.Fixed
}

// Attach makes the seeker use an index.
func (s *Seeker) Attach(index *Index) { s.index, s.world = index, index.world }

// Begin makes a character the chooser.
func (s *Seeker) Begin(row int32) {
	world := s.world
	status := world.Status[row]
	s.Row, s.At, s.Team, s.Order = row, world.At(row), status.Team, world.Order(status.Team)
	s.nearest, s.asked.Query = 0, nil
	s.Load(world, row)
}

// BeginNear is Begin for a chooser whose nearest enemy is known, unless its hex is 0.
func (s *Seeker) BeginNear(row int32, distance int, enemy grid.Point) {
	if s.Begin(row); enemy != 0 {
		s.nearest = spatial.NewKey(distance, s.Order.Key(enemy))
	}
}

// Duels is one character's engagements, from its first.
type Duels struct {
	Engaged   int // how many
	Opponents [6]int32
	Ranges    [6]uint8
}

// Load reads a character's engagements.
func (d *Duels) Load(world *ecs.World, row int32) {
	d.Engaged = int(world.Status[row].Engagements)
	for place := range d.Engaged {
		engagement := &world.Engagements[world.Engaged[row].Entities[place]]
		d.Opponents[place], d.Ranges[place] = engagement.Other(row), engagement.Range
	}
}

// Opponent returns the place of the engagement with a character, or -1.
func (d *Duels) Opponent(row int32) int {
	for place, opponent := range d.Opponents[:d.Engaged] {
		if opponent == row {
			return place
		}
	}
	return -1
}

// Passes reports whether a character passes a query of the chooser's.
func (s *Seeker) Passes(query *rules.Query, row int32) bool {
	distance := int32(s.At.Distance(s.world.At(row)))
	if distance < query.Near || distance > query.Far {
		return false
	}
	return query.Plain || s.passesRest(query, row)
}

func (s *Seeker) passesRest(query *rules.Query, row int32) bool {
	if query.Ranges != rules.AnyRange {
		rung := rules.Unengaged
		if place := s.Opponent(row); place >= 0 {
			rung = 1 << s.Ranges[place]
		}
		if query.Ranges&rung == 0 {
			return false
		}
	}
	return s.passesShared(query.Shared, row, s.Row) && s.passesAll(query.Personal, row, s.Row)
}

// passesShared asks for one chooser, or with ecs.None for its whole team.
func (s *Seeker) passesShared(shared *rules.Shared, row, chooser int32) bool {
	if shared.Bounded {
		health, stamina := s.world.Health[row], &s.world.Stamina[row]
		if !shared.HP.Contain(health.Current, health.Maximum) || !shared.Stamina.Contain(stamina.Current, stamina.Maximum) {
			return false
		}
	}
	if !s.passesAll(shared.Checks, row, chooser) {
		return false
	}
	return !shared.Asks || !(shared.Visible && evaluate.Untargetable(s.world, row)) && s.about(shared.Where, row) != 0
}

func (s *Seeker) passesAll(checks []vocabulary.Check, row, chooser int32) bool {
	for index := range checks {
		if !checks[index].Passes(vocabulary.Subject{Battle: s.world, Row: row, Chooser: chooser, Team: s.Team}) {
			return false
		}
	}
	return true
}

// Subject returns a candidate in the eyes of the chooser.
func (s *Seeker) Subject(row int32) vocabulary.Subject {
	return vocabulary.Subject{Battle: s.world, Row: row, Chooser: s.Row, Team: s.Team}
}

// InScope reports whether a row holds one of the chooser's allies, or one of its enemies.
func (s *Seeker) InScope(row int32, allies bool) bool {
	status := s.world.Status[row]
	return status.Alive() && (status.Team == s.Team) == allies && row != s.Row
}

// Accepts reports whether a character answers the question in hand.
func (s *Seeker) Accepts(row int32) bool {
	question := &s.question
	if !s.InScope(row, question.Allies) || !s.Passes(question.Query, row) || s.passedOver(row) {
		return false
	}
	at := s.world.At(row)
	return int32(s.At.Distance(at)) <= question.Within && (!question.InSight || s.world.Grid.Terrain.InSight(s.At, at))
}

// Key ranks a character by a criterion.
func (s *Seeker) Key(criterion rules.Criterion, row int32) spatial.Key {
	at := s.world.At(row)
	switch criterion {
	case rules.Nearest:
		return spatial.NewKey(s.At.Distance(at), s.Order.Key(at))
	case rules.Furthest:
		return spatial.NewKey(spatial.Far-s.At.Distance(at), s.Order.Key(at))
	default:
		return spatial.NewKey(int(criterion.Descriptor().Score(s.Subject(row))), s.Order.Key(at))
	}
}
