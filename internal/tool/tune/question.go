// Package tune finds the numbers that give a win rate, and ranks numbers by how much they move it.
//
// Every point of a search plays the same seeds. The answer is judged on others, and measured on others again.
package tune

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/load/numeral"
	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/trial"
)

// Question says which numbers may change, and to what end. A zero field takes its default.
type Question struct {
	File        string           `json:"file"` // only shown
	Set         []sweep.Setting  `json:"set,omitempty"`
	Ranges      []Range          `json:"vary,omitempty"`
	Side        string           `json:"side"`              // of the targets that name none; the default is the first
	Targets     []Target         `json:"targets,omitempty"` // the default is 50%
	Against     []string         `json:"against,omitempty"` // archetypes, each in turn in place of that side's enemies
	Tolerance   components.Fixed `json:"tolerance"`
	Sensitivity bool             `json:"sensitivity,omitempty"` // rank the numbers, and change none
	Runs        int              `json:"runs"`                  // for each target
	Effort      int              `json:"effort"`                // in percent of the usual work
	Seed        *uint64          `json:"seed"`                  // nil takes the scenario's
	Restart     *sweep.Shard     `json:"restart,omitempty"`     // one of several independent searches
}

// Range is a number that may change.
type Range struct {
	Path string           `json:"path"`
	Low  components.Fixed `json:"low"`
	High components.Fixed `json:"high"`
	Step components.Fixed `json:"step,omitempty"` // 0 is about a hundredth of the range, or the least that the field allows
}

// Target is a win rate to reach.
type Target struct {
	Side string           `json:"side,omitempty"`
	Rate components.Fixed `json:"rate"`
	// Even asks for as many wins as losses. Its rate counts a draw or a timeout as half a win.
	Even bool `json:"even,omitempty"`
	// As and Against are archetypes that take the places of the side and of its enemies.
	As      string          `json:"as,omitempty"`
	Against string          `json:"against,omitempty"`
	Set     []sweep.Setting `json:"set,omitempty"` // overrides for this target alone
}

// The limits of a question.
const (
	MaxRanges  = 16
	MaxTargets = 64
	// maxNumber is far above any field's limit, and keeps sums of values from overflowing.
	maxNumber = 1e12 * components.One
)

// ParseRange reads PATH=LOW..HIGH, or PATH=LOW..HIGH:STEP.
func ParseRange(text string) (Range, error) {
	path, values, _ := strings.Cut(text, "=")
	ends, step, stepped := strings.Cut(values, ":")
	low, high, ranged := strings.Cut(ends, "..")
	parsed := Range{Path: strings.TrimSpace(path)}
	if parsed.Path == "" || !ranged || strings.HasPrefix(high, "..") || strings.Contains(ends, "...") && !strings.HasPrefix(strings.TrimSpace(low), ".") {
		return Range{}, fmt.Errorf("%s is not PATH=LOW..HIGH, as in skills.thrust.hit=0.3..0.8", spelling.Quote(text))
	}
	if !stepped {
		step = "0"
	}
	for index, field := range []*components.Fixed{&parsed.Low, &parsed.High, &parsed.Step} {
		var err error
		if *field, err = numeral.Fixed(strings.TrimSpace([]string{low, high, step}[index])); err != nil {
			return Range{}, fmt.Errorf("%s: %w", parsed.Path, err)
		}
	}
	if stepped && parsed.Step <= 0 {
		return Range{}, fmt.Errorf("%s: the step must be above 0, not %s", parsed.Path, parsed.Step)
	}
	parsed.Low, parsed.High = min(parsed.Low, parsed.High), max(parsed.Low, parsed.High)
	return parsed, parsed.check()
}

func (r Range) check() error {
	switch {
	case r.Low >= r.High:
		return fmt.Errorf("%s: the range %s..%s has nothing to search", r.Path, r.Low, r.High)
	case r.Low < -maxNumber || r.High > maxNumber:
		return fmt.Errorf("%s: the range %s..%s is beyond any field", r.Path, r.Low, r.High)
	case r.Step < 0 || r.Step > r.High-r.Low:
		return fmt.Errorf("%s: a step of %s doesn't fit in %s..%s", r.Path, r.Step, r.Low, r.High)
	case slices.Contains([]string{"seed", "mirror"}, spelling.Keyword(r.Path)):
		return fmt.Errorf("%s can't be varied, since every point plays the same seeds, half of them mirrored", r.Path)
	}
	return nil
}

