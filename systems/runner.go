package systems

import (
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/crew"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/limit"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/state"
	"github.com/fraysim/fray/internal/targeting"
)

const (
	// chunkRows is the size of a piece of parallel work. Results are gathered chunk by chunk, in row
	// order, so they can't depend on which worker did what.
	chunkRows = 512
	// crewRows is the fewest characters that are worth waking other workers for.
	crewRows = 4096
)

// runner is the systems of one world, and the scratch memory that they pass a tick's work through.
type runner struct {
	world  *state.World
	book   *rulebook.Book
	config engine.Config
	index  *targeting.Index

	crew    *crew.Crew
	workers []*worker
	chunks  []chunk
	dealer  dealer
	task    func(*worker, *chunk)

	decided  bool    // Decision has run, and Upkeep hasn't
	moved    []int32 // rows whose engagements may be out of date
	travel   travel
	pushes   []push
	sorter   eventSorter
	inquiry  [limit.Cards]layout.Card // the timeline of a question between ticks
	mustered [32]hex.Hex              // spares a small battle's Reset an allocation
}

// worker is what one goroutine needs to run a chunk.
type worker struct {
	planner
	habits
	warmth int32 // keeps the compiler from dropping the reads of warm.go
	hand   hand
	dealer *dealer
	log    *state.Log
}

// chunk is a run of character rows, and what the systems found to do in it.
type chunk struct {
	first, end int32
	agenda
	strikes []strike
	dead    []int32
	log     state.Log // its events, while workers run side by side
	_       [64]byte  // keeps the next chunk off its cache line
}

// New returns the systems of a world. Its parameters are internal: it is for package sim.
func New(world *state.World, config engine.Config) engine.Engine {
	r := &runner{world: world, book: world.Book, config: config, index: targeting.NewIndex(world)}
	r.addWorkers(1)
	return r
}

func (r *runner) addWorkers(count int) {
	for len(r.workers) < count {
		added := &worker{dealer: &r.dealer}
		added.attach(r.world, r.index)
		r.workers = append(r.workers, added)
	}
}

// divide cuts the rows into chunks.
func (r *runner) divide() {
	rows := r.world.Rows
	count := int(rows+chunkRows-1) / chunkRows
	for count > cap(r.chunks) {
		r.chunks = append(r.chunks[:cap(r.chunks)], chunk{})
	}
	r.chunks = r.chunks[:count]
	for number := range r.chunks {
		first := int32(number) * chunkRows
		r.chunks[number].first, r.chunks[number].end = first, min(first+chunkRows, rows)
	}
}

// each runs a task on every chunk. A task writes only to its own rows, its chunk and its worker.
func (r *runner) each(task func(*worker, *chunk)) {
	log := &r.world.Log
	if r.config.Workers <= 1 || r.world.Rows < crewRows {
		only := r.workers[0]
		only.log = log
		for number := range r.chunks {
			task(only, &r.chunks[number])
		}
		return
	}
	if r.crew == nil {
		r.crew = crew.New(r.config.Workers)
		r.addWorkers(r.config.Workers)
	}
	r.task = task
	r.crew.Run(r, len(r.chunks))
	if log.Wanted != 0 {
		for number := range r.chunks {
			log.Events = append(log.Events, r.chunks[number].log.Events...)
		}
	}
}

// Do runs the task in hand on one chunk, for the crew.
func (r *runner) Do(workerNumber, chunkNumber int) {
	worker, chunk := r.workers[workerNumber], &r.chunks[chunkNumber]
	chunk.log.Wanted, chunk.log.Events = r.world.Log.Wanted, chunk.log.Events[:0]
	worker.log = &chunk.log
	r.task(worker, chunk)
}

func (r *runner) dismissCrew() {
	if r.crew != nil {
		r.crew.Stop()
	}
}
