package terminal

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Table lines up rows of cells, in any script. It passes each cell through [Safe].
type Table struct {
	Indent string
	Right  []int // the columns to align on the right, from 0

	rows   [][]string
	widths []int
}

// Row adds a row.
func (t *Table) Row(cells ...string) {
	row := make([]string, len(cells))
	for column, cell := range cells {
		if column == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		row[column] = Safe(cell)
		t.widths[column] = max(t.widths[column], Width(row[column]))
	}
	t.rows = append(t.rows, row)
}

// Lines returns the rows, without line breaks. A column with no text takes no room.
func (t *Table) Lines() []string {
	lines := make([]string, len(t.rows))
	for i, row := range t.rows {
		var cells []string
		for column, cell := range row {
			padding := strings.Repeat(" ", t.widths[column]-Width(cell))
			switch {
			case t.widths[column] == 0:
			case slices.Contains(t.Right, column):
				cells = append(cells, padding+cell)
			default:
				cells = append(cells, cell+padding)
			}
		}
		lines[i] = strings.TrimRight(t.Indent+strings.Join(cells, "  "), " ")
	}
	return lines
}

// String returns the rows, each with its line break.
func (t *Table) String() string {
	return strings.Join(append(t.Lines(), ""), "\n")
}

// Width returns the number of columns that text takes on a terminal, whatever the locale.
func Width(text string) int {
	return (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth(text)
}
