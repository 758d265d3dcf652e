package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/sim"
)

func init() { register(resumeCommand) }

func resumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "resume SNAPSHOT",
		GroupID: groupPlay,
		Short:   "Play on from a snapshot",
		Long: `Play on from a snapshot that --save wrote. The battle goes exactly as it would
have without the break. A snapshot holds its own rules, so no other file is read.`,
		Example: `  sandbox run skirmish --ticks 10 --save skirmish.snapshot
  sandbox resume skirmish.snapshot`,
		Args: oneArgument("SNAPSHOT: a file that --save wrote"),
	}
	flags := playingOnFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// Saving over the snapshot is the usual way to go on in stages.
		if flags.record.names(args[0]) {
			return usagef("--record would overwrite the snapshot")
		}
		if err := flags.checkPaths(nil); err != nil {
			return err
		}
		battle, err := source.Read(args[0], cmd.InOrStdin(), func(r io.Reader) (*sim.Battle, error) {
			return sim.ReadSnapshot(r, sim.WithWorkers(*flags.workers))
		})
		if err != nil {
			return err
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		return flags.play(ctx, battle, source.Label(args[0]))
	}
	return cmd
}
