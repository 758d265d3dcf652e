package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/optimise"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep/report"
	"github.com/fraysim/fray/internal/tool/trial"
)

func init() { register(optimiseCommand) }

func optimiseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "optimise FILE (--character NAME | --archetype ID)",
		Aliases: []string{"optimize"},
		GroupID: groupBalance,
		Short:   "Search for the skill list that wins most often",
		Long: `Search for the skill list with which a character or an archetype wins most often:
which skills, their order, starts, criteria, and simple triggers and filters.

It races lists on shared seeds, removes every slot that doesn't help, and says
what each of the rest is worth. The figures come from fresh seeds that the search
never saw. The answer is the same for any number of workers. Ctrl-C prints the
best list so far.`,
		Example: `  sandbox optimise duel --character Ada --skills own
  sandbox optimise duel --archetype swordsman --against swordsman,spearman,cutthroat
  sandbox optimise duel --character Ada --rounds 4 --html rounds.html
  sandbox optimise duel --character Ada --output yaml > better.yaml`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	var question optimise.Question
	flags := newSearchFlags(cmd, "fresh battles against each opponent (default: 10,000, or fewer for a large battle)")
	rounds := countFlag(cmd, "rounds", 1, 1, "searches, by this side and the other in turn")
	cmd.Flags().StringVar(&question.Character, "character", "", "search the list of the character with this `NAME`, or this index from 0")
	cmd.Flags().StringVar(&question.Archetype, "archetype", "", "search the list of the archetype with this `ID`")
	cmd.Flags().StringVar(&question.Side, "side", "", "with --archetype, the `NAME` of the side to search it for (default: the first that has it)")
	cmd.Flags().StringSliceVar(&question.Skills, "skills", nil, "the skills to choose from, as `A,B,C`, where own stands for those that it has (default: all)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		question.File, question.Set, question.Seed, question.Against = args[0], flags.set.settings(), flags.seed.ifGiven(), *flags.against
		question.Runs, question.Effort, question.Rounds = *flags.runs, *flags.effort, *rounds
		if question.Restart, err = parseShard(cmd, *flags.shard); err != nil {
			return err
		} else if err := question.Check(); err != nil {
			return usagef("%w", err)
		}
		flags.output.forShard(cmd, question.Restart)
		return flags.search(cmd, args[0], func(ctx context.Context, scenario *source.Source, options trial.Options) (*forms, error) {
			result, err := optimise.Run(ctx, scenario.Load, question, options)
			return optimiseForms(cmd, result, scenario), err
		})
	}
	return cmd
}

func optimiseForms(cmd *cobra.Command, result *optimise.Result, scenario *source.Source) *forms {
	if result == nil {
		return nil
	}
	found := answer{result.Question.File, result.Fingerprint, result.Headline(), result.Question.Set, result.Edits}
	return &forms{"optimise", map[string]func(io.Writer) error{
		"text": writer(report.OptimiseText, result), "json": result.WriteJSON, "yaml": found.writer(cmd, scenario), "html": writer(report.OptimiseHTML, result),
	}}
}
