package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/engine"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/parallel"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
	"github.com/fraysim/fray/internal/targeting"
)

const (
	// chunkRows is the size of a piece of parallel work. Results are gathered chunk by chunk, in row
	// order, so they can't depend on which worker did what.
	chunkRows = 512
	// crewRows is the fewest characters that are worth waking other workers for.
	crewRows = 4096
	// cacheRows is about the most characters that stay in the processor's cache from one system to the next.
	cacheRows = 1 << 14
)

// runner is the systems of one world, and the scratch memory that they pass a tick's work through.
type runner struct {
	world  *state.World
	book   *rules.Book
	config engine.Config
	index  *targeting.Index

	crew    *parallel.Pool
	workers []*worker
	chunks  []chunk
	dealer  dealer
	visits  []*chunk // the order to run them in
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
	log     state.Log // its events, while chunks run out of order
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
	r.chunks, r.visits = r.chunks[:count], r.visits[:0]
	for number := range r.chunks {
		first := int32(number) * chunkRows
		r.chunks[number].first, r.chunks[number].end = first, min(first+chunkRows, rows)
		r.visits = append(r.visits, &r.chunks[number])
	}
	if rows >= cacheRows {
		// Mixed armies are far apart in rows. Going down the board reaches their chunks together, while they are in the cache.
		positions := r.world.Position
		slices.SortFunc(r.visits, func(a, b *chunk) int { return cmp.Compare(positions[a.first], positions[b.first]) })
	}
}

// each runs a task on every chunk. A task writes only to its own rows, its chunk and its worker.
func (r *runner) each(task func(*worker, *chunk)) {
	log, rows := &r.world.Log, r.world.Rows
	switch r.task = task; {
	case r.config.Workers > 1 && rows >= crewRows:
		if r.crew == nil {
			r.crew = parallel.New(r.config.Workers)
			r.addWorkers(r.config.Workers)
		}
		r.crew.Run(r, len(r.visits))
	case rows >= cacheRows:
		for number := range r.visits {
			r.Do(0, number)
		}
	default: // In row order, the events can go straight to the log.
		r.workers[0].log = log
		for _, chunk := range r.visits {
			task(r.workers[0], chunk)
		}
		return
	}
	for number := 0; log.Wanted != 0 && number < len(r.chunks); number++ {
		log.Events = append(log.Events, r.chunks[number].log.Events...)
	}
}

// Do runs the task in hand on one chunk.
func (r *runner) Do(workerNumber, chunkNumber int) {
	worker, chunk := r.workers[workerNumber], r.visits[chunkNumber]
	chunk.log.Wanted, chunk.log.Events = r.world.Log.Wanted, chunk.log.Events[:0]
	worker.log = &chunk.log
	r.task(worker, chunk)
}

func (r *runner) dismissCrew() {
	if r.crew != nil {
		r.crew.Stop()
	}
}
