package sweep

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Options say how a sweep is carried out. None of them changes its result.
type Options struct {
	Workers  int                     // 0 is one for each core
	Resume   *Result                 // earlier work on the same plan
	Progress func(done, total int64) // in battles; called on Run's goroutine
	// Keep is given the finished work about once a second, on Run's goroutine. It must not hold on to it.
	Keep func(*Result) error
}

const (
	progressPeriod = 100 * time.Millisecond
	// A round is some runs at every point. It is kept or lost whole, and holds a byte for each of its battles.
	maxRoundBattles = 1 << 24
	tasksPerWorker  = 8
	playPerLoading  = 8 // how much longer a round should play than load
)

// sweeping is a sweep under way.
type sweeping struct {
	Options
	result  *Result
	grid    *grid
	players []player
	stop    atomic.Bool
	played  atomic.Int64
	winners []int8 // of the round, by point and then run
}

// Run plays a sweep. If it is stopped or fails once play has begun, it returns the finished part with the error.
func Run(ctx context.Context, load Loader, plan Plan, options Options) (*Result, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	options.Workers = trial.Workers(options.Workers)
	grid, err := newGrid(ctx, load, plan, options.Workers)
	if err != nil {
		return nil, err
	}
	s, err := newSweeping(plan, grid, options)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { s.stop.Store(true) })()
	return s.result, s.playRounds(ctx)
}

func newSweeping(plan Plan, grid *grid, options Options) (*sweeping, error) {
	if plan.Seed == nil {
		plan.Seed = content.Ref(grid.first.seed)
	}
	plan.File = strings.ToValidUTF8(plan.File, "\ufffd") // as JSON will store it
	s := &sweeping{Options: options, result: &Result{Plan: plan}, grid: grid, players: make([]player, options.Workers)}
	for _, blank := range grid.blanks {
		s.result.Points = append(s.result.Points, *blank.blank())
	}
	for index := range s.players {
		s.players[index] = player{plan: plan, stop: &s.stop, played: &s.played}
	}
	if options.Resume != nil {
		if err := s.result.resume(options.Resume); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrOtherSweep, err)
		}
	}
	s.played.Store(int64(s.result.Done) * int64(plan.Points()))
	return s, nil
}

// playRounds sizes each round by the time of the last, so that an interruption loses little and workers seldom
// wait. A large grid gets longer rounds, since each round builds every point's worlds again, and may load it again.
func (s *sweeping) playRounds(ctx context.Context) error {
	points := len(s.grid.points)
	least, most := (s.Workers+points-1)/points, maxRoundBattles/points
	for size := min(max(s.firstRound(), least), most); !s.result.Complete(); {
		began := time.Now()
		if err := s.playRound(ctx, s.nextRuns(size)); err != nil {
			return err
		}
		loading := time.Duration(s.grid.loading.Swap(0)) / time.Duration(min(s.Workers, points))
		target := max(time.Second, time.Duration(points)*5*time.Millisecond, playPerLoading*loading)
		growth := min(float64(target)/float64(max(time.Since(began)-loading, 1)), 64)
		size = min(max(int(float64(size)*growth), least), most)
		if s.Keep != nil {
			if err := s.Keep(s.result); err != nil {
				return err
			}
		}
	}
	return nil
}

// firstRound returns how many runs make it worth loading every point of a large grid again. Rounds that grew
// from a single run would spend most of their time on that.
func (s *sweeping) firstRound() int {
	const leastPoints = 64
	if s.grid.panel != nil || len(s.grid.points) < leastPoints || s.result.Complete() {
		return 0
	}
	probe := player{plan: s.result.Plan, stop: &s.stop, played: new(atomic.Int64), stage: s.grid.first}
	var took time.Duration
	for range 2 { // The first builds the worlds. A real round meets any error again.
		began := time.Now()
		_, _ = probe.play(span{first: 2, end: 4}, make([]int8, 2))
		took = time.Since(began) / 2
	}
	return int(min(playPerLoading*s.grid.loadingOne/(took+1), maxRoundBattles))
}

// nextRuns returns up to size runs, which don't pass a count at which the sweep may stop.
func (s *sweeping) nextRuns(size int) span {
	plan, done := s.result.Plan, s.result.Done
	stops := plan.stops()
	stop := stops[slices.IndexFunc(stops, func(stop int) bool { return stop > done })]
	first := plan.span().first + done
	return span{first: first, end: first + min(size, stop-done)}
}

func (s *sweeping) playRound(ctx context.Context, runs span) error {
	points := len(s.grid.points)
	round := s.result.blank()
	s.winners = slices.Grow(s.winners[:0], points*runs.size())[:points*runs.size()]
	parts := min((s.Workers*tasksPerWorker+points-1)/points, runs.size())
	var lock sync.Mutex
	task := func(worker, task int) error {
		point, part := task/parts, runs.part(task%parts, parts)
		if err := s.players[worker].moveTo(s.grid, point, parts); err != nil {
			return s.result.Plan.AtPoint(point, err)
		}
		counted, err := s.players[worker].play(part, s.winnersAt(point, runs)[part.first-runs.first:])
		if err != nil {
			return s.result.Plan.AtPoint(point, err)
		}
		lock.Lock()
		defer lock.Unlock()
		round.Points[point].add(counted)
		return nil
	}
	if err := s.withProgress(func() error { return trial.InParallel(ctx, s.Workers, points*parts, task) }); err != nil {
		return err
	}
	for point := 1; point < points; point++ {
		round.Points[point].pair(s.winnersAt(point, runs), &round.Points[0], s.winnersAt(0, runs))
	}
	round.Done = runs.size()
	s.result.add(round)
	return nil
}

func (s *sweeping) winnersAt(point int, runs span) []int8 {
	return s.winners[point*runs.size() : (point+1)*runs.size()]
}

// pair counts the runs whose winner differs from that of the same run at the first point.
func (p *Point) pair(winners []int8, first *Point, firstWinners []int8) {
	here := make([]int8, 1, 1+len(first.Sides)) // the first point's winners, from nobody up, as sides of this one
	here[0] = nobody
	for _, side := range first.Sides {
		here = append(here, int8(p.side(side.Name)))
	}
	for run, winner := range winners {
		was := here[firstWinners[run]-nobody]
		if winner != was && winner != nobody {
			p.Sides[winner].Gained++
		}
		if winner != was && was != nobody {
			p.Sides[was].Lost++
		}
	}
}

// withProgress does some work, and reports progress meanwhile and at its end.
func (s *sweeping) withProgress(work func() error) error {
	if s.Progress == nil {
		return work()
	}
	total := int64(s.result.Wanted()) * int64(len(s.grid.points))
	finished, ticker := make(chan error), time.NewTicker(progressPeriod)
	defer ticker.Stop()
	go func() { finished <- work() }()
	for {
		select {
		case err := <-finished:
			s.Progress(s.played.Load(), total)
			return err
		case <-ticker.C:
			s.Progress(s.played.Load(), total)
		}
	}
}
