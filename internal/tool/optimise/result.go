package optimise

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Result is what a search found.
type Result struct {
	Question    Question `json:"question"` // with its defaults filled in
	Fingerprint string   `json:"fingerprint"`
	Stopped     bool     `json:"stopped"` // early, so this is the best so far
	Battles     int64    `json:"battles"`
	// Edits are the overrides that put the answer in the scenario, after the question's own. There are none if nothing gains.
	Edits    []sweep.Setting `json:"edits"`
	Answers  []Answer        `json:"answers"` // one for each round
	Rivalry  *Rivalry        `json:"rivalry,omitempty"`
	Restarts []Restart       `json:"restarts,omitempty"` // from the best, if several were merged
}

// Answer is one holder's best list against what its enemies have.
type Answer struct {
	Holder string   `json:"holder"`
	Side   string   `json:"side"`
	Pool   []string `json:"pool"`
	Tried  int      `json:"lists_tried"`
	Gained bool     `json:"gained"`
	// Changed says that Slots is a new list. Without a gain it is, if the pool forbids the old one.
	Changed   bool         `json:"changed"`
	Was       []string     `json:"was"`
	Slots     []Slot       `json:"slots"`
	Overall   Comparison   `json:"overall"`
	Opponents []Comparison `json:"opponents,omitempty"`
	Judged    float64      `json:"judged_win_rate"` // on the seeds that chose it, so it may flatter
	Steps     []Step       `json:"steps"`
}

// Slot is one entry of an answer.
type Slot struct {
	Skill   string            `json:"skill"`
	Written string            `json:"written"` // in YAML
	Innate  bool              `json:"innate"`  // it can be disabled, but not removed
	Worth   interval.Estimate `json:"worth"`   // the win rate with it, less that without
}

// Comparison is the old list and the answer, on the same fresh seeds.
type Comparison struct {
	Opponent string            `json:"opponent,omitempty"`
	Before   trial.Record      `json:"before"`
	After    trial.Record      `json:"after"`
	Change   interval.Estimate `json:"change"`
}

// Step is a gain of one climb, as the search saw it.
type Step struct {
	Climb   int     `json:"climb"`
	Battles int64   `json:"battles"`
	WinRate float64 `json:"win_rate"`
}

// Restart is how one of several independent searches did.
type Restart struct {
	Index   int               `json:"index"`
	Judged  float64           `json:"judged_win_rate"`
	WinRate interval.Estimate `json:"win_rate"`
	Skills  []string          `json:"skills"`
}

// Headline says what was found, in a sentence.
func (r *Result) Headline() string {
	if r.Rivalry != nil {
		return r.Rivalry.headline()
	}
	return r.Answers[len(r.Answers)-1].Headline()
}

// Headline says what one round found.
func (a Answer) Headline() string {
	before, after := 100*a.Overall.Before.WinRate.Value, 100*a.Overall.After.WinRate.Value
	switch {
	case a.Gained:
		return fmt.Sprintf("A better list for %s wins %.1f%%, where the old one wins %.1f%%.", a.Holder, after, before)
	case a.Changed:
		return fmt.Sprintf("No gain: the best list for %s from these skills wins %.1f%%, and the old one, which has others, %.1f%%.", a.Holder, after, before)
	}
	return fmt.Sprintf("No gain: no list was found for %s that beats its own, which wins %.1f%%.", a.Holder, before)
}

func (r *Rivalry) headline() string {
	switch r.Verdict {
	case Dominates:
		return fmt.Sprintf("One list dominates: %s beats every list of the other side's, though that side searched for an answer to it.", r.Lists[0])
	case Settled:
		return fmt.Sprintf("The lists have settled: neither %s nor %s could be bettered, and neither dominates.", r.Lists[0], r.Lists[1])
	case Cycles:
		chain := r.Lists[0] + " loses to "
		for _, name := range r.Lists[1:] {
			chain += name + ", which loses to "
		}
		return "The lists cycle: " + chain + r.Lists[0] + "."
	case Undecided:
	}
	return "No list dominates so far, but the answers haven't come round in a cycle either. More rounds may tell."
}

const command = "optimise"

// WriteJSON writes the result as one object, which [Open] reads.
func (r *Result) WriteJSON(w io.Writer) error { return resultfile.Write(w, command, r) }

// Open returns the search in a file.
func Open(file *resultfile.File) (*Result, error) {
	return resultfile.Open(file, command, (*Result).check)
}

// check holds a result to all that reports rely on.
func (r *Result) check() error {
	if len(r.Answers) == 0 || r.Question.Seed == nil {
		return errors.New("it has no answer")
	}
	if v := r.Rivalry; v != nil {
		named := map[Verdict]int{Dominates: 1, Settled: 2, Cycles: 2}[v.Verdict]
		if len(v.Lists) < named || len(v.Rows) == 0 || len(v.Columns) == 0 || len(v.Records) != len(v.Rows) ||
			slices.ContainsFunc(v.Records, func(row []trial.Record) bool { return len(row) != len(v.Columns) }) {
			return errors.New("its rounds don't add up")
		}
	}
	return nil
}

// NewRanking returns a ranking of restarts, with none in it yet.
func NewRanking() *sweep.Ranking[*Result] {
	return &sweep.Ranking[*Result]{Best: best, Describe: func(r *Result) sweep.Restart {
		question := r.Question
		question.File, question.Restart = "", nil
		return sweep.Restart{Question: question, Fingerprint: r.Fingerprint, Shard: r.Question.Restart, Stopped: r.Stopped}
	}}
}

// best ranks independent restarts, and returns the first with that ranking. It goes by the seeds that judged
// them, so the fresh figures of the winner are still fresh.
func best(restarts []*Result) *Result {
	slices.SortFunc(restarts, func(a, b *Result) int {
		first, second := a.Answers[0], b.Answers[0]
		return cmp.Or(cmp.Compare(second.Judged, first.Judged), cmp.Compare(len(first.Slots), len(second.Slots)),
			cmp.Compare(a.Question.restart(), b.Question.restart()))
	})
	best := *restarts[0]
	best.Question.Restart = nil
	for _, restart := range restarts {
		answer := restart.Answers[0]
		ranked := Restart{Index: restart.Question.restart(), Judged: answer.Judged, WinRate: answer.Overall.After.WinRate}
		for _, slot := range answer.Slots {
			ranked.Skills = append(ranked.Skills, slot.Skill)
		}
		best.Restarts = append(best.Restarts, ranked)
	}
	return &best
}
