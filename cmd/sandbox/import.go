package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/tiled"
)

func init() { register(importCommand) }

func importCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "import MAP",
		GroupID: groupWrite,
		Short:   "Print the terrain and board of a hexagonal Tiled map",
		Long: `Print the terrain and board of a hexagonal Tiled map, .tmx or .tmj, to paste
into a scenario or include in one.

Each hex takes its topmost visible tile. A tile's class names its terrain, and
without one its number does. An empty cell is blocked. What is left out gets a
warning on standard error.`,
		Example: "  sandbox import valley.tmx > valley.yaml",
		Args:    oneArgument("MAP: a .tmx or .tmj file, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := source.ReadAll(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			sections, warnings, err := tiled.Import(data, tilesetsBeside(args[0]))
			if err != nil {
				return fmt.Errorf("%s: %w", source.Label(args[0]), err)
			}
			for _, warning := range warnings {
				notef(cmd, "warning: %s", warning)
			}
			_, err = cmd.OutOrStdout().Write(sections)
			return err
		},
	}
}

// tilesetsBeside reads the tilesets of a map's file. For standard input, their paths start from the working directory.
func tilesetsBeside(mapPath string) tiled.Opener {
	return func(path string) ([]byte, error) {
		if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(mapPath), path)
		}
		path, err := filepath.Abs(path) // so that a tileset called - is still a file
		if err != nil {
			return nil, err
		}
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // A pipe could wait for ever.
			return nil, fmt.Errorf("%s: not a regular file", path)
		}
		return source.ReadAll(path, nil)
	}
}
