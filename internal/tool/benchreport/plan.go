package main

import (
	"slices"
	"time"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// step is one run of the benchmark binary.
type step struct {
	label   string
	pattern string
	flags   []string
}

const (
	laterRounds = 4
	cellsShown  = 5
	cellRepeats = 3
)

func mainStep() step {
	return step{label: "main workloads", pattern: "Pass|Small|Checkpoint|Walks//agents=10000$|Workload/name=(" + kindNames() + ")$"}
}

// firstSteps measures everything. The repeats of the main workloads are far apart, so that a noisy
// minute spoils only one of them.
func firstSteps() []step {
	return []step{
		mainStep(),
		{label: "1,000,000 agents", pattern: "Workload//agents=1000000$", flags: []string{"-large"}},
		{label: "systems and the reference engine", pattern: "System//agents=10000$|Reference"},
		{label: "hard cases", pattern: exactly(caseNames()...)},
		mainStep(),
		{label: "matrix", pattern: "Matrix", flags: []string{"-large"}},
	}
}

// measure runs the first steps, and then repeats what it has time for.
func measure(run func(step) error, r *results, deadline time.Time, now func() time.Time) error {
	took := map[string]time.Duration{}
	attempt := func(step step) error {
		start := now()
		if step.pattern == "" || !start.Add(took[step.label]).Before(deadline) {
			return nil
		}
		err := run(step)
		took[step.label] = now().Sub(start)
		return err
	}
	for _, step := range firstSteps() {
		if err := attempt(step); err != nil {
			return err
		}
	}
	for range laterRounds {
		for _, next := range []func() step{r.recheckCells, mainStep, r.recheckCases, r.recheckCells} {
			if err := attempt(next()); err != nil {
				return err
			}
		}
	}
	return nil
}

// recheckCells repeats the worst cells of the matrix. After one play each, the worst of hundreds are
// mostly those that met noise, so it takes more than will be shown.
func (r *results) recheckCells() step {
	cells := r.matrixGrowths()
	worst := slices.Concat(first(cells, 2*cellsShown), first(r.costliest(cells), cellsShown))
	return step{label: "worst cells", pattern: r.unsettled(worst), flags: []string{"-large", "-test.benchtime=2x"}}
}

func (r *results) recheckCases() step {
	cases := r.growths(workload.Cases(), plain)
	return step{label: "worst cases", pattern: r.unsettled(first(cases, 3))}
}

// unsettled returns the pattern of those that haven't had all their repeats.
func (r *results) unsettled(growths []growth) string {
	var names []string
	for _, growth := range growths {
		if r.repeats(growth.large) < cellRepeats {
			names = append(names, growth.small, growth.large)
		}
	}
	return exactly(names...)
}
