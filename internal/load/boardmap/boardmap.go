// Package boardmap reads a drawing of a board, with one mark for each hex.
//
// Spaces mean nothing, and so are free to stagger the rows. Without a layout, the middle row is r = 0
// and every row is centred. With one, the drawing is a rectangle whose first hex is [0, 0].
package boardmap

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/load/spelling"
)

// The marks that every drawing can use.
const (
	Wall = '#'
	Open = '.'
)

// Mistake is an error in a drawing, at the Mark-th character of a Line that isn't a space. Both count from 0.
type Mistake struct {
	Line, Mark int
	Cause      string
}

// Row is some hexes side by side, from At eastwards.
type Row struct {
	At     hex.Hex
	Length int
}

// Drawing is what a map shows. Its lists are in no order.
type Drawing struct {
	Blocked  []hex.Hex
	Hexes    map[string][]hex.Hex // by terrain
	Rows     []Row                // all its hexes that are on the board
	Radius   int                  // of the smallest board that holds it
	Mistakes []Mistake
}

// Key is what it takes to read a drawing.
type Key struct {
	Layout components.Layout
	Legend map[rune]string // the terrain of each symbol
	Radius int             // of the board; open hexes may be drawn beyond it
}

const mostMistakes = 50

type line struct {
	number int
	marks  string
}

type reader struct {
	Drawing
	Key    Key
	lines  []line
	latest map[int]int // for each r, the place in Rows of the last one there
}

// Read reads a drawing.
func Read(text string, key Key) Drawing {
	r := reader{Drawing: Drawing{Hexes: map[string][]hex.Hex{}}, Key: key, latest: map[int]int{}}
	for number := 0; text != ""; number++ {
		var marks string
		marks, text, _ = strings.Cut(text, "\n")
		if marks = strings.Map(dropSpace, marks); marks != "" {
			r.lines = append(r.lines, line{number, marks})
		}
		if len(r.lines) > 1<<16 {
			r.fail(number, 0, "the map has more rows than any board")
			return r.Drawing
		}
	}
	if count := len(r.lines); key.Layout == "" && count%2 == 0 && count > 0 {
		r.fail(r.lines[count-1].number, 0, "the map has %d rows; it needs an odd number, so that the middle one is r = 0, or else a layout", count)
		return r.Drawing
	}
	width := 0
	for row, line := range r.lines {
		marks := []rune(line.marks)
		if row == 0 {
			width = len(marks)
		}
		if r.knowsMarks(line.number, marks) && r.fits(row, len(marks), width) {
			r.readRow(row, marks)
		}
	}
	return r.Drawing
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

func (r *reader) knowsMarks(line int, marks []rune) bool {
	unknown := slices.IndexFunc(marks, func(mark rune) bool { return mark != Wall && mark != Open && r.Key.Legend[mark] == "" })
	if unknown < 0 {
		return true
	}
	switch written := string(marks[unknown]); {
	case written == "~":
		r.fail(line, unknown, `no terrain has the symbol "~"; YAML reads a bare ~ as null, so write symbol: "~"`)
	case len(r.Key.Legend) == 0:
		r.fail(line, unknown, "a map is drawn with # for blocked and . for open, not %q", written)
	default:
		r.fail(line, unknown, "no terrain has the symbol %q; besides # and ., this map can use %s", written,
			spelling.Quote(string(slices.Sorted(maps.Keys(r.Key.Legend)))))
	}
	return false
}

// fits reports whether a row has a length that it can be placed with.
func (r *reader) fits(row, count, width int) bool {
	line, centred := r.lines[row].number, row-len(r.lines)/2
	switch {
	case r.Key.Layout != "" && count != width:
		r.fail(line, min(count-1, width), "this row has %d hexes, and the first has %d; a map with a layout is a rectangle", count, width)
	case r.Key.Layout == "" && (count+centred)%2 == 0:
		r.fail(line, count-1, "row r = %d has %d hexes, so it can't be centred; add or remove one "+
			"(the middle row has an odd number, and the rows from there alternate even and odd)", centred, count)
	default:
		return true
	}
	return false
}

// place returns the hex of a mark in a row of some length.
func (r *reader) place(column, row, count int) hex.Hex {
	switch r.Key.Layout {
	case components.LayoutOddR:
		return hex.At(column-row/2, row)
	case components.LayoutEvenR:
		return hex.At(column-(row+1)/2, row)
	case components.LayoutOddQ:
		return hex.At(column, row-column/2)
	case components.LayoutEvenQ:
		return hex.At(column, row-(column+1)/2)
	}
	row -= len(r.lines) / 2
	return hex.At(column-(count-1+row)/2, row)
}

func (r *reader) readRow(row int, marks []rune) {
	for _, end := range []int{0, len(marks) - 1} {
		r.Radius = max(r.Radius, r.place(end, row, len(marks)).Distance(hex.Hex{}))
	}
	for column, mark := range marks {
		switch at := r.place(column, row, len(marks)); {
		case at.Within(r.Key.Radius):
			r.add(at, mark)
		case mark != Open:
			r.fail(r.lines[row].number, column, "this %c is at %v, off the board of radius %d", mark, at, r.Key.Radius)
			return
		}
	}
}

// add relies on the hexes of one r coming from west to east, as they do in every layout.
func (r *reader) add(at hex.Hex, mark rune) {
	if mark == Wall {
		r.Blocked = append(r.Blocked, at)
	} else if mark != Open {
		terrain := r.Key.Legend[mark]
		r.Hexes[terrain] = append(r.Hexes[terrain], at)
	}
	if place, found := r.latest[at.R]; found && r.Rows[place].At.Q+r.Rows[place].Length == at.Q {
		r.Rows[place].Length++
	} else {
		r.latest[at.R], r.Rows = len(r.Rows), append(r.Rows, Row{At: at, Length: 1})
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
