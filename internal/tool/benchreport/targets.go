package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// target is one row of the table of speed targets.
type target struct {
	subject string
	figure  float64
	unit    string // follows a number, as in "×" or " passes"
	bound   float64
	atLeast bool   // the bound is a floor
	detail  string // follows the figure
	aim     string // follows the bound
	partial bool   // some of what it covers wasn't measured, so it can be missed but not met
}

func (t target) verdict() string {
	switch {
	case t.atLeast && t.figure < t.bound, !t.atLeast && t.figure > t.bound:
		return "**missed**"
	case t.partial || math.IsNaN(t.figure):
		return "not measured"
	default:
		return "met"
	}
}

func (t target) cells() []string {
	figure := number(t.figure)
	if !math.IsNaN(t.figure) {
		figure += t.unit + t.detail
	}
	bound := fmt.Sprintf("at most %g%s", t.bound, t.unit)
	if t.atLeast {
		bound = fmt.Sprintf("at least %g%s", t.bound, t.unit)
	} else if t.bound == 0 {
		bound = "none"
	}
	return []string{t.subject, figure, bound + t.aim, t.verdict()}
}

func times(subject string, figure, bound float64) target {
	return target{subject: subject, figure: figure, unit: "×", bound: bound}
}

// forMain returns a target for each of the two main workloads. The subject has a %s for its name.
func forMain(subject, unit string, bound float64, figure func(name string) float64) []target {
	var targets []target
	for _, load := range workload.Main() {
		targets = append(targets, target{subject: fmt.Sprintf(subject, code(load.Name)), figure: figure(load.Name), unit: unit, bound: bound})
	}
	return targets
}

func (r *results) targets() []target {
	var targets []target
	for _, group := range []func() []target{r.costTargets, r.growthTargets, r.workerTargets, r.steadinessTargets, r.featureTargets} {
		targets = append(targets, group()...)
	}
	return targets
}

func (r *results) costTargets() []target {
	cost := func(name string, bound, aim float64) target {
		return target{
			subject: code(name+"-10k") + ", per agent-tick", figure: r.passes(plain(name, base)), unit: " passes", bound: bound,
			detail: fmt.Sprintf(" (%s ns)", number(r.cost(plain(name, base)))), aim: fmt.Sprintf("; then towards %g", aim),
		}
	}
	events := forMain("%s with all events on, against off", "×", 1.3, func(name string) float64 {
		return r.cost(variant("Workload", name, base, "on", 1)) / r.cost(plain(name, base))
	})
	return append([]target{cost("lines", 50, 15), cost("melee", 150, 60)}, events...)
}

func (r *results) growthTargets() []target {
	against := func(agents int) func(string) float64 {
		return func(name string) float64 { return r.cost(plain(name, agents)) / r.cost(plain(name, base)) }
	}
	targets := forMain("%s, cost per agent at 100,000 against 10,000", "×", 1.3, against(tenfold))
	cases, missing := r.growths(workload.Cases(), plain)
	targets = append(targets, worstGrowth("hard cases", cases, missing))
	cells, missing := r.matrixGrowths()
	targets = append(targets, worstGrowth("cells of the matrix", cells, missing))
	targets = append(targets, forMain("%s, cost per agent at 1,000,000 against 10,000", "×", 3, against(million))...)
	return append(targets, forMain("%s, heap per agent at 1,000,000", " bytes", 600, func(name string) float64 {
		return r.best(plain(name, million), "B/agent")
	})...)
}

func worstGrowth(kind string, growths []growth, missing int) target {
	const bound = 2
	row := times(fmt.Sprintf("the same, for the worst of %d %s", len(growths)+missing, kind), math.NaN(), bound)
	if len(growths) == 0 {
		return row
	}
	over := 0
	for over < len(growths) && growths[over].ratio > bound {
		over++
	}
	row.figure, row.partial = growths[0].ratio, missing > 0
	row.detail = " (" + describe(growths[0].name) + ")"
	if over > 1 {
		row.detail += fmt.Sprintf("; %d are over", over)
	}
	if missing > 0 {
		row.detail += fmt.Sprintf("; %d not measured", missing)
	}
	return row
}

// describe shortens the name of a cell to the parts that set it apart.
func describe(name string) string {
	return code(strings.NewReplacer("criterion=none/", "", "/filter=none", "", "/trigger=none", "", "/use=both", "").Replace(name))
}

func (r *results) speedUp(benchmark, name string, agents int) float64 {
	return r.cost(variant(benchmark, name, agents, "off", 1)) / r.cost(variant(benchmark, name, agents, "off", 2))
}

func (r *results) workerTargets() []target {
	targets := forMain("%s, speed of two workers against one at 100,000", "×", 1.5, func(name string) float64 {
		return r.speedUp("Workload", name, tenfold)
	})
	for index := range targets {
		// The benchmark fails, and has no figure, if the hashes differ.
		targets[index].atLeast, targets[index].detail = true, ", with the same hash"
	}
	least := math.Inf(1)
	for _, load := range workload.Small() {
		least = min(least, r.speedUp("Small", load.Name, smallAgents))
	}
	for _, load := range workload.Main() {
		least = min(least, r.speedUp("Workload", load.Name, 100), r.speedUp("Workload", load.Name, 1_000))
	}
	small := times("the same, at worst, from 6 to 1,000 agents", least, 0.95)
	small.atLeast, small.aim = true, ": never slower, but for noise"
	return append(targets, small)
}

func (r *results) steadinessTargets() []target {
	targets := forMain("%s, slowest tick against the mean", "×", 3, func(name string) float64 {
		return r.median(plain(name, base), "slowest/mean-tick")
	})
	return append(targets, forMain("%s, allocations in a steady tick, also with events or two workers", "", 0, func(name string) float64 {
		return max(
			r.best(plain(name, base), "allocs/tick"),
			r.best(variant("Workload", name, base, "on", 1), "allocs/tick"),
			r.best(variant("Workload", name, tenfold, "off", 2), "allocs/tick"),
		)
	})...)
}

func (r *results) featureTargets() []target {
	small := func(name string) float64 {
		return r.cost(variant("Small", name, smallAgents, "off", 1)) / r.cost(plain("lines", base))
	}
	targets := []target{times("3 a side from reset to end, per agent-tick, against `lines-10k`", small("skirmish"), 3)}
	targets[0].detail = fmt.Sprintf(" (duellists: %s×)", number(small("duel")))
	for _, action := range []string{"save", "restore"} {
		targets = append(targets, forMain("%s, to "+action+" a checkpoint of 10,000", " ticks", 2, func(name string) float64 {
			return r.median(sized("Checkpoint", name, base), "ticks/"+action)
		})...)
	}
	for _, name := range []string{"gates", "maze"} {
		subject := code(name) + " against the same map without walls, at 10,000"
		targets = append(targets, times(subject, r.cost(plain(name, base))/r.cost(plain("open", base)), 2))
	}
	return targets
}
