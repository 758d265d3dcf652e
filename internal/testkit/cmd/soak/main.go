// Soak plays the random battles of package soak on every core, until it reaches a limit or finds a fault.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/fraysim/fray/internal/testkit/soak"
)

// run is the battles of one soak. Each limit is off at 0.
type run struct {
	first, battles, agentTicks uint64
	duration                   time.Duration
	play                       func(seed uint64) (soak.Report, error)
	output                     io.Writer

	mutex   sync.Mutex
	began   time.Time
	started uint64
	done    soak.Count
	faults  error
}

func main() {
	r := &run{output: os.Stdout, play: func(seed uint64) (soak.Report, error) { return soak.Battle(seed, nil) }}
	flag.Uint64Var(&r.first, "seed", 0, "the first seed")
	flag.Uint64Var(&r.battles, "battles", 0, "stop after this many battles")
	flag.Uint64Var(&r.agentTicks, "agent-ticks", 0, "stop after this many agent-ticks")
	flag.DurationVar(&r.duration, "time", 0, "stop after this long, as in 10m")
	flag.Parse()
	debug.SetGCPercent(400) // Every tick reads a snapshot.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop) // The first Ctrl-C waits for the battles in play, and a second doesn't.
	if err := r.all(ctx, runtime.GOMAXPROCS(0)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (r *run) all(ctx context.Context, workers int) error {
	r.began = time.Now()
	var group sync.WaitGroup
	for range workers {
		group.Add(1)
		go func() {
			defer group.Done()
			for seed, more := r.next(); more && ctx.Err() == nil; seed, more = r.next() {
				r.finish(r.play(seed))
			}
		}()
	}
	group.Wait()
	r.print()
	if r.faults == nil {
		fmt.Fprintf(r.output, "No fault found. To go on: make soak SEED=%d\n", r.first+uint64(r.done.Battles))
	}
	return r.faults
}

func (r *run) next() (seed uint64, more bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.faults != nil || r.battles > 0 && r.started >= r.battles ||
		r.agentTicks > 0 && uint64(r.done.AgentTicks) >= r.agentTicks || r.duration != 0 && time.Since(r.began) >= r.duration {
		return 0, false
	}
	seed = r.first + r.started
	r.started++
	if soak.UsesWorkers(seed) { // Nothing could name the seed after a worker's panic.
		fmt.Fprintf(r.output, "Starting seed %d, which uses workers.\n", seed)
	}
	return seed, true
}

func (r *run) finish(report soak.Report, fault error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.faults = errors.Join(r.faults, fault)
	if r.done.Add(report.Count); r.done.Battles%soak.Round == 0 {
		r.print()
	}
}

func (r *run) print() {
	elapsed := time.Since(r.began)
	fmt.Fprintf(r.output, "%s: %d battles from seed %d, %d agent-ticks (%.0f a second), %d of them with the reference\n",
		elapsed.Round(time.Second), r.done.Battles, r.first, r.done.AgentTicks, float64(r.done.AgentTicks)/elapsed.Seconds(), r.done.ReferenceAgentTicks)
}
