package report

import (
	"io"
	"strings"

	"github.com/fraysim/fray/internal/tool/sweep"
	"github.com/fraysim/fray/internal/tool/terminal"
)

// Text writes a sweep for a terminal, with the slots and example battles of its first point.
func Text(w io.Writer, result *sweep.Result) error { return writeText(w, newSheet(result), 1) }

// DetailedText is Text with the slots and example battles of every point.
func DetailedText(w io.Writer, result *sweep.Result) error {
	return writeText(w, newSheet(result), len(result.Points))
}

// page collects lines for a terminal.
type page struct{ strings.Builder }

func (p *page) lines(lines ...string) {
	for _, line := range lines {
		p.WriteString(terminal.Safe(line) + "\n")
	}
}

func (p *page) table(heading string, t *table) {
	p.lines("", heading)
	p.WriteString(t.text())
}

func (p *page) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
}

func writeText(w io.Writer, s sheet, detailed int) error {
	var p page
	p.lines(s.title() + ": " + s.scope())
	p.lines(s.cautions()...)
	p.WriteString("\n" + s.rates().text())
	p.lines(s.ratesKey())
	if biases := s.biases(); len(biases.Rows) > 0 {
		p.table(biasKey, biases)
	}
	for index, point := range s.summary.Points[:detailed] {
		if label := s.plan.Label(index); label != "" {
			p.lines("", "== "+label)
		}
		p.details(point)
	}
	if detailed < len(s.summary.Points) {
		p.lines("", "Add --details for the slots and battles of the other points.")
	}
	p.remarks(s.failedSlots())
	return p.writeTo(w)
}

func (d document) writeText(w io.Writer) error {
	var p page
	if d.Title != "" {
		d.Scope = d.Title + ": " + d.Scope
	}
	p.lines(d.Scope)
	if p.lines(d.Cautions...); d.Headline != "" {
		p.lines("", d.Headline)
	}
	for _, section := range d.Sections {
		p.table(section.Key, section.Table)
	}
	if p.remarks(d.Remarks); len(d.Edits) > 0 {
		p.lines("", "To use it, add these flags to any command, or run this again with --output yaml:", "  "+d.Flags())
	}
	return p.writeTo(w)
}

func (p *page) remarks(remarks []remark) {
	for _, remark := range remarks {
		p.lines("", remark.Heading+":")
		for _, item := range remark.Items {
			p.lines("  " + item)
		}
	}
}

func (p *page) details(point sweep.PointSummary) {
	p.table(slotsKey(point), slots(point))
	p.lines("", lengths(point))
	for _, replay := range replays(point) {
		p.lines(replay.What+":", "  "+replay.Command)
	}
}
