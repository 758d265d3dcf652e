package main

import (
	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/legacy"
	"github.com/fraysim/fray/internal/tool/source"
)

func init() { register(migrateCommand) }

func migrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "migrate OLD.json",
		GroupID: groupWrite,
		Short:   "Print a save of the TypeScript prototype as a scenario",
		Long: `Print a save of the TypeScript prototype as a scenario. What can't be carried
over gets a warning on standard error.`,
		Example: "  sandbox migrate old.json > battle.yaml",
		Args:    oneArgument("OLD.json: a save in the old format, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error {
			old, err := source.ReadAll(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			scenario, warnings, err := legacy.Migrate(source.Label(args[0]), old)
			if err != nil {
				return err
			}
			for _, warning := range warnings {
				notef(cmd, "warning: %s", warning)
			}
			_, err = cmd.OutOrStdout().Write(scenario)
			return err
		},
	}
}
