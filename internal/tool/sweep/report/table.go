package report

import (
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/tool/terminal"
)

// table is rows of plain text, which the terminal and the page each lay out in their own way.
type table struct {
	Head    []string
	Rows    [][]string
	numbers []int // the columns to align on the right
}

// newTable takes the headings. One that starts with > is aligned on the right.
func newTable(labels []string, headings ...string) *table {
	t := &table{Head: slices.Clone(labels)}
	for _, heading := range headings {
		name, number := strings.CutPrefix(heading, ">")
		if number {
			t.numbers = append(t.numbers, len(t.Head))
		}
		t.Head = append(t.Head, name)
	}
	return t
}

func (t *table) add(cells ...[]string) { t.Rows = append(t.Rows, slices.Concat(cells...)) }

// Number reports whether a column is aligned on the right.
func (t *table) Number(column int) bool { return slices.Contains(t.numbers, column) }

func (t *table) text() string {
	lined := terminal.Table{Right: t.numbers}
	lined.Row(t.Head...)
	for _, row := range t.Rows {
		lined.Row(row...)
	}
	return lined.String()
}
