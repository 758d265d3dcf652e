package trial

import (
	"context"
	"sync"
	"sync/atomic"
)

// InParallel does tasks 0 to count-1 in order, on some workers, until one fails or the context ends. Of
// several errors it returns that of the earliest task, so the message doesn't depend on timing.
func InParallel(ctx context.Context, workers, count int, do func(worker, task int) error) error {
	var (
		next   atomic.Int64
		failed atomic.Bool
		group  sync.WaitGroup
	)
	failures := make([]error, count)
	work := func(worker int) {
		for !failed.Load() && ctx.Err() == nil {
			task := int(next.Add(1)) - 1
			if task >= count {
				return
			}
			if failures[task] = do(worker, task); failures[task] != nil {
				failed.Store(true)
			}
		}
	}
	for worker := 1; worker < min(workers, count); worker++ {
		group.Add(1)
		go func() {
			defer group.Done()
			work(worker)
		}()
	}
	work(0) // On a busy machine, waking another thread costs more than a short task.
	group.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, failure := range failures {
		if failure != nil {
			return failure
		}
	}
	return nil
}
