package targeting

import (
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// arrangement is the order of a tree's entries, which decides what its nodes can rule out.
type arrangement uint8

const (
	byPlace arrangement = iota
	byHP
	byStamina
	arrangements
)

// arrangementFor keeps neighbours together unless distance plays no part. "The healthiest of those below
// 40%" would then open every leaf, as each has someone healthy and someone below 40%. In order of
// HP it opens two paths, whatever the threshold.
func arrangementFor(question *Question, wholeScope bool) arrangement {
	shared := question.Query.Shared
	switch {
	case !wholeScope || !shared.Bounded || question.Within < rules.Unbounded || question.Criterion <= rules.Furthest && !question.anyOne:
		return byPlace
	case shared.HP != rules.AnyLevel():
		return byHP
	default:
		return byStamina
	}
}

// tree is a view in one arrangement, and the summaries of its nodes that have been asked for.
type tree struct {
	spatial.Tree
	built cache.Lazy

	summarised cache.Lazy
	shares     []spatial.Span // of HP and stamina, as levels

	preferences preferences
	rankings    [vocabulary.CriterionCount]struct {
		cache.Lazy
		spatial.Ranking
	}
}

func (v *view) tree(s *Seeker, arranged arrangement) *tree {
	tree, world := &v.trees[arranged], s.world
	if version := s.world.Caches.Version(cache.Views); tree.built.Begin(version) {
		if arranged == byPlace {
			tree.Build(s.sorter.AlongCurve(v.rows, world.Position), world.Position, s.Order)
		} else {
			level := func(row int32) uint16 { return uint16(hpLevel(world, row)) }
			if arranged == byStamina {
				level = func(row int32) uint16 { return uint16(staminaLevel(world, row)) }
			}
			tree.Build(s.sorter.ByNumber(v.rows, level), world.Position, s.Order)
		}
		tree.built.Finish(version)
	}
	return tree
}

func (t *tree) ranking(s *Seeker, criterion rules.Criterion) *spatial.Ranking {
	ranking := &t.rankings[criterion]
	if version := s.world.Caches.Version(cache.Views); ranking.Begin(version) {
		s.rank(&t.Tree, &ranking.Ranking, criterion)
		ranking.Finish(version)
	}
	return &ranking.Ranking
}

func (t *tree) summary(world *ecs.World) []spatial.Span {
	if version := world.Caches.Version(cache.Views); t.summarised.Begin(version) {
		t.shares = t.Summarise(t.shares, func(row int32) (int16, int16) { return hpLevel(world, row), staminaLevel(world, row) })
		t.summarised.Finish(version)
	}
	return t.shares
}

func hpLevel(world *ecs.World, row int32) int16 {
	return int16(vocabulary.Level(world.Health[row].Current, world.Health[row].Maximum))
}

func staminaLevel(world *ecs.World, row int32) int16 {
	return int16(vocabulary.Level(world.Stamina[row].Current, world.Stamina[row].Maximum))
}
