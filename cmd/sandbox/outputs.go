package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/tool/atomicfile"
	"github.com/fraysim/fray/internal/tool/source"
)

// The kinds of file that commands write, besides profiles.
var (
	scenarioKind = atomicfile.Kind{Name: "a scenario"}
	snapshotKind = atomicfile.Kind{Name: "a snapshot", Matches: envelope.Snapshot.Begins}
	replayKind   = atomicfile.Kind{Name: "a replay", Matches: envelope.Replay.Begins}
	reportKind   = atomicfile.KindByStart("a report", `(?s)^<!doctype html>.*<title>[^<]* · Fray</title>`)
)

// forceFlag adds --force to a command.
func forceFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("force", false, "let an output replace a file of another kind")
}

// fileFlag is a flag that names a file to write.
type fileFlag struct {
	*pflag.Flag
	kind  atomicfile.Kind
	force *bool
}

func newFileFlag(cmd *cobra.Command, name, usage string, kind atomicfile.Kind, force *bool) fileFlag {
	cmd.Flags().String(name, "", usage)
	return fileFlag{Flag: cmd.Flag(name), kind: kind, force: force}
}

func (f fileFlag) output() atomicfile.Output {
	return atomicfile.Output{Path: f.Value.String(), Kind: f.kind, Force: *f.force}
}

func (f fileFlag) names(path string) bool {
	return f.Changed && path != "" && sameFile(f.Value.String(), path)
}

// check fails if the flag is given, and its file couldn't be written.
func (f fileFlag) check(inputs []string) error {
	if !f.Changed {
		return nil
	}
	return checkOutput(f.Name, f.output(), inputs)
}

// write does nothing unless the flag is given.
func (f fileFlag) write(fill func(io.Writer) error) error {
	if !f.Changed {
		return nil
	}
	return f.output().Write(fill)
}

// checkOutput fails if a flag's file couldn't be written. Even --force doesn't let it replace one of the inputs.
func checkOutput(flag string, output atomicfile.Output, inputs []string) error {
	if output.Path == "" || output.Path == "-" {
		return usagef("--%s needs the path of a file", flag)
	}
	for _, input := range inputs {
		if sameFile(output.Path, input) {
			return fmt.Errorf("--%s would overwrite %s, which this command reads", flag, input)
		}
	}
	return output.Check()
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
