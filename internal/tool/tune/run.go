package tune

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// session is a question being answered.
type session struct {
	Question
	*bench
	load  sweep.Loader // with the question's own overrides
	base  *content.Set
	seeds trial.Seeds
	each  int64 // the work of a battle, about
	// For progress.
	doing    string
	expected int64
}

const usualRuns = 20_000

// Run answers a question. If the context ends while it searches, it returns the best so far with the context's error.
func Run(ctx context.Context, load sweep.Loader, question Question, options trial.Options) (*Result, error) {
	if err := question.Check(); err != nil {
		return nil, err
	}
	question.File = strings.ToValidUTF8(question.File, "\ufffd") // as JSON will store it
	question.Effort, question.Tolerance = cmp.Or(question.Effort, 100), cmp.Or(question.Tolerance, components.Percent)
	s := &session{Question: question, load: load.With(question.Set), doing: "sizing up", expected: trial.UsualWork}
	s.bench = &bench{player: trial.NewPlayer(options.Workers), tolerance: shareOf(s.Tolerance), points: map[string]*point{}}
	if options.Progress != nil {
		s.player.Report = func(_, work int64) {
			options.Progress(trial.Progress{Doing: s.doing, Done: min(work, s.expected-1), Total: s.expected})
		}
	}
	if err := s.prepare(ctx); err != nil {
		return nil, err
	}
	answer := s.search
	if s.Sensitivity {
		answer = s.rankNumbers
	}
	result, err := answer(ctx)
	if result != nil {
		result.Question, result.Fingerprint, result.Stopped, result.Battles = s.Question, sweep.Fingerprint(s.base), err != nil, s.player.Battles
	}
	return result, err
}

func (s *session) work() int64 { return trial.UsualWork / 100 * int64(s.Effort) }

func (s *session) prepare(ctx context.Context) (err error) {
	if s.base, err = s.load(); err != nil {
		return err
	}
	scenario := s.base.Scenario()
	s.Seed = cmp.Or(s.Seed, scenario.Seed)
	s.seeds = trial.SeedsFrom(*s.Seed, s.restart())
	if err := s.findArenas(&scenario); err != nil {
		return err
	}
	for _, varied := range s.Ranges {
		knob, err := newKnob(s.load, varied, s.base)
		if err != nil {
			return err
		}
		s.knobs = append(s.knobs, knob)
	}
	if _, err := s.measure(ctx, nil, s.seeds.Search, 4); err != nil {
		return err
	}
	s.seed, s.each = s.seeds.Search, max(s.player.Work/s.player.Battles, 20)
	return nil
}

