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

// Part is the result of a shard, and the name of the file that it came from.
type Part struct {
	Name   string
	Result *Result
}

// Merger joins shards one at a time, in any order, into the result of the unsharded sweep.
type Merger struct {
	first Part
	whole *Result
	names []string // of the file of each shard
}

// Add takes one shard, or says why it doesn't belong. A whole sweep counts as shard 0/1.
func (m *Merger) Add(part Part) error {
	result, shard := part.Result, part.Result.Plan.shard()
	if m.whole == nil {
		m.first, m.whole, m.names = part, result.blank(), make([]string, shard.Count)
	}
	if err := differences(result, m.first.Result, true); err != nil {
		return fmt.Errorf("%s doesn't match %s: %w", part.Name, m.first.Name, err)
	}
	if earlier := m.names[shard.Index]; earlier != "" {
		return fmt.Errorf("shard %s is repeated: it is in %s and in %s", shard, earlier, part.Name)
	}
	if !result.Complete() {
		return fmt.Errorf("%s is unfinished: shard %s has played %d of its %d runs", part.Name, shard, result.Done, result.Wanted())
	}
	if shard.Index == 0 {
		m.whole.Plan.File = result.Plan.File // Machines may know one file by different paths.
	}
	m.names[shard.Index] = part.Name
	m.whole.add(result)
	return nil
}

// Result returns the whole sweep, or names the shards that are missing.
func (m *Merger) Result() (*Result, error) {
	if m.whole == nil {
		return nil, errors.New("there are no shards to merge")
	}
	const mostNamed = 20
	var missing []string
	for index, name := range m.names {
		if name == "" {
			missing = append(missing, Shard{Index: index, Count: len(m.names)}.String())
		}
	}
	switch {
	case len(missing) == 1:
		return nil, fmt.Errorf("shard %s is missing", missing[0])
	case len(missing) > mostNamed:
		return nil, fmt.Errorf("shards %s and %d more are missing", strings.Join(missing[:mostNamed], ", "), len(missing)-mostNamed)
	case len(missing) > 1:
		return nil, fmt.Errorf("shards %s are missing", strings.Join(missing, ", "))
	}
	m.whole.Plan.Shard = nil
	return m.whole, nil
}

func (p Plan) shard() Shard {
	if p.Shard == nil {
		return Shard{Count: 1}
	}
	return *p.Shard
}

// resume takes over earlier work. A plain sweep may be given more runs, since a run doesn't depend on their number.
func (r *Result) resume(earlier *Result) error {
	fixedRuns := r.Plan.shard().Count > 1 || r.Plan.Precision > 0 || earlier.Done > r.Plan.Runs
	if err := differences(earlier, r, fixedRuns); err != nil {
		return err
	}
	if earlier.Plan.shard() != r.Plan.shard() {
		return fmt.Errorf("it is shard %s, not %s", earlier.Plan.shard(), r.Plan.shard())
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
		return errors.New("it was played with other content: the scenario, or a file that it includes, differs")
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
		{"number of shards", strconv.Itoa(p.shard().Count)},
	}
	if withRuns {
		terms = append(terms, Setting{"--runs", strconv.Itoa(p.Runs)})
	}
	return terms
}
