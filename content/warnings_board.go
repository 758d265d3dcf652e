package content

import (
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/hexset"
	"github.com/fraysim/fray/internal/load/boardmap"
)

// hasOpenEdge reports whether someone could walk off a drawing.
func (b *Board) hasOpenEdge(drawing boardmap.Drawing) bool {
	undrawn, unwalled, steps := hexset.New(b.Radius, nil), hexset.New(b.Radius, b.Blocked), hex.Hex{}.Neighbors()
	for _, row := range drawing.Rows {
		undrawn.TakeRow(row.At.R, row.At.Q, Row(row).last().Q)
	}
	for _, row := range drawing.Rows {
		for at := row.At; at.Q < row.At.Q+row.Length; at.Q++ {
			if unwalled.Free(at) && slices.ContainsFunc(steps, func(step hex.Hex) bool { return undrawn.Free(at.Add(step)) && unwalled.Free(at.Add(step)) }) {
				return true
			}
		}
	}
	return false
}

func (a *adviser) board() {
	if a.openEdge && (a.can.moves || !a.placed) {
		a.warnAt([]string{"board", "map"}, "the hexes beyond this drawing are open, so characters can walk off it; "+
			"set board.outside to blocked, or to open if that is meant")
	}
}
