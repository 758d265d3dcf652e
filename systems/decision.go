package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/limit"
	"github.com/fraysim/fray/internal/rulebook"
	"github.com/fraysim/fray/internal/state"
)

// agenda is a chunk's cards for one tick, and which of them each later system must look at.
type agenda struct {
	staged    []layout.Card
	timelines []stagedTimeline
	base      int32 // where its cards begin among the card entities

	// Due cards, as places in staged.
	supports, charges, moves, attacks, blessings []int32
	// Rows with footwork that changes a range.
	steppers []int32
}

type stagedTimeline struct {
	row, cost     int32
	count, moving uint8
	fresh         bool // its cards were placed in this tick
}

// decision has everyone choose from the state at the start of the tick. The cards are staged, and
// reach the card entities only once all have chosen, so nobody sees another's choice.
func (r *runner) decision() {
	r.divide()
	r.index.Refresh()
	r.each((*worker).decideChunk)
	r.tallyCards()
	total := int32(0)
	for number := range r.chunks {
		r.chunks[number].base = total
		total += int32(len(r.chunks[number].staged))
	}
	if r.world.CardRows = total; int(total) > len(r.world.Cards) {
		r.world.Pool.ReserveCards(int(total))
	}
	r.each((*worker).commitChunk)
	r.decided = true
	r.world.Version++
}

func (w *worker) decideChunk(chunk *chunk) {
	world := w.world
	chunk.agenda.clear()
	for row := chunk.first; row < chunk.end; row++ {
		switch {
		case world.Timeline[row].Count > 0:
			w.carryOver(chunk, row)
		case world.Status[row].Flags == 0:
			chunk.staged = slices.Grow(chunk.staged, limit.Cards)
			w.begin(row, chunk.staged[len(chunk.staged):])
			if w.decide(nil); len(w.cards) > 0 {
				w.startCooldowns()
				w.stage(chunk, row, len(w.cards), world.Stamina[row].Current-w.stamina, true)
				w.announce(w.cards)
			}
		}
	}
}

func (a *agenda) clear() {
	a.staged, a.timelines, a.steppers = a.staged[:0], a.timelines[:0], a.steppers[:0]
	a.supports, a.charges, a.moves, a.attacks, a.blessings = a.supports[:0], a.charges[:0], a.moves[:0], a.attacks[:0], a.blessings[:0]
}

func (w *worker) startCooldowns() {
	for started := w.started; started != 0; started &= started - 1 {
		place := bits.TrailingZeros16(started)
		w.world.SetCooldown(w.Row, place, w.list.Slots[place].Skill.Cooldown)
	}
}

// carryOver stages the cards that a character already has: a wind-up, or commanded ones, which are paid for now.
func (w *worker) carryOver(chunk *chunk, row int32) {
	world, first, cost := w.world, len(chunk.staged), int32(0)
	preventing, cards := preventing(world, row), world.CardsOf(row)
	for index := range cards {
		card := cards[index]
		skill := world.Skill(&card)
		if card.Flags&layout.Commanded != 0 {
			card.Flags &^= layout.Commanded
			cost += skill.Stamina
			if place := world.List(row).Find(int(card.Slot)); place >= 0 {
				world.SetCooldown(row, place, skill.Cooldown)
			}
			w.announce(cards[index : index+1])
		}
		if condition := preventer(w.book, preventing, skill); condition >= 0 {
			event := cardEvent(state.CardCancelled, &card)
			event.Detail = uint16(condition)
			w.log.Add(event)
			continue
		}
		chunk.staged = append(chunk.staged, card)
	}
	count := len(chunk.staged) - first
	chunk.staged = chunk.staged[:first]
	w.stage(chunk, row, count, cost, cards[0].Flags&layout.Commanded != 0)
}

// stage takes in the cards that lie just past the end of the staged ones, and files those that are due.
func (w *worker) stage(chunk *chunk, row int32, count int, cost int32, fresh bool) {
	first, moving, steps := len(chunk.staged), uint8(0), int8(0)
	chunk.staged = chunk.staged[:first+count]
	for place := first; place < len(chunk.staged); place++ {
		card := &chunk.staged[place]
		skill := &w.book.Skills[card.Skill]
		moving, steps = moving+skill.Moves, steps|skill.Steps
		if card.Wait == 0 && skill.Filed {
			chunk.file(int32(place), skill)
		}
	}
	if steps != 0 {
		chunk.steppers = append(chunk.steppers, row)
	}
	chunk.timelines = append(chunk.timelines, stagedTimeline{row: row, cost: cost, count: uint8(count), moving: moving, fresh: fresh})
}

func (a *agenda) file(place int32, skill *rulebook.Skill) {
	switch skill.Action {
	case rulebook.Attack:
		a.attacks = append(a.attacks, place)
	case rulebook.Heal, rulebook.Interrupt:
		a.supports = append(a.supports, place)
	case rulebook.Charge:
		a.charges = append(a.charges, place)
	case rulebook.Move:
		a.moves = append(a.moves, place)
		fallthrough
	default:
		if skill.Applies.Given() {
			a.blessings = append(a.blessings, place)
		}
	}
}

func (w *worker) announce(cards []layout.Card) {
	if !w.log.Wanted.Has(state.CardPlayed) {
		return
	}
	events, tick := w.log.Events, int32(w.world.Tick)
	for index := range cards {
		card := &cards[index]
		events = append(events, state.Event{})
		event := &events[len(events)-1]
		event.Kind, event.Source, event.Target, event.To = state.CardPlayed, card.Owner, w.world.Living(card.Target), card.Locked
		event.Skill, event.Slot, event.Beat, event.Amount = card.Skill, card.Slot, card.Start, tick+int32(card.Wait)
	}
	w.log.Events = events
}

func (w *worker) commitChunk(chunk *chunk) {
	world, first := w.world, chunk.base
	copy(world.Cards[first:], chunk.staged)
	for _, staged := range chunk.timelines {
		world.Timeline[staged.row] = layout.Timeline{First: first, Count: staged.count, Moving: staged.moving}
		first += int32(staged.count)
		if staged.cost != 0 {
			stamina := &world.Stamina[staged.row]
			stamina.Current = max(stamina.Current-staged.cost, 0)
		}
	}
}

func (r *runner) tallyCards() {
	if r.config.Tally == nil {
		return
	}
	for number := range r.chunks {
		rest := r.chunks[number].staged
		for _, staged := range r.chunks[number].timelines {
			cards := rest[:staged.count]
			if rest = rest[staged.count:]; r.world.Timeline[staged.row].Count > 0 {
				cards = r.world.CardsOf(staged.row) // Commanded cards count even if they were prevented.
			}
			if staged.fresh {
				r.config.Tally.Played(cards)
			}
		}
	}
}

// card returns one of a chunk's due cards, or nil if it has been cancelled.
func (c *chunk) card(world *state.World, place int32) *layout.Card {
	if card := &world.Cards[c.base+place]; world.Timeline[card.Owner].Count > 0 {
		return card
	}
	return nil
}

// cardEvent starts an event of a card.
func cardEvent(kind state.Kind, card *layout.Card) state.Event {
	return state.Event{Kind: kind, Source: card.Owner, Target: layout.None, Skill: card.Skill, Slot: card.Slot, Beat: card.Start}
}
