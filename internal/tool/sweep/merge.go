package sweep

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// ErrOtherSweep is the error of resuming from work that belongs to another plan, or to other content.
var ErrOtherSweep = errors.New("it holds a different sweep")

// ErrOtherContent says that two results have different fingerprints.
var ErrOtherContent = errors.New("it was played with other content: the scenario, or a file that it includes, differs")

// Shards keeps track of which file each shard of one piece of work is in.
type Shards struct{ names []string }

// Add notes a shard, unless it is repeated. All must have the same Count.
func (s *Shards) Add(name string, shard Shard) error {
	if s.names == nil {
		s.names = make([]string, shard.Count)
	}
	if earlier := s.names[shard.Index]; earlier != "" {
		return fmt.Errorf("shard %s is repeated: it is in %s and in %s", shard, earlier, name)
	}
	s.names[shard.Index] = name
	return nil
}

// Missing returns an error that names the shards that haven't been added, if there are any.
func (s *Shards) Missing() error {
	const mostNamed = 20
	var missing []string
	for index, name := range s.names {
		if name == "" {
			missing = append(missing, Shard{Index: index, Count: len(s.names)}.String())
		}
	}
	switch {
	case len(missing) == 1:
		return fmt.Errorf("shard %s is missing", missing[0])
	case len(missing) > mostNamed:
		return fmt.Errorf("shards %s and %d more are missing", strings.Join(missing[:mostNamed], ", "), len(missing)-mostNamed)
	case len(missing) > 1:
		return fmt.Errorf("shards %s are missing", strings.Join(missing, ", "))
	}
	return nil
}

// Merger joins shards one at a time, in any order, into the result of the unsharded sweep.
type Merger struct {
	firstName string
	whole     *Result
	seen      Shards
}

// Add takes one shard, or says why it doesn't belong. A whole sweep counts as shard 0/1.
func (m *Merger) Add(name string, result *Result) error {
	shard := result.Plan.ShardOrWhole()
	if m.whole == nil {
		m.firstName, m.whole = name, result.blank()
	}
	if err := differences(result, m.whole, true); err != nil {
		return fmt.Errorf("%s doesn't match %s: %w", name, m.firstName, err)
	}
	if !result.Complete() {
		return fmt.Errorf("%s is unfinished: shard %s has played %d of its %d runs", name, shard, result.Done, result.Wanted())
	}
	if err := m.seen.Add(name, shard); err != nil {
		return err
	}
	if shard.Index == 0 {
		m.whole.Plan.File = result.Plan.File // Machines may know one file by different paths.
	}
	m.whole.add(result)
	return nil
}

// Result returns the whole sweep, or names the shards that are missing.
func (m *Merger) Result() (*Result, error) {
	if m.seen.names == nil {
		return nil, errors.New("there are no shards to merge")
	} else if err := m.seen.Missing(); err != nil {
		return nil, err
	}
	m.whole.Plan.Shard = nil
	return m.whole, nil
}

// ShardOrWhole returns the plan's shard. A whole sweep is 0/1.
func (p Plan) ShardOrWhole() Shard {
	if p.Shard == nil {
		return Shard{Count: 1}
	}
	return *p.Shard
}

// resume takes over earlier work. A plain sweep may be given more runs, since a run doesn't depend on their number.
func (r *Result) resume(earlier *Result) error {
	fixedRuns := r.Plan.ShardOrWhole().Count > 1 || r.Plan.Precision > 0 || earlier.Done > r.Plan.Runs
	if err := differences(earlier, r, fixedRuns); err != nil {
		return err
	}
	if earlier.Plan.ShardOrWhole() != r.Plan.ShardOrWhole() {
		return fmt.Errorf("it is shard %s, not %s", earlier.Plan.ShardOrWhole(), r.Plan.ShardOrWhole())
	}
	r.add(earlier)
	return nil
}

// differences returns the first way in which one result is not of the same sweep as another.
func differences(got, want *Result, fixedRuns bool) error {
	gotTerms, wantTerms := got.Plan.terms(fixedRuns), want.Plan.terms(fixedRuns)
	for index, term := range gotTerms {
		if term.Value != wantTerms[index].Value {
			return fmt.Errorf("its %s is %s, not %s", term.Path, term.Value, wantTerms[index].Value)
		}
	}
	if !slices.EqualFunc(got.Points, want.Points, func(a, b Point) bool { return reflect.DeepEqual(a.blank(), b.blank()) }) {
		return ErrOtherContent
	}
	return nil
}

// terms lists all that decides which battles are played, for comparing and for messages.
func (p Plan) terms(withRuns bool) []Setting {
	axes := make([]Setting, len(p.Axes))
	for index, axis := range p.Axes {
		axes[index] = Setting{Path: axis.Path, Value: strings.Join(axis.Values, ",")}
	}
	terms := []Setting{
		{"--vary", strconv.Quote(joinSettings(axes))},
		{"--set", strconv.Quote(joinSettings(p.Set))},
		{"first seed", strconv.FormatUint(*p.Seed, 10)},
		{"--no-mirror", strconv.FormatBool(p.NoMirror)},
		{"--precision", p.Precision.String()},
		{"number of shards", strconv.Itoa(p.ShardOrWhole().Count)},
	}
	if withRuns {
		terms = append(terms, Setting{"--runs", strconv.Itoa(p.Runs)})
	}
	return terms
}
