package targeting

import (
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// nearby is the radius within which looking at every hex beats any index.
const nearby = 2

// Any returns some enemy or ally that passes a query, or ecs.None. Which one may vary from run to run.
func (s *Seeker) Any(query *rules.Query, allies bool) int32 {
	s.question = Question{Query: query, Within: query.Far, Allies: allies, anyOne: true}
	if query.Far < rules.Unbounded || s.index.scans() || !s.world.Caches.On(cache.Guesses) {
		return s.find()
	}
	// Whoever satisfied the last chooser, even in an earlier tick, is likely to satisfy this one.
	witness := &s.witnesses[(2*query.Shared.Family+uint32(ScopeOf(s.Team, allies))*13)%uint32(len(s.witnesses))]
	if *witness < s.world.Rows && s.Accepts(*witness) {
		return *witness
	}
	found := s.find()
	if found != ecs.None { // It has passed a stricter threshold than the last, so a family's witness only improves.
		*witness = found
	}
	return found
}

// Exists reports whether any enemy or ally passes a query.
func (s *Seeker) Exists(query *rules.Query, allies bool) bool {
	if !allies && query.Plain && query.Near <= 1 && query.Far < rules.Unbounded {
		return query.Far == 1 && s.Engaged > 0 || query.Far > 1 && s.EnemyDistance() <= int(query.Far)
	}
	return s.Any(query, allies) != ecs.None
}

// Best returns the answer to a question that its criterion ranks first, or ecs.None.
func (s *Seeker) Best(question Question) int32 {
	question.Within = min(question.Within, question.Query.Far)
	// A list that strikes someone, or else walks to them, asks the same twice.
	if s.asked.Query != nil && question.repeats(&s.asked) && s.world.Caches.On(cache.Guesses) {
		s.question, s.question.Query = s.asked, question.Query
		return s.answer
	}
	if s.question = question; question.Query.Shared.Prefer.Formula != nil {
		s.answer = s.findPreferred()
	} else {
		s.answer = s.find()
	}
	s.asked = s.question
	return s.answer
}

func (q *Question) repeats(last *Question) bool {
	a, b := q.Query, last.Query
	return a.Shared == b.Shared && q.Criterion == last.Criterion && q.Within == last.Within && q.Allies == last.Allies && q.InSight == last.InSight &&
		a.Near == b.Near && a.Ranges == b.Ranges && len(a.Personal)+len(b.Personal) == 0
}

// find tries the ways to answer from the cheapest.
func (s *Seeker) find() int32 {
	question, query := &s.question, s.question.Query
	s.search.Best, s.search.Row = spatial.NoKey, ecs.None
	nearestFirst := question.Criterion == rules.Nearest && question.stage != findingValue
	switch {
	case query.Near > question.Within, query.NeedsCover && !s.world.Grid.Terrain.HidesAnything(s.index.Box()):
	case query.Ranges&rules.Unengaged == 0 || !question.Allies && question.Within == 1:
		s.considerAll(s.Opponents[:s.Engaged])
	case !question.Allies && nearestFirst && s.nearestEnemySettles():
	case s.index.scans() || query.AlsoLockers && !s.world.Caches.On(cache.Lockers):
		for row := range s.world.Rows {
			s.consider(row)
		}
	case query.OnlyLockers && s.world.Caches.On(cache.Lockers):
		s.considerLockers()
	case question.Within <= nearby:
		s.probe(int(question.Within), nearestFirst)
	case nearestFirst && query.Near <= 1 && s.probe(1, true):
	case s.patches(query, question.Criterion):
		s.findPatched()
	default:
		s.index.views.get(s, query.Shared, question.Allies).find(s)
		if query.AlsoLockers {
			s.considerLockers() // The view leaves them out, since it takes the chooser for an ally.
		}
	}
	return s.search.Row
}

// nearestEnemySettles reports whether the nearest enemy is the answer, or shows that there is none.
func (s *Seeker) nearestEnemySettles() bool {
	question := &s.question
	if s.nearest == 0 && s.Engaged == 0 && !question.Query.Plain {
		return false // It isn't known, and may well not pass.
	}
	key := s.nearestEnemy()
	if key.Score() > int(question.Within) {
		return true
	}
	row := s.rowAt(key)
	if question.Query.Plain && question.Query.Near <= 1 && !question.InSight || s.Accepts(row) {
		s.search.Row = row
		return true
	}
	return false
}

func (s *Seeker) consider(row int32) {
	if !s.Accepts(row) {
		return
	}
	if s.question.stage == findingValue {
		s.considerValue(row)
	} else if key := s.Key(s.question.Criterion, row); key < s.search.Best {
		s.search.Best, s.search.Row = key, row
	}
}

func (s *Seeker) considerAll(rows []int32) {
	for _, row := range rows {
		s.consider(row)
	}
}

func (s *Seeker) considerLockers() {
	for row := s.index.lockers(s.Row); row != ecs.None; row = s.index.nextLocker[row] {
		s.consider(row)
	}
}

// AppendFew appends all who could pass a query, if only those engaged with the chooser or locked on it could, and reports whether that is so.
func (s *Seeker) AppendFew(rows []int32, query *rules.Query) ([]int32, bool) {
	if query.Ranges&rules.Unengaged == 0 {
		return append(rows, s.Opponents[:s.Engaged]...), true
	}
	if !query.OnlyLockers || !s.world.Caches.On(cache.Lockers) {
		return rows, false
	}
	for row := s.index.lockers(s.Row); row != ecs.None; row = s.index.nextLocker[row] {
		rows = append(rows, row)
	}
	return rows, true
}

// probe looks at the hexes round the chooser, from the nearest, and reports whether it found anyone.
func (s *Seeker) probe(radius int, stopAtFirst bool) bool {
	for _, ring := range grid.Rings[1 : radius+1] {
		for _, offset := range ring {
			cell := s.world.Grid.Cell(s.At + s.Order.Turn(offset))
			if cell == 0 || (cell.Team() == s.Team) != s.question.Allies {
				continue
			}
			if s.consider(cell.Row()); stopAtFirst && s.search.Row != ecs.None {
				return true
			}
		}
	}
	return s.search.Row != ecs.None
}

// Duellist returns the place of the engagement whose opponent passes a query and is ranked first by a
// criterion, or -1. Nearest and furthest go by the range of the engagement. It passes over a mask of places.
func (s *Seeker) Duellist(query *rules.Query, criterion rules.Criterion, except uint8) int {
	best, found, preferred := spatial.NoKey, -1, -rules.MostValue
	for place, opponent := range s.Opponents[:s.Engaged] {
		if query.Ranges>>s.Ranges[place]&1 == 0 || except>>place&1 != 0 || !query.OnlyRanges && !s.Passes(query, opponent) {
			continue
		}
		if s.Engaged == 1 {
			return 0
		}
		if query.Shared.Prefer.Formula != nil {
			value := s.about(query.Shared.Prefer, opponent)
			if value < preferred {
				continue
			}
			if value > preferred {
				best, preferred = spatial.NoKey, value
			}
		}
		var key spatial.Key
		switch order := s.Order.Key(s.world.At(opponent)); criterion {
		case rules.Nearest:
			key = spatial.NewKey(int(s.Ranges[place]), order)
		case rules.Furthest:
			key = spatial.NewKey(rules.Rungs-int(s.Ranges[place]), order)
		default:
			key = s.Key(criterion, opponent)
		}
		if key < best {
			best, found = key, place
		}
	}
	return found
}

// SharesCandidates reports whether Candidates finds every answer to the question in hand, and not the chooser.
func (s *Seeker) SharesCandidates() bool {
	query := s.question.Query
	return !query.AlsoLockers && (!s.question.Allies || !s.passesShared(query.Shared, s.Row, ecs.None) || s.passedOver(s.Row))
}

// Candidates returns the rows that could answer the question in hand for anyone of the chooser's team, in some memory.
func (s *Seeker) Candidates(memory []int32) []int32 {
	return slices.DeleteFunc(s.Gather(memory[:0], s.question.Query.Shared, s.question.Allies), s.passedOver)
}

// Gather appends the rows of the team's enemies, or of its members, that pass some shared tests.
func (s *Seeker) Gather(rows []int32, shared *rules.Shared, allies bool) []int32 {
	world, team := s.world, s.Team
	if tagged, required := s.index.tagged(shared); required {
		for _, row := range tagged {
			if status := &world.Status[row]; status.Alive() && (status.Team == team) == allies && s.passesShared(shared, row, ecs.None) {
				rows = append(rows, row)
			}
		}
		return rows
	}
	first, end := s.index.rowsOf(team, allies)
	var block [256]uint8
	// Nothing foretells who is hurt, and most filters want only those, so each block is first sifted without a branch.
	unhurtPass := int32(0)
	if shared.HP.High >= vocabulary.FullLevel {
		unhurtPass = 1
	}
	for ; first < end; first += int32(len(block)) {
		sifted := uint32(0)
		for index, health := range world.Health[first:min(first+int32(len(block)), end)] {
			block[uint8(sifted)] = uint8(index)
			sifted += uint32(health.Current-health.Maximum-unhurtPass) >> 31
		}
		for _, index := range block[:sifted] {
			row := first + int32(index)
			if status := &world.Status[row]; status.Alive() && (status.Team == team) == allies && (shared.Index == 0 || s.passesShared(shared, row, ecs.None)) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}
