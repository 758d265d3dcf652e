// Package parallel runs the chunks of a system on several goroutines.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Job does one chunk of work.
type Job interface {
	Do(worker, chunk int)
}

// Pool is some workers, of which the caller is number 0. The others exist only between Run and Stop,
// and spin between jobs: a tick's jobs follow each other faster than a sleeping thread wakes.
type Pool struct {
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

// New returns a pool of workers that haven't started.
func New(workers int) *Pool {
	pool := &Pool{shares: make([]share, workers)}
	for worker := 1; worker < workers; worker++ {
		pool.starts = append(pool.starts, func() { pool.serve(worker) })
	}
	return pool
}

// Run does every chunk of a job, and starts the workers if need be.
func (p *Pool) Run(job Job, chunks int) {
	p.job = job
	p.remaining.Store(int32(chunks))
	for worker := range p.shares {
		first, end := worker*chunks/len(p.shares), (worker+1)*chunks/len(p.shares)
		p.shares[worker].cursor.Store(uint64(end)<<32 | uint64(first))
	}
	if !p.working.Swap(true) {
		p.stopped.Add(len(p.starts))
		for _, start := range p.starts {
			go start()
		}
	}
	p.work(0)
	for spins := 1; p.remaining.Load() > 0; spins++ {
		pause(spins)
	}
}

// Stop returns once the workers have gone.
func (p *Pool) Stop() {
	if p.working.Swap(false) {
		p.stopped.Wait()
	}
}

func (p *Pool) serve(worker int) {
	defer p.stopped.Done()
	for spins := 1; p.working.Load(); spins++ {
		p.work(worker)
		pause(spins)
	}
}

func (p *Pool) work(worker int) {
	for offset := range p.shares {
		cursor := &p.shares[(worker+offset)%len(p.shares)].cursor
		for seen := cursor.Load(); uint32(seen) < uint32(seen>>32); seen = cursor.Load() {
			if cursor.CompareAndSwap(seen, seen+1) {
				p.job.Do(worker, int(uint32(seen)))
				p.remaining.Add(-1)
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
