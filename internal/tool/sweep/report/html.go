package report

import (
	_ "embed"
	"html/template"
	"io"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

//go:embed report.html
var pageSource string

// document is what the template shows.
type document struct {
	Title, Scope      string
	Headline          string
	Edits             []sweep.Setting
	Cautions          []string
	Figures           []figure
	Sections          []section
	Findings, Remarks []remark // before the figures, and after the sections
	Points            []pointDetails
}

// remark is a list with a heading.
type remark struct {
	Heading string
	Items   []string
}

type section struct {
	Heading, Key string
	Table        *table
}

type pointDetails struct {
	Label, Lengths, SlotsKey string
	Slots                    *table
	Replays                  []replay
}

// HTML writes a sweep as one page, which has no script and loads nothing.
func HTML(w io.Writer, result *sweep.Result) error {
	s := newSheet(result)
	figures, err := s.figures()
	if err != nil {
		return err
	}
	page := document{
		Title: s.title(), Scope: s.scope(), Cautions: s.cautions(), Figures: figures, Remarks: s.failedSlots(),
		Sections: []section{{Heading: "Win rates", Key: s.ratesKey(), Table: s.rates()}},
	}
	if biases := s.biases(); len(biases.Rows) > 0 {
		page.Sections = append(page.Sections, section{Heading: "Board order", Key: biasKey + ".", Table: biases})
	}
	for index, point := range s.summary.Points {
		page.Points = append(page.Points, pointDetails{
			Label: s.plan.Label(index), Lengths: lengths(point), SlotsKey: slotsKey(point), Slots: slots(point), Replays: replays(point),
		})
	}
	return page.write(w)
}

// Flags returns the edits as flags for a command line.
func (d document) Flags() string {
	flags := make([]string, len(d.Edits))
	for index, edit := range d.Edits {
		flags[index] = "--set " + sweep.ShellWord(edit.String())
	}
	return strings.Join(flags, " ")
}

func (d document) writeWith(w io.Writer, charts ...chart) (err error) {
	if d.Figures, err = drawAll(charts...); err != nil {
		return err
	}
	return d.write(w)
}

func (d document) write(w io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{"safe": terminal.Safe}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, d)
}
