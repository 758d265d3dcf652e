package rules

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// OrderKind is a place in vocabulary.Orders.
type OrderKind uint8

// The kinds of order.
const (
	OrderFree OrderKind = iota
	OrderMove
	OrderAttackMove
	OrderHold
)

// usualWithin is how near an enemy must be to stop an attack_move that doesn't say.
const usualWithin = 4

// Order is what a squad has been told. The fields that its kind doesn't use are 0.
type Order struct {
	Q, R, Within int16
	Kind         OrderKind
}

// Walks reports whether it sends the squad somewhere.
func (o Order) Walks() bool { return o.Kind == OrderMove || o.Kind == OrderAttackMove }

// At returns the hex that the squad's places are centred on.
func (o Order) At() grid.Point { return grid.At(int(o.Q), int(o.R)) }

// OrderOf compiles a checked order.
func OrderOf(source content.Order) Order {
	order := Order{Kind: OrderKind(number(vocabulary.Orders(), source.Kind))}
	if order.Walks() {
		order.Q, order.R = int16(source.At.Q), int16(source.At.R)
	}
	if order.Kind == OrderAttackMove {
		order.Within = int16(cmp.Or(source.Within, usualWithin))
	}
	return order
}

// PlannedOrder is one of a scenario's orders.
type PlannedOrder struct {
	Order
	Tick  int
	Squad string
}

// OrdersOf returns the scenario's orders for one tick, as it lists them.
func (r *Roster) OrdersOf(tick int) []PlannedOrder {
	from := func(tick int) int {
		place, _ := slices.BinarySearchFunc(r.orders, tick, func(order PlannedOrder, tick int) int { return cmp.Compare(order.Tick, tick) })
		return place
	}
	return r.orders[from(tick):from(tick+1)]
}

func (r *Roster) compileSquads(scenario *content.Scenario) {
	mention := func(squad string) {
		if squad != "" {
			r.Squads = append(r.Squads, squad)
		}
	}
	for _, archetype := range scenario.Archetypes {
		mention(archetype.Squad)
	}
	for index := range scenario.Characters {
		mention(scenario.Characters[index].Squad)
	}
	for index := range scenario.Armies {
		mention(scenario.Armies[index].Squad)
	}
	slices.Sort(r.Squads)
	r.Squads = slices.Clone(slices.Compact(r.Squads))
	for _, order := range scenario.Orders {
		r.orders = append(r.orders, PlannedOrder{Order: OrderOf(order), Tick: order.Tick, Squad: order.Squad})
	}
	slices.SortStableFunc(r.orders, func(a, b PlannedOrder) int { return cmp.Compare(a.Tick, b.Tick) })
}
