package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/atomicfile"
	"github.com/fraysim/fray/internal/tool/source"
)

// checkOutput fails if the file that a flag names couldn't be written, or would replace one of the inputs.
func checkOutput(cmd *cobra.Command, name string, inputs []string) error {
	flag := cmd.Flag(name)
	if !flag.Changed {
		return nil
	}
	path := flag.Value.String()
	if path == "" || path == "-" {
		return usagef("--%s needs the path of a file", name)
	}
	for _, input := range inputs {
		if sameFile(path, input) {
			return fmt.Errorf("--%s would overwrite %s, which this command reads", name, input)
		}
	}
	return atomicfile.Check(path)
}

// filesOf returns the files on disk that some content was loaded from.
func filesOf(file *source.Source, loaded *content.Set) []string {
	if file.Path() == "" {
		return nil
	}
	return append(loaded.Files(), file.Path())
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
	}
	infoA, errA = os.Stat(filepath.Dir(a))
	infoB, errB = os.Stat(filepath.Dir(b))
	return errA == nil && errB == nil && os.SameFile(infoA, infoB) && filepath.Base(a) == filepath.Base(b)
}
