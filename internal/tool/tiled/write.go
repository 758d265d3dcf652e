package tiled

import (
	"bytes"
	"fmt"
	"image"

	"github.com/fraysim/fray/internal/load/boardmap"
	"github.com/fraysim/fray/internal/load/document"
	"github.com/fraysim/fray/internal/load/spelling"
)

// write prints the two sections. They name no format, so that a file of any format can include them.
func write(board *grid, legend *legend) []byte {
	var out bytes.Buffer
	out.WriteString("terrain:\n")
	for _, each := range legend.terrains {
		fields := &document.Node{Kind: document.Mapping, Items: []*document.Node{document.Plain("symbol"), document.Text(string(each.symbol))}}
		entry := &document.Node{Kind: document.Mapping, Items: []*document.Node{document.Plain(each.name), fields}}
		fmt.Fprintf(&out, "  %s%s\n", bytes.TrimSpace(entry.YAML()), each.origin())
	}
	fmt.Fprintf(&out, "board:\n  layout: %s\n  outside: blocked\n", board.layout())
	if board.Min != (image.Point{}) {
		fmt.Fprintf(&out, "  # The first hex, [0, 0], is Tiled's cell %d, %d.\n", board.Min.X, board.Min.Y)
	}
	draw(&out, board, legend)
	return out.Bytes()
}

// origin returns a comment that leads back to Tiled, unless the terrain's id does.
func (t *terrain) origin() string {
	switch t.class {
	case t.name:
		return ""
	case "":
		return fmt.Sprintf(" # ID %d in the tileset %s", t.number, spelling.Quote(t.tileset))
	default:
		return " # the class " + spelling.Quote(t.class)
	}
}

// draw indents the rows that are pushed right, so that the drawing looks like the map.
func draw(out *bytes.Buffer, board *grid, legend *legend) {
	isPushed := func(row int) bool { return !board.columns && board.even == (row%2 == 0) }
	out.WriteString("  map: |")
	if isPushed(0) {
		out.WriteByte('2') // YAML would otherwise take the first row's indentation for the block's.
	}
	for index, tile := range board.tiles {
		if index%board.Dx() == 0 {
			if out.WriteString("\n   "); isPushed(index / board.Dx()) {
				out.WriteByte(' ')
			}
		}
		symbol := boardmap.Wall
		if tile != 0 {
			symbol = legend.ofTile[tile].symbol
		}
		out.WriteByte(' ')
		out.WriteRune(symbol)
	}
	out.WriteByte('\n')
}
