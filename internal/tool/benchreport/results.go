package main

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// results holds every sample that `go test -bench` has printed. A figure that it lacks is NaN, which
// carries through arithmetic and is printed as not measured.
type results struct {
	names   []string                        // in order of first appearance, without "Benchmark"
	samples map[string]map[string][]float64 // by name, then unit
	machine map[string]string               // goos, goarch and cpu
}

var (
	resultLine  = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(\S.*)$`)
	machineLine = regexp.MustCompile(`^(goos|goarch|cpu|go|cores): (.+)$`)
)

func newResults() *results {
	return &results{samples: map[string]map[string][]float64{}, machine: map[string]string{}}
}

// read adds the results in some output. As in benchstat, any other line is skipped.
func (r *results) read(output string) {
	for _, line := range strings.Split(output, "\n") {
		line = strings.TrimSpace(line)
		if match := machineLine.FindStringSubmatch(line); match != nil {
			r.machine[match[1]] = match[2]
		} else if match := resultLine.FindStringSubmatch(line); match != nil {
			r.add(match[1], strings.Fields(match[2]))
		}
	}
}

func (r *results) add(name string, pairs []string) {
	for ; len(pairs) >= 2; pairs = pairs[2:] {
		value, err := strconv.ParseFloat(pairs[0], 64)
		if err != nil {
			return
		}
		if r.samples[name] == nil {
			r.samples[name] = map[string][]float64{}
			r.names = append(r.names, name)
		}
		r.samples[name][pairs[1]] = append(r.samples[name][pairs[1]], value)
	}
}

// best is for times, which noise can only add to.
func (r *results) best(name, unit string) float64 {
	samples := r.samples[name][unit]
	if len(samples) == 0 {
		return math.NaN()
	}
	return slices.Min(samples)
}

// median is for ratios, which noise moves either way.
func (r *results) median(name, unit string) float64 {
	samples := slices.Sorted(slices.Values(r.samples[name][unit]))
	if len(samples) == 0 {
		return math.NaN()
	}
	return (samples[(len(samples)-1)/2] + samples[len(samples)/2]) / 2
}

const costUnit = "ns/agent-tick"

func (r *results) cost(name string) float64 { return r.best(name, costUnit) }

func (r *results) repeats(name string) int { return len(r.samples[name][costUnit]) }

func (r *results) pass() float64 { return r.best("Pass", "ns/pass") }
