package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/explain"
	"github.com/fraysim/fray/sim"
)

func init() { register(explainCommand) }

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain FILE --tick N --character NAME_OR_ID",
		GroupID: groupPlay,
		Short:   "Say why a character did what it did in one tick",
		Long: `Play a battle up to a tick, and show one character's part in it: the verdict on
each of its slots, its timeline, the cards that a player could lay in its place
with a preview of each, and every attack by it or on it, itemised.

Ticks count from 0, as in the log of 'sandbox run'. Give the same --seed and
--set as you gave to that.`,
		Example: `  sandbox explain duel --tick 3 --character 1
  sandbox explain armies --tick 40 --character 4900 --seed 7`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	seed, set := seedFlag(cmd, "replace the file's seed"), setFlag(cmd)
	tick := countFlag(cmd, "tick", 0, 0, "the tick to explain (default: the first, 0)")
	character := cmd.Flags().String("character", "", "whom to explain, by `NAME_OR_ID`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *character == "" {
			return usagef("missing --character NAME_OR_ID")
		}
		_, content, err := loadScenario(cmd, args[0], set)
		if err != nil {
			return err
		}
		battle, err := sim.New(content, seed.options()...)
		if err != nil {
			return err
		}
		text, err := explain.Tick(battle, *tick, *character)
		if err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}
