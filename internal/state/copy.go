package state

import (
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
)

// Copy is the bytes of a world's components. Lookups are derived, so it leaves them out.
type Copy struct {
	Header      Header
	characters  []byte
	cards       []layout.Card
	engagements []layout.Engagement
}

// Save copies the world, reusing the copy's memory.
func (w *World) Save(into *Copy) {
	into.Header, into.characters = w.Header, into.characters[:0]
	for _, column := range w.Raw {
		into.characters = append(into.characters, column.Bytes[:int(w.Rows)*column.Size]...)
	}
	into.cards = append(into.cards[:0], w.TimedCards[w.SpentRows:w.TimedRows]...)
	into.engagements = append(into.engagements[:0], w.Engagements[:w.EngagementRows]...)
}

// Restore returns to a copy of this world, or of one with the same book, catalog and components.
func (w *World) Restore(from *Copy) {
	w.Clear(0)
	w.Header = from.Header
	w.Pool.ReserveCharacters(int(w.Rows))
	w.Pool.ReserveCards(int(w.TimedRows))
	w.Pool.ReserveEngagements(int(w.EngagementRows))
	rest := from.characters
	for _, column := range w.Raw {
		rest = rest[copy(column.Bytes[:int(w.Rows)*column.Size], rest):]
	}
	copy(w.TimedCards[w.SpentRows:], from.cards)
	copy(w.Engagements, from.engagements)
	for row, status := range w.Status[:w.Rows] {
		if status.Alive() {
			w.Grid.Place(w.Position[row], grid.NewCell(int32(row), status.Team))
		}
	}
}
