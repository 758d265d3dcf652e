package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/optimise"
	"github.com/fraysim/fray/internal/tool/resultfile"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
	"github.com/fraysim/fray/internal/tool/tune"
)

func init() { register(mergeCommand) }

func mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "merge SHARD.json...",
		GroupID: groupBalance,
		Short:   "Join the shards of a sweep or a round robin, or rank the restarts of a search",
		Long: `Join the shards of a sweep or a round robin, in any order, into the very bytes that
the unsharded command would print. Shards that are missing, repeated, unfinished
or from other work are refused by name. Given restarts of optimise or tune, it
ranks them and prints the best. Given one whole result, it prints it in another form.`,
		Example: `  sandbox merge shard-*.json --output csv
  sandbox merge sweep.json --html sweep.html
  sandbox merge restart-*.json --output yaml > best.yaml`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("missing SHARD.json: the output of 'sandbox sweep --shard I/N --output json'")
			}
			return nil
		},
	}
	output := resultOutputFlags(cmd, "text", "csv", "json", "yaml").withDetails(cmd, "in text, show every point in full, not only the first")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := output.html.check(args); err != nil {
			return err
		}
		result, err := mergeFiles(cmd, output, args)
		if err != nil {
			return err
		}
		return output.write(cmd, result)
	}
	return cmd
}

// merging joins the files of one command, one at a time.
type merging struct {
	add    func(name string, file *resultfile.File) error
	finish func() (*forms, error)
}

// mergeFiles names every bad file at once, as each may mean a job to run again. The first that can be read says what they all are.
func mergeFiles(cmd *cobra.Command, output *resultOutput, arguments []string) (*forms, error) {
	var joined *merging
	var failures []error
	for _, argument := range arguments {
		file, err := source.Read(argument, cmd.InOrStdin(), func(r io.Reader) (*resultfile.File, error) { return resultfile.Read(r, "sweep") })
		if err == nil {
			if joined == nil {
				joined = mergingOf(cmd, output, file.Command())
			}
			err = joined.add(source.Label(argument), file)
		}
		failures = append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return joined.finish()
}

func mergingOf(cmd *cobra.Command, output *resultOutput, command string) *merging {
	switch command {
	case "matchups":
		return newMerging(matchup.Open, new(matchup.Merger), output.matchupsForms)
	case "optimise":
		return newMerging(optimise.Open, optimise.NewRanking(), func(result *optimise.Result) *forms { return optimiseForms(cmd, result, nil) })
	case "tune":
		return newMerging(tune.Open, tune.NewRanking(), func(result *tune.Result) *forms { return tuneForms(cmd, result, nil) })
	default:
		return newMerging(sweep.Open, new(sweep.Merger), output.sweepForms)
	}
}

type merger[T any] interface {
	Add(name string, part T) error
	Result() (T, error)
}

func newMerging[T any](open func(*resultfile.File) (T, error), parts merger[T], formsOf func(T) *forms) *merging {
	return &merging{
		add: func(name string, file *resultfile.File) error {
			part, err := open(file)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return parts.Add(name, part)
		},
		finish: func() (*forms, error) {
			whole, err := parts.Result()
			if err != nil {
				return nil, err
			}
			return formsOf(whole), nil
		},
	}
}
