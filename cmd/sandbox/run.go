package main

import (
	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/play"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/sim"
)

func init() { register(runCommand) }

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "run FILE",
		GroupID: groupPlay,
		Short:   "Play a battle",
		Long: `Play a battle. FILE is a path, - for standard input, or a name from 'sandbox list'.

A small battle is told blow by blow, and a large one as a summary.
To see why something happened, give its tick to 'sandbox explain'.`,
		Example: `  sandbox run duel
  sandbox run duel --seed 7 --set skills.thrust.damage=25
  sandbox run armies --output json
  sandbox run skirmish --ticks 10 --save skirmish.snapshot`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	seed, set, flags := seedFlag(cmd, "replace the file's seed"), setFlag(cmd), playingOnFlags(cmd)
	profile := choiceFlag(cmd, "profile", "", "write cpu.pprof, mem.pprof or trace.out in this directory", "cpu", "mem", "trace")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, content, err := loadScenario(cmd, args[0], set)
		if err != nil {
			return err
		}
		if err := flags.checkPaths(filesOf(file, content)); err != nil {
			return err
		}
		if output := play.ProfileOutput(*profile, *flags.force); output.Path != "" {
			if flags.save.names(output.Path) || flags.record.names(output.Path) {
				return usagef("--profile writes %s, so give the battle's file another name", output.Path)
			}
			if err := checkOutput("profile", output, filesOf(file, content)); err != nil {
				return err
			}
		}
		printWarnings(cmd, content.Warnings())
		ctx, stop := interruptible(cmd)
		defer stop()
		return play.Profiled(*profile, *flags.force, cmd.ErrOrStderr(), func() error {
			battle, err := sim.New(content, append(seed.options(), sim.WithWorkers(*flags.workers))...)
			if err != nil {
				return err
			}
			if battle.Population() == 0 && battle.Outcome() != sim.Active {
				notef(cmd, "warning: %s places no characters, so there is no battle", source.Label(args[0]))
			}
			return flags.play(ctx, battle, source.Label(args[0]))
		})
	}
	return cmd
}
