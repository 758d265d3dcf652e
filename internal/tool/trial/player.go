package trial

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/fraysim/fray/components"
)

// Options say how a search is carried out. None of them changes its result.
type Options struct {
	Workers  int            // 0 is one for each core
	Progress func(Progress) // called about ten times a second, on the caller's goroutine
}

// Progress is how far a search has come. It may finish before Done reaches Total.
type Progress struct {
	Doing       string
	Done, Total int64
}

// Job is some runs of one stage.
type Job struct {
	Stage       *Stage
	List        *List              // nil leaves the stage as it is
	Values      []components.Fixed // of the dials of a stage that has them
	Seed        uint64             // of run 0
	First, Runs int
	Limit       int // of ticks; 0 is the scenario's
}

// Player plays jobs on some workers. Its counts are of the jobs that it has finished, so no timing changes them.
type Player struct {
	Battles, Work int64
	// Report, if it is set, is called now and then during Play, with the counts so far.
	Report func(battles, work int64)

	workers int
	due     time.Time
}

const (
	maxWorkers     = 1024
	tasksPerWorker = 8
	progressPeriod = 100 * time.Millisecond
)

// Workers returns how many workers a wish for some comes to.
func Workers(wanted int) int {
	if wanted < 1 {
		wanted = runtime.GOMAXPROCS(0)
	}
	return min(wanted, maxWorkers)
}

// NewPlayer returns a player that has played nothing.
func NewPlayer(workers int) *Player { return &Player{workers: Workers(workers)} }

// playing is one call of Play.
type playing struct {
	*Player
	stop          <-chan struct{}
	battles, work atomic.Int64
}

// Play returns the endings of each job's runs.
func (p *Player) Play(ctx context.Context, jobs ...Job) ([][]Ending, error) {
	endings := make([][]Ending, len(jobs))
	for index, job := range jobs {
		endings[index] = make([]Ending, job.Runs)
	}
	now := &playing{Player: p, stop: ctx.Done()}
	parts := (p.workers*tasksPerWorker + len(jobs)) / max(len(jobs), 1)
	if p.workers == 1 {
		parts = 1
	}
	err := InParallel(ctx, p.workers, len(jobs)*parts, func(worker, task int) error {
		job, part := jobs[task/parts], task%parts
		edge := func(part int) int { return int(int64(job.Runs) * int64(part) / int64(parts)) }
		return now.playPart(worker, job, job.First+edge(part), endings[task/parts][edge(part):edge(part+1)])
	})
	if err != nil {
		return nil, err
	}
	p.Battles, p.Work = p.Battles+now.battles.Load(), p.Work+now.work.Load()
	return endings, nil
}

func (p *playing) playPart(worker int, job Job, first int, endings []Ending) (err error) {
	if len(endings) == 0 {
		return nil
	}
	fields := job.Stage.borrow()
	defer job.Stage.giveBack(fields)
	var battles, work int64
	for index := range endings {
		if run := first + index; index >= 2 && !endings[index-2].Chance {
			endings[index] = endings[index-2] // The seed acts only through draws.
		} else {
			if err := fields[run%2].prepare(&job); err != nil {
				return err
			}
			if endings[index], err = fields[run%2].play(p.stop, job.Seed+uint64(run), job.Limit); err != nil {
				return err
			}
		}
		// Workers share the counters, so small battles report in batches.
		if battles, work = battles+1, work+endings[index].Work; work > 10_000 || index == len(endings)-1 {
			p.count(worker, battles, work)
			battles, work = 0, 0
		}
	}
	return nil
}

func (p *playing) count(worker int, battles, work int64) {
	battles, work = p.battles.Add(battles), p.work.Add(work)
	if worker == 0 && p.Report != nil && time.Now().After(p.due) { // Worker 0 is the caller's goroutine.
		p.Report(p.Battles+battles, p.Work+work)
		p.due = time.Now().Add(progressPeriod)
	}
}
