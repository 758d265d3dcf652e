package targeting

import (
	"slices"

	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// Between ticks a game may change one character, ask a question, and change another, for everyone. Building
// an index for each question would be quadratic. So these trees are kept, and those who have changed since
// are looked at one by one, until they are too many.

// patchedIndex is the trees of every scope, for the questions that read some parts of the state.
type patchedIndex struct {
	version uint64
	read    int // how much of the journal
	changed []int32
	marked  []bool // by row: it is among the changed
	round   uint64 // of building
	scopes  [2 * limit.Factions]*patchedTree
}

type patchedTree struct {
	spatial.Tree
	round    uint64
	rows     []int32
	rankings [vocabulary.CriterionCount]spatial.Ranking
	ranked   [vocabulary.CriterionCount]bool
}

// unchanged is the seeker as the judge of a kept tree's entries.
type unchanged struct {
	*Seeker
	marked []bool
}

func (u *unchanged) Accepts(row int32) bool { return !u.marked[row] && u.Seeker.Accepts(row) }

// patches reports whether the question in hand is one for the kept trees. A filter would make them slower than its own view.
func (s *Seeker) patches(query *rules.Query, criterion rules.Criterion) bool {
	shared := query.Shared
	return s.BetweenTicks && s.world.Caches.On(cache.Patches) && !criterion.Descriptor().ReadsOthers &&
		len(shared.Checks) == 0 && !shared.Bounded && shared.Where.Formula == nil && shared.Prefer.Formula == nil
}

// findPatched answers the question in hand.
func (s *Seeker) findPatched() {
	question, search := &s.question, &s.search
	index, parts := &s.index.patched[0], cache.Roster|cache.Positions
	if question.Criterion > rules.Furthest {
		index, parts = &s.index.patched[1], parts|cache.Health
	}
	index.catchUp(s, parts)
	search.Begin(s.At, int(question.Query.Near), int(question.Within), &s.unchanged)
	search.AnyOne, search.Furthest, s.unchanged = question.anyOne, question.Criterion == rules.Furthest, unchanged{s, index.marked}
	if tree := index.tree(s); len(tree.rows) > 0 {
		if question.Criterion > rules.Furthest {
			search.Ranking = tree.ranking(s, question.Criterion)
		}
		tree.Find(search)
	}
	for _, row := range index.changed {
		if s.InScope(row, question.Allies) && s.Key(question.Criterion, row) < search.Best {
			s.consider(row)
		}
	}
}

func (x *patchedIndex) catchUp(s *Seeker, parts cache.Parts) {
	world := s.world
	version, journal := world.Caches.Journal(int(world.Rows))
	x.marked = append(x.marked, make([]bool, max(int(world.Rows)-len(x.marked), 0))...)
	if x.version == version {
		for _, entry := range journal[x.read:] {
			if entry.Parts&parts != 0 && !x.marked[entry.Row] {
				x.marked[entry.Row], x.changed = true, append(x.changed, entry.Row)
			}
		}
	}
	// A question costs the changed, and building costs about ten times the rows, so this balances the two.
	if x.read = len(journal); x.version != version || len(x.changed)*len(x.changed) > 16*int(world.Rows) {
		for _, row := range x.changed {
			x.marked[row] = false
		}
		x.version, x.changed, x.round = version, x.changed[:0], x.round+1
	}
}

func (x *patchedIndex) tree(s *Seeker) *patchedTree {
	scope := ScopeOf(s.Team, s.question.Allies)
	if x.scopes[scope] == nil {
		x.scopes[scope] = &patchedTree{}
	}
	tree := x.scopes[scope]
	if tree.round != x.round {
		tree.round, tree.rows = x.round, s.Gather(tree.rows[:0], s.world.Book.Everyone.Shared, s.question.Allies)
		clear(tree.ranked[:])
		if len(tree.rows) > 0 {
			tree.Build(s.sorter.AlongCurve(tree.rows, s.world.Position), s.world.Position, s.Order)
		}
	}
	return tree
}

func (t *patchedTree) ranking(s *Seeker, criterion rules.Criterion) *spatial.Ranking {
	if !t.ranked[criterion] {
		t.ranked[criterion] = true
		s.rank(&t.Tree, &t.rankings[criterion], criterion)
	}
	return &t.rankings[criterion]
}

func (s *Seeker) rank(tree *spatial.Tree, ranking *spatial.Ranking, criterion rules.Criterion) {
	ranking.Scores = slices.Grow(ranking.Scores[:0], len(tree.Entries))
	for _, entry := range tree.Entries {
		ranking.Scores = append(ranking.Scores, criterion.Descriptor().Score(s.Subject(entry.Row)))
	}
	tree.Rank(ranking)
}

// patchedNearestEnemy leaves the question in hand as it is.
func (s *Seeker) patchedNearestEnemy() spatial.Key {
	question, search := s.question, s.search
	s.question = Question{Query: &s.world.Book.Everyone, Within: rules.Unbounded}
	s.findPatched()
	best := s.search.Best
	s.question, s.search = question, search
	return best
}
