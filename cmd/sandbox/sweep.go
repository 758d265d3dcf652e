package main

import (
	"errors"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func init() { register(sweepCommand) }

type sweepFlags struct {
	runs, workers            *int
	seed                     *seed
	set                      *overrides
	vary                     []string
	noMirror                 bool
	precision, shard, resume string
	output                   *sweepOutput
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
		output:  sweepOutputFlags(cmd),
	}
	cmd.Flags().StringArrayVar(&flags.vary, "vary", nil, "an axis of the grid: `PATH=A,B,C` or PATH=FROM..TO:STEP (repeatable)")
	cmd.Flags().BoolVar(&flags.noMirror, "no-mirror", false, "play every run as written")
	cmd.Flags().StringVar(&flags.precision, "precision", "", "stop once every win rate and change is known to within this `SHARE`, as in 1%")
	cmd.Flags().StringVar(&flags.shard, "shard", "", "play only part `I/N`, from 0, for 'sandbox merge'; the output is then JSON by default")
	cmd.Flags().StringVar(&flags.resume, "resume", "", "save progress in this `FILE` as it goes, and continue from it if it exists")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) }
	return cmd
}

func sweepWorkersFlag(cmd *cobra.Command) *int {
	return countFlag(cmd, "workers", 0, 0, "battles to play at once (default: one for each core)")
}

func (f *sweepFlags) run(cmd *cobra.Command, file string) error {
	plan, err := f.plan(cmd, file)
	if err != nil {
		return err
	}
	if plan.Shard != nil && !cmd.Flags().Changed("output") {
		*f.output.format = "json"
	}
	scenario, err := source.Open(file, cmd.InOrStdin())
	if err != nil {
		return err
	}
	if err := f.checkReport(scenario, plan); err != nil {
		return err
	}
	keeper, err := newSweepKeeper(cmd, f.resume)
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
	return f.output.write(cmd, result)
}

// checkReport fails before the work is done, if the report couldn't be written or would replace an input.
func (f *sweepFlags) checkReport(scenario *source.Source, plan sweep.Plan) error {
	if !f.output.html.Changed {
		return nil
	}
	options := f.set.options()
	for _, axis := range plan.Axes { // The file may be valid only with the varied fields set.
		options = append(options, content.Override(axis.Path, axis.Values[0]))
	}
	loaded, err := scenario.Load(options...)
	if err != nil {
		return err
	}
	return f.output.html.check(append(filesOf(scenario, loaded), f.resume))
}

func (f *sweepFlags) plan(cmd *cobra.Command, file string) (sweep.Plan, error) {
	plan := sweep.Plan{File: file, Runs: *f.runs, NoMirror: f.noMirror}
	if f.seed.given {
		plan.Seed = &f.seed.value
	}
	for _, text := range *f.set {
		path, value, _ := strings.Cut(text, "=")
		plan.Set = append(plan.Set, sweep.Setting{Path: path, Value: value})
	}
	for _, text := range f.vary {
		axis, err := sweep.ParseAxis(text)
		if err != nil {
			return plan, usagef("--vary: %w", err)
		}
		plan.Axes = append(plan.Axes, axis)
	}
	if cmd.Flags().Changed("shard") {
		shard, err := sweep.ParseShard(f.shard)
		if err != nil {
			return plan, usagef("--shard: %w", err)
		}
		plan.Shard = &shard
	}
	if cmd.Flags().Changed("precision") {
		var err error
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
