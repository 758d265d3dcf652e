// Package optimise searches for the skill list with which a character or an archetype wins most often.
//
// It climbs from several lists, and at each step races some changes on shared seeds. The answer is judged on
// seeds that no race has used, and its figures are then measured on others again.
package optimise

import (
	"errors"
	"fmt"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Question says whose list to search, and against whom. A zero field takes its default.
type Question struct {
	File      string          `json:"file"` // only shown
	Set       []sweep.Setting `json:"set,omitempty"`
	Character string          `json:"character,omitempty"` // a name, or else an index from 0
	Archetype string          `json:"archetype,omitempty"`
	Side      string          `json:"side,omitempty"`    // of the archetype; the default is the first that has it
	Skills    []string        `json:"skills,omitempty"`  // the pool, in which OwnSkills may stand; nil is every skill
	Against   []string        `json:"against,omitempty"` // archetypes, each in turn in place of the enemies
	Rounds    int             `json:"rounds"`            // searches, by the two sides in turn
	Runs      int             `json:"runs"`              // fresh battles against each opponent
	Effort    int             `json:"effort"`            // in percent of the usual work of a search
	Seed      *uint64         `json:"seed"`              // nil takes the scenario's
	Restart   *sweep.Shard    `json:"restart,omitempty"` // one of several independent searches
}

// OwnSkills stands in a pool for the skills of the list that is searched.
const OwnSkills = "own"

// The limits of a question.
const (
	MaxRounds    = 32
	MaxOpponents = 64
)

const usualRuns = 10_000

// Check returns what is wrong with a question, whatever the scenario.
func (q Question) Check() error {
	switch {
	case (q.Character == "") == (q.Archetype == ""):
		return errors.New("name one character or one archetype, whose list is to be searched")
	case q.Side != "" && q.Archetype == "":
		return errors.New("a side goes with an archetype, since a character has its own")
	case q.Rounds < 0 || q.Rounds > MaxRounds:
		return fmt.Errorf("there can be 1 to %d rounds, not %d", MaxRounds, q.Rounds)
	case q.Rounds > 1 && len(q.Against) > 0:
		return errors.New("rounds are between the scenario's own two sides, so they can't be played against other opponents")
	case q.Rounds > 1 && q.Restart != nil:
		return errors.New("rounds have no restarts, since those would meet different lists and couldn't be ranked")
	case len(q.Against) > MaxOpponents:
		return fmt.Errorf("%d opponents are too many: name up to %d", len(q.Against), MaxOpponents)
	case q.Runs < 0 || q.Runs > trial.MaxRuns/max(len(q.Against), 1):
		return fmt.Errorf("runs must be from 1 to %d, not %d", trial.MaxRuns/max(len(q.Against), 1), q.Runs)
	case q.Effort < 0 || q.Effort > trial.MaxEffort:
		return fmt.Errorf("effort must be from 1 to %d percent, not %d", trial.MaxEffort, q.Effort)
	}
	return nil
}

func (q Question) restart() int {
	if q.Restart == nil {
		return 0
	}
	return q.Restart.Index
}
