package trial

import (
	"context"
	"time"
)

// A search that is stopped still measures the best that it has, in this many runs and this much time at most.
const (
	hurriedRuns = 1000
	hurriedTime = 3 * time.Second
)

// Conclude measures the answer of a search in some runs. Once the context has ended it does so in a hurry,
// and returns the context's error, with the answer if there was time for one.
func Conclude[T any](ctx context.Context, runs int, measure func(ctx context.Context, runs int) (*T, error)) (*T, error) {
	if ctx.Err() == nil {
		if answer, err := measure(ctx, runs); err == nil || ctx.Err() == nil {
			return answer, err
		}
	}
	hurried, cancel := context.WithTimeout(context.WithoutCancel(ctx), hurriedTime)
	defer cancel()
	answer, _ := measure(hurried, min(runs, hurriedRuns))
	return answer, ctx.Err()
}
