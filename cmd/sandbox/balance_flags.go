package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func sweepWorkersFlag(cmd *cobra.Command) *int {
	return countFlag(cmd, "workers", 0, 0, "battles to play at once (default: one for each core)")
}

func varyFlag(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("vary", nil, "an axis of the grid: `PATH=A,B,C` or PATH=FROM..TO:STEP (repeatable)")
}

func shardFlag(cmd *cobra.Command, doing string) *string {
	return cmd.Flags().String("shard", "", doing+" `I/N`, from 0, for 'sandbox merge'; the output is then JSON by default")
}

// parseShard returns nil unless --shard is given.
func parseShard(cmd *cobra.Command, text string) (*sweep.Shard, error) {
	if !cmd.Flags().Changed("shard") {
		return nil, nil
	}
	shard, err := sweep.ParseShard(text)
	if err != nil {
		return nil, usagef("--shard: %w", err)
	}
	return &shard, nil
}

// parseEach reads the values of a flag that takes several.
func parseEach[T any](flag string, texts []string, parse func(string) (T, error)) (values []T, _ error) {
	for _, text := range texts {
		value, err := parse(text)
		if err != nil {
			return nil, usagef("--%s: %w", flag, err)
		}
		values = append(values, value)
	}
	return values, nil
}

func (o *overrides) settings() (settings []sweep.Setting) {
	for _, text := range *o {
		path, value, _ := strings.Cut(text, "=")
		settings = append(settings, sweep.Setting{Path: path, Value: value})
	}
	return settings
}

func (s *seed) ifGiven() *uint64 {
	if !s.given {
		return nil
	}
	return &s.value
}

// open reads a scenario once and for all, so that editing it can't disturb long work. It fails before that work
// is done if the report couldn't be written, or would replace an input. The file may be valid only with some settings.
func (o *resultOutput) open(cmd *cobra.Command, argument string, settings []sweep.Setting, otherInputs ...string) (*source.Source, error) {
	scenario, err := source.Open(argument, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	if scenario = scenario.Frozen(); !o.html.Changed {
		return scenario, nil
	}
	loaded, err := scenario.Load(sweep.Overrides(settings)...)
	if err != nil {
		return nil, err
	}
	return scenario, o.html.check(append(filesOf(scenario, loaded), otherInputs...))
}
