package state

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// Cards are in two pools. A whole-tick card is alone on its timeline and may last many ticks, so each
// character has one entity for it, in the same row. Timed cards last one tick, so Decision deals out
// their entities afresh each time.

// CardsOf returns a character's cards, in timeline order.
func (w *World) CardsOf(row int32) []layout.Card {
	switch timeline := &w.Timeline[row]; {
	case timeline.Count == 0:
		return nil
	case timeline.First < 0:
		return w.WholeCards[row : row+1]
	default:
		return w.TimedCards[timeline.First:][:timeline.Count]
	}
}

// Card finds a card by its place among the timed cards, or by layout.WholeCard.
func (w *World) Card(place int32) *layout.Card {
	if place < 0 {
		return &w.WholeCards[^place]
	}
	return &w.TimedCards[place]
}

// Winding returns the card that a character placed in an earlier tick, or nil. Decision doesn't change
// the answer until everyone has chosen.
func (w *World) Winding(row int32) *layout.Card {
	if w.Status[row].Flags&layout.Winding != 0 {
		return &w.WholeCards[row]
	}
	return nil
}

// Skill returns the definition of a card.
func (w *World) Skill(card *layout.Card) *rules.Skill { return &w.Book.Skills[card.Skill] }

// ClearCards empties a timeline.
func (w *World) ClearCards(row int32) {
	w.Timeline[row] = layout.Timeline{}
	w.Status[row].Flags &^= layout.Winding
}

// SetCards replaces a timeline between ticks. Timed cards go past those of the last tick, which can then still be read.
func (w *World) SetCards(row int32, cards []layout.Card) {
	before, timeline := w.Timeline[row], w.Summarise(cards)
	if w.ClearCards(row); len(cards) == 0 {
		return
	}
	switch timeline.First = before.First; {
	case !w.Skill(&cards[0]).Timed:
		if timeline.First = layout.WholeCard(row); cards[0].Flags&layout.Commanded == 0 {
			w.Status[row].Flags |= layout.Winding
		}
	case timeline.Count > before.Count || before.First < 0:
		if before.Count == 0 || before.First < 0 || before.First+int32(before.Count) != w.TimedRows {
			timeline.First = w.TimedRows
		}
		w.TimedRows = timeline.First + int32(len(cards))
		w.Pool.ReserveCards(int(w.TimedRows))
	}
	w.Timeline[row] = timeline
	copy(w.CardsOf(row), cards)
}

// Summarise returns the timeline of some cards, but for where they are.
func (w *World) Summarise(cards []layout.Card) layout.Timeline {
	timeline := layout.Timeline{Count: uint8(len(cards))}
	for index := range cards {
		skill := w.Skill(&cards[index])
		timeline.Recover = min(timeline.Recover+skill.Recover, limit.Stamina*int32(components.One))
		timeline.Moving += skill.Moves
		timeline.Empowering |= skill.Empowers << index
		timeline.Protecting |= skill.Protects << index
		timeline.Stepping = timeline.Stepping || skill.Steps != 0
	}
	return timeline
}

// RecycleCards frees the entities of the last tick's timed cards, and moves the commanded ones down over them.
func (w *World) RecycleCards() {
	commanded := w.TimedCards[w.SpentRows:w.TimedRows]
	for index := range commanded {
		// A withdrawn card's owner may be out of date, but then its timeline doesn't begin here.
		if owner := commanded[index].Owner; owner < w.Rows && w.Timeline[owner].Count > 0 && w.Timeline[owner].First == w.SpentRows+int32(index) {
			w.Timeline[owner].First = int32(index)
		}
	}
	w.TimedRows, w.SpentRows = int32(copy(w.TimedCards, commanded)), 0
}
