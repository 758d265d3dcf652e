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

// dropIfBlank takes out those of some columns in which no row has anything.
func (t *table) dropIfBlank(headings ...string) {
	for _, heading := range headings {
		column := slices.Index(t.Head, heading)
		if slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		t.Head = slices.Delete(t.Head, column, column+1)
		for index, row := range t.Rows {
			t.Rows[index] = slices.Delete(row, column, column+1)
		}
		t.numbers = slices.DeleteFunc(t.numbers, func(number int) bool { return number == column })
		for index, number := range t.numbers {
			if number > column {
				t.numbers[index]--
			}
		}
	}
}
