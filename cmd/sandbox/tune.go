package main

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep/report"
	"github.com/fraysim/fray/internal/tool/trial"
	"github.com/fraysim/fray/internal/tool/tune"
)

func init() { register(tuneCommand) }

func tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tune FILE (--vary PATH=LOW..HIGH | --sensitivity)",
		GroupID: groupBalance,
		Short:   "Find the numbers that give a win rate, or those that move it most",
		Long: `Find the value of a number that gives a side a win rate. It says so if none does,
or if the rate jumps past the target, as it does with damage. With several --vary,
it finds the least change that meets every --target.

A target is a share, or "even" for as many wins as losses. SIDE=RATE names its
side, and A/B=RATE is for the archetype A against B. Each @PATH=VALUE after it is
an override for that target alone.

The figures come from fresh seeds that the search never saw. The answer is the
same for any number of workers. Ctrl-C prints the best values so far.`,
		Example: `  sandbox tune duel --side blue --sensitivity
  sandbox tune duel --vary skills.spear-thrust.hit=0.3..0.9 --side red --target 50%
  sandbox tune duel --vary skills.thrust.hit=0.4..0.7 --vary skills.stab.hit=0.4..0.7 \
    --target swordsman/spearman=even --target swordsman/cutthroat=even`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	var question tune.Question
	flags := newSearchFlags(cmd, "battles for each target at a value that matters (default: 20,000, or fewer for a large battle)")
	ranges := cmd.Flags().StringArray("vary", nil, "a number that may change: `PATH=LOW..HIGH`, or with :STEP (repeatable)")
	targets := cmd.Flags().StringArray("target", nil, "the win `RATE` to reach (repeatable; default: 50%)")
	tolerance := cmd.Flags().String("tolerance", "1%", "how far from its target a rate may be, as a `SHARE`")
	cmd.Flags().StringVar(&question.Side, "side", "", "the `NAME` of the side that targets are about (default: the first)")
	cmd.Flags().BoolVar(&question.Sensitivity, "sensitivity", false, "rank the side's numbers, or those of --vary, by how much each moves its win rate")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		question.File, question.Set, question.Seed, question.Against = args[0], flags.set.settings(), flags.seed.ifGiven(), *flags.against
		question.Runs, question.Effort = *flags.runs, *flags.effort
		var failures [3]error
		question.Ranges, failures[0] = parseEach("vary", *ranges, tune.ParseRange)
		question.Targets, failures[1] = parseEach("target", *targets, tune.ParseTarget)
		question.Restart, failures[2] = parseShard(cmd, *flags.shard)
		if err := cmp.Or(failures[:]...); err != nil {
			return err
		} else if question.Tolerance, err = sweepPrecision(*tolerance); err != nil {
			return usagef("--tolerance %q: %w", *tolerance, err)
		} else if err := question.Check(); err != nil {
			return usagef("%w", err)
		}
		flags.output.forShard(cmd, question.Restart)
		return flags.search(cmd, args[0], func(ctx context.Context, scenario *source.Source, options trial.Options) (*forms, error) {
			result, err := tune.Run(ctx, scenario.Load, question, options)
			return tuneForms(cmd, result, scenario), err
		})
	}
	return cmd
}

func tuneForms(cmd *cobra.Command, result *tune.Result, scenario *source.Source) *forms {
	if result == nil {
		return nil
	}
	found := answer{result.Question.File, result.Fingerprint, result.Headline(), result.Question.Set, result.Edits}
	return &forms{"tune", map[string]func(io.Writer) error{
		"text": writer(report.TuneText, result), "json": result.WriteJSON, "yaml": found.writer(cmd, scenario), "html": writer(report.TuneHTML, result),
	}}
}
