package targeting

import (
	"slices"

	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/spatial"
)

// shortView is the most rows for which a scan beats a tree.
const shortView = 8

// view is the characters of one scope that have some traits, and the indexes over them.
type view struct {
	traits *rulebook.Traits

	listed lazy
	rows   []int32

	built lazy
	tree  spatial.Tree

	summarised lazy
	shares     []spatial.Span // of HP and stamina, as levels

	criteria [rulebook.Criteria]ranked
}

// ranked is a view's indexes for a criterion that is the same for all its choosers.
type ranked struct {
	led     lazy
	leaders [2]int32 // the best, and the best for when that is the chooser

	scored  lazy
	ranking spatial.Ranking
}

func (v *view) reset(traits *rulebook.Traits) {
	v.traits = traits
	v.listed.reset()
	v.built.reset()
	v.summarised.reset()
	for criterion := range v.criteria {
		v.criteria[criterion].led.reset()
		v.criteria[criterion].scored.reset()
	}
}

// find answers the seeker's question.
func (v *view) find(s *Seeker) {
	question := &s.question
	if len(v.rows) <= shortView {
		s.considerAll(v.rows)
		return
	}
	if question.Within >= rulebook.Unbounded && v.traits == question.Query.Traits && v.favouriteAnswers(s) {
		return
	}
	s.search = spatial.Search{
		From: s.At, Near: int(question.Query.Near), Far: int(question.Within), Judge: s, AnyOne: question.anyOne,
		Furthest: question.Criterion == rulebook.Furthest, Best: spatial.NoKey, Row: layout.None,
	}
	tree, traits := v.builtTree(s), question.Query.Traits
	if question.Criterion > rulebook.Furthest {
		s.search.Ranking = v.ranking(s, question.Criterion)
	}
	if v.traits != traits && traits.Shares {
		s.search.Spans, s.search.Span = v.summary(s), spatial.Span{
			Low:  [2]int16{int16(traits.HP.Low), int16(traits.Stamina.Low)},
			High: [2]int16{int16(traits.HP.High), int16(traits.Stamina.High)},
		}
	}
	if tree.Find(&s.search); v.traits != traits {
		s.index.views.entry(traits, s.Team, question.Allies).rent.Add(int32(s.search.Opened))
	}
}

// favouriteAnswers tries the rows that answer most questions with no bound on distance, which spares the tree.
func (v *view) favouriteAnswers(s *Seeker) bool {
	var favourites []int32
	if criterion := s.question.Criterion; s.question.anyOne {
		favourites = v.rows[:2]
	} else if criterion > rulebook.Furthest {
		favourites = v.leaders(s, criterion)
	}
	for _, row := range favourites {
		if s.consider(row); s.search.Row != layout.None {
			return true
		}
	}
	return false
}

func (v *view) leaders(s *Seeker, criterion rulebook.Criterion) []int32 {
	ranked := &v.criteria[criterion]
	if ranked.led.enter() {
		first, second := spatial.NoKey, spatial.NoKey
		for _, row := range v.rows {
			key := s.Key(criterion, row)
			first, second = min(first, key), min(second, max(first, key))
		}
		ranked.leaders = [2]int32{s.rowAt(first), s.rowAt(second)}
		ranked.led.leave()
	}
	return ranked.leaders[:]
}

func (v *view) builtTree(s *Seeker) *spatial.Tree {
	if v.built.enter() {
		v.tree.Build(v.rows, s.world.Position, s.Order, &s.sorter)
		v.built.leave()
	}
	return &v.tree
}

func (v *view) ranking(s *Seeker, criterion rulebook.Criterion) *spatial.Ranking {
	ranked := &v.criteria[criterion]
	if ranked.scored.enter() {
		scores := slices.Grow(ranked.ranking.Scores[:0], len(v.rows))
		for _, entry := range v.tree.Entries {
			scores = append(scores, score(s.world, criterion, entry.Row, s.Team))
		}
		ranked.ranking.Scores = scores
		v.tree.Rank(&ranked.ranking)
		ranked.scored.leave()
	}
	return &ranked.ranking
}

func (v *view) summary(s *Seeker) []spatial.Span {
	if v.summarised.enter() {
		v.shares = v.tree.Summarise(v.shares, func(row int32) [2]int16 {
			health, stamina := s.world.Health[row], s.world.Stamina[row]
			return [2]int16{int16(rulebook.Level(health.Current, health.Maximum)), int16(rulebook.Level(stamina.Current, stamina.Maximum))}
		})
		v.summarised.leave()
	}
	return v.shares
}
