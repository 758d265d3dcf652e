package targeting

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// These are the most rows of a view, and the most in range of a chooser, for which a look at each beats a tree.
const (
	shortView  = 8
	shortCrowd = 40
)

// view is the characters of one scope that pass some shared tests, and the indexes over them.
type view struct {
	shared *rules.Shared

	listed cache.Lazy
	rows   []int32

	boxed  cache.Lazy
	box    grid.Box
	minima [vocabulary.CriterionCount]minima

	drawn   cache.Lazy
	hexes   spatial.Crowd
	trees   [arrangements]tree
	leaders [vocabulary.CriterionCount]leaders
}

// leaders are the best of a view by a criterion that is the same for all its choosers, and the best for when that is the chooser.
type leaders struct {
	cache.Lazy
	rows [2]int32
}

// find answers the seeker's question. If the view is of the whole scope, it counts the nodes opened towards a view of the filter's own.
func (v *view) find(s *Seeker) {
	question, shared := &s.question, s.question.Query.Shared
	if len(v.rows) <= shortView {
		s.considerAll(v.rows)
		return
	}
	if v.rankedAnswers(s) {
		return
	}
	if question.Within <= grid.Margin {
		if crowd := v.crowd(s); crowd != nil && crowd.CountWithin(s.At, int(question.Within)) <= shortCrowd {
			s.findInCrowd(crowd)
			return
		}
	}
	if question.Within >= rules.Unbounded && question.stage != findingValue && v.likelyAnswers(s) || v.ringsAnswer(s) {
		return
	}
	wholeScope, search := v.shared != shared, &s.search
	tree := v.tree(s, arrangementFor(question, wholeScope))
	search.Begin(s.At, int(question.Query.Near), int(question.Within), s)
	search.AnyOne, search.Furthest = question.anyOne, question.Criterion == rules.Furthest
	if question.Criterion > rules.Furthest {
		search.Ranking = tree.ranking(s, question.Criterion)
	}
	if wholeScope && shared.Bounded {
		search.Spans, search.Span = tree.summary(s.world), spatial.Span{
			Low:  [2]int16{int16(shared.HP.Low), int16(shared.Stamina.Low)},
			High: [2]int16{int16(shared.HP.High), int16(shared.Stamina.High)},
		}
	}
	if question.stage != noPreference {
		tree.applyPreference(s, search)
	}
	// The last chooser was a neighbour, so its answer is a good bound to start from.
	if last := &s.lastAnswers[question.Criterion]; !question.anyOne && question.stage != findingValue && *last < s.world.Rows && s.world.Caches.On(cache.Guesses) {
		s.consider(*last)
	}
	if question.InSight || question.Query.NeedsSight {
		s.findInSight(&tree.Tree)
	} else {
		tree.Find(search)
	}
	if search.Row != ecs.None {
		s.lastAnswers[question.Criterion] = search.Row
	}
	if wholeScope {
		s.index.views.entry(shared, s.Team, question.Allies).opened.Add(int32(search.Opened) + 1)
	}
}

// likelyAnswers tries the rows that answer most questions with no bound on distance, which spares the tree.
func (v *view) likelyAnswers(s *Seeker) bool {
	var likely []int32
	if criterion := s.question.Criterion; s.question.anyOne {
		likely = v.rows[:2]
	} else if criterion > rules.Furthest && v.shared == s.question.Query.Shared { // The best of a wider view seldom passes.
		likely = v.leadersBy(s, criterion)
	}
	for _, row := range likely {
		if s.consider(row); s.search.Row != ecs.None {
			return true
		}
	}
	return false
}

func (v *view) leadersBy(s *Seeker, criterion rules.Criterion) []int32 {
	leaders := &v.leaders[criterion]
	if version := s.world.Caches.Version(cache.Views); leaders.Begin(version) {
		first, second := spatial.NoKey, spatial.NoKey
		for _, row := range v.rows {
			key := s.Key(criterion, row)
			first, second = min(first, key), min(second, max(first, key))
		}
		leaders.rows = [2]int32{s.rowAt(first), s.rowAt(second)}
		leaders.Finish(version)
	}
	return leaders.rows[:]
}
