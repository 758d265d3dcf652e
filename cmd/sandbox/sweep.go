package main

import (
	"errors"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func init() { register(sweepCommand) }

type sweepFlags struct {
	runs, workers *int
	seed          *seed
	set           *overrides
	vary          *[]string
	shard, resume *string
	noMirror      bool
	precision     string
	output        *resultOutput
}

func sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sweep FILE",
		GroupID: groupBalance,
		Short:   "Play a scenario many times over a grid of values, with statistics",
		Long: `Play a scenario with many seeds at every point of a grid of values, and report
win rates with 95% intervals, the use of each slot, and battles worth watching.

Every point plays the same seeds, and every second run is mirrored through the
centre of the board. The result is the same for any number of workers or shards.
Ctrl-C keeps the finished work, and says how to resume.`,
		Example: `  sandbox sweep duel --runs 10000
  sandbox sweep duel --vary skills.spear-thrust.damage=20,18 --precision 1%
  sandbox sweep duel --vary skills.thrust.damage=14..26:2 --vary skills.thrust.hit=0.4..0.7 --html duel.html
  sandbox sweep duel --runs 1000000 --shard 0/8 --output json > shard-0.json`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	flags := &sweepFlags{
		runs:    countFlag(cmd, "runs", 1000, 1, "seeds to play at each point; with --precision it is a cap, if given"),
		workers: sweepWorkersFlag(cmd),
		seed:    seedFlag(cmd, "the first seed (default: the scenario's)"),
		set:     setFlag(cmd),
		vary:    varyFlag(cmd),
		shard:   shardFlag(cmd, "play only part"),
		resume:  resumeFlag(cmd),
		output:  resultOutputFlags(cmd, "text", "csv", "json").withDetails(cmd, "in text, show the slots and battles of every point, not only the first"),
	}
	cmd.Flags().BoolVar(&flags.noMirror, "no-mirror", false, "play every run as written")
	cmd.Flags().StringVar(&flags.precision, "precision", "", "stop once every win rate and change is known to within this `SHARE`, as in 1%")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) }
	return cmd
}

func (f *sweepFlags) run(cmd *cobra.Command, file string) error {
	plan, err := f.plan(cmd, file)
	if err != nil {
		return err
	}
	f.output.forShard(cmd, plan.Shard)
	scenario, err := f.output.open(cmd, file, plan.Settings(0), *f.resume)
	if err != nil {
		return err
	}
	keeper, err := newKeeper(cmd, *f.resume, sweep.Open)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	progress, closeProgress := sweepProgress(cmd)
	result, err := sweep.Run(ctx, scenario.Load, plan, sweep.Options{
		Workers: *f.workers, Resume: keeper.earlier, Progress: progress, Keep: keeper.keep,
	})
	closeProgress()
	if err != nil {
		return keeper.rescue(result, err)
	}
	return f.output.deliver(cmd, f.output.sweepForms(result), *f.resume)
}

func (f *sweepFlags) plan(cmd *cobra.Command, file string) (plan sweep.Plan, err error) {
	plan = sweep.Plan{File: file, Set: f.set.settings(), Runs: *f.runs, Seed: f.seed.ifGiven(), NoMirror: f.noMirror}
	if plan.Axes, err = parseEach("vary", *f.vary, sweep.ParseAxis); err != nil {
		return plan, err
	}
	if plan.Shard, err = parseShard(cmd, *f.shard); err != nil {
		return plan, err
	}
	if cmd.Flags().Changed("precision") {
		if plan.Precision, err = sweepPrecision(f.precision); err != nil {
			return plan, usagef("--precision %q: %w", f.precision, err)
		}
		if !cmd.Flags().Changed("runs") {
			plan.Runs = sweep.MaxRuns
		}
	}
	if err := plan.Check(); err != nil {
		return plan, usagef("%w", err)
	}
	return plan, nil
}

// sweepPrecision reads a share, as 0.01 or 1%.
func sweepPrecision(text string) (components.Fixed, error) {
	unit := components.One
	digits, percent := strings.CutSuffix(text, "%")
	if percent {
		unit = components.Percent
	}
	share, valid := new(big.Rat), strings.Trim(digits, "0123456789.") == ""
	if valid {
		_, valid = share.SetString(digits)
	}
	if !valid || !share.Mul(share, big.NewRat(int64(unit), 1)).IsInt() || share.Sign() <= 0 || !share.Num().IsInt64() {
		return 0, errors.New("want a share in steps of 0.0001, as in 0.01 or 1%")
	}
	return components.Fixed(share.Num().Int64()), nil
}
