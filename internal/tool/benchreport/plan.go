package main

import (
	"slices"
	"time"
)

// step is one run of the benchmark binary.
type step struct {
	label   string
	pattern string
	flags   []string
}

const (
	rounds      = 5
	cellsShown  = 5
	cellRepeats = 3
)

func mainStep() step {
	return step{label: "main workloads", pattern: "Pass|Small|Checkpoint|Workload/name=(lines|melee|open|gates|maze)$"}
}

func casesStep() step { return step{label: "hard cases", pattern: "Pass|" + exactly(caseNames()...)} }

func slowSteps() []step {
	return []step{
		{label: "systems", pattern: "System//agents=10000$"},
		{label: "1,000,000 agents", pattern: "Workload//agents=1000000$", flags: []string{"-large"}},
		{label: "reference engine", pattern: "Reference", flags: []string{"-large"}},
		{label: "matrix", pattern: "Matrix"},
	}
}

// measure runs everything once, and then repeats what it can until the deadline. The repeats of one
// benchmark are far apart, so that a noisy minute spoils only one of them.
func measure(run func(step) error, r *results, deadline time.Time, now func() time.Time) error {
	took := map[string]time.Duration{}
	attempt := func(steps ...step) error {
		for _, step := range steps {
			start := now()
			if len(step.pattern) == 0 || !start.Add(took[step.label]).Before(deadline) {
				continue
			}
			if err := run(step); err != nil {
				return err
			}
			took[step.label] = now().Sub(start)
		}
		return nil
	}
	if err := attempt(slices.Concat([]step{mainStep(), casesStep()}, slowSteps())...); err != nil {
		return err
	}
	for round := 1; round < rounds; round++ {
		if err := attempt(mainStep(), recheck(r)); err != nil {
			return err
		}
		if round < cellRepeats {
			if err := attempt(casesStep()); err != nil {
				return err
			}
		}
		if err := attempt(recheck(r)); err != nil {
			return err
		}
	}
	return nil
}

// recheck returns the step that repeats the worst cells of the matrix. After one play each, the worst
// of hundreds are mostly those that met noise, so it takes more than will be shown.
func recheck(r *results) step {
	growths, _ := r.matrixGrowths()
	var names []string
	for _, cell := range slices.Concat(first(growths, 3*cellsShown), first(r.costliest(growths), cellsShown)) {
		if r.repeats(cell.large) < cellRepeats {
			names = append(names, cell.small, cell.large)
		}
	}
	return step{label: "worst cells", pattern: exactly(names...), flags: []string{"-test.benchtime=2x"}}
}
