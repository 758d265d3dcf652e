package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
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
	return &cobra.Command{
		Use:     "init [PATH]",
		GroupID: groupWrite,
		Short:   "Write a commented starter scenario",
		Long: `Write a commented starter scenario to PATH, which is scenario.yaml by default,
or - for standard output. It never overwrites a file.`,
		Example: `  sandbox init
  sandbox init ambush.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := append(args, "scenario.yaml")[0]
			if path == "-" {
				_, err := cmd.OutOrStdout().Write(starter)
				return err
			}
			if strings.EqualFold(filepath.Ext(path), ".json") {
				return usagef("the starter scenario is YAML, so give it a name that ends in .yaml")
			}
			if err := atomicfile.Create(path, starter); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists already, and was left alone; give init another path", path)
			} else if err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Play it with: sandbox run %s\n", terminal.Safe(path), sweep.ShellWord(path))
			return err
		},
	}
}
