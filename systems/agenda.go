package systems

import (
	"math/bits"

	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/state"
)

// agenda is what Decision leaves in a chunk for the later systems, so that each looks only at its own work.
type agenda struct {
	undecided int32 // the first row that Decision hasn't reached
	payments  []payment
	cancelled []int32       // rows whose wind-up is prevented
	dropped   []layout.Card // commanded, and prevented
	steppers  []int32       // rows with footwork that changes a range

	// Due cards, as places for state.World.Card.
	supports, charges, moves, attacks, blessings []int32
}

type payment struct {
	row, cost int32
}

func (a *agenda) clear(first int32) {
	a.undecided, a.payments, a.cancelled, a.steppers = first, a.payments[:0], a.cancelled[:0], a.steppers[:0]
	a.dropped = a.dropped[:0]
	a.supports, a.charges, a.moves, a.attacks, a.blessings = a.supports[:0], a.charges[:0], a.moves[:0], a.attacks[:0], a.blessings[:0]
}

// filed returns a bit for each card that is due, and that some system acts on.
func filed(world *state.World, cards []layout.Card) (mask uint16) {
	for index := range cards {
		if cards[index].Wait == 0 && world.Skill(&cards[index]).Filed {
			mask |= 1 << index
		}
	}
	return mask
}

// enter adds a timeline that has just been filled.
func (a *agenda) enter(world *state.World, row int32, cards []layout.Card, filed uint16, cost int32) {
	timeline := &world.Timeline[row]
	for ; filed != 0; filed &= filed - 1 {
		index := bits.TrailingZeros16(filed)
		a.file(timeline.First+int32(index), world.Skill(&cards[index]))
	}
	if timeline.Stepping {
		a.steppers = append(a.steppers, row)
	}
	if cost != 0 {
		a.payments = append(a.payments, payment{row: row, cost: cost})
	}
}

func (a *agenda) file(place int32, skill *rules.Skill) {
	switch skill.Action {
	case rules.Attack:
		a.attacks = append(a.attacks, place)
	case rules.Heal, rules.Interrupt:
		a.supports = append(a.supports, place)
	case rules.Charge:
		a.charges = append(a.charges, place)
	case rules.Move:
		a.moves = append(a.moves, place)
		fallthrough
	default:
		if skill.Applies.Given() {
			a.blessings = append(a.blessings, place)
		}
	}
}

// dueCard returns a card of an agenda, or nil if it has been cancelled since.
func dueCard(world *state.World, place int32) *layout.Card {
	if card := world.Card(place); world.Timeline[card.Owner].Count > 0 {
		return card
	}
	return nil
}