// ParseTarget reads [WHO=]RATE[@PATH=VALUE...]. WHO is a side, or two archetypes as A/B. RATE is a share, or "even".
func ParseTarget(text string) (target Target, err error) {
	parts := strings.Split(text, "@")
	rate := parts[0]
	if who, rest, named := strings.Cut(rate, "="); named {
		first, second, paired := strings.Cut(who, "/")
		first, second, rate = strings.TrimSpace(first), strings.TrimSpace(second), rest
		if first == "" || paired && second == "" {
			return Target{}, fmt.Errorf("%s names nobody: write SIDE=RATE, or ARCHETYPE/ARCHETYPE=RATE", spelling.Quote(text))
		}
		if paired {
			target.As, target.Against = first, second
		} else {
			target.Side = first
		}
	}
	if rate = strings.TrimSpace(rate); strings.EqualFold(rate, "even") {
		target.Rate, target.Even = components.One/2, true
	} else if target.Rate, err = numeral.Fixed(rate); err != nil || target.Rate < 0 || target.Rate > components.One {
		return Target{}, fmt.Errorf("%s is not a win rate: write a share, as in 50%% or 0.5, or the word even", spelling.Quote(rate))
	}
	for _, setting := range parts[1:] {
		path, value, _ := strings.Cut(setting, "=")
		if strings.TrimSpace(path) == "" || value == "" {
			return Target{}, fmt.Errorf("%s after an @ is not PATH=VALUE", spelling.Quote(setting))
		}
		target.Set = append(target.Set, sweep.Setting{Path: strings.TrimSpace(path), Value: value})
	}
	return target, nil
}

// Label names the battle that a target is about.
func (t Target) Label() string {
	label := t.Side
	if t.As != "" {
		label = t.As
	}
	if t.Against != "" {
		label += " against " + t.Against
	}
	for _, setting := range t.Set {
		label += " with " + setting.String()
	}
	return label
}

// Goal writes the rate that a target asks for.
func (t Target) Goal() string {
	if t.Even {
		return "even"
	}
	return (100 * t.Rate).String() + "%"
}

// Check returns what is wrong with a question, whatever the scenario.
func (q Question) Check() error {
	targets := max(len(q.Targets), 1) * max(len(q.Against), 1)
	switch {
	case len(q.Ranges) == 0 && !q.Sensitivity:
		return errors.New("name a number to vary, as in skills.thrust.hit=0.3..0.8, or ask for the sensitivity to find one")
	case len(q.Ranges) > MaxRanges:
		return fmt.Errorf("%d numbers are too many to vary at once: the most is %d", len(q.Ranges), MaxRanges)
	case targets > MaxTargets:
		return fmt.Errorf("%d targets are too many: the most is %d", targets, MaxTargets)
	case q.Sensitivity && (targets > 1 || q.Restart != nil):
		return errors.New("the sensitivity is that of one side in one battle, and has no restarts")
	case q.Tolerance < 0 || q.Tolerance >= components.One/2:
		return fmt.Errorf("the tolerance must be above 0 and below 0.5, as in 0.01 or 1%%, not %s", q.Tolerance)
	case q.Runs < 0 || q.Runs > trial.MaxRuns:
		return fmt.Errorf("runs must be from 1 to %d, not %d", trial.MaxRuns, q.Runs)
	case q.Effort < 0 || q.Effort > trial.MaxEffort:
		return fmt.Errorf("effort must be from 1 to %d percent, not %d", trial.MaxEffort, q.Effort)
	}
	for index, varied := range q.Ranges {
		if slices.ContainsFunc(q.Ranges[:index], func(other Range) bool { return spelling.Fold(other.Path) == spelling.Fold(varied.Path) }) {
			return fmt.Errorf("%s is varied twice", varied.Path)
		} else if err := varied.check(); err != nil {
			return err
		}
	}
	return nil
}

func (q Question) restart() int {
	if q.Restart == nil {
		return 0
	}
	return q.Restart.Index
}
