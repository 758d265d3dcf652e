package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

func init() { register(replayCommand) }

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay REPLAY",
		GroupID: groupPlay,
		Short:   "Play a recording again, and check it",
		Long: `Play a recording again, and check each tick against the hash that it recorded.
If they differ, it names the first tick that does, and the exit status is 1.`,
		Example: `  sandbox run duel --record duel.replay
  sandbox replay duel.replay`,
		Args: oneArgument("REPLAY: a file that --record wrote"),
	}
	flags := playingFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		replay, err := source.Read(args[0], cmd.InOrStdin(), sim.ReadReplay)
		if err != nil {
			return err
		}
		label := source.Label(args[0])
		battle, err := replay.Start(sim.WithWorkers(*flags.workers))
		if err != nil {
			return fmt.Errorf("%s: %w", label, err)
		}
		first, last := replay.Ticks()
		session := flags.session(battle, label, last-first)
		session.Step = func() error {
			if err := replay.Advance(battle); err != nil {
				return fmt.Errorf("%s: %w", label, err)
			}
			return nil
		}
		// The exit status is the check's, so it goes on when the output's reader has gone.
		session.Keep = func() error { return nil }
		ctx, stop := interruptible(cmd)
		defer stop()
		if err := session.Play(ctx); err != nil {
			return err
		}
		if *flags.output == "text" {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "The replay matches its recording over %s.\n", terminal.Count(last-first, "tick"))
		}
		return err
	}
	return cmd
}
