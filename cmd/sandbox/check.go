package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

func init() { register(checkCommand) }

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check FILE...",
		GroupID: groupWrite,
		Short:   "Find the mistakes in files, without playing them",
		Long: `Load each file and set up its battle. Report all its mistakes, each with its
place, and warn of what is legal but surely wrong.`,
		Example: `  sandbox check scenario.yaml
  sandbox check --strict levels/*.yaml`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("missing FILE")
			}
			return nil
		},
		ValidArgsFunction: completeScenario,
	}
	set := setFlag(cmd)
	strict := cmd.Flags().Bool("strict", false, "fail on warnings too")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var verdict, outputErr error
		for _, argument := range args {
			population, warnings, err := checkFile(cmd, argument, set)
			if err != nil {
				printError(cmd, err)
				verdict = errReported
				continue
			}
			result := "ok, " + terminal.Count(population, "character")
			printWarnings(cmd, warnings)
			if len(warnings) > 0 {
				result += ", " + terminal.Count(len(warnings), "warning")
				if *strict {
					result, verdict = terminal.Count(len(warnings), "warning"), errReported
				}
			}
			_, outputErr = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", terminal.Safe(source.Label(argument)), result)
		}
		if verdict != nil {
			return verdict
		}
		return outputErr
	}
	return cmd
}

func printWarnings(cmd *cobra.Command, warnings []content.Problem) {
	for _, warning := range warnings {
		warning.Cause = "warning: " + warning.Cause
		notef(cmd, "%s", warning)
	}
}

func checkFile(cmd *cobra.Command, argument string, set *overrides) (population int, warnings []content.Problem, err error) {
	_, loaded, err := loadScenario(cmd, argument, set)
	if err != nil {
		return 0, nil, err
	}
	battle, err := sim.New(loaded)
	if err != nil {
		return 0, nil, fmt.Errorf("%s: %w", source.Label(argument), err)
	}
	return battle.Population(), loaded.Warnings(), nil
}
