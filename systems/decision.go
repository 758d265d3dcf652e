package systems

import (
	"math/bits"

	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules/limit"
	"github.com/fraysim/fray/internal/state"
)

// decision has everyone choose from the state at the start of the tick. New cards go straight to their
// entities, where no test looks. What tests do see, stamina and wind-ups, changes only once all have chosen.
func (r *runner) decision() {
	world, firstEvent := r.world, len(r.world.Log.Events)
	r.divide()
	r.index.Refresh()
	world.RecycleCards()
	r.dealer.begin(world, r.workers)
	for number := range r.chunks {
		r.chunks[number].clear(r.chunks[number].first)
	}
	r.each((*worker).decideChunk)
	for r.dealer.restock(r.chunks) {
		r.each((*worker).decideChunk)
		sortBySource(world.Log.Events[firstEvent:])
	}
	world.TimedRows = r.dealer.dealt.Load()
	r.each((*worker).commitChunk)
	r.tallyCards()
	r.decided = true
	world.Version++
}

// decideChunk goes on from the chunk's first undecided row, and stops early if the timed cards run out.
func (w *worker) decideChunk(chunk *chunk) {
	world, first := w.world, chunk.undecided
	statuses := world.Status[first:chunk.end]
	timelines, wholeCards := world.Timeline[first:][:len(statuses)], world.WholeCards[first:][:len(statuses)]
	for index := range statuses {
		row, flags := first+int32(index), statuses[index].Flags
		switch {
		case flags&layout.Winding != 0:
			if card := &wholeCards[index]; w.book.Preventing != 0 && w.cancels(card) {
				chunk.cancelled = append(chunk.cancelled, row)
			} else if card.Wait == 0 {
				chunk.file(layout.WholeCard(row), world.Skill(card))
			}
		case timelines[index].Count > 0:
			w.takeCommands(chunk, row)
		case flags == 0:
			if w.hand.end-w.hand.next < limit.Cards && !w.dealer.deal(&w.hand) {
				chunk.undecided = row
				return
			}
			w.choose(chunk, row, wholeCards[index:index:index+1])
		}
	}
	chunk.undecided = chunk.end
}

// choose fills one character's empty timeline.
func (w *worker) choose(chunk *chunk, row int32, wholeCard []layout.Card) {
	world := w.world
	w.begin(row, world.TimedCards[w.hand.next:w.hand.next], wholeCard)
	chosen := w.recall()
	if len(w.cards) == 0 {
		return
	}
	timeline := &world.Timeline[row]
	*timeline = chosen.timeline
	if timeline.First = layout.WholeCard(row); w.whole == nil {
		timeline.First = w.hand.next
		w.hand.next += int32(len(w.cards))
	}
	for started := chosen.started; started != 0; started &= started - 1 {
		place := bits.TrailingZeros16(started)
		world.SetCooldown(row, place, w.list.Slots[place].Skill.Cooldown)
	}
	chunk.enter(world, row, w.cards, chosen.filed, chosen.cost)
	if w.log.Wanted.Has(state.CardPlayed) {
		w.announce(w.cards)
	}
}

// takeCommands pays for a character's commanded cards, and drops those that are prevented.
func (w *worker) takeCommands(chunk *chunk, row int32) {
	world, cost := w.world, int32(0)
	cards := world.CardsOf(row)
	kept := cards[:0]
	for index := range cards {
		card, skill := &cards[index], world.Skill(&cards[index])
		card.Flags, card.Target = card.Flags&^layout.Commanded, world.Living(card.Target)
		cost = min(cost+skill.Stamina, world.Stamina[row].Current)
		if place := world.List(row).Find(int(card.Slot)); place >= 0 {
			world.SetCooldown(row, place, skill.Cooldown)
		}
		if w.log.Wanted.Has(state.CardPlayed) {
			w.announce(cards[index : index+1])
		}
		if w.cancels(card) {
			chunk.dropped = append(chunk.dropped, *card)
		} else {
			kept = append(kept, *card)
		}
	}
	first := world.Timeline[row].First
	if world.Timeline[row] = world.Summarise(kept); len(kept) > 0 {
		world.Timeline[row].First = first
	}
	chunk.enter(world, row, kept, filed(world, kept), cost)
}

// cancels reports whether a card that is already on a timeline is prevented.
func (w *worker) cancels(card *layout.Card) bool {
	condition := preventer(w.book, preventing(w.world, card.Owner), w.world.Skill(card))
	if condition >= 0 {
		w.log.AddFor(state.CardCancelled, card, layout.None).With(0, uint16(condition))
	}
	return condition >= 0
}

func (w *worker) announce(cards []layout.Card) {
	events, tick := w.log.Extend(len(cards)), int32(w.world.Tick)
	for index := range events {
		card, event := &cards[index], &events[index]
		event.Kind, event.Source, event.Target, event.To = state.CardPlayed, card.Owner, card.Target, card.Locked
		event.Skill, event.Slot, event.Beat, event.Amount = card.Skill, card.Slot, card.Start, tick+int32(card.Wait)
		event.From = 0
	}
}

func (w *worker) commitChunk(chunk *chunk) {
	stamina := w.world.Stamina
	for _, payment := range chunk.payments {
		stamina[payment.row].Current -= payment.cost
	}
	for _, row := range chunk.cancelled {
		w.world.ClearCards(row)
	}
}

func (r *runner) tallyCards() {
	if r.config.Tally == nil {
		return
	}
	for number := range r.chunks {
		for index := range r.chunks[number].dropped {
			r.config.Tally.Played(r.chunks[number].dropped[index : index+1])
		}
	}
	for row := range r.world.Rows {
		if r.world.Winding(row) == nil {
			r.config.Tally.Played(r.world.CardsOf(row))
		}
	}
}
