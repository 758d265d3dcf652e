package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/legacy"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/upgrade"
)

func init() { register(migrateCommand) }

func migrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "migrate OLD",
		GroupID: groupWrite,
		Short:   "Print a file of format 1 in format 2, or an old save as a scenario",
		Long: `Print a file of format 1 as one of format 2 that plays the same. It spells out
the old rules and stock, and keeps the file's comments and includes.

Given a save of the TypeScript prototype, print it as a scenario. What can't be
carried over gets a warning on standard error.`,
		Example: "  sandbox migrate battle.yaml > battle-2.yaml\n  sandbox migrate old.json > battle.yaml",
		Args:    oneArgument("OLD: a file of format 1, a save in the old format, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error {
			old, err := source.ReadAll(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			info, err := os.Stat(args[0])
			text, warnings, err := migrate(upgrade.File{
				Name: source.Label(args[0]), Text: old, OnDisk: args[0] != "-" && err == nil && info.Mode().IsRegular(),
			})
			if err != nil {
				return err
			}
			for _, warning := range warnings {
				notef(cmd, "warning: %s", warning)
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}

func migrate(file upgrade.File) (text []byte, warnings []string, err error) {
	set, err := file.Load()
	switch {
	case err != nil && legacy.IsSave(file.Text):
		return legacy.Migrate(file.Name, file.Text)
	case err != nil:
		return nil, nil, err
	case len(file.Text) == 0:
		return nil, nil, errors.New(file.Name + ": the file is empty; a shell empties a file that is also the target of >")
	case set.Scenario().Format == 2:
		return file.Text, []string{file.Name + " is in format 2 already, and is printed as it is"}, nil
	}
	text, err = upgrade.ToFormat2(file)
	return text, nil, err
}
