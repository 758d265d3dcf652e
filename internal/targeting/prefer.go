package targeting

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/evaluate"
	"github.com/fraysim/fray/internal/rules"
)

// A question with a "prefer" takes two searches: one for the highest value, and one for the best of those who have it.
type stage uint8

const (
	noPreference stage = iota
	findingValue
	keepingValue
)

// preferences ranks a tree's entries by a formula. A rank is a place among the distinct values, from the highest.
type preferences struct {
	cache.Lazy
	spatial.Ranking
	values, distinct []components.Fixed // negated, so that they sort from the highest
}

// about returns the value of a formula that reads nothing but a candidate.
func (s *Seeker) about(number rules.Number, row int32) components.Fixed {
	scope := evaluate.Scope{World: s.world, Self: ecs.None, Other: row}
	return scope.Value(number)
}

// findPreferred leaves the question accepting only those with the highest value.
func (s *Seeker) findPreferred() int32 {
	s.question.stage = findingValue
	if s.find() == ecs.None {
		return ecs.None
	}
	s.question.stage, s.question.preferred = keepingValue, s.about(s.question.Query.Shared.Prefer, s.search.Row)
	return s.find()
}

// Preferred returns the value that an answer to the question in hand must have, and whether it has a "prefer".
func (s *Seeker) Preferred() (components.Fixed, bool) {
	return s.question.preferred, s.question.stage == keepingValue
}

func (s *Seeker) passedOver(row int32) bool {
	return s.question.stage == keepingValue && s.about(s.question.Query.Shared.Prefer, row) != s.question.preferred
}

func (s *Seeker) considerValue(row int32) {
	if prefer := s.question.Query.Shared.Prefer; s.search.Row == ecs.None || s.about(prefer, row) > s.about(prefer, s.search.Row) {
		s.search.Row = row
	}
}

// applyPreference makes a search of a tree serve the stage that the question is at.
func (t *tree) applyPreference(s *Seeker, search *spatial.Search) {
	ranks := &t.preferences
	if version := s.world.Caches.Version(cache.Views); ranks.Begin(version) {
		ranks.values, ranks.Scores = ranks.values[:0], ranks.Scores[:0]
		for _, entry := range t.Entries {
			ranks.values = append(ranks.values, -s.about(s.question.Query.Shared.Prefer, entry.Row))
		}
		ranks.distinct = append(ranks.distinct[:0], ranks.values...)
		slices.Sort(ranks.distinct)
		ranks.distinct = slices.Compact(ranks.distinct)
		for _, value := range ranks.values {
			rank, _ := slices.BinarySearch(ranks.distinct, value)
			ranks.Scores = append(ranks.Scores, int32(rank))
		}
		t.Rank(&ranks.Ranking)
		ranks.Finish(version)
	}
	if s.question.stage == findingValue {
		search.Ranking, search.Furthest = &ranks.Ranking, false
		return
	}
	search.Ceiling = &ranks.Ranking
	search.MostRank, _ = slices.BinarySearch(ranks.distinct, -s.question.preferred)
}