// findArenas gives each target its side and its opponents.
func (s *session) findArenas(scenario *content.Scenario) (err error) {
	placed := len(trial.Sides(scenario)) > 0
	trial.Seat(scenario)
	sides := trial.Sides(scenario)
	if s.Side, err = trial.Pick("side", cmp.Or(s.Side, sides[0]), sides); err != nil {
		return err
	}
	if len(s.Targets) == 0 {
		s.Targets = []Target{{Rate: components.One / 2}}
	}
	for _, target := range s.Targets {
		if target.Side, err = trial.Pick("side", cmp.Or(target.Side, s.Side), sides); err != nil {
			return err
		} else if !placed && target.As == "" || len(sides) < 2 {
			return errors.New("the scenario doesn't place two sides; one that places nobody takes targets between archetypes, as in swordsman/spearman=50%")
		}
		opponents := s.Against
		if target.Against != "" || len(opponents) == 0 {
			opponents = []string{target.Against}
		}
		for _, target.Against = range opponents {
			for _, name := range []*string{&target.As, &target.Against} {
				if *name != "" && err == nil {
					*name, err = trial.Archetype(scenario, *name)
				}
			}
			s.arenas = append(s.arenas, newArena(s.load, target))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// afford settles the runs of a point, given how many points the work must stretch to.
func (s *session) afford(points int64, most int) {
	if s.Runs == 0 {
		s.Runs = trial.Even(int(min(max(s.work()/s.each/points/int64(len(s.arenas)), trial.LeastRuns), int64(most))))
	}
	s.runs, s.expected = trial.Even(s.Runs), s.player.Work+points*int64(s.Runs)*s.each*int64(len(s.arenas))
}

// measure plays every target with some edits, loaded as the user will load them.
func (s *session) measure(ctx context.Context, edits []sweep.Setting, seed uint64, runs int) ([][]trial.Ending, error) {
	var endings [][]trial.Ending
	for index := range s.arenas {
		stage, err := s.arenas[index].stage(edits...)
		if err != nil {
			return nil, err
		}
		played, err := s.player.Play(ctx, trial.Job{Stage: stage, Seed: seed, Runs: runs})
		if err != nil {
			return nil, err
		}
		endings = append(endings, played[0])
	}
	return endings, nil
}

func (s *session) rates(ctx context.Context, edits []sweep.Setting, seed uint64, runs int) ([]interval.Estimate, error) {
	endings, err := s.measure(ctx, edits, seed, runs)
	rates := make([]interval.Estimate, len(endings))
	for index := range endings {
		var counted tally
		counted.add(endings[index])
		rates[index] = counted.rate(s.arenas[index].Target)
	}
	return rates, err
}

func (s *session) search(ctx context.Context) (*Result, error) {
	s.doing = "searching"
	for index := range s.arenas {
		s.arenas[index].findDials(s.knobs)
	}
	var found finding
	var err error
	if len(s.knobs) == 1 && len(s.arenas) == 1 {
		s.afford(20, usualRuns)
		err = s.searchLine(ctx, &found)
	} else {
		s.afford(40, usualRuns)
		// A third of the tolerance is a fine enough standard error, and the runs saved go to more points.
		s.runs, s.expected = min(s.runs, trial.Even(max(int(2.25/(s.tolerance*s.tolerance)), 1000))), max(s.expected, s.work())
		err = s.searchSpace(ctx, &found, s.expected, s.restart())
	}
	if found.best == nil || err != nil && ctx.Err() == nil {
		return nil, err
	}
	return trial.Conclude(ctx, s.Runs, func(ctx context.Context, runs int) (*Result, error) { return s.assess(ctx, found, runs) })
}

// beyond returns by how much a rate is further from a target than the tolerance, and the luck of few runs, allow.
func (s *session) beyond(rate interval.Estimate, target Target) float64 {
	return max(interval.Round(math.Abs(rate.Value-shareOf(target.Rate))-s.tolerance-rate.Margin()), 0)
}

// assess judges a finding, and measures it on fresh seeds.
func (s *session) assess(ctx context.Context, found finding, runs int) (*Result, error) {
	s.doing = "measuring on fresh seeds"
	result := &Result{Verdict: Met, Edits: s.edits(found.best), Change: interval.Round(math.Sqrt(s.change(found.best)))}
	judged, judgedErr := s.rates(ctx, result.Edits, s.seeds.Judging, max(runs, trial.LeastRuns))
	before, beforeErr := s.rates(ctx, nil, s.seeds.Fresh, runs)
	after, afterErr := s.rates(ctx, result.Edits, s.seeds.Fresh, runs)
	if err := cmp.Or(judgedErr, beforeErr, afterErr); err != nil {
		return nil, err
	}
	for index, arena := range s.arenas {
		met := s.beyond(after[index], arena.Target) == 0 && !s.straddles(found)
		if result.Miss = max(result.Miss, s.beyond(judged[index], arena.Target)); !met {
			result.Verdict = Unreachable
		}
		result.Targets = append(result.Targets, Outcome{Target: arena.Target, Before: before[index], After: after[index], Met: met})
	}
	for index, value := range s.values(found.best) {
		result.Values = append(result.Values, Value{Range: s.knobs[index].Range, Was: s.knobs[index].present, Value: value})
	}
	for _, p := range found.scan {
		result.Scan = append(result.Scan, Sample{s.values(p)[0], p.tallies[0].rate(s.arenas[0].Target)})
	}
	if !s.straddles(found) {
		return result, nil
	}
	across, err := s.rates(ctx, s.edits(found.across), s.seeds.Fresh, runs)
	if err != nil {
		return nil, err
	}
	result.Verdict, result.Jump = Jumps, []Sample{{result.Values[0].Value, after[0]}, {s.values(found.across)[0], across[0]}}
	slices.SortFunc(result.Jump, func(a, b Sample) int { return cmp.Compare(a.Value, b.Value) })
	return result, nil
}
