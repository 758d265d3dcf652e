package boardmap

import (
	"strings"
	"unicode"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
)

// Paint returns a sound drawing with each mark replaced by what paint gives for it. Its spaces stay.
func Paint(text string, layout components.Layout, paint func(at hex.Hex, mark rune) rune) string {
	r := reader{Key: Key{Layout: layout}}
	rows := strings.Split(text, "\n")
	for number, row := range rows {
		if marks := strings.Map(dropSpace, row); marks != "" {
			r.lines = append(r.lines, line{number, marks})
		}
	}
	for row, line := range r.lines {
		column, count := -1, len([]rune(line.marks))
		rows[line.number] = strings.Map(func(mark rune) rune {
			if unicode.IsSpace(mark) {
				return mark
			}
			column++
			return paint(r.place(column, row, count), mark)
		}, rows[line.number])
	}
	return strings.Join(rows, "\n")
}

// Rectangle returns a drawing of open ground in a layout, with its rows staggered.
func Rectangle(layout components.Layout, columns, rows int) string {
	var text strings.Builder
	for row := range rows {
		if layout == components.LayoutOddR && row%2 == 1 || layout == components.LayoutEvenR && row%2 == 0 {
			text.WriteByte(' ')
		}
		text.WriteString(openRow(columns))
	}
	return text.String()
}

// Hexagon returns a centred drawing of open ground.
func Hexagon(radius int) string {
	var text strings.Builder
	for r := -radius; r <= radius; r++ {
		text.WriteString(strings.Repeat(" ", max(r, -r)) + openRow(2*radius+1-max(r, -r)))
	}
	return text.String()
}

func openRow(length int) string { return "." + strings.Repeat(" .", length-1) + "\n" }
