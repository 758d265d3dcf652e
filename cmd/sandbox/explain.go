package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/store/envelope"
	"github.com/fraysim/fray/internal/tool/explain"
	"github.com/fraysim/fray/internal/tool/source"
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
with a preview of each, and all that happened to it, with each blow itemised.
FILE is a scenario, a snapshot or a replay.

Ticks count from 0, as in the log of 'sandbox run'. Give the same --seed and
--set as you gave to that.`,
		Example: `  sandbox explain duel --tick 3 --character 1
  sandbox explain armies --tick 40 --character 4900 --seed 7
  sandbox explain duel.replay --tick 3 --character Ada`,
		Args:              scenarioArgs,
		ValidArgsFunction: completeScenario,
	}
	seed, set := seedFlag(cmd, "replace the file's seed"), setFlag(cmd)
	tick := countFlag(cmd, "tick", 0, 0, "the tick to explain (default: the file's first)")
	character := cmd.Flags().String("character", "", "whom to explain, by `NAME_OR_ID`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *character == "" {
			return usagef("missing --character NAME_OR_ID")
		}
		battle, replay, err := openBattle(cmd, args[0], seed, set)
		if err != nil {
			return err
		}
		if !cmd.Flag("tick").Changed {
			*tick = battle.Tick()
		}
		text, err := explain.Tick(battle, replay, *tick, *character)
		if err != nil {
			return err
		}
		_, err = io.WriteString(cmd.OutOrStdout(), text)
		return err
	}
	return cmd
}

// openBattle starts the battle of a scenario, a snapshot or a replay.
func openBattle(cmd *cobra.Command, argument string, seed *seed, set *overrides) (*sim.Battle, *sim.Replay, error) {
	kind := storedKind(cmd, argument)
	switch {
	case kind == "":
		_, content, err := loadScenario(cmd, argument, set)
		if err != nil {
			return nil, nil, err
		}
		battle, err := sim.New(content, seed.options()...)
		return battle, nil, err
	case seed.given || len(*set) > 0:
		return nil, nil, usagef("a %s holds its own rules and seed, so --seed and --set don't apply", kind)
	case kind == envelope.Snapshot:
		battle, err := source.Read(argument, cmd.InOrStdin(), func(r io.Reader) (*sim.Battle, error) { return sim.ReadSnapshot(r) })
		return battle, nil, err
	}
	replay, err := source.Read(argument, cmd.InOrStdin(), sim.ReadReplay)
	if err != nil {
		return nil, nil, err
	}
	battle, err := replay.Start()
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", source.Label(argument), err)
	}
	return battle, replay, nil
}

// storedKind says whether a file or standard input is a snapshot, a replay or neither. It leaves errors to whoever reads it.
func storedKind(cmd *cobra.Command, argument string) envelope.Kind {
	input := bufio.NewReader(cmd.InOrStdin())
	if argument == "-" {
		cmd.SetIn(input)
	} else {
		if info, err := os.Stat(argument); err != nil || !info.Mode().IsRegular() {
			return ""
		}
		file, err := os.Open(argument)
		if err != nil {
			return ""
		}
		defer file.Close()
		input.Reset(file)
	}
	start, _ := input.Peek(input.Size())
	for _, kind := range []envelope.Kind{envelope.Snapshot, envelope.Replay} {
		if kind.Begins(bytes.NewReader(start)) {
			return kind
		}
	}
	return ""
}
