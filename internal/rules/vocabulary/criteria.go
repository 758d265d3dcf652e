package vocabulary

import "github.com/fraysim/fray/components"

// Criterion describes a way to pick one candidate.
type Criterion struct {
	Word    components.Criterion
	Wording string // with a %s for "enemy" or "ally"
	// Score ranks a candidate for a whole team, from 0, which is best. It is nil for the two that go by
	// distance, which the trees search by themselves.
	Score func(Subject) int32
	// ReadsOthers says that the score depends on more than the candidate's own HP.
	ReadsOthers bool
}

const topScore = 1 << 24

var criteria = [...]Criterion{
	{Word: components.CriterionNearest, Wording: "nearest %s"},
	{Word: components.CriterionFurthest, Wording: "furthest %s"},
	{components.CriterionLowestHP, "%s with the lowest HP", func(s Subject) int32 { return s.HealthOf(s.Row).Current }, false},
	{components.CriterionHighestHP, "%s with the highest HP", func(s Subject) int32 { return topScore - s.HealthOf(s.Row).Current }, false},
	{components.CriterionMostEnemiesNearby, "%s with the most enemies nearby", func(s Subject) int32 {
		return topScore - s.Board().CountOthers(s.At(s.Row), s.Team)
	}, true},
}

// CriterionCount is how many criteria there are.
const CriterionCount = len(criteria)

// Criteria lists every criterion.
func Criteria() []components.Criterion {
	return words(criteria[:], func(criterion *Criterion) components.Criterion { return criterion.Word })
}

// CriterionAt returns the descriptor at one place of Criteria.
func CriterionAt(place uint8) *Criterion { return &criteria[place] }
