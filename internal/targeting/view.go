package targeting

import (
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
)

// shortView is the most rows for which a scan beats a tree.
const shortView = 8

// view is the characters of one scope that have some traits, and the indexes over them.
type view struct {
	traits *rules.Traits

	listed lazy
	rows   []int32

	trees   [arrangements]tree
	leaders [rules.Criteria]leaders
}

// leaders are the best of a view by a criterion that is the same for all its choosers, and the best for when that is the chooser.
type leaders struct {
	lazy
	rows [2]int32
}

func (v *view) reset(traits *rules.Traits) {
	v.traits = traits
	v.listed.reset()
	for index := range v.trees {
		v.trees[index].reset()
	}
	for criterion := range v.leaders {
		v.leaders[criterion].reset()
	}
}

// find answers the seeker's question. If the view is of the whole scope, it charges the traits rent.
func (v *view) find(s *Seeker) {
	question, traits := &s.question, s.question.Query.Traits
	if len(v.rows) <= shortView {
		s.considerAll(v.rows)
		return
	}
	if question.Within >= rules.Unbounded && v.favouriteAnswers(s) {
		return
	}
	borrowed, search := v.traits != traits, &s.search
	tree := v.tree(s, arrangementFor(question, borrowed))
	search.Begin(s.At, int(question.Query.Near), int(question.Within), s)
	search.AnyOne, search.Furthest = question.anyOne, question.Criterion == rules.Furthest
	if question.Criterion > rules.Furthest {
		search.Ranking = tree.ranking(s, question.Criterion)
	}
	if borrowed && traits.Shares {
		search.Spans, search.Span = tree.summary(s.world), spatial.Span{
			Low:  [2]int16{int16(traits.HP.Low), int16(traits.Stamina.Low)},
			High: [2]int16{int16(traits.HP.High), int16(traits.Stamina.High)},
		}
	}
	// The last chooser was a neighbour, so its answer is a good bound to start from.
	if last := &s.lastAnswers[question.Criterion]; !question.anyOne && *last < s.world.Rows {
		s.consider(*last)
	}
	if tree.Find(search); search.Row != layout.None {
		s.lastAnswers[question.Criterion] = search.Row
	}
	if borrowed {
		s.index.views.entry(traits, s.Team, question.Allies).rent.Add(int32(search.Opened) + 1)
	}
}

// favouriteAnswers tries the rows that answer most questions with no bound on distance, which spares the tree.
func (v *view) favouriteAnswers(s *Seeker) bool {
	var favourites []int32
	if criterion := s.question.Criterion; s.question.anyOne {
		favourites = v.rows[:2]
	} else if criterion > rules.Furthest {
		favourites = v.leadersBy(s, criterion)
	}
	for _, row := range favourites {
		if s.consider(row); s.search.Row != layout.None {
			return true
		}
	}
	return false
}

func (v *view) leadersBy(s *Seeker, criterion rules.Criterion) []int32 {
	leaders := &v.leaders[criterion]
	if leaders.enter() {
		first, second := spatial.NoKey, spatial.NoKey
		for _, row := range v.rows {
			key := s.Key(criterion, row)
			first, second = min(first, key), min(second, max(first, key))
		}
		leaders.rows = [2]int32{s.rowAt(first), s.rowAt(second)}
		leaders.leave()
	}
	return leaders.rows[:]
}
