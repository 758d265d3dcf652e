package targeting

import (
	"slices"

	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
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
func arrangementFor(question *Question, borrowed bool) arrangement {
	traits := question.Query.Traits
	switch {
	case !borrowed || !traits.Shares || question.Within < rules.Unbounded || question.Criterion <= rules.Furthest && !question.anyOne:
		return byPlace
	case traits.HP != rules.Levels{High: rules.FullLevel}:
		return byHP
	default:
		return byStamina
	}
}

// tree is a view in one arrangement, and the summaries of its nodes that have been asked for.
type tree struct {
	spatial.Tree
	built lazy

	summarised lazy
	shares     []spatial.Span // of HP and stamina, as levels

	rankings [rules.Criteria]struct {
		lazy
		spatial.Ranking
	}
}

func (t *tree) reset() {
	if !t.built.done.Load() {
		return
	}
	t.built.reset()
	t.summarised.reset()
	for criterion := range t.rankings {
		t.rankings[criterion].reset()
	}
}

func (v *view) tree(s *Seeker, arranged arrangement) *tree {
	tree, world := &v.trees[arranged], s.world
	if tree.built.enter() {
		if arranged == byPlace {
			tree.Build(s.sorter.AlongCurve(v.rows, world.Position), world.Position, s.Order)
		} else {
			level := func(row int32) uint16 { return uint16(levels(world, row)[arranged-byHP]) }
			tree.Build(s.sorter.ByNumber(v.rows, level), world.Position, s.Order)
		}
		tree.built.leave()
	}
	return tree
}

func (t *tree) ranking(s *Seeker, criterion rules.Criterion) *spatial.Ranking {
	ranking := &t.rankings[criterion]
	if ranking.enter() {
		ranking.Scores = slices.Grow(ranking.Scores[:0], len(t.Entries))
		for _, entry := range t.Entries {
			ranking.Scores = append(ranking.Scores, score(s.world, criterion, entry.Row, s.Team))
		}
		t.Rank(&ranking.Ranking)
		ranking.leave()
	}
	return &ranking.Ranking
}

func (t *tree) summary(world *state.World) []spatial.Span {
	if t.summarised.enter() {
		t.shares = t.Summarise(t.shares, func(row int32) [2]int16 { return levels(world, row) })
		t.summarised.leave()
	}
	return t.shares
}

func levels(world *state.World, row int32) [2]int16 {
	health, stamina := world.Health[row], world.Stamina[row]
	return [2]int16{int16(rules.Level(health.Current, health.Maximum)), int16(rules.Level(stamina.Current, stamina.Maximum))}
}
