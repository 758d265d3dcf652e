package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/tool/dial"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Loader loads the swept scenario with some overrides. It is called from several goroutines at once,
// and for as long as the sweep lasts, so it should not read a file that may have changed.
type Loader func(options ...content.Option) (*content.Set, error)

// stage is one point of the grid, loaded and ready to play.
type stage struct {
	sets   [2]*content.Set // by orientation
	seed   uint64          // the scenario's own
	roster *roster
	blank  *Point
}

// grid hands out the points of a sweep, and holds the content of only those that are in play.
type grid struct {
	plan   Plan
	load   Loader
	blanks []*Point
	first  *stage
	// If every axis has a dial, each worker turns its own copy of the first point, and nothing is loaded again.
	panel *dial.Panel

	points     []heldStage
	loading    atomic.Int64  // the time spent on it in this round
	loadingOne time.Duration // about
}

// heldStage is a point's stage, from its first task in a round to its last.
type heldStage struct {
	sync.Mutex
	stage *stage
	tasks int // that have been given it
}

// newGrid loads every point, so that a bad path or value fails before any battle is played.
func newGrid(ctx context.Context, load Loader, plan Plan, workers int) (g *grid, err error) {
	g = &grid{plan: plan, load: load, blanks: make([]*Point, plan.Points()), points: make([]heldStage, plan.Points())}
	if g.first, err = newStage(load, plan.Settings(0), plan.NoMirror); err != nil {
		return nil, plan.AtPoint(0, err)
	}
	g.blanks[0], g.panel = g.first.blank, plan.panel(load)
	began := time.Now()
	err = trial.InParallel(ctx, workers, len(g.blanks)-1, func(_, task int) (err error) {
		g.blanks[task+1], err = g.blankOf(task + 1)
		return plan.AtPoint(task+1, err)
	})
	g.loadingOne = time.Since(began) * time.Duration(min(workers, len(g.blanks))) / time.Duration(len(g.blanks))
	return g, err
}

func (g *grid) blankOf(point int) (*Point, error) {
	if g.panel == nil {
		loaded, err := newStage(g.load, g.plan.Settings(point), g.plan.NoMirror)
		if err != nil {
			return nil, err
		}
		return loaded.blank, nil
	}
	set, err := g.load(Overrides(g.plan.Settings(point))...)
	if err != nil {
		return nil, err
	}
	blank := *g.first.blank // No dial changes the sides or the slots.
	blank.Fingerprint = Fingerprint(set)
	return &blank, nil
}

// Fingerprint returns that of some content, as results store it.
func Fingerprint(set *content.Set) string { return fmt.Sprintf("%016x", set.Fingerprint()) }

// panel returns the dials of a plan's axes, or nil if one has none or has a value that is no plain number.
func (p Plan) panel(load Loader) *dial.Panel {
	if p.Points() == 1 {
		return nil
	}
	spans := make([]dial.Span, len(p.Axes))
	for index, axis := range p.Axes {
		numbers, plain := numbersOf(axis.Values)
		if !plain {
			return nil
		}
		spans[index] = dial.Span{Path: axis.Path, Low: slices.Min(numbers), High: slices.Max(numbers)}
	}
	return dial.Find(load.With(p.Set), spans)
}

// With returns a loader that applies some settings before any others.
func (l Loader) With(settings []Setting) Loader {
	return func(options ...content.Option) (*content.Set, error) {
		return l(append(Overrides(settings), options...)...)
	}
}

func numbersOf(values []string) (numbers []components.Fixed, plain bool) {
	for _, value := range values {
		number, err := numeral.Fixed(value)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// take returns a point's stage for one of the tasks that share it in a round. The grid lets it go with the last.
func (g *grid) take(point, tasks int) (*stage, error) {
	if point == 0 {
		return g.first, nil
	}
	held := &g.points[point]
	held.Lock()
	defer held.Unlock()
	if held.stage == nil {
		began := time.Now()
		loaded, err := newStage(g.load, g.plan.Settings(point), g.plan.NoMirror)
		if err != nil {
			return nil, err
		} else if loaded.blank.Fingerprint != g.blanks[point].Fingerprint {
			return nil, errors.New("the scenario has changed since the sweep began")
		}
		held.stage = loaded
		g.loading.Add(int64(time.Since(began)))
	}
	taken := held.stage
	if held.tasks++; held.tasks == tasks {
		held.stage, held.tasks = nil, 0
	}
	return taken, nil
}

// dialled is one worker's own content, as written and mirrored.
type dialled [2]*dial.Copy

// turn returns the stage of a point, which lasts until the next turn.
func (d *dialled) turn(g *grid, point int) (_ *stage, err error) {
	values, _ := numbersOf(g.plan.Values(point))
	turned := &stage{roster: g.first.roster, blank: g.blanks[point]}
	for facing := range d {
		if facing == int(mirrored) && g.plan.NoMirror {
			break
		}
		if d[facing] == nil {
			if d[facing], err = g.panel.Copy(facing == int(mirrored)); err != nil {
				return nil, err
			}
		}
		d[facing].Turn(values)
		turned.sets[facing] = d[facing].Set
	}
	return turned, nil
}

// AtPoint adds to an error, if there is one, which point it is about.
func (p Plan) AtPoint(point int, err error) error {
	if err == nil || len(p.Axes) == 0 {
		return err
	}
	return fmt.Errorf("%w\nThat is at the point %s.", err, p.Label(point)) //nolint:staticcheck,revive // file:line must come first
}

func newStage(load Loader, settings []Setting, noMirror bool) (*stage, error) {
	set, err := load(Overrides(settings)...)
	if err != nil {
		return nil, err
	}
	scenario := set.Scenario()
	s := &stage{seed: *scenario.Seed}
	if s.roster, s.blank, err = enlist(set, scenario); err != nil {
		return nil, err
	}
	s.sets[plain], s.blank.Fingerprint = set, Fingerprint(set)
	if noMirror {
		return s, nil
	}
	return s, s.loadMirrored(load, settings)
}

// loadMirrored finds the value of mirror that turns the scenario round. It is false for one that is already turned.
func (s *stage) loadMirrored(load Loader, settings []Setting) (err error) {
	for _, turned := range []bool{false, true} {
		s.blank.Turned = turned
		s.sets[mirrored], err = load.With(settings)(Overrides([]Setting{turning(turned)})...)
		if err != nil || s.sets[mirrored].Fingerprint() != s.sets[plain].Fingerprint() {
			return err
		}
	}
	return nil
}

func turning(turned bool) Setting { return Setting{Path: "mirror", Value: strconv.FormatBool(!turned)} }

// Overrides returns some settings as options for loading.
func Overrides(settings []Setting) []content.Option {
	options := make([]content.Option, len(settings))
	for index, setting := range settings {
		options[index] = content.Override(setting.Path, setting.Value)
	}
	return options
}
