package targeting

import (
	"sync/atomic"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// These are fast paths for a view whose members stand close together. Each gives up if its answer fails the
// chooser's other tests, and a tree then answers.

const (
	// denseHexes is the most hexes of its box that a dense view has for each member.
	denseHexes = 12
	// ringHexes is about how many hexes cost as much to look at as a tree does to search.
	ringHexes = 96
	// rowsPerAsker is the members that can be put in a table in the time that one search of a tree takes.
	rowsPerAsker = 16
)

// minima is a view's table for one criterion, which is made once enough have asked.
type minima struct {
	cache.Lazy
	spatial.Minima
	askers atomic.Int32
}

// isDense also finds the view's box.
func (v *view) isDense(world *ecs.World) bool {
	if version := world.Caches.Version(cache.Views); v.boxed.Begin(version) {
		v.box = grid.EmptyBox()
		for _, row := range v.rows {
			v.box = v.box.With(world.At(row))
		}
		for criterion := range v.minima {
			v.minima[criterion].askers.Store(0)
		}
		v.boxed.Finish(version)
	}
	return v.box.Area() <= denseHexes*len(v.rows) && world.Caches.On(cache.DenseViews)
}

// rankedAnswers reports whether it has settled a question whose criterion is the same for every chooser.
func (v *view) rankedAnswers(s *Seeker) bool {
	question := &s.question
	if question.Criterion <= rules.Furthest || question.Within > spatial.MinimaRange || question.stage != noPreference || !v.isDense(s.world) {
		return false
	}
	table, version := &v.minima[question.Criterion], s.world.Caches.Version(cache.Views)
	if !table.Fresh(version) && int(table.askers.Add(1)) <= len(v.rows)/rowsPerAsker/4 {
		return false
	}
	if table.Begin(version) {
		table.Reset(v.box)
		for _, row := range v.rows {
			table.Add(s.world.At(row), s.Key(question.Criterion, row))
		}
		table.Minima.Finish()
		table.Lazy.Finish(version)
	}
	key := table.Around(s.At, int(question.Within))
	if key == spatial.NoKey {
		return true
	}
	if row := s.rowAt(key); s.Accepts(row) {
		s.search.Best, s.search.Row = key, row
	}
	return s.search.Row != ecs.None
}

// ringsAnswer looks at the first few rings round the chooser that could hold the nearest or the furthest, and
// reports whether they do. It has no need of a tree, which may then never be built.
func (v *view) ringsAnswer(s *Seeker) bool {
	question := &s.question
	distance, step := max(int(question.Query.Near), 1), 1
	if question.Criterion == rules.Furthest {
		distance, step = int(question.Within), -1
	}
	if question.Criterion > rules.Furthest || question.stage == findingValue || distance > spatial.MinimaRange ||
		question.InSight || question.Query.NeedsSight || !v.isDense(s.world) || !v.box.Grown(distance).Holds(s.At) {
		return false
	}
	for hexes := 0; hexes < ringHexes && distance >= 1 && distance <= int(question.Within); hexes, distance = hexes+6*distance, distance+step {
		if s.firstOnRing(distance, v.box) {
			return true
		}
	}
	return false
}

// firstOnRing finds the first answer, in the order of ties, that is at one distance and in a box.
func (s *Seeker) firstOnRing(distance int, box grid.Box) bool {
	cells, allies := s.world.Grid, s.question.Allies
	for at := range grid.Ring(s.At, distance, s.Order) {
		if !box.Holds(at) {
			continue
		}
		if cell := cells.Cell(at); cell != 0 && cell.IsOf(s.Team) == allies && s.Accepts(cell.Row()) {
			s.search.Best, s.search.Row = s.Key(s.question.Criterion, cell.Row()), cell.Row()
			return true
		}
	}
	return false
}
