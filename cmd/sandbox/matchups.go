package main

import (
	"cmp"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
	"github.com/fraysim/fray/internal/tool/sweep/report"
)

func init() { register(matchupsCommand) }

type matchupsFlags struct {
	runs, workers *int
	seed          *seed
	set           *overrides
	archetypes    []string
	distances     string
	output        *sweepOutput
}

func matchupsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "matchups [FILE]",
		GroupID: groupBalance,
		Short:   "Play a round robin of archetypes, one against one",
		Long: `Play every archetype against every other, and itself, and print the matrix.

FILE gives the rules, the archetypes and the board; whoever it places is left out.
Without it the stock is used. Each pairing starts from every distance, from both
seats, plain and mirrored.`,
		Example: `  sandbox matchups
  sandbox matchups --archetypes swordsman,spearman --set skills.spear-thrust.damage=18
  sandbox matchups house-rules.yaml --distances 1,4..6 --html matchups.html`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags := &matchupsFlags{
		runs:    countFlag(cmd, "runs", 400, 1, "battles of each pairing at each distance, rounded up to a multiple of 4"),
		workers: sweepWorkersFlag(cmd),
		seed:    seedFlag(cmd, "the first seed (default: the file's)"),
		set:     setFlag(cmd),
		output:  sweepFormatFlags(cmd),
	}
	cmd.Flags().StringSliceVar(&flags.archetypes, "archetypes", nil, "who meets, as `A,B,C` (default: all that can deal damage)")
	cmd.Flags().StringVar(&flags.distances, "distances", "", "hexes apart at the start, as `A,B,C` or FROM..TO (default: 1..10, if they fit)")
	cmd.RunE = flags.run
	return cmd
}

func (f *matchupsFlags) run(cmd *cobra.Command, args []string) error {
	plan, err := f.plan(cmd)
	if err != nil {
		return err
	}
	set, inputs, err := f.load(cmd, args)
	if err != nil {
		return err
	}
	if err := f.output.html.check(inputs); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	progress, closeProgress := sweepProgress(cmd)
	matrix, err := matchup.Play(ctx, set, plan, sweep.Options{Workers: *f.workers, Progress: progress})
	closeProgress()
	if err != nil {
		return err
	}
	write := map[string]func(io.Writer, *matchup.Matrix) error{
		"text": report.MatchupsText, "csv": report.MatchupsCSV, "json": report.MatchupsJSON,
	}[*f.output.format]
	pageErr := f.output.html.write(func(w io.Writer) error { return report.MatchupsHTML(w, matrix) })
	return cmp.Or(pageErr, write(cmd.OutOrStdout(), matrix))
}

func (f *matchupsFlags) plan(cmd *cobra.Command) (matchup.Plan, error) {
	plan := matchup.Plan{Archetypes: f.archetypes, Runs: *f.runs}
	if f.seed.given {
		plan.Seed = &f.seed.value
	}
	if !cmd.Flags().Changed("distances") {
		return plan, nil
	}
	values, err := sweep.ParseValues(f.distances)
	if err != nil {
		return plan, usagef("--distances: %w", err)
	}
	for _, value := range values {
		distance, err := strconv.Atoi(value)
		if err != nil {
			return plan, usagef("--distances: %q is not a whole number of hexes", value)
		}
		plan.Distances = append(plan.Distances, distance)
	}
	return plan, nil
}

// load returns the content, and the files that it came from.
func (f *matchupsFlags) load(cmd *cobra.Command, args []string) (*content.Set, []string, error) {
	if len(args) == 0 {
		set, err := content.Build(content.Scenario{}, f.set.options()...)
		return set, nil, err
	}
	file, set, err := loadScenario(cmd, args[0], f.set)
	if err != nil {
		return nil, nil, err
	}
	return set, filesOf(file, set), nil
}
