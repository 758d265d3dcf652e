package targeting

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// Seeker asks questions for one chooser at a time. Each worker has its own.
type Seeker struct {
	Row   int32
	At    grid.Point
	Order grid.Order
	Team  uint8

	// Engaged is the number of the chooser's engagements. Opponents and Ranges have them, from its first.
	Engaged   int
	Opponents [6]int32
	Ranges    [6]uint8

	world   *state.World
	index   *Index
	nearest spatial.Key // of the nearest enemy, or 0 until it is asked for

	question    Question
	search      spatial.Search
	enemySearch spatial.Search // apart, since it can run in the middle of a question
	sorter      spatial.Sorter
	witnesses   [64]int32 // who last answered a question like this one
	lastAnswers [rules.Criteria]int32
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
}

// Attach makes the seeker use an index.
func (s *Seeker) Attach(index *Index) { s.index, s.world = index, index.world }

// Begin makes a character the chooser.
func (s *Seeker) Begin(row int32) {
	world := s.world
	status := world.Status[row]
	s.Row, s.At, s.Team, s.Order = row, world.Position[row], status.Team, world.Order(status.Team)
	s.Engaged, s.nearest = int(status.Engagements), 0
	for place := range s.Engaged {
		engagement := &world.Engagements[world.Engaged[row][place]]
		s.Opponents[place], s.Ranges[place] = engagement.Other(row), engagement.Range
	}
}

// Opponent returns the place of the chooser's engagement with a character, or -1.
func (s *Seeker) Opponent(row int32) int {
	for place, opponent := range s.Opponents[:s.Engaged] {
		if opponent == row {
			return place
		}
	}
	return -1
}

// Passes reports whether a character passes a query of the chooser's.
func (s *Seeker) Passes(query *rules.Query, row int32) bool {
	distance := int32(s.At.Distance(s.world.Position[row]))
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
	onMe := false
	if query.OnMe|query.OnAlly != 0 {
		card := s.world.Winding(row)
		onMe = card != nil && card.Locked == s.At
	}
	return query.OnMe.Met(onMe) && hasTraits(s.world, query.Traits, row, s.Team, onMe)
}

// hasTraits reports whether a character has some traits, in the eyes of a team. onMe says that its
// wind-up is locked on the chooser, who is no ally of its own.
func hasTraits(world *state.World, traits *rules.Traits, row int32, team uint8, onMe bool) bool {
	if traits.Shares {
		health, stamina := world.Health[row], &world.Stamina[row]
		if !traits.HP.Contain(health.Current, health.Maximum) || !traits.Stamina.Contain(stamina.Current, stamina.Maximum) {
			return false
		}
	}
	if traits.Has|traits.Lacks != 0 {
		if published := world.Conditions[row].Published; published&traits.Has != traits.Has || published&traits.Lacks != 0 {
			return false
		}
	}
	if traits.Cards && !hasWindUp(world, traits, world.Winding(row), team, onMe) {
		return false
	}
	return !traits.Tagged || traits.AllowsTags(world.Profile(row).Tags)
}

func hasWindUp(world *state.World, traits *rules.Traits, card *layout.Card, team uint8, onMe bool) bool {
	if card == nil {
		return traits.Winding&rules.Idle != 0 && traits.OnTeam.Met(false)
	}
	if traits.OnTeam != 0 {
		if cell := world.Grid.Cell(card.Locked); !traits.OnTeam.Met(!onMe && cell != 0 && cell.Team() == team) {
			return false
		}
	}
	return traits.AllowsSkill(world.Skill(card))
}

// InScope reports whether a row holds one of the chooser's allies, or one of its enemies.
func (s *Seeker) InScope(row int32, allies bool) bool {
	status := s.world.Status[row]
	return status.Alive() && (status.Team == s.Team) == allies && row != s.Row
}

// Accepts reports whether a character answers the question in hand.
func (s *Seeker) Accepts(row int32) bool {
	question := &s.question
	if !s.InScope(row, question.Allies) || !s.Passes(question.Query, row) {
		return false
	}
	at := s.world.Position[row]
	return int32(s.At.Distance(at)) <= question.Within && (!question.InSight || s.world.Grid.Terrain.InSight(s.At, at))
}

// Key ranks a character by a criterion.
func (s *Seeker) Key(criterion rules.Criterion, row int32) spatial.Key {
	at := s.world.Position[row]
	switch criterion {
	case rules.Nearest:
		return spatial.NewKey(s.At.Distance(at), s.Order.Key(at))
	case rules.Furthest:
		return spatial.NewKey(spatial.Far-s.At.Distance(at), s.Order.Key(at))
	default:
		return spatial.NewKey(int(score(s.world, criterion, row, s.Team)), s.Order.Key(at))
	}
}

// score ranks a character by a criterion that is the same for all of a team's choosers. Lower is better.
func score(world *state.World, criterion rules.Criterion, row int32, team uint8) int32 {
	const top = 1 << 24
	switch criterion {
	case rules.LowestHP:
		return world.Health[row].Current
	case rules.HighestHP:
		return top - world.Health[row].Current
	default:
		return top - world.Grid.CountOthers(world.Position[row], team)
	}
}
