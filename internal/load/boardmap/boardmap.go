// Package boardmap reads a drawing of a board: # is a blocked hex and . an open one.
//
// The middle row is r = 0, and every row is centred, so spaces mean nothing and are free to stagger the rows.
package boardmap

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/fraysim/fray/hex"
)

// Mistake is an error in a drawing, at the Mark-th character of a Line that isn't a space. Both count from 0.
type Mistake struct {
	Line, Mark int
	Cause      string
}

// Drawing is what a map shows.
type Drawing struct {
	Blocked  []hex.Hex // in board order
	Radius   int       // of the smallest board that holds it
	Mistakes []Mistake
}

const mostMistakes = 50

type row struct {
	line  int
	marks string
}

// Read reads a drawing for a board of the given radius. Open hexes may be drawn beyond it.
func Read(text string, radius int) Drawing {
	var drawing Drawing
	var rows []row
	for line := 0; text != ""; line++ {
		var marks string
		marks, text, _ = strings.Cut(text, "\n")
		if marks = strings.Map(dropSpace, marks); marks != "" {
			rows = append(rows, row{line, marks})
		}
		if len(rows) > 1<<16 {
			drawing.fail(line, 0, "the map has more rows than any board")
			return drawing
		}
	}
	if len(rows)%2 == 0 && len(rows) > 0 {
		drawing.fail(rows[len(rows)-1].line, 0, "the map has %d rows; it needs an odd number, so that the middle one is r = 0", len(rows))
		return drawing
	}
	for index, row := range rows {
		drawing.readRow(row, index-len(rows)/2, radius)
	}
	return drawing
}

func dropSpace(letter rune) rune {
	if unicode.IsSpace(letter) {
		return -1
	}
	return letter
}

func (d *Drawing) fail(line, mark int, format string, arguments ...any) {
	if len(d.Mistakes) < mostMistakes {
		d.Mistakes = append(d.Mistakes, Mistake{line, mark, fmt.Sprintf(format, arguments...)})
	}
}

func (d *Drawing) readRow(row row, r, radius int) {
	for mark, letter := range row.marks {
		if letter != '#' && letter != '.' {
			d.fail(row.line, mark, "a map is drawn with # for blocked and . for open, not %q", string(letter))
			return
		}
	}
	count := len(row.marks)
	if (count+r)%2 == 0 {
		d.fail(row.line, count-1, "row r = %d has %d hexes, so it can't be centred; add or remove one "+
			"(the middle row has an odd number, and the rows from there alternate even and odd)", r, count)
		return
	}
	first := hex.At(-(count-1+r)/2, r)
	d.Radius = max(d.Radius, first.Distance(hex.Hex{}), first.Add(hex.At(count-1, 0)).Distance(hex.Hex{}))
	for mark := range count {
		if row.marks[mark] != '#' {
			continue
		}
		at := first.Add(hex.At(mark, 0))
		if !at.Within(radius) {
			d.fail(row.line, mark, "this # is at %v, off the board of radius %d", at, radius)
			return
		}
		d.Blocked = append(d.Blocked, at)
	}
}

// Column returns the column, from 1, of a mark in a line of the drawing.
func Column(line string, mark int) int {
	column := 0
	for _, letter := range line {
		column++
		if !unicode.IsSpace(letter) {
			if mark--; mark < 0 {
				break
			}
		}
	}
	return max(column, 1)
}
