package main

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
)

func init() { register(matchupsCommand) }

type matchupsFlags struct {
	runs, workers          *int
	seed                   *seed
	set                    *overrides
	vary                   *[]string
	shard, resume          *string
	archetypes, formations []string
	distances, budgets     string
	output                 *resultOutput
}

func matchupsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "matchups [FILE]",
		GroupID: groupBalance,
		Short:   "Play a round robin of archetypes, one against one or at equal budgets",
		Long: `Play every archetype against every other, and itself, and print the matrix. It
names those that are dominated and those that beat each other in a ring, and gives
the equilibrium mix.

FILE gives the rules, the archetypes and the board; whoever it places is left out.
Without it the stock is used. Each pairing starts from every distance, from both
seats, plain and mirrored.

With --budget, each archetype fields as many as its price allows. The margin is
the share of the price left standing, and a result that flips with the budget or
the formation is flagged.`,
		Example: `  sandbox matchups
  sandbox matchups --archetypes swordsman,spearman --set skills.spear-thrust.damage=18
  sandbox matchups house-rules.yaml --distances 1,4..6 --html matchups.html
  sandbox matchups units.yaml --budget 60,120,360 --vary archetypes.horse.price=18..22:2`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags := &matchupsFlags{
		runs:    countFlag(cmd, "runs", 400, 1, "battles of each pairing at each distance, rounded up to a multiple of 4"),
		workers: sweepWorkersFlag(cmd),
		seed:    seedFlag(cmd, "the first seed (default: the file's)"),
		set:     setFlag(cmd),
		vary:    varyFlag(cmd),
		shard:   shardFlag(cmd, "play only part"),
		resume:  resumeFlag(cmd),
		output:  resultOutputFlags(cmd, "text", "csv", "json").withDetails(cmd, "in text, show every pairing at each point, budget and formation"),
	}
	cmd.Flags().StringSliceVar(&flags.archetypes, "archetypes", nil, "who meets, as `A,B,C` (default: all that can deal damage, or with --budget all that have a price)")
	cmd.Flags().StringVar(&flags.distances, "distances", "", "hexes apart at the start, as `A,B,C` or FROM..TO (default: 1..10 if they fit, or with --budget one)")
	cmd.Flags().StringVar(&flags.budgets, "budget", "", "play armies that cost this much, as `A,B,C` or FROM..TO:STEP")
	cmd.Flags().StringSliceVar(&flags.formations, "formations", nil, "with --budget, a `LIST` of line, block, column, scatter, or widths (default: the file's width, line and block)")
	cmd.RunE = flags.run
	return cmd
}

func (f *matchupsFlags) run(cmd *cobra.Command, args []string) error {
	plan, err := f.plan(cmd)
	if err != nil {
		return err
	}
	f.output.forShard(cmd, plan.Shard)
	load, err := f.loader(cmd, args, plan)
	if err != nil {
		return err
	}
	keeper, err := newKeeper(cmd, *f.resume, matchup.Open)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	progress, closeProgress := sweepProgress(cmd)
	result, err := matchup.Play(ctx, load, plan, matchup.Options{Workers: *f.workers, Resume: keeper.earlier, Progress: progress, Keep: keeper.keep})
	closeProgress()
	if err != nil {
		return keeper.rescue(result, err)
	}
	return f.output.deliver(cmd, f.output.matchupsForms(result), *f.resume)
}

func (f *matchupsFlags) plan(cmd *cobra.Command) (matchup.Plan, error) {
	plan := matchup.Plan{Set: f.set.settings(), Archetypes: f.archetypes, Runs: *f.runs, Seed: f.seed.ifGiven()}
	var failures [5]error
	plan.Distances, failures[0] = parseWholes(cmd, "distances", f.distances)
	plan.Budgets, failures[1] = parseWholes(cmd, "budget", f.budgets)
	plan.Formations, failures[2] = parseEach("formations", f.formations, matchup.ParseFormation)
	plan.Axes, failures[3] = parseEach("vary", *f.vary, sweep.ParseAxis)
	plan.Shard, failures[4] = parseShard(cmd, *f.shard)
	return plan, cmp.Or(failures[:]...)
}

// parseWholes returns nil unless a flag is given.
func parseWholes(cmd *cobra.Command, flag, text string) ([]int, error) {
	if !cmd.Flags().Changed(flag) {
		return nil, nil
	}
	values, err := sweep.ParseValues(text)
	if err != nil {
		return nil, usagef("--%s: %w", flag, err)
	}
	return parseEach(flag, values, func(value string) (int, error) {
		number, err := strconv.ParseInt(value, 10, 32)
		if err != nil {
			return 0, fmt.Errorf("%q is not a whole number", value)
		}
		return int(number), nil
	})
}

func (f *matchupsFlags) loader(cmd *cobra.Command, args []string, plan matchup.Plan) (sweep.Loader, error) {
	if len(args) == 0 {
		stock := func(options ...content.Option) (*content.Set, error) {
			return content.Build(content.Scenario{}, options...)
		}
		return stock, f.output.html.check([]string{*f.resume})
	}
	scenario, err := f.output.open(cmd, args[0], sweep.Plan{Set: plan.Set, Axes: plan.Axes}.Settings(0), *f.resume)
	if err != nil {
		return nil, err
	}
	return scenario.Load, nil
}
