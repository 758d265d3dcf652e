package ecs

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

// Cards are in two pools. A whole-tick card is alone on its timeline and may last many ticks, so each
// character has one entity for it, in the same row. Timed cards last one tick, so Decision hands out
// their entities afresh each time.

// WholeCard returns the place of a character's whole-tick card, which is negative.
func WholeCard(row int32) int32 { return ^row }

// CardsOf returns a character's cards, in timeline order. While a tick is in play, duellists who have chosen alike
// may share one set, whose owner and aims are those of the first.
func (w *World) CardsOf(row int32) []components.Card {
	switch timeline := &w.Timeline[row]; {
	case timeline.Count() == 0:
		return nil
	case timeline.First() < 0:
		return w.WholeCards[row : row+1]
	default:
		return w.TimedCards[timeline.First():][:timeline.Count()]
	}
}

// Card finds a card by its place among the timed cards, or by WholeCard.
func (w *World) Card(place int32) *components.Card {
	if place < 0 {
		return &w.WholeCards[^place]
	}
	return &w.TimedCards[place]
}

// Winding returns the card that a character placed in an earlier tick, or nil. Decision doesn't change
// the answer until everyone has chosen.
func (w *World) Winding(row int32) *components.Card {
	if w.Status[row].Winding() {
		return &w.WholeCards[row]
	}
	return nil
}

// Skill returns the definition of a card.
func (w *World) Skill(card *components.Card) *rules.Skill { return &w.Book.Skills[card.Skill] }

// ClearCards empties a timeline.
func (w *World) ClearCards(row int32) {
	w.Timeline[row] = components.Timeline{}
	w.Status[row].SetWinding(false)
	w.Caches.Changed(cache.Cards)
}

// SetCards replaces a timeline between ticks. Timed cards go past those of the last tick, which can then still be read.
func (w *World) SetCards(row int32, cards []components.Card) {
	before, timeline := w.Timeline[row], w.Summarise(cards)
	w.ClearCards(row)
	first := before.First()
	switch {
	case len(cards) == 0:
		return
	case !w.Skill(&cards[0]).Timed:
		first = WholeCard(row)
		w.Status[row].SetWinding(!cards[0].Commanded)
	case timeline.Count() > before.Count() || first < 0:
		if before.Count() == 0 || first < 0 || first+before.Count() != w.TimedRows {
			first = w.TimedRows
		}
		w.TimedRows = first + timeline.Count()
		w.ReserveCards(int(w.TimedRows))
	}
	timeline.SetFirst(first)
	w.Timeline[row] = timeline
	copy(w.CardsOf(row), cards)
}

// Summarise returns the timeline of some cards, but for where they are.
func (w *World) Summarise(cards []components.Card) (timeline components.Timeline) {
	for index := range cards {
		timeline.Append(&w.Skill(&cards[index]).Timeline)
	}
	return timeline
}

// RecycleCards frees the entities of the last tick's timed cards, and moves the commanded ones down over them.
func (w *World) RecycleCards() {
	commanded := w.TimedCards[w.SpentRows:w.TimedRows]
	for index := range int32(len(commanded)) {
		// A withdrawn card's owner may be out of date, but then its timeline doesn't begin here.
		if owner := commanded[index].Owner; owner < w.Rows && w.Timeline[owner].Count() > 0 && w.Timeline[owner].First() == w.SpentRows+index {
			w.Timeline[owner].SetFirst(index)
		}
	}
	w.TimedRows, w.SpentRows = int32(copy(w.TimedCards, commanded)), 0
}
