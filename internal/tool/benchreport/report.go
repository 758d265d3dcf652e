package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fraysim/fray/internal/testkit/workload"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// report returns the figures as Markdown.
func report(r *results) string {
	cases, cells := r.growths(workload.Cases(), plain), r.matrixGrowths()
	return strings.Join([]string{
		r.method(),
		table("Nanoseconds per agent-tick, by size", r.sizeRows()),
		table("By kind of content, at 10,000 agents", r.kindRows()),
		table("Events, workers, rollback and memory", r.featureRows()),
		table("Each system's share, at 10,000 agents", r.systemRows()),
		table("Hard cases, in nanoseconds per agent-tick", r.growthRows(cases)),
		table("Cells of the matrix that grow most, in nanoseconds per agent-tick", r.growthRows(first(cells, cellsShown))),
		table("Cells of the matrix that cost most, in nanoseconds per agent-tick", r.growthRows(first(r.costliest(cells), cellsShown))),
	}, "\n")
}

func (r *results) method() string {
	var machine []string
	for _, key := range []string{"cpu", "cores", "goos", "goarch", "go"} {
		if value, found := r.machine[key]; found {
			machine = append(machine, key+": "+terminal.Safe(value))
		}
	}
	return fmt.Sprintf("One pass is %s ns. The main workloads are the best of %s. Measured on %s.\n",
		number(r.pass()), terminal.Count(r.repeats(plain("lines", base)), "round"), cmp.Or(strings.Join(machine, ", "), "an unknown machine"))
}

func (r *results) sizeRows() [][]string {
	rows := [][]string{{"agents"}}
	for _, agents := range sizes() {
		rows[0] = append(rows[0], terminal.Number(agents))
	}
	for _, curve := range r.curves() {
		row := []string{curve.label}
		for _, cost := range curve.costs {
			row = append(row, number(cost))
		}
		rows = append(rows, row)
	}
	return rows
}

// systemRows has a row for each system, with the costliest in the first workload on top.
func (r *results) systemRows() [][]string {
	loads := workload.Main()
	rows := [][]string{{"system"}}
	leading := sized("System", loads[0].Name, base)
	units := slices.SortedFunc(maps.Keys(r.samples[leading]), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.best(leading, b), r.best(leading, a)), cmp.Compare(a, b))
	})
	for _, unit := range units {
		rows = append(rows, []string{terminal.Safe(strings.TrimSuffix(unit, "-"+costUnit))})
	}
	for _, load := range loads {
		name, total := sized("System", load.Name, base), 0.0
		for _, unit := range units {
			total += r.best(name, unit)
		}
		rows[0] = append(rows[0], code(load.Name))
		for index, unit := range units {
			rows[index+1] = append(rows[index+1], percent(r.best(name, unit)/total))
		}
	}
	return rows
}

func (r *results) growthRows(growths []growth) [][]string {
	rows := [][]string{{"workload", "10,000", "100,000", "ratio", "rounds"}}
	for _, growth := range growths {
		rows = append(rows, []string{
			describe(growth.name), number(r.cost(growth.small)), number(r.cost(growth.large)),
			number(growth.ratio) + "×", strconv.Itoa(r.repeats(growth.large)),
		})
	}
	return rows
}

// table returns a heading and a Markdown table, whose header is the first row.
func table(heading string, rows [][]string) string {
	if len(rows) == 1 {
		return "### " + heading + "\n\nNot measured.\n"
	}
	text := "### " + heading + "\n\n"
	for index, row := range rows {
		text += "| " + strings.Join(row, " | ") + " |\n"
		if index == 0 {
			text += strings.Repeat("|---", len(row)) + "|\n"
		}
	}
	return text
}

// describe shortens the name of a cell to the parts that set it apart.
func describe(name string) string {
	return code(strings.NewReplacer("criterion=none/", "", "/filter=none", "", "/trigger=none", "", "/use=both", "").Replace(name))
}

func code(text string) string { return "`" + text + "`" }

// number writes a figure to about three significant digits.
func number(value float64) string {
	switch {
	case math.IsNaN(value) || math.IsInf(value, 0):
		return "–"
	case value == 0 || value >= 100:
		return terminal.Number(int64(math.Round(value)))
	case value >= 10:
		return strconv.FormatFloat(value, 'f', 1, 64)
	case value >= 0.01:
		return strconv.FormatFloat(value, 'f', 2, 64)
	default:
		return strconv.FormatFloat(value, 'g', 1, 64) // a rare allocation mustn't read as none
	}
}

func percent(share float64) string {
	if math.IsNaN(share) {
		return number(share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
