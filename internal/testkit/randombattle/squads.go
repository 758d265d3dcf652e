package randombattle

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/vocabulary"
	"github.com/fraysim/fray/sim"
)

func squadNames() []string { return []string{"van", "left-wing", "reserve"} }

// orderKind is mostly one that walks.
func (d dice) orderKind() components.Order {
	return pick(d, append(vocabulary.Orders(), components.OrderMove, components.OrderMove, components.OrderAttackMove))
}

func walks(order components.Order) bool {
	return order == components.OrderMove || order == components.OrderAttackMove
}

// addSquads lets a squad have members of any faction and kind.
func (m *designer) addSquads() {
	scenario := m.scenario
	var named []string
	enlist := func(traits *content.Traits) {
		if !m.oneIn(3) {
			traits.Squad = pick(m.dice, squadNames())
			named = append(named, traits.Squad)
		}
	}
	m.eachTraits(enlist)
	for index := range scenario.Armies {
		enlist(&scenario.Armies[index].Traits)
	}
	for range min(len(named), m.between(1, 6)) {
		order := content.Order{Tick: pick(m.dice, []int{0, m.IntN(4), m.IntN(20)}), Squad: pick(m.dice, named), Kind: m.orderKind()}
		if walks(order.Kind) {
			order.At = content.Ref(m.hexInPlay())
		}
		if order.Kind == components.OrderAttackMove {
			order.Within = m.IntN(4)
		}
		scenario.Orders = append(scenario.Orders, order)
	}
}

// hexInPlay returns a hex of the board near the characters. It may be blocked.
func (m *designer) hexInPlay() hex.Hex {
	var centre hex.Hex
	if armies := m.scenario.Armies; len(armies) > 0 {
		centre = pick(m.dice, armies).At
	} else {
		centre = pick(m.dice, m.scenario.Characters).At
	}
	at, board := m.near(centre, radiusFor(4*m.size)), m.scenario.Board
	holdsIt := func(row content.Row) bool { return at.R == row.At.R && at.Q >= row.At.Q && at.Q < row.At.Q+row.Length }
	if !at.Within(board.Radius) || board.Inside != nil && !slices.ContainsFunc(board.Inside, holdsIt) {
		return centre
	}
	return at
}

func (c *commander) setSquad() sim.Command {
	return sim.SetSquad{Character: c.subject.ID, Squad: pick(c.dice, append(squadNames(), "van", "van", "Irregulars", "", sometimes(c.dice, 2, " ")))}
}

func (c *commander) giveOrder() sim.Command {
	var names []string
	for squad := range c.battle.Squads() {
		names = append(names, squad.Name)
	}
	order := sim.GiveOrder{Squad: c.mostlyFrom(names), Order: c.orderKind()}
	if own, found := c.battle.SquadOf(c.subject.ID); found && c.oneIn(2) {
		order.Squad = own.Name
	}
	if walks(order.Order) != c.oneIn(20) {
		order.At = content.Ref(c.near(c.subject.At, pick(c.dice, []int{1, 3, 9})))
	}
	if order.Order == components.OrderAttackMove || c.oneIn(20) {
		order.Within = pick(c.dice, []int{0, 1, 1, 2, 2, 7, -1})
	}
	if c.oneIn(30) {
		order.Order = unknown
	}
	return order
}
