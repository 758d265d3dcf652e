package spatial

import "github.com/fraysim/fray/internal/board/grid"

// Far is more than any distance. The score of the furthest is Far less its distance.
const Far = 1 << 14

// Search is one question to a tree, and its answer.
type Search struct {
	From      grid.Point
	Near, Far int // inclusive bounds on the distance

	// The score is the distance, unless one of these is set.
	Furthest bool
	Ranking  *Ranking
	// AnyOne stops at the first entry that is accepted.
	AnyOne bool

	// If Spans is set, only nodes that meet Span are opened.
	Spans []Span
	Span  Span

	// If Ceiling is set, only nodes that have an entry which it scores at most MostRank are opened.
	Ceiling  *Ranking
	MostRank int

	Judge Judge

	// Best and Row are the answer. The caller may start them at a known candidate.
	Best Key
	Row  int32
	// Opened counts the nodes that were opened.
	Opened int

	stopped bool
	stack   [12 * fanOut]pending // Two million entries make ten levels.
}

// Begin starts a search for the nearest entry that a judge accepts.
func (s *Search) Begin(from grid.Point, near, far int, judge Judge) {
	s.From, s.Near, s.Far, s.Judge, s.Best, s.Row, s.Opened = from, near, far, judge, NoKey, -1, 0
	s.Furthest, s.AnyOne, s.Ranking, s.Spans, s.Ceiling = false, false, nil, nil, nil
}

// Stop lets a judge end the search.
func (s *Search) Stop() { s.stopped = true }

// Judge has the last word on each entry that would be the best so far.
type Judge interface {
	Accepts(row int32) bool
}

type pending struct {
	bound Key
	node  int32
}

// Find is a branch and bound: it opens the most promising node first, and no node that can't beat the best so far.
func (t *Tree) Find(search *Search) {
	stack := &search.stack
	search.stopped = false
	root := int32(len(t.nodes) - 1)
	stack[0] = pending{bound: t.bound(root, search), node: root}
	for depth := 1; depth > 0; {
		depth--
		top := stack[depth]
		if top.bound >= search.Best {
			continue
		}
		node := &t.nodes[top.node]
		if search.Ranking == nil && top.bound.Score() == search.Best.Score() && t.losesTie(node, search) {
			continue
		}
		search.Opened++
		if top.node < t.leaves {
			if t.scanLeaf(node, search); search.stopped || search.AnyOne && search.Best != NoKey {
				return
			}
			continue
		}
		floor := depth
		for child := node.child; child < node.end; child++ {
			bound := t.bound(child, search)
			if bound >= search.Best {
				continue
			}
			place := depth
			for ; place > floor && stack[place-1].bound < bound; place-- {
				stack[place] = stack[place-1]
			}
			stack[place] = pending{bound: bound, node: child}
			depth++
		}
	}
}

// bound returns a key that no entry under a node beats, or NoKey if none can be the answer.
func (t *Tree) bound(index int32, search *Search) Key {
	node, q, r := &t.nodes[index], search.From.Q(), search.From.R()
	belowQ, aboveQ := int(node.minQ)-q, q-int(node.maxQ)
	belowR, aboveR := int(node.minR)-r, r-int(node.maxR)
	belowS, aboveS := int(node.minS)-q-r, q+r-int(node.maxS)
	least := max(belowQ, aboveQ, belowR, aboveR, belowS, aboveS)
	most := -min(belowQ, aboveQ, belowR, aboveR, belowS, aboveS)
	switch {
	case least > search.Far || most < search.Near || search.Spans != nil && search.Spans[index].misses(&search.Span):
		return NoKey
	case search.Ceiling != nil && search.Ceiling.best[index].Score() > search.MostRank:
		return NoKey
	case search.Ranking != nil:
		return search.Ranking.best[index]
	case search.Furthest:
		return NewKey(Far-min(most, search.Far), node.first)
	default:
		return NewKey(max(least, search.Near), node.first)
	}
}

func (t *Tree) scanLeaf(leaf *node, search *Search) {
	for index := leaf.child; index < leaf.end; index++ {
		entry := t.Entries[index]
		distance := entry.At.Distance(search.From)
		score := distance
		if search.Ranking != nil {
			score = int(search.Ranking.Scores[index])
		} else if search.Furthest {
			score = Far - distance
		}
		key := NewKey(score, t.order.Key(entry.At))
		if key < search.Best && !search.stopped && distance >= search.Near && distance <= search.Far && search.Judge.Accepts(entry.Row) {
			search.Best, search.Row = key, entry.Row
		}
	}
}
