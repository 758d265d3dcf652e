package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
	"github.com/fraysim/fray/internal/tool/trial"
	"github.com/fraysim/fray/internal/tool/workbench/draft"
)

// searchFlags are those that optimise and tune share.
type searchFlags struct {
	runs, effort, workers *int
	seed                  *seed
	set                   *overrides
	shard                 *string
	against               *[]string
	output                *resultOutput
}

func newSearchFlags(cmd *cobra.Command, runsUsage string) searchFlags {
	return searchFlags{
		runs:    countFlag(cmd, "runs", 0, 1, runsUsage),
		effort:  countFlag(cmd, "effort", 100, 1, "how long to search, in percent of the usual"),
		workers: sweepWorkersFlag(cmd),
		seed:    seedFlag(cmd, "the first of the fresh seeds, from which the search's own follow (default: the scenario's)"),
		set:     setFlag(cmd),
		shard:   shardFlag(cmd, "be the independent restart"),
		against: cmd.Flags().StringSlice("against", nil, "archetypes, as `A,B,C`, that each take the place of the enemies in turn"),
		output:  resultOutputFlags(cmd, "text", "json", "yaml"),
	}
}

// search runs one, and writes whatever it has to show, even if it is stopped.
func (f *searchFlags) search(cmd *cobra.Command, file string, run func(context.Context, *source.Source, trial.Options) (*forms, error)) error {
	scenario, err := f.output.open(cmd, file, f.set.settings())
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	const steps = 1000
	bar, doing := terminal.NewProgress(cmd.ErrOrStderr(), "", steps), ""
	found, err := run(ctx, scenario, trial.Options{Workers: *f.workers, Progress: func(progress trial.Progress) {
		if progress.Doing != doing {
			doing = progress.Doing
			bar.Label(doing)
		}
		bar.Set(progress.Done * steps / progress.Total)
	}})
	bar.Close()
	if found == nil {
		return err
	}
	return cmp.Or(f.output.deliver(cmd, found, ""), err)
}

// answer is what it takes to put the result of a search in its scenario.
type answer struct {
	file, fingerprint, headline string
	set, edits                  []sweep.Setting
}

// writer returns the form "yaml". Without a scenario, it opens the file that was searched.
func (a answer) writer(cmd *cobra.Command, scenario *source.Source) func(io.Writer) error {
	return func(w io.Writer) (err error) {
		if scenario == nil {
			if scenario, err = source.Open(a.file, cmd.InOrStdin()); err != nil {
				return err
			}
			scenario = scenario.Frozen()
		}
		load := sweep.Loader(scenario.Load)
		if searched, err := load.With(a.set)(); err != nil {
			return err
		} else if sweep.Fingerprint(searched) != a.fingerprint {
			return fmt.Errorf("%s, or a file that it includes, has changed since it was searched", source.Label(a.file))
		}
		text, err := rewritten(scenario, slices.Concat(a.set, a.edits))
		if err != nil {
			return err
		}
		notef(cmd, "%s", a.headline)
		_, err = w.Write(text)
		return err
	}
}

// rewritten returns a scenario with some overrides in it, as one file. It keeps the text as it was written,
// unless that includes other files or has no place for them.
func rewritten(scenario *source.Source, settings []sweep.Setting) ([]byte, error) {
	edit := draft.Edit{Kind: draft.Override}
	for _, setting := range settings {
		edit.Settings = append(edit.Settings, draft.Setting(setting))
	}
	if written, err := draft.Parse("scenario", scenario.Text()); err == nil && scenario.Text() != nil {
		if len(settings) == 0 {
			return scenario.Text(), nil
		} else if edited, err := draft.New(written, nil).Apply(context.Background(), edit); err == nil {
			return []byte(edited.Texts[written.Top()]), nil
		}
	}
	answered, err := scenario.Load(sweep.Overrides(settings)...)
	if err != nil {
		return nil, err
	}
	return answered.Scenario().YAML()
}
