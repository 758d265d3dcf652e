package sweep

import (
	"fmt"
	"reflect"
	"slices"
)

// Restart is what a [Ranking] must know of one search.
type Restart struct {
	Question    any // with its file and its restart left out
	Fingerprint string
	Shard       *Shard
	Stopped     bool
}

// Ranking collects independent restarts of one search, and picks the best. Some may be missing.
type Ranking[T any] struct {
	Describe func(T) Restart
	Best     func([]T) T // of two or more

	results   []T
	firstName string
	seen      Shards
	stopped   error
}

// Add takes one restart, or says why it doesn't belong.
func (r *Ranking[T]) Add(name string, result T) error {
	restart := r.Describe(result)
	shard := Plan{Shard: restart.Shard}.ShardOrWhole()
	if err := shard.Check(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if r.results == nil {
		r.firstName = name
	} else if first := r.Describe(r.results[0]); !reflect.DeepEqual(restart.Question, first.Question) || shard.Count != len(r.seen.names) {
		return fmt.Errorf("%s doesn't match %s: it was searched with other flags", name, r.firstName)
	} else if restart.Fingerprint != first.Fingerprint {
		return fmt.Errorf("%s doesn't match %s: %w", name, r.firstName, ErrOtherContent)
	}
	if restart.Stopped {
		r.stopped = fmt.Errorf("%s is unfinished: its search was stopped, so it can't be ranked with others", name)
	}
	r.results = append(r.results, result)
	return r.seen.Add(name, shard)
}

// Result returns the best of those that were added, of which there must be one.
func (r *Ranking[T]) Result() (T, error) {
	if len(r.results) == 1 {
		return r.results[0], nil
	}
	return r.Best(slices.Clone(r.results)), r.stopped
}
