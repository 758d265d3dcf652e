package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
)

func init() { register(schemaCommand) }

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		GroupID: groupWrite,
		Short:   "Print the JSON Schema of a scenario, for editors",
		Long: `Print the JSON Schema of a scenario, so that an editor can complete and check
your files. With the YAML language server, start a file with this line:

  # yaml-language-server: $schema=fray.schema.json`,
		Example: "  sandbox schema > fray.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n", bytes.TrimSpace(content.Schema()))
			return err
		},
	}
}
