package matchup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Result is all that a round robin, or a part of one, has counted. It holds only integers, so no order of work can change it.
type Result struct {
	Plan   Plan     `json:"plan"` // with its defaults filled in
	Done   int64    `json:"done"` // battles, bout by bout
	Points []Point  `json:"points"`
	Counts []Counts `json:"counts"` // of each bout, for its first seat
}

// Point is the content at one point of the grid.
type Point struct {
	Fingerprint string `json:"fingerprint"`
	Prices      []int  `json:"prices,omitempty"` // of each archetype
}

// Counts are of some battles, for one of the two in them.
type Counts struct {
	Runs     int           `json:"runs"`
	Wins     int           `json:"wins"`
	Losses   int           `json:"losses"`
	Timeouts int           `json:"timeouts"`
	Ticks    int64         `json:"ticks"`
	Left     interval.Sums `json:"left"`
	Chance   bool          `json:"chance"` // whether any of the battles has chance in it
}

func (c *Counts) count(endings []trial.Ending) {
	record := trial.RecordOf(endings)
	c.add(Counts{Runs: record.Runs, Wins: record.Wins, Losses: record.Losses, Chance: trial.AnyChance(endings)})
	for _, ending := range endings {
		c.Ticks += int64(ending.Ticks)
		if c.Left.Add(int64(ending.Left)); ending.Timeout {
			c.Timeouts++
		}
	}
}

func (c *Counts) add(other Counts) {
	c.Runs, c.Wins, c.Losses, c.Timeouts = c.Runs+other.Runs, c.Wins+other.Wins, c.Losses+other.Losses, c.Timeouts+other.Timeouts
	c.Ticks, c.Chance = c.Ticks+other.Ticks, c.Chance || other.Chance
	c.Left = interval.Sums{Sum: c.Left.Sum + other.Left.Sum, Squares: c.Left.Squares + other.Left.Squares}
}

// reversed returns the counts of the other of the two.
func (c Counts) reversed() Counts {
	c.Wins, c.Losses, c.Left.Sum = c.Losses, c.Wins, -c.Left.Sum
	return c
}

func (r *Result) add(other *Result) {
	r.Done += other.Done
	for index, counts := range other.Counts {
		r.Counts[index].add(counts)
	}
}

// Wanted returns how many battles the plan or its shard asks for.
func (r *Result) Wanted() int64 {
	_, each := r.Plan.grid().Share()
	return int64(each) * int64(len(r.Counts))
}

// Complete reports whether there is nothing left to play.
func (r *Result) Complete() bool { return r.Done == r.Wanted() }

// Progress says how much has been played, or is empty if nothing has.
func (r *Result) Progress() string {
	if r.Done == 0 {
		return ""
	}
	return terminal.Number(r.Done) + " of " + terminal.Number(r.Wanted()) + " battles"
}

// isReleased reports whether it was read from a file of the first release, which has only the matrix.
func (r *Result) isReleased() bool { return r.Points[0].Fingerprint == "" }

// differences returns the first way in which one result is not of the same round robin as another.
func differences(got, want *Result) error {
	terms := func(p Plan) [][2]any {
		return [][2]any{
			{"--archetypes", p.Archetypes}, {"--budget", p.Budgets}, {"--formations", p.Formations}, {"--distances", p.Distances}, {"--vary", p.Axes},
			{"--runs", p.Runs}, {"first seed", *p.Seed}, {"number of shards", p.grid().ShardOrWhole().Count},
		}
	}
	wanted := terms(want.Plan)
	for index, term := range terms(got.Plan) {
		if have, want := fmt.Sprint(term[1]), fmt.Sprint(wanted[index][1]); have != want {
			return fmt.Errorf("its %s is %s, not %s", term[0], have, want)
		}
	}
	if len(got.Counts) != len(want.Counts) || !got.isReleased() && !reflect.DeepEqual(got.Points, want.Points) {
		return sweep.ErrOtherContent
	}
	return nil
}

// Merger joins shards one at a time, in any order, into the result of the unsharded round robin.
type Merger struct {
	firstName string
	whole     *Result
	seen      sweep.Shards
}

