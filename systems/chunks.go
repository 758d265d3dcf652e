package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/parallel"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

const (
	// chunkRows is the size of a piece of parallel work. Results are gathered chunk by chunk, in row
	// order, so they can't depend on which worker did what.
	chunkRows = 512
	// parallelRows is the fewest characters that are worth waking other workers for.
	parallelRows = 4096
	// cacheRows is about the most characters that stay in the processor's cache from one system to the next.
	cacheRows = 1 << 14
)

// chunk is a run of character rows, and what the systems hand on to each other about it.
type chunk struct {
	number     int
	first, end int32
	agenda     agenda            // from Decision
	blows      blowList          // from Overlay
	log        *ecs.Log          // where its events go
	ownLog     ecs.Log           // that is here while chunks run out of order
	places     [chunkRows]uint16 // scratch, for a task to list some of its rows
	_          [64]byte          // keeps the next chunk off its cache line
}

// task is a system's work on one chunk. It writes only to its own rows, its chunk and its worker's memory.
type task func(worker int, chunk *chunk)

// chunks cuts the rows into chunks, and runs tasks on them.
type chunks struct {
	world   *ecs.World
	workers int
	list    []chunk
	visits  []*chunk // the order to run them in
	pool    *parallel.Pool
	task    task
}

// divide cuts the rows as they now are.
func (c *chunks) divide() {
	rows := c.world.Rows
	count := int(rows+chunkRows-1) / chunkRows
	if count == 1 && len(c.list) == 1 {
		c.list[0].end = rows
		return
	}
	if count > cap(c.list) {
		c.list = slices.Grow(c.list[:cap(c.list)], count-cap(c.list))
	}
	c.list, c.visits = c.list[:count], c.visits[:0]
	for number := range c.list {
		chunk, first := &c.list[number], int32(number)*chunkRows
		chunk.number, chunk.first, chunk.end = number, first, min(first+chunkRows, rows)
		c.visits = append(c.visits, chunk)
	}
	if rows >= cacheRows {
		// Mixed armies are far apart in rows. Going down the board reaches their chunks together, while they are in the cache.
		slices.SortFunc(c.visits, func(a, b *chunk) int { return cmp.Compare(c.world.At(a.first), c.world.At(b.first)) })
	}
}

// cover takes in the characters that have been created since the rows were divided.
func (c *chunks) cover() {
	if count := len(c.list); count == 0 || c.list[count-1].end != c.world.Rows {
		c.divide()
		for number := count; number < len(c.list); number++ {
			c.list[number].agenda.clear(0)
			c.list[number].blows.clear()
		}
	}
}

// anyDue reports whether Decision has left any card for one stage.
func (c *chunks) anyDue(stage vocabulary.Stage) bool {
	for _, chunk := range c.visits {
		if len(chunk.agenda.due[stage]) > 0 {
			return true
		}
	}
	return false
}

// activeWorkers returns how many workers share the chunks.
func (c *chunks) activeWorkers() int {
	if c.world.Rows < parallelRows {
		return 1
	}
	return c.workers
}

// each runs a task on every chunk.
func (c *chunks) each(task task) {
	if len(c.visits) == 1 {
		c.visits[0].log = &c.world.Log
		task(0, c.visits[0])
		return
	}
	c.eachOfSeveral(task)
}

func (c *chunks) eachOfSeveral(task task) {
	log := &c.world.Log
	c.task = task
	switch {
	case c.activeWorkers() > 1:
		if c.pool == nil {
			c.pool = parallel.New(c.workers)
		}
		c.world.Caches.Settle()
		c.pool.Run(c, len(c.visits))
	case c.world.Rows >= cacheRows:
		for number := range c.visits {
			c.Do(0, number)
		}
	default: // In row order, the events can go straight to the log.
		for _, chunk := range c.visits {
			chunk.log = log
			task(0, chunk)
		}
		return
	}
	for number := 0; log.Wanted != 0 && number < len(c.list); number++ {
		log.Append(&c.list[number].ownLog)
	}
}

// Do runs the task in hand on one chunk.
func (c *chunks) Do(worker, visit int) {
	chunk := c.visits[visit]
	chunk.ownLog.Clear()
	chunk.ownLog.Wanted, chunk.log = c.world.Log.Wanted, &chunk.ownLog
	c.task(worker, chunk)
}

func (c *chunks) stopWorkers() {
	if c.pool != nil {
		c.pool.Stop()
	}
}

// padded is one worker's or one chunk's share of a system's scratch memory, on cache lines of its own.
type padded[T any] struct {
	own T
	_   [64]byte
}

// sized returns scratch memory with some number of shares, and keeps those that it has.
func sized[T any](shares []padded[T], count int) []padded[T] {
	if count <= cap(shares) {
		return shares[:count]
	}
	return slices.Grow(shares[:cap(shares)], count-cap(shares))[:count]
}
