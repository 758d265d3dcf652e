package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// agenda is what Decision leaves in a chunk for the later systems, so that each looks only at its own work.
// Cards are places for ecs.World.Card.
type agenda struct {
	due      [vocabulary.Stages][]int32
	onOwner  []int32 // due cards that give their owner something
	steppers []int32 // rows with footwork that changes a range
	stepped  bool    // some others have noted their steps already

	// What Decision itself does once everyone has chosen.
	undecided         int32 // the first row that it hasn't reached
	begun, anyWindUps bool
	windUps           [vocabulary.Stages + 1]int // how many of each list, and of onOwner, are wind-ups, which it adds first
	payments          []payment
	costs             []cost
	cancelled         []int32           // rows whose wind-up is prevented
	dropped           []components.Card // commanded, and prevented
}

type payment struct {
	row, stamina int32
}

// cost is a card whose resources are to be paid.
type cost struct {
	row   int32
	skill *rules.Skill
}

func (a *agenda) clear(first int32) {
	for stage := range a.due {
		a.due[stage] = a.due[stage][:0]
	}
	a.onOwner, a.steppers, a.costs = a.onOwner[:0], a.steppers[:0], a.costs[:0]
	a.begun, a.anyWindUps, a.stepped = false, false, false
	a.undecided, a.payments, a.cancelled, a.dropped = first, a.payments[:0], a.cancelled[:0], a.dropped[:0]
}

// dueCards returns a bit for each card that is due, and that some system acts on.
func dueCards(world *ecs.World, cards []components.Card) (mask uint16) {
	for index := range cards {
		if skill := world.Skill(&cards[index]); cards[index].Wait == 0 && (skill.Stage != vocabulary.NoStage || skill.OnOwner) {
			mask |= 1 << index
		}
	}
	return mask
}

// addTimeline adds a timeline that has just been filled.
func (a *agenda) addTimeline(world *ecs.World, row, first int32, cards []components.Card, due uint16, stamina int32) {
	for ; due != 0; due &= due - 1 {
		index := bits.TrailingZeros16(due)
		a.addCard(first+int32(index), world.Skill(&cards[index]))
	}
	if stamina != 0 {
		a.payments = append(a.payments, payment{row: row, stamina: stamina})
	}
}

func (a *agenda) addCard(place int32, skill *rules.Skill) {
	a.due[skill.Stage] = append(a.due[skill.Stage], place)
	if skill.OnOwner {
		a.onOwner = append(a.onOwner, place)
	}
}

func (a *agenda) noteWindUps() {
	for stage := range a.due {
		a.windUps[stage] = len(a.due[stage])
	}
	a.windUps[vocabulary.Stages], a.anyWindUps = len(a.onOwner), true
}

// putInOrder leaves each list in the order of its cards' owners.
func (a *agenda) putInOrder(world *ecs.World, spare *[]int32) {
	for stage, windUps := range &a.windUps {
		if windUps == 0 {
			continue
		}
		places := a.onOwner
		if stage < len(a.due) {
			places = a.due[stage]
		}
		if windUps < len(places) {
			*spare = append((*spare)[:0], places[:windUps]...)
			mergeByOwner(world, places, *spare)
		}
	}
}

// mergeByOwner fills some places with the wind-ups that they began with, and with the rest of their cards.
func mergeByOwner(world *ecs.World, places, windUps []int32) {
	to := 0
	for _, place := range places[len(windUps):] {
		for owner := world.Card(place).Owner; len(windUps) > 0 && ^windUps[0] < owner; windUps = windUps[1:] {
			places[to] = windUps[0]
			to++
		}
		places[to] = place
		to++
	}
	copy(places[to:], windUps)
}

// dueCard returns a card of an agenda, or nil if it has been cancelled since.
func dueCard(world *ecs.World, place int32) *components.Card {
	if card := world.Card(place); world.Timeline[card.Owner].Count() > 0 {
		return card
	}
	return nil
}

func (a *agenda) addCosts(world *ecs.World, cards []components.Card) {
	for index := 0; world.Book.Costs && index < len(cards); index++ {
		if skill := world.Skill(&cards[index]); len(skill.Cost) > 0 {
			a.costs = append(a.costs, cost{cards[index].Owner, skill})
		}
	}
}
