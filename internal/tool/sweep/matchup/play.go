package matchup

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Options say how a round robin is carried out, as a sweep's do. None of them changes its result.
type Options struct {
	Workers  int
	Resume   *Result
	Progress func(done, total int64)
	Keep     func(*Result) error
}

// A round is some of the battles, in the order of their bouts. It is kept or lost whole.
const (
	roundTime       = time.Second
	maxRoundBattles = 1 << 18
	boutsPerWorker  = 4
)

// tournament is a round robin under way. It holds the content of one point, and the stages of one round.
type tournament struct {
	Options
	plan   Plan
	load   sweep.Loader
	result *Result
	player *trial.Player
	point  int
	arena  *content.Scenario
}

// Play plays every pairing, each archetype against itself too, under the rules and on the board of some content.
// Whoever the content places is left out. If it is stopped or fails once play has begun, it returns the finished part with the error.
func Play(ctx context.Context, load sweep.Loader, plan Plan, options Options) (*Result, error) {
	options.Workers = trial.Workers(options.Workers)
	t := &tournament{Options: options, plan: plan, load: load, player: trial.NewPlayer(options.Workers), point: -1}
	if err := t.prepare(ctx); err != nil {
		return nil, err
	}
	earlier := options.Resume
	if earlier != nil {
		if err := differences(earlier, t.result); err != nil {
			return nil, fmt.Errorf("%w: %w", sweep.ErrOtherSweep, err)
		} else if earlier.Plan.grid().ShardOrWhole() != t.plan.grid().ShardOrWhole() {
			return nil, fmt.Errorf("%w: it is shard %s", sweep.ErrOtherSweep, earlier.Plan.grid().ShardOrWhole())
		} else if earlier.isReleased() {
			return t.replay(ctx, earlier)
		}
		t.result.add(earlier)
	}
	return t.result, t.playRounds(ctx)
}

// replay takes up a file of the first release. That doesn't say what content it had, so only playing it again can tell.
func (t *tournament) replay(ctx context.Context, earlier *Result) (*Result, error) {
	keep := t.Keep
	t.Keep = nil
	if err := t.playRounds(ctx); err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(earlier.Summary().Pairings, t.result.Summary().Pairings) {
		return nil, fmt.Errorf("%w: %w", sweep.ErrOtherSweep, sweep.ErrOtherContent)
	} else if keep != nil {
		return t.result, keep(t.result)
	}
	return t.result, nil
}

// prepare loads every point and deploys every army, so that a mistake shows before any battle is played.
func (t *tournament) prepare(ctx context.Context) error {
	if err := (sweep.Plan{Axes: t.plan.Axes, Runs: 1}).Check(); err != nil {
		return err
	}
	first, err := t.load.With(t.plan.grid().Settings(0))()
	if err != nil {
		return t.plan.grid().AtPoint(0, err)
	}
	if err := t.plan.complete(first); err != nil {
		return err
	} else if err := t.plan.check(); err != nil {
		return err
	}
	t.result = &Result{Plan: t.plan, Points: make([]Point, t.plan.grid().Points()), Counts: make([]Counts, t.plan.bouts())}
	return trial.InParallel(ctx, t.Workers, len(t.result.Points), func(_, point int) (err error) {
		t.result.Points[point], err = t.inspect(point)
		return t.plan.grid().AtPoint(point, err)
	})
}

func (t *tournament) inspect(point int) (Point, error) {
	set, err := t.load.With(t.plan.grid().Settings(point))()
	if err != nil {
		return Point{}, err
	}
	arena, found := arenaOf(set), Point{Fingerprint: sweep.Fingerprint(set)}
	for _, name := range t.plan.Archetypes {
		if len(t.plan.Budgets) > 0 {
			found.Prices = append(found.Prices, arena.Archetypes[name].Price)
		}
	}
	perPoint := t.plan.tablesPerPoint() * t.plan.boutsPerTable()
	for index := point * perPoint; index < (point+1)*perPoint; index += 2 {
		// An army takes the same hexes whomever it meets, and one character the same as any other.
		if b := t.plan.bout(index); b.row == b.column && (b.budget > 0 || b.row == 0 || b.distance == 0) {
			if _, err := t.plan.deploy(*arena, b); err != nil {
				return Point{}, err
			}
		}
	}
	return found, nil
}

func (t *tournament) playRounds(ctx context.Context) error {
	if before := t.result.Done; t.Progress != nil {
		t.player.Report = func(battles, _ int64) { t.Progress(before+battles, t.result.Wanted()) }
	}
	for size := t.Workers; !t.result.Complete(); {
		began, done := time.Now(), t.result.Done
		if err := t.playRound(ctx, size); err != nil {
			return err
		}
		growth := min(float64(roundTime)/float64(time.Since(began)+1), 16)
		size = min(max(int(float64(t.result.Done-done)*growth), t.Workers), maxRoundBattles)
		if t.Keep != nil {
			if err := t.Keep(t.result); err != nil {
				return err
			}
		}
	}
	return nil
}

// playRound plays up to size battles, all at one point.
func (t *tournament) playRound(ctx context.Context, size int) error {
	first, each := t.plan.grid().Share()
	index, played := int(t.result.Done/int64(each)), int(t.result.Done%int64(each))
	if err := t.moveTo(t.plan.bout(index).point); err != nil {
		return err
	}
	var jobs []trial.Job
	for next := index; size > 0 && next < len(t.result.Counts) && len(jobs) < boutsPerWorker*t.Workers && t.plan.bout(next).point == t.point; next++ {
		job := trial.Job{Seed: t.plan.seedOf(t.plan.bout(next)), First: first + played, Runs: min(each-played, size)}
		jobs, size, played = append(jobs, job), size-job.Runs, 0
	}
	err := trial.InParallel(ctx, t.Workers, len(jobs), func(_, job int) error {
		set, err := t.plan.deploy(*t.arena, t.plan.bout(index+job))
		if err == nil {
			jobs[job].Stage, err = trial.NewStage(set, factions[0])
		}
		return err
	})
	if err != nil {
		return err
	}
	endings, err := t.player.Play(ctx, jobs...)
	for job := range endings {
		t.result.Counts[index+job].count(endings[job])
		t.result.Done += int64(len(endings[job]))
	}
	return err
}

func (t *tournament) moveTo(point int) error {
	if point == t.point {
		return nil
	}
	set, err := t.load.With(t.plan.grid().Settings(point))()
	if err != nil {
		return err
	} else if sweep.Fingerprint(set) != t.result.Points[point].Fingerprint {
		return errors.New("the scenario has changed since the round robin began")
	}
	t.point, t.arena = point, arenaOf(set)
	return nil
}
