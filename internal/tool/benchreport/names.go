package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// The two sizes that the growth of the cost is judged between, and the largest.
const (
	base    = 10_000
	tenfold = 100_000
	million = 1_000_000
)

const smallAgents = 6

func sizes() []int { return []int{100, 1_000, base, tenfold, million} }

// variant returns the name of a benchmark of Workload or Small.
func variant(benchmark, name string, agents int, events string, workers int) string {
	return fmt.Sprintf("%s/name=%s/agents=%d/events=%s/workers=%d", benchmark, name, agents, events, workers)
}

// plain returns the name of a workload's benchmark with one worker and no events.
func plain(name string, agents int) string { return variant("Workload", name, agents, "off", 1) }

func sized(benchmark, name string, agents int) string {
	return fmt.Sprintf("%s/name=%s/agents=%d", benchmark, name, agents)
}

func matrixCell(cell string, agents int) string {
	return fmt.Sprintf("Matrix/%s/agents=%d", cell, agents)
}

// exactly returns the -bench pattern that selects these benchmarks and no others.
func exactly(names ...string) string {
	patterns := make([]string, len(names))
	for index, name := range names {
		patterns[index] = "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
	}
	return strings.Join(patterns, "|")
}

func everyKind() []workload.Workload {
	return slices.Concat(workload.Main(), workload.Kinds(), workload.Terrain())
}

func kindNames() string {
	var names []string
	for _, load := range everyKind() {
		names = append(names, load.Name)
	}
	return strings.Join(names, "|")
}

func caseNames() []string {
	var names []string
	for _, load := range workload.Cases() {
		names = append(names, plain(load.Name, base), plain(load.Name, tenfold))
	}
	return names
}
