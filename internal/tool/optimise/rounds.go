package optimise

import (
	"context"
	"fmt"
	"slices"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Rivalry is every list that one side has had against every list of the other's, on fresh seeds.
type Rivalry struct {
	Rows    []string         `json:"rows"` // the lists of the side that was asked about, named by round
	Columns []string         `json:"columns"`
	Records [][]trial.Record `json:"records"` // of the row's side
	Verdict Verdict          `json:"verdict"`
	// Lists has the list that dominates, the two that have settled, or a cycle in which each is beaten by the next.
	Lists []string `json:"lists"`
}

// Verdict is what some rounds came to.
type Verdict string

// The verdicts.
const (
	Dominates Verdict = "dominates" // one list beats every list of the other side's, even the one made to answer it
	Cycles    Verdict = "cycles"    // some lists beat each other in a ring
	Settled   Verdict = "settled"   // neither side found a gain on its last list
	Undecided Verdict = "undecided" // none of those, so far
)

// playRounds lets the holders answer each other, until neither has anything to add.
func (s *session) playRounds(ctx context.Context, result *Result) error {
	names := make([][]string, len(s.holders))
	for turn, holder := range s.holders {
		names[turn] = []string{holder.name + " at first"}
	}
	idle := 0
	for round := 0; round < s.Rounds && idle < len(s.holders); round++ {
		turn := round % len(s.holders)
		answer, err := s.answer(ctx, turn, round)
		if answer != nil {
			result.Answers = append(result.Answers, *answer)
		}
		if err != nil {
			return err
		}
		if idle++; answer.Changed {
			idle, names[turn] = 0, append(names[turn], fmt.Sprintf("%s of round %d", answer.Holder, round+1))
		}
	}
	if s.Rounds == 1 {
		return nil
	}
	s.doing = "playing every list against every other"
	rivalry := &Rivalry{Rows: names[0], Columns: names[1]}
	if err := s.crossTable(ctx, rivalry); err != nil {
		return err
	}
	unanswered := ""
	if last := len(result.Answers) - 1; result.Answers[last].Changed {
		unanswered = names[last%2][len(names[last%2])-1]
	}
	rivalry.judge(unanswered, idle == len(s.holders))
	result.Rivalry = rivalry
	return nil
}

func (s *session) crossTable(ctx context.Context, rivalry *Rivalry) error {
	for _, own := range s.lists[0] {
		var row []trial.Record
		for _, other := range s.lists[1] {
			course, err := s.courseWith(s.holders[0], []sweep.Setting{s.holders[0].edit(own.written()), s.holders[1].edit(other.written())})
			if err != nil {
				return err
			}
			endings, err := course.playFrom(ctx, s.seeds.Fresh, s.Runs, 0, nil)
			if err != nil {
				return err
			}
			row = append(row, trial.RecordOf(endings[0]))
		}
		rivalry.Records = append(rivalry.Records, row)
	}
	return nil
}

// beats reports whether one list clearly wins more often than another. The lists count through the rows, and then the columns.
func (r *Rivalry) beats(winner, loser int) bool {
	rows := len(r.Rows)
	if winner < rows == (loser < rows) {
		return false
	}
	record := r.Records[min(winner, loser)][max(winner, loser)-rows]
	lead := edge{sum: int64(record.Wins - record.Losses), squares: int64(record.Wins + record.Losses)}
	if winner < rows {
		return lead.ahead(3)
	}
	return lead.behind(3)
}

// judge gives the verdict. The newest list doesn't dominate just because the other side has had no turn since.
func (r *Rivalry) judge(unanswered string, settled bool) {
	names, rows := slices.Concat(r.Rows, r.Columns), len(r.Rows)
	dominates := func(list int) bool {
		for other := range names {
			if other < rows != (list < rows) && !r.beats(list, other) {
				return false
			}
		}
		return names[list] != unanswered && (list > 0 || rows == 1) // The other side never answered a first list that was replaced.
	}
	r.Verdict, r.Lists = Undecided, []string{}
	for list, name := range names {
		if dominates(list) {
			r.Verdict, r.Lists = Dominates, []string{name}
		}
	}
	switch rings := trial.Rings(len(names), func(a, b int) bool { return r.beats(b, a) }); {
	case r.Verdict == Dominates:
	case settled:
		r.Verdict, r.Lists = Settled, []string{names[rows-1], names[len(names)-1]}
	case len(rings) > 0:
		r.Verdict = Cycles
		for _, list := range rings[0] {
			r.Lists = append(r.Lists, names[list])
		}
	}
}
