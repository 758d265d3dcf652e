// Command benchreport runs the benchmarks of bench/, and prints their figures as Markdown. `make bench` runs it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/fraysim/fray/internal/tool/atomicfile"
)

type options struct {
	from, save, plot string
	budget           time.Duration
}

func main() {
	var options options
	flag.StringVar(&options.from, "from", "", "report on the output of go test -bench in this `file`, and run nothing")
	flag.StringVar(&options.save, "save", "", "write the benchmarks' own output, for benchstat or -from, to this `file`")
	flag.StringVar(&options.plot, "plot", "", "draw cost against agents in this SVG `file`")
	flag.DurationVar(&options.budget, "budget", 340*time.Second, "stop measuring after this long")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, options, os.Stdout, os.Stderr)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchreport:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, options options, stdout, stderr io.Writer) error {
	for _, path := range []string{options.save, options.plot} {
		if path == "" {
			continue
		}
		if err := atomicfile.Check(path); err != nil {
			return err
		}
	}
	output, err := benchmarkOutput(ctx, options, stderr)
	if options.save != "" && output != "" {
		err = errors.Join(err, atomicfile.Write(options.save, func(w io.Writer) error {
			_, err := io.WriteString(w, output)
			return err
		}))
	}
	if err != nil {
		return err
	}
	results := newResults()
	results.read(output)
	if len(results.names) == 0 {
		return errors.New("there are no benchmark results to report")
	}
	if _, err := io.WriteString(stdout, report(results)); err != nil || options.plot == "" {
		return err
	}
	return atomicfile.Write(options.plot, func(w io.Writer) error { return drawCost(results, w) })
}

func benchmarkOutput(ctx context.Context, options options, progress io.Writer) (string, error) {
	if options.from == "" {
		return runBenchmarks(ctx, options.budget, progress)
	}
	output, err := os.ReadFile(options.from)
	return string(output), err
}
