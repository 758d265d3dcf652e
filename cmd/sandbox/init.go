package main

import (
	_ "embed"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/atomicfile"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

//go:embed starter.yaml
var starter []byte

func init() { register(initCommand) }

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "init [PATH]",
		GroupID: groupWrite,
		Short:   "Write a commented starter scenario",
		Long: `Write a commented starter scenario to PATH, which is scenario.yaml by default,
or - for standard output. It replaces only an empty file, unless you give --force.`,
		Example: `  sandbox init
  sandbox init ambush.yaml`,
		Args: cobra.MaximumNArgs(1),
	}
	force := cmd.Flags().Bool("force", false, "replace the file, whatever it holds")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path := append(args, "scenario.yaml")[0]
		if path == "-" {
			return writeStarter(cmd.OutOrStdout())
		}
		if strings.EqualFold(filepath.Ext(path), ".json") {
			return usagef("the starter scenario is YAML, so give it a name that ends in .yaml")
		}
		output := atomicfile.Output{Path: path, Kind: scenarioKind, Force: *force}
		if err := output.Write(writeStarter); err != nil {
			return err
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Play it with: sandbox run %s\n", terminal.Safe(path), sweep.ShellWord(path))
		return err
	}
	return cmd
}

func writeStarter(w io.Writer) error {
	_, err := w.Write(starter)
	return err
}
