package main

import (
	"math"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// withUnit writes a figure, or a dash if it wasn't measured.
func withUnit(figure float64, unit string) string {
	if math.IsNaN(figure) {
		return number(figure)
	}
	return number(figure) + unit
}

// featureRows has what the options and the rest of the API cost, for each main workload.
func (r *results) featureRows() [][]string {
	rows := [][]string{{"at 10,000 agents, unless it says otherwise"}}
	for _, load := range workload.Main() {
		rows[0] = append(rows[0], code(load.Name))
	}
	add := func(subject, unit string, figure func(name string) float64) {
		row := []string{subject}
		for _, load := range workload.Main() {
			row = append(row, withUnit(figure(load.Name), unit))
		}
		rows = append(rows, row)
	}
	add("A tick with every event recorded, against one with none", "×", func(name string) float64 {
		return r.cost(variant("Workload", name, base, "on", 1)) / r.cost(plain(name, base))
	})
	add("The slowest tick, against the mean", "×", func(name string) float64 { return r.median(plain(name, base), "slowest/mean-tick") })
	add("Allocations in a steady tick, also with events or two workers", "", func(name string) float64 {
		return max(r.best(plain(name, base), "allocs/tick"), r.best(variant("Workload", name, base, "on", 1), "allocs/tick"),
			r.best(variant("Workload", name, tenfold, "off", 2), "allocs/tick"))
	})
	add("Saving a checkpoint", " ticks", func(name string) float64 { return r.median(sized("Checkpoint", name, base), "ticks/save") })
	add("Rolling back to it", " ticks", func(name string) float64 { return r.median(sized("Checkpoint", name, base), "ticks/restore") })
	add("The speed of two workers against one, at 100,000", "×", func(name string) float64 {
		return r.cost(plain(name, tenfold)) / r.cost(variant("Workload", name, tenfold, "off", 2))
	})
	add("Heap for each agent, at 1,000,000", " bytes", func(name string) float64 { return r.best(plain(name, million), "B/agent") })
	return rows
}

// kindRows has the cost of each kind of content.
func (r *results) kindRows() [][]string {
	rows, unit := [][]string{{"workload", "ns per agent-tick", "against `lines`"}}, r.cost(plain("lines", base))
	add := func(label string, cost float64) {
		rows = append(rows, []string{label, number(cost), withUnit(cost/unit, "×")})
	}
	for _, load := range everyKind() {
		add(code(load.Name), r.cost(plain(load.Name, base)))
	}
	for _, load := range workload.Walks() {
		add(code(load.Name), r.cost(variant("Walks", load.Name, base, "off", 1)))
	}
	for _, load := range workload.Small() {
		add("a "+load.Name+" of 3 a side, from reset to end", r.cost(variant("Small", load.Name, smallAgents, "off", 1)))
	}
	return rows
}