// Add takes one shard, or says why it doesn't belong. A whole round robin counts as shard 0/1.
func (m *Merger) Add(name string, result *Result) error {
	shard := result.Plan.grid().ShardOrWhole()
	if m.whole == nil {
		m.firstName, m.whole = name, &Result{Plan: result.Plan, Points: result.Points, Counts: make([]Counts, len(result.Counts))}
	}
	if err := differences(result, m.whole); err != nil {
		return fmt.Errorf("%s doesn't match %s: %w", name, m.firstName, err)
	} else if !result.Complete() {
		return fmt.Errorf("%s is unfinished: shard %s has played %d of its %d battles", name, shard, result.Done, result.Wanted())
	} else if err := m.seen.Add(name, shard); err != nil {
		return err
	}
	m.whole.add(result)
	return nil
}

// Result returns the whole round robin, or names the shards that are missing. One must have been added.
func (m *Merger) Result() (*Result, error) {
	m.whole.Plan.Shard = nil
	return m.whole, m.seen.Missing()
}

const command = "matchups"

// WriteJSON writes the summary, which is for other programs, and the counts that Open needs to merge or resume.
func (r *Result) WriteJSON(w io.Writer) error {
	sealed, err := resultfile.Seal(r)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(struct {
		resultfile.Header
		*Summary
		resultfile.Sealed
	}{resultfile.HeaderOf(command), r.Summary(), sealed})
}

// Open returns the round robin in a file.
func Open(file *resultfile.File) (*Result, error) {
	if file.Command() != command || file.Result != nil {
		return resultfile.Open(file, command, (*Result).check)
	}
	var matrix Summary
	err := json.Unmarshal(file.Text, &matrix)
	if err != nil {
		return nil, fmt.Errorf("it is corrupt: %w", err)
	}
	result, err := fromMatrix(&matrix)
	if err != nil {
		return nil, fmt.Errorf("it is corrupt: %w", err)
	}
	return result, nil
}

// fromMatrix recovers the counts of the first release's output. It pooled the seats, so the first gets them all.
func fromMatrix(matrix *Summary) (*Result, error) {
	plan := Plan{Archetypes: matrix.Archetypes, Distances: matrix.Distances, Runs: matrix.Runs, Seed: &matrix.Seed}
	if err := plan.check(); err != nil {
		return nil, err
	}
	if len(matrix.Pairings) != len(plan.Archetypes)*len(plan.Archetypes) ||
		slices.ContainsFunc(matrix.Pairings, func(pairing Pairing) bool { return len(pairing.ByDistance) != len(plan.Distances) }) {
		return nil, errors.New("its pairings don't fit its archetypes and distances")
	}
	result := &Result{Plan: plan, Points: make([]Point, 1), Counts: make([]Counts, plan.bouts())}
	for index := 0; index < len(result.Counts); index += 2 {
		b, one := plan.bout(index), int64(components.One)
		record := matrix.Pairings[b.row*len(plan.Archetypes)+b.column].ByDistance[b.distance]
		result.Counts[index] = Counts{
			Runs: record.Runs, Wins: record.Wins, Losses: record.Losses, Timeouts: record.Timeouts, Chance: record.WinRate.Interval != nil,
			Ticks: int64(math.Round(record.MeanTicks * float64(record.Runs))),
			Left:  interval.Sums{Sum: one * int64(record.Wins-record.Losses), Squares: one * one * int64(record.Wins+record.Losses)},
		}
		result.Done += int64(record.Runs)
	}
	return result, result.check()
}

// check holds a result to all that Summary, Merge and Play rely on.
func (r *Result) check() error {
	if err := r.Plan.check(); err != nil {
		return err
	}
	var runs int64
	for _, c := range r.Counts {
		if runs += int64(c.Runs); min(c.Wins, c.Losses, c.Timeouts) < 0 || max(c.Wins, c.Losses, c.Timeouts, c.Wins+c.Losses+c.Timeouts) > c.Runs || c.Runs > r.Plan.Runs {
			return errors.New("its counts don't add up")
		}
	}
	unpriced := func(point Point) bool {
		return len(r.Plan.Budgets) > 0 && (len(point.Prices) != len(r.Plan.Archetypes) || slices.Min(point.Prices) < 1)
	}
	if len(r.Counts) != r.Plan.bouts() || len(r.Points) != r.Plan.grid().Points() || runs != r.Done || r.Done > r.Wanted() || slices.ContainsFunc(r.Points, unpriced) {
		return errors.New("its counts don't fit its plan")
	}
	return nil
}
