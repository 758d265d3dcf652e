package main

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/internal/testkit/workload"
)

// sample has made-up figures, in the form that go test prints.
const sample = `goos: linux
cpu: Some CPU
BenchmarkPass-2   	       1	         4.000 ns/pass
BenchmarkPass-2   	       1	         2.000 ns/pass
BenchmarkWorkload/name=lines/agents=10000/events=off/workers=1-2 	1	 0 allocs/tick	 130.0 ns/agent-tick	 9.0 slowest/mean-tick
BenchmarkWorkload/name=lines/agents=10000/events=off/workers=1-2 	1	 0 allocs/tick	 100.0 ns/agent-tick	 2.0 slowest/mean-tick
BenchmarkWorkload/name=lines/agents=10000/events=off/workers=1-2 	1	 0 allocs/tick	 110.0 ns/agent-tick	 2.5 slowest/mean-tick
BenchmarkWorkload/name=lines/agents=10000/events=on/workers=1-2  	1	 0 allocs/tick	 140.0 ns/agent-tick
BenchmarkWorkload/name=lines/agents=100000/events=off/workers=1-2	1	 120.0 ns/agent-tick
BenchmarkWorkload/name=lines/agents=100000/events=off/workers=2-2	1	 0.002 allocs/tick	 100.0 ns/agent-tick
BenchmarkWorkload/name=few-pass/agents=10000/events=off/workers=1	1	 100.0 ns/agent-tick
BenchmarkWorkload/name=few-pass/agents=100000/events=off/workers=1	1	 150.0 ns/agent-tick
BenchmarkSystem/name=lines/agents=10000-2	1	 25.0 upkeep-ns/agent-tick	 75.0 decision-ns/agent-tick
BenchmarkMatrix/criterion=nearest/target=ally/filter=not-idle/trigger=none/use=both/agents=10000-2 	1	 100 ns/agent-tick
BenchmarkMatrix/criterion=nearest/target=ally/filter=not-idle/trigger=none/use=both/agents=100000-2	1	 900 ns/agent-tick
BenchmarkWorkload/name=melee/agents=10000/events=off/workers=1-2
    trial_test.go:50: a failure
BenchmarkCutShort-2 	1	 12.5
PASS
`

func parsed(output string) *results {
	r := newResults()
	r.read(output)
	return r
}

func TestReadKeepsEverySampleAndSkipsTheRest(t *testing.T) {
	r := parsed(strings.ReplaceAll(sample, "\n", "\r\n"))
	assert.Equal(t, []float64{130, 100, 110}, r.samples[plain("lines", base)][costUnit])
	assert.Equal(t, 100.0, r.cost(plain("lines", base)))
	assert.Equal(t, 2.5, r.median(plain("lines", base), "slowest/mean-tick"))
	assert.Equal(t, 3.0, r.median("Pass", "ns/pass"))
	assert.Equal(t, 150.0, r.cost(plain("few-pass", tenfold)), "a name has no suffix on one core")
	assert.True(t, math.IsNaN(r.cost(plain("melee", base))))
	assert.NotContains(t, r.names, "CutShort")
	assert.Equal(t, "Some CPU", r.machine["cpu"])
}

func TestTheReportHasEachFigureOrADash(t *testing.T) {
	text := report(parsed(sample))
	for _, row := range []string{
		"| `lines` | 100 | 1.00× |",
		"| `melee` | – | – |",
		"against one with none | 1.40× | – |",
		"against one, at 100,000 | 1.20× | – |",
		"against the mean | 2.50× | – |",
		"two workers | 0.002 | – |",
		"| `few-pass` | 100 | 150 | 1.50× | 1 |",
		"| decision | 75% | – |\n| upkeep | 25% | – |",
		"| `criterion=nearest/target=ally/filter=not-idle` | 100 | 900 | 9.00× | 1 |",
	} {
		assert.Contains(t, text, row)
	}
	assert.NotContains(t, text, "NaN")
}

func TestExactlyAnchorsEveryPart(t *testing.T) {
	assert.Equal(t, `^BenchmarkA$/^n=1$|^BenchmarkB$/^a\.b$`, exactly("A/n=1", "B/a.b"))
}

func TestRunReportsOnAFileAndPlotsIt(t *testing.T) {
	directory := t.TempDir()
	options := options{from: filepath.Join(directory, "bench.txt"), plot: filepath.Join(directory, "cost.svg")}
	require.NoError(t, os.WriteFile(options.from, []byte(sample), 0o600))
	var stdout strings.Builder
	require.NoError(t, run(context.Background(), options, &stdout, io.Discard))
	assert.Contains(t, stdout.String(), "One pass is 2.00 ns. The main workloads are the best of 3 rounds.")

	image, err := os.ReadFile(options.plot)
	require.NoError(t, err)
	var svg struct {
		Labels []string `xml:"g>text"`
	}
	require.NoError(t, xml.Unmarshal(image, &svg))
	assert.Subset(t, svg.Labels, []string{"lines", "100,000", "agents"})

	require.NoError(t, os.WriteFile(options.from, []byte("BenchmarkPass 1 2 ns/pass"), 0o600))
	assert.ErrorContains(t, run(context.Background(), options, io.Discard, io.Discard), "nothing to plot")
	require.NoError(t, os.WriteFile(options.from, []byte("PASS"), 0o600))
	assert.ErrorContains(t, run(context.Background(), options, io.Discard, io.Discard), "no benchmark results")
}

func TestRepeatsStopAtTheDeadline(t *testing.T) {
	var clock time.Time
	var labels []string
	run := func(step step) error {
		labels, clock = append(labels, step.label), clock.Add(10*time.Second)
		return nil
	}
	require.NoError(t, measure(run, newResults(), clock.Add(75*time.Second), func() time.Time { return clock }))
	assert.Equal(t, []string{
		"main workloads", "1,000,000 agents", "systems and the reference engine", "hard cases", "main workloads", "matrix", "main workloads",
	}, labels)

	failure := errors.New("the hashes differ")
	assert.ErrorIs(t, measure(func(step) error { return failure }, newResults(), time.Now().Add(time.Hour), time.Now), failure)
}

func TestRecheckRepeatsTheWorstCellsUntilTheyAreSettled(t *testing.T) {
	var cells []string
	for cell := range workload.Cover() {
		cells = append(cells, cell.Workload().Name)
	}
	r := newResults()
	record := func(cell string, cost int) {
		r.read(fmt.Sprintf("Benchmark%s 1 100 ns/agent-tick\nBenchmark%s 1 %d ns/agent-tick", matrixCell(cell, base), matrixCell(cell, tenfold), cost))
	}
	for index, cell := range cells {
		record(cell, 100+index)
	}
	best, worst := exactly(matrixCell(cells[0], tenfold)), exactly(matrixCell(cells[len(cells)-1], tenfold))
	assert.Contains(t, r.recheckCells().pattern, worst)
	assert.NotContains(t, r.recheckCells().pattern, best)
	for range cellRepeats - 1 {
		record(cells[len(cells)-1], 1_000)
	}
	assert.NotContains(t, r.recheckCells().pattern, worst)
}
