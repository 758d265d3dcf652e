// Package crew runs the chunks of a system on several goroutines.
package crew

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Job does one chunk of work.
type Job interface {
	Do(worker, chunk int)
}

// Crew is some workers, of which the caller is number 0. The others exist only between Run and Stop,
// and spin between jobs: a tick's jobs follow each other faster than a sleeping thread wakes.
type Crew struct {
	shares    []share
	starts    []func() // made once, since a closure for each tick would allocate
	job       Job
	remaining atomic.Int32
	working   atomic.Bool
	stopped   sync.WaitGroup
}

// share is a worker's own run of chunks: the next in the low half, and the end in the high half. A
// worker that finishes its own helps with the others'.
type share struct {
	cursor atomic.Uint64
	_      [120]byte // a cache line of its own
}

// New returns a crew of workers that haven't started.
func New(workers int) *Crew {
	crew := &Crew{shares: make([]share, workers)}
	for worker := 1; worker < workers; worker++ {
		crew.starts = append(crew.starts, func() { crew.serve(worker) })
	}
	return crew
}

// Run does every chunk of a job, and starts the workers if need be.
func (c *Crew) Run(job Job, chunks int) {
	c.job = job
	c.remaining.Store(int32(chunks))
	for worker := range c.shares {
		first, end := worker*chunks/len(c.shares), (worker+1)*chunks/len(c.shares)
		c.shares[worker].cursor.Store(uint64(end)<<32 | uint64(first))
	}
	if !c.working.Swap(true) {
		c.stopped.Add(len(c.starts))
		for _, start := range c.starts {
			go start()
		}
	}
	c.work(0)
	for spins := 1; c.remaining.Load() > 0; spins++ {
		pause(spins)
	}
}

// Stop returns once the workers have gone.
func (c *Crew) Stop() {
	if c.working.Swap(false) {
		c.stopped.Wait()
	}
}

func (c *Crew) serve(worker int) {
	defer c.stopped.Done()
	for spins := 1; c.working.Load(); spins++ {
		c.work(worker)
		pause(spins)
	}
}

func (c *Crew) work(worker int) {
	for offset := range c.shares {
		cursor := &c.shares[(worker+offset)%len(c.shares)].cursor
		for seen := cursor.Load(); uint32(seen) < uint32(seen>>32); seen = cursor.Load() {
			if cursor.CompareAndSwap(seen, seen+1) {
				c.job.Do(worker, int(uint32(seen)))
				c.remaining.Add(-1)
			}
		}
	}
}

// pause lets other goroutines run now and then, so that spinning is safe on one core.
func pause(spins int) {
	if spins%256 == 0 {
		runtime.Gosched()
	}
}
