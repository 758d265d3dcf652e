package main

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/story"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/sim"
)

// playing is what run, resume and replay share.
type playing struct {
	cmd     *cobra.Command
	output  *string
	workers *int
}

func playingFlags(cmd *cobra.Command) playing {
	return playing{
		cmd:     cmd,
		output:  choiceFlag(cmd, "output", "text", "a story or summary, one JSON object, JSON for each tick, or every event in words", "text", "json", "trace", "events"),
		workers: countFlag(cmd, "workers", 1, 1, "goroutines for a large battle; the result is the same"),
	}
}

// session sets up the printing of at most so many ticks.
func (p playing) session(battle *sim.Battle, title string, ticks int) play.Session {
	session := play.Session{Battle: battle, Output: p.cmd.OutOrStdout()}
	streams := false
	switch *p.output {
	case "json":
		session.Report = play.Result(battle)
	case "events":
		session.Report, streams = story.Events(battle), true
	case "trace":
		session.Report, streams = play.Trace(battle), true
	default:
		session.Report, streams = story.New(battle, title, terminal.Colorful(session.Output)), story.Small(battle)
	}
	// A bar would break into lines that are printed as play goes on, even by way of a pipe.
	if terminal.Is(p.cmd.ErrOrStderr()) && (!streams || terminal.IsFile(session.Output)) {
		ticks = min(ticks, battle.Content().Scenario().MaxTicks-battle.Tick())
		session.Meter = play.NewMeter(p.cmd.ErrOrStderr(), battle, ticks)
	}
	return session
}

// playingOn is what run and resume share: they play new ticks, and can store them.
type playingOn struct {
	playing
	ticks        *int
	force        *bool
	save, record fileFlag
}

func playingOnFlags(cmd *cobra.Command) playingOn {
	force := forceFlag(cmd)
	return playingOn{
		force:   force,
		playing: playingFlags(cmd),
		ticks:   countFlag(cmd, "ticks", 0, 0, "stop after at most N more ticks (default: play to the end)"),
		save:    newFileFlag(cmd, "save", "write a `SNAPSHOT` when play stops, even by Ctrl-C", snapshotKind, force),
		record:  newFileFlag(cmd, "record", "write a `REPLAY` when play stops, even by Ctrl-C", replayKind, force),
	}
}

// checkPaths fails before any tick is played, if a file couldn't be written or would replace one of the inputs.
func (p playingOn) checkPaths(inputs []string) error {
	if p.record.names(p.save.output().Path) {
		return usagef("--save and --record name the same file")
	}
	return cmp.Or(p.save.check(inputs), p.record.check(inputs))
}

func (p playingOn) play(ctx context.Context, battle *sim.Battle, title string) error {
	ticks := math.MaxInt
	if p.cmd.Flag("ticks").Changed {
		ticks = *p.ticks
	}
	if p.record.Changed {
		if err := battle.Record(); err != nil {
			return err
		}
	}
	session := p.session(battle, title, ticks)
	session.Step = play.Steps(battle, ticks)
	if p.save.Changed || p.record.Changed {
		session.Keep = func() error {
			return errors.Join(p.save.write(battle.WriteSnapshot), p.record.write(battle.WriteReplay))
		}
	}
	return session.Play(ctx)
}
