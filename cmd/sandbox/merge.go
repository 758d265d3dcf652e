package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
)

func init() { register(mergeCommand) }

func mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge SHARD.json...",
		GroupID: groupBalance,
		Short:   "Join the shards of a sweep",
		Long: `Join the shards of a sweep, in any order, into the very bytes that the unsharded
sweep would print. Shards that are missing, repeated, unfinished or from another
sweep are refused by name. Given one whole sweep, it prints it in another form.`,
		Example: `  sandbox merge shard-*.json --output csv
  sandbox merge sweep.json --html sweep.html`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("missing SHARD.json: the output of 'sandbox sweep --shard I/N --output json'")
			}
			return nil
		},
	}
	output := sweepOutputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := output.html.check(args); err != nil {
			return err
		}
		result, err := mergeShards(cmd, args)
		if err != nil {
			return err
		}
		return output.write(cmd, result)
	}
	return cmd
}

// mergeShards names every bad file at once, as each may mean a job to run again.
func mergeShards(cmd *cobra.Command, files []string) (*sweep.Result, error) {
	var merger sweep.Merger
	var failures []error
	for _, file := range files {
		shard, err := sweepRead(cmd, file)
		if err == nil {
			err = merger.Add(sweep.Part{Name: source.Label(file), Result: shard})
		}
		failures = append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return merger.Result()
}
