package main

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/sweep/matchup"
	"github.com/fraysim/fray/internal/tool/sweep/report"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// sweepProgress returns a callback that draws a bar, once it knows the total, and a function that wipes it.
func sweepProgress(cmd *cobra.Command) (progress func(done, total int64), wipe func()) {
	var bar *terminal.Progress
	progress = func(done, total int64) {
		if bar == nil {
			bar = terminal.NewProgress(cmd.ErrOrStderr(), terminal.Number(total)+" battles", total)
		}
		bar.Set(done)
	}
	return progress, func() {
		if bar != nil {
			bar.Close()
		}
	}
}

// forms are the ways to write one result, by the names that --output has for them, and "html".
type forms struct {
	command string
	writers map[string]func(io.Writer) error
}

func writer[T any](write func(io.Writer, T) error, result T) func(io.Writer) error {
	return func(w io.Writer) error { return write(w, result) }
}

// resultOutput is the flags with which the commands for balancing write a result.
type resultOutput struct {
	format  *string
	html    fileFlag
	details bool
}

func resultOutputFlags(cmd *cobra.Command, formats ...string) *resultOutput {
	return &resultOutput{
		format: choiceFlag(cmd, "output", "text", "the form of the results", formats...),
		html:   newFileFlag(cmd, "html", "also write a report with plots to this `FILE`", reportKind, forceFlag(cmd)),
	}
}

func (o *resultOutput) withDetails(cmd *cobra.Command, usage string) *resultOutput {
	cmd.Flags().BoolVar(&o.details, "details", false, usage)
	return o
}

// forShard makes JSON the default, if only a shard is to be played.
func (o *resultOutput) forShard(cmd *cobra.Command, shard *sweep.Shard) {
	if shard != nil && !cmd.Flags().Changed("output") {
		*o.format = "json"
	}
}

func (o *resultOutput) sweepForms(result *sweep.Result) *forms {
	text := report.Text
	if o.details {
		text = report.DetailedText
	}
	return &forms{"sweep", map[string]func(io.Writer) error{
		"text": writer(text, result), "csv": writer(report.CSV, result), "json": result.WriteJSON, "html": writer(report.HTML, result),
	}}
}

func (o *resultOutput) matchupsForms(result *matchup.Result) *forms {
	return &forms{"matchups", map[string]func(io.Writer) error{
		"text": func(w io.Writer) error { return report.MatchupsText(w, result, o.details) },
		"csv":  writer(report.MatchupsCSV, result), "json": result.WriteJSON, "html": writer(report.MatchupsHTML, result),
	}}
}

// write does both outputs even if one fails, as a closed pipe must not cost the report.
func (o *resultOutput) write(cmd *cobra.Command, result *forms) error {
	write, offered := result.writers[*o.format]
	if !offered {
		return usagef("the results of %s can't be written as %s", result.command, *o.format)
	}
	pageErr := o.html.write(result.writers["html"])
	return cmp.Or(pageErr, write(cmd.OutOrStdout()))
}

// deliver is write for a result that took work. If an output fails, it keeps the result in a file, which is the given one if there is one.
func (o *resultOutput) deliver(cmd *cobra.Command, result *forms, keepIn string) error {
	err := o.write(cmd, result)
	if err == nil || terminal.ClosedPipe(err) {
		return err
	}
	if path, kept := keepSomewhere(cmd, result.command, keepIn, result.writers["json"]); kept {
		return errors.Join(err, errors.New("The result is kept. To print it, run: sandbox merge "+sweep.ShellWord(path)))
	}
	return err
}
