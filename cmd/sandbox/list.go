package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/catalog"
)

func init() { register(listCommand) }

func listCommand() *cobra.Command {
	var format *string
	cmd := &cobra.Command{
		Use:     "list [scenarios|archetypes|skills|conditions]...",
		GroupID: groupPlay,
		Short:   "Show the stock scenarios, archetypes, skills and conditions",
		Long:    "Show the stock: the scenarios that can be played by name, and what any file can use.",
		Example: `  sandbox list
  sandbox list skills`,
		ValidArgs: catalog.Kinds(),
		Args: func(cmd *cobra.Command, kinds []string) error {
			for _, kind := range kinds {
				if !slices.Contains(cmd.ValidArgs, kind) {
					return fmt.Errorf("can't list %q: want one of %s", kind, strings.Join(cmd.ValidArgs, ", "))
				}
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, kinds []string) error {
			number, _ := strconv.Atoi(*format) // It is one of the choices.
			text, err := catalog.List(number, kinds...)
			if err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	format = choiceFlag(cmd, "format", "2", "whose archetypes, skills and conditions to show", "1", "2")
	return cmd
}
