package tune

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/interval"
)

// Result is what a search found.
type Result struct {
	Question    Question `json:"question"` // with its defaults filled in
	Fingerprint string   `json:"fingerprint"`
	Stopped     bool     `json:"stopped"` // early, so this is the best so far
	Battles     int64    `json:"battles"`
	Verdict     Verdict  `json:"verdict"`
	// Edits are the overrides that put the values in the scenario, after the question's own. Unless the targets are met, they only come nearest.
	Edits   []sweep.Setting `json:"edits"`
	Values  []Value         `json:"values,omitempty"`
	Targets []Outcome       `json:"targets"`
	Change  float64         `json:"change"`      // the length of the move, with each range counted as 1
	Miss    float64         `json:"judged_miss"` // of the worst target beyond its tolerance, on the seeds that rank restarts
	Jump    []Sample        `json:"jump,omitempty"`
	Scan    []Sample        `json:"scan,omitempty"` // on the search's own seeds

	Numbers  []Number  `json:"sensitivity,omitempty"` // from the one that matters most
	Restarts []Restart `json:"restarts,omitempty"`    // from the best, if several were merged
}

// Verdict is how a search ended.
type Verdict string

// The verdicts.
const (
	Met         Verdict = "met"
	Jumps       Verdict = "jumps" // the rate passes the target between two neighbouring values
	Unreachable Verdict = "unreachable"
	Ranked      Verdict = "ranked" // only the sensitivity was asked for
)

// Value is what became of one number.
type Value struct {
	Range
	Was   *components.Fixed `json:"was"` // nil if there was no plain number
	Value components.Fixed  `json:"value"`
}

// Outcome is one target's rate on fresh seeds, without the edits and with them.
type Outcome struct {
	Target
	Before interval.Estimate `json:"before"`
	After  interval.Estimate `json:"after"`
	Met    bool              `json:"met"`
}

// Sample is the rate at one value of a number.
type Sample struct {
	Value components.Fixed  `json:"value"`
	Rate  interval.Estimate `json:"rate"`
}

// Number is how much one number moves the win rate.
type Number struct {
	Path   string            `json:"path"`
	Was    *components.Fixed `json:"was"`
	Lower  Sample            `json:"lower"`
	Higher Sample            `json:"higher"`
	Swing  interval.Estimate `json:"swing"`  // from the lower to the higher
	Shared bool              `json:"shared"` // with the side's enemies
}

// Restart is how one of several independent searches did.
type Restart struct {
	Index   int             `json:"index"`
	Verdict Verdict         `json:"verdict"`
	Change  float64         `json:"change"`
	Miss    float64         `json:"judged_miss"`
	Edits   []sweep.Setting `json:"edits"`
}

func percent(rate interval.Estimate) string { return fmt.Sprintf("%.1f%%", 100*rate.Value) }

// Headline says what was found, in a sentence or two.
func (r *Result) Headline() string {
	first := r.Targets[0]
	goal, reached := "the target of "+first.Goal(), fmt.Sprintf(": %s wins %s", first.Label(), percent(first.After))
	if first.Even {
		goal, reached = "even odds", fmt.Sprintf(": %s scores %s", first.Label(), percent(first.After))
	}
	if len(r.Targets) > 1 {
		goal, reached = strings.Replace(fmt.Sprintf("all %d targets", len(r.Targets)), "all 2 ", "both ", 1), ""
	}
	switch edits := JoinEdits(r.Edits); {
	case r.Verdict == Ranked && (len(r.Numbers) == 0 || !r.Numbers[0].Swing.Differs(0)):
		return fmt.Sprintf("None of these changes clearly moves the win rate of %s.", first.Label())
	case r.Verdict == Ranked:
		return fmt.Sprintf("%s moves the win rate of %s most.", r.Numbers[0].Path, first.Label())
	case r.Verdict == Jumps:
		return fmt.Sprintf("No value meets %s: the rate jumps past it, from %s at %s=%s to %s at %s. Vary a finer number too, such as a chance to hit.",
			goal, percent(r.Jump[0].Rate), r.Values[0].Path, r.Jump[0].Value, percent(r.Jump[1].Rate), r.Jump[1].Value)
	case r.Verdict == Met && len(r.Edits) == 0:
		return fmt.Sprintf("The scenario meets %s as it is%s.", goal, reached)
	case r.Verdict == Met:
		return fmt.Sprintf("Setting %s meets %s%s.", edits, goal, reached)
	default:
		return fmt.Sprintf("No value was found that meets %s. The nearest is %s%s.", goal, cmp.Or(edits, "the scenario as it is"), reached)
	}
}

// JoinEdits writes some edits on one line.
func JoinEdits(edits []sweep.Setting) string {
	parts := make([]string, len(edits))
	for index, edit := range edits {
		parts[index] = edit.String()
	}
	return strings.Join(parts, ", ")
}

const command = "tune"

// WriteJSON writes the result as one object, which [Open] reads.
func (r *Result) WriteJSON(w io.Writer) error { return resultfile.Write(w, command, r) }

// Open returns the search in a file.
func Open(file *resultfile.File) (*Result, error) {
	return resultfile.Open(file, command, (*Result).check)
}

// check holds a result to all that reports rely on.
func (r *Result) check() error {
	if len(r.Targets) == 0 || r.Question.Seed == nil || r.Verdict == Jumps && len(r.Jump) != 2 || len(r.Jump)+len(r.Scan) > 0 && len(r.Values) == 0 {
		return errors.New("it has no answer")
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

// best ranks independent restarts, and returns the first with that ranking: of those that meet the targets the
// least change, and of the others the least miss. The fresh seeds have no say.
func best(restarts []*Result) *Result {
	slices.SortFunc(restarts, func(a, b *Result) int {
		return cmp.Or(cmp.Compare(a.Miss, b.Miss), cmp.Compare(a.Change, b.Change), cmp.Compare(a.Question.restart(), b.Question.restart()))
	})
	best := *restarts[0]
	best.Question.Restart = nil
	for _, restart := range restarts {
		best.Restarts = append(best.Restarts, Restart{restart.Question.restart(), restart.Verdict, restart.Change, restart.Miss, restart.Edits})
	}
	return &best
}
