package ecs

import (
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
)

// Compact closes the gaps that the dead have left, once they are a quarter of the rows. Waiting keeps
// the cost of a death constant. It renumbers the rows, so it runs only as a tick begins.
func (w *World) Compact() {
	if dead := w.Rows - w.Population; dead < 16 || dead < w.Rows/4 {
		return
	}
	w.renumbered = slices.Grow(w.renumbered[:0], int(w.Rows))[:w.Rows]
	next := int32(0)
	for row, status := range w.Status[:w.Rows] {
		w.renumbered[row] = None
		if status.Alive() {
			w.renumbered[row] = next
			next++
		}
	}
	w.slideColumns()
	w.Rows = next
	w.renumberCharacters()
	w.compactEngagements()
	w.Caches.Changed(cache.Characters | cache.Numbering)
}

// slideColumns moves each run of living rows down over the dead.
func (w *World) slideColumns() {
	for first := 0; first < len(w.renumbered); first++ {
		if w.renumbered[first] == None {
			continue
		}
		end, to := first+1, int(w.renumbered[first])
		for end < len(w.renumbered) && w.renumbered[end] != None {
			end++
		}
		if to != first {
			for _, column := range w.rowColumns {
				copy(column.bytes[to*column.size:], column.bytes[first*column.size:end*column.size])
			}
		}
		first = end
	}
}

func (w *World) renumberCharacters() {
	for row := range w.Rows {
		w.Grid.Replace(w.At(row), grid.NewCell(row, w.Status[row].Team))
		if timeline := &w.Timeline[row]; timeline.First() < 0 {
			timeline.SetFirst(WholeCard(row))
		}
		cards := w.CardsOf(row)
		for index := range cards {
			card := &cards[index]
			card.Owner = row
			if card.Target != None {
				card.Target = w.renumbered[card.Target]
			}
		}
	}
}

func (w *World) compactEngagements() {
	next := int32(0)
	for entity, engagement := range w.Engagements[:w.EngagementRows] {
		if engagement.A == None {
			continue
		}
		engagement.A, engagement.B = w.renumbered[engagement.A], w.renumbered[engagement.B]
		for _, row := range [2]int32{engagement.A, engagement.B} {
			engaged := w.EngagementsOf(row)
			engaged[slices.Index(engaged, int32(entity))] = next
		}
		w.Engagements[next] = engagement
		next++
	}
	w.EngagementRows, w.freeEngagement = next, None
}
