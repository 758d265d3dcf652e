package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const benchPackage = "github.com/fraysim/fray/bench"

// runBenchmarks builds the benchmarks and runs them for at most the budget. It returns all that they
// printed, even with an error.
func runBenchmarks(ctx context.Context, budget time.Duration, progress io.Writer) (string, error) {
	start := time.Now()
	directory, err := os.MkdirTemp("", "fray-bench-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(directory)
	binary := filepath.Join(directory, "bench.exe")
	if output, err := exec.CommandContext(ctx, "go", "test", "-c", "-o", binary, benchPackage).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the benchmarks: %w\n%s", err, output)
	}

	deadline := start.Add(budget)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	var transcript strings.Builder
	fmt.Fprintf(&transcript, "go: %s\ncores: %d\n", runtime.Version(), runtime.NumCPU())
	results := newResults()
	run := func(step step) error {
		fmt.Fprintf(progress, "%4.0fs  %s\n", time.Since(start).Seconds(), step.label)
		arguments := append([]string{"-test.run=^$", "-test.bench=" + step.pattern}, step.flags...)
		output, err := exec.CommandContext(ctx, binary, arguments...).CombinedOutput()
		transcript.Write(output)
		results.read(string(output))
		if err != nil {
			return fmt.Errorf("%s: %w\n%s", step.label, err, failures(string(output)))
		}
		return nil
	}
	err = measure(run, results, deadline, time.Now)
	if err != nil && ctx.Err() != nil {
		fmt.Fprintln(progress, "Out of time, or interrupted. The report has what was measured by then.")
		err = nil
	}
	return transcript.String(), err
}

// failures returns some output without its results.
func failures(output string) string {
	var lines []string
	for _, line := range strings.Split(output, "\n") {
		if !resultLine.MatchString(line) && !machineLine.MatchString(line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
