package sim

import (
	"iter"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/limit"
)

var ladder = components.Ladder()

// Engagements yields every engagement once, seen from the member with the lower id, in order of A and then B.
func (b *Battle) Engagements() iter.Seq[Engagement] {
	return func(yield func(Engagement) bool) { b.eachEngagement(yield) }
}

func (b *Battle) eachEngagement(yield func(Engagement) bool) {
	for row := int32(0); row < b.world.Rows; row++ { //nolint:intrange // The loop's body may add to them.
		for last := row; row < b.world.Rows; {
			entity := b.nextEngagement(row, last)
			if entity == ecs.None {
				break
			}
			if last = b.world.Engagements[entity].B; !yield(b.engagement(row, entity)) {
				return
			}
		}
	}
}

// nextEngagement returns a character's engagement with the lowest row past a given one.
func (b *Battle) nextEngagement(row, past int32) int32 {
	found, lowest := ecs.None, b.world.Rows
	for _, entity := range b.world.EngagementsOf(row) {
		if other := b.world.Engagements[entity].Other(row); other > past && other < lowest {
			found, lowest = entity, other
		}
	}
	return found
}

// EngagementsOf yields a character's engagements from its first, each with that character as A.
func (b *Battle) EngagementsOf(id components.CharacterID) iter.Seq[Engagement] {
	return func(yield func(Engagement) bool) { b.eachEngagementOf(id, yield) }
}

func (b *Battle) eachEngagementOf(id components.CharacterID, yield func(Engagement) bool) {
	row := b.world.Row(id)
	if row == ecs.None {
		return
	}
	var memory [len(components.Engaged{}.Entities)]Engagement
	engagements := memory[:0]
	for _, entity := range b.world.EngagementsOf(row) {
		engagements = append(engagements, b.engagement(row, entity))
	}
	for _, engagement := range engagements {
		if !yield(engagement) {
			return
		}
	}
}

func (b *Battle) engagement(row, entity int32) Engagement {
	stored := &b.world.Engagements[entity]
	seen := Engagement{
		A: b.world.ID(row), B: b.world.ID(stored.Other(row)), Range: ladder[stored.Range],
		Pressure: components.Fixed(stored.Pressure), Control: components.Fixed(stored.Control),
	}
	if row != stored.A {
		seen.Pressure, seen.Control = components.One-seen.Pressure, components.One-seen.Control
	}
	return seen
}

// Cards yields the pending cards, by owner and in timeline order. Between ticks those are the wind-ups and
// the commanded cards. For the cards that a tick played, see [EventCardPlayed].
func (b *Battle) Cards() iter.Seq[Card] {
	return func(yield func(Card) bool) { b.eachCard(yield) }
}

func (b *Battle) eachCard(yield func(Card) bool) {
	for row, more := int32(0), true; more && row < b.world.Rows; row++ {
		more = b.eachCardOf(row, yield)
	}
}

// CardsOf yields one character's pending cards, in timeline order.
func (b *Battle) CardsOf(id components.CharacterID) iter.Seq[Card] {
	return func(yield func(Card) bool) { b.eachCardOf(b.world.Row(id), yield) }
}

func (b *Battle) eachCardOf(row int32, yield func(Card) bool) bool {
	if row == ecs.None || b.world.Timeline[row].Count() == 0 {
		return true
	}
	var memory [limit.Cards]Card // Copies stay right if the loop's body withdraws a card.
	cards := memory[:0]
	for _, card := range b.world.CardsOf(row) {
		cards = append(cards, b.card(card))
	}
	for _, card := range cards {
		if !yield(card) {
			return false
		}
	}
	return true
}

func (b *Battle) card(card components.Card) Card {
	world := b.world
	skill := world.Skill(&card)
	return Card{
		Owner: world.ID(card.Owner), Skill: skill.ID, Action: skill.ActionName, Slot: components.SlotID(card.Slot),
		Target: world.ID(world.Living(card.Target)), At: card.Locked.Hex(), Due: world.Tick + int(card.Wait),
		Start: int(card.Start), End: int(card.Start + skill.Beats), Commanded: card.Commanded,
	}
}
