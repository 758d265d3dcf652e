package sweep

import (
	"context"
	"fmt"
	"strconv"

	"github.com/fraysim/fray/content"
)

// Loader loads the swept scenario with some overrides. It is called from several goroutines at once.
type Loader func(options ...content.Option) (*content.Set, error)

// stage is one point of the grid, loaded and ready to play.
type stage struct {
	sets   [2]*content.Set // by orientation
	seed   uint64          // the scenario's own
	roster roster
	blank  *Point
}

// prepare loads every point, so that a bad path or value fails before any battle is played.
func prepare(ctx context.Context, load Loader, plan Plan, workers int) ([]*stage, error) {
	stages := make([]*stage, plan.Points())
	err := inParallel(ctx, workers, len(stages), func(_, point int) (err error) {
		stages[point], err = newStage(load, plan.settings(point), plan.NoMirror)
		return atPoint(plan, point, err)
	})
	return stages, err
}

func atPoint(plan Plan, point int, err error) error {
	if err == nil || len(plan.Axes) == 0 {
		return err
	}
	return fmt.Errorf("%w\nThat is at the point %s.", err, plan.Label(point)) //nolint:staticcheck,revive // file:line must come first
}

func newStage(load Loader, settings []Setting, noMirror bool) (*stage, error) {
	set, err := load(overrides(settings)...)
	if err != nil {
		return nil, err
	}
	scenario := set.Scenario()
	s := &stage{seed: *scenario.Seed}
	if s.roster, s.blank, err = enlist(set, scenario); err != nil {
		return nil, err
	}
	s.sets[plain], s.blank.Fingerprint = set, fmt.Sprintf("%016x", set.Fingerprint())
	if noMirror {
		return s, nil
	}
	return s, s.loadMirrored(load, settings)
}

// loadMirrored finds the value of mirror that turns the scenario round. It is false for one that is already turned.
func (s *stage) loadMirrored(load Loader, settings []Setting) (err error) {
	for _, turned := range []bool{false, true} {
		s.blank.Turned = turned
		s.sets[mirrored], err = load(append(overrides(settings), overrides([]Setting{turning(turned)})...)...)
		if err != nil || s.sets[mirrored].Fingerprint() != s.sets[plain].Fingerprint() {
			return err
		}
	}
	return nil
}

func turning(turned bool) Setting { return Setting{Path: "mirror", Value: strconv.FormatBool(!turned)} }

func overrides(settings []Setting) []content.Option {
	options := make([]content.Option, len(settings))
	for index, setting := range settings {
		options[index] = content.Override(setting.Path, setting.Value)
	}
	return options
}
