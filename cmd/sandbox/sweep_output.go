package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/sweep"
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

// sweepOutput is the flags with which sweep and merge write a result.
type sweepOutput struct {
	format  *string
	html    fileFlag
	details bool
}

func sweepOutputFlags(cmd *cobra.Command) *sweepOutput {
	output := sweepFormatFlags(cmd)
	cmd.Flags().BoolVar(&output.details, "details", false, "in text, show the slots and battles of every point, not only the first")
	return output
}

func sweepFormatFlags(cmd *cobra.Command) *sweepOutput {
	return &sweepOutput{
		format: choiceFlag(cmd, "output", "text", "the form of the results", "text", "csv", "json"),
		html:   newFileFlag(cmd, "html", "also write a report with plots to this `FILE`", reportKind, forceFlag(cmd)),
	}
}

// write does both outputs even if one fails, as a closed pipe must not cost the report.
func (o *sweepOutput) write(cmd *cobra.Command, result *sweep.Result) error {
	pageErr := o.html.write(func(w io.Writer) error { return report.HTML(w, result) })
	var err error
	switch w := cmd.OutOrStdout(); {
	case *o.format == "csv":
		err = report.CSV(w, result)
	case *o.format == "json":
		err = result.WriteJSON(w)
	case o.details:
		err = report.DetailedText(w, result)
	default:
		err = report.Text(w, result)
	}
	return cmp.Or(pageErr, err)
}
