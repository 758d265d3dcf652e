package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
)

const (
	// closeBy is how much longer than its place's a member's walk to the centre may be, for it to leave the squad's route.
	closeBy = 4
	// nearEnough is how far a member may stop from a place that it can't have.
	nearEnough = 2
)

// squadsSystem is the last part of Upkeep. It gives the scenario's orders, hands out places, and finds who has arrived.
type squadsSystem struct {
	world   *ecs.World
	places  placer
	waiting []bool // by squad: some member is still on its way
}

func (s *squadsSystem) update() {
	if s.world.Members == nil && len(s.world.Book.Squads) == 0 {
		return
	}
	if s.anyWalks() {
		s.places.handOut()
		s.advance()
	}
	s.give(s.world.Book.OrdersOf(s.world.Tick)...)
}

func (s *squadsSystem) anyWalks() bool {
	return slices.ContainsFunc(s.world.Squads(), func(number int32) bool { return s.world.Squad(number).Order.Walks() })
}

// give gives some orders together, so that one pass over the characters serves them all.
func (s *squadsSystem) give(orders ...rules.PlannedOrder) {
	if len(orders) == 0 {
		return
	}
	world := s.world
	s.waiting = s.waiting[:0]
	for _, order := range orders {
		number := world.FindSquad(order.Squad)
		event := world.Log.AddCaused(ecs.Ordered, ecs.None, ecs.None, ecs.Cause{Squad: order.Squad}).With(0, uint16(order.Kind))
		if order.Walks() {
			event.Between(0, order.At())
		}
		world.SetOrder(number, order.Order)
		s.mark(number)
	}
	s.forgetPlaces(s.marked)
	s.places.handOut()
}

func (s *squadsSystem) mark(number int32) {
	s.waiting = append(s.waiting, make([]bool, max(int(number)+1-len(s.waiting), 0))...)
	s.waiting[number] = true
}

func (s *squadsSystem) marked(number int32) bool {
	return int(number) < len(s.waiting) && s.waiting[number]
}

func (s *squadsSystem) forgetPlaces(ofSquad func(int32) bool) {
	for row := int32(0); s.world.Members != nil && row < s.world.Rows; row++ {
		if number := s.world.Members[row].Squad; number != 0 && ofSquad(number) {
			s.world.Members[row] = components.Member{Squad: number}
		}
	}
}

// advance goes through those who walk in id order, and then ends the orders that have been carried out.
func (s *squadsSystem) advance() {
	world, arrived := s.world, false
	s.waiting = s.waiting[:0]
	for row := range world.Rows {
		squad := world.SquadOf(row)
		if squad == nil || !squad.Order.Walks() || s.hasArrived(row) {
			continue
		}
		s.mark(world.Members[row].Squad)
		if s.places.noteIfClose(row); world.Members[row].Stage == components.StageClose {
			s.trade(row)
		}
	}
	world.Caches.Changed(cache.Added)
	for _, number := range world.Squads() {
		if squad := world.Squad(number); squad.Order.Walks() && squad.Members > 0 && !s.marked(number) {
			world.Log.AddCaused(ecs.Arrived, ecs.None, ecs.None, ecs.Cause{Squad: squad.Name}).Between(0, squad.Order.At())
			world.SetOrder(number, rules.Order{Kind: rules.OrderHold})
			arrived = true
		}
	}
	if arrived {
		s.forgetPlaces(func(number int32) bool { return !world.Squad(number).Order.Walks() })
	}
}

func canWalk(world *ecs.World, row int32) bool {
	return world.List(row).Walk != 0 && !world.Status[row].Player()
}

// isMate reports whether a row holds another member of a character's squad, who can walk.
func (s *squadsSystem) isMate(row, other int32) bool {
	return other != ecs.None && s.world.Members[other].Squad == s.world.Members[row].Squad && canWalk(s.world, other)
}

func (s *squadsSystem) hasArrived(row int32) bool {
	world := s.world
	place := world.Members[row].Place()
	if place == world.At(row) || !canWalk(world, row) {
		return true
	}
	return place.Distance(world.At(row)) <= nearEnough && !world.FreeFor(row, place) && !s.isMate(row, world.Grid.Cell(place).Row())
}

// trade lets a member through those who have settled in its way: one of them goes on to its place, and it takes theirs.
func (s *squadsSystem) trade(row int32) {
	world, own := s.world, &s.world.Members[row]
	at, place, order, terrain := world.At(row), own.Place(), world.Order(world.Status[row].Team), world.Grid.Terrain
	if path.Nearer(at, place, order, func(next grid.Point) bool { return world.FreeFor(row, next) }) != at {
		return
	}
	settled := path.Nearer(at, place, order, func(next grid.Point) bool {
		other := world.Grid.Cell(next).Row()
		return s.isMate(row, other) && world.Members[other].Place() == next &&
			terrain.Cost(next, world.Class(row)) > 0 && terrain.Cost(place, world.Class(other)) > 0
	})
	if settled != at {
		mate := &world.Members[world.Grid.Cell(settled).Row()]
		own.SetPlace(settled)
		mate.SetPlace(place)
		mate.Stage = components.StageClose
	}
}

// GiveOrder gives an order to a squad that exists.
func (e *Engine) GiveOrder(squad string, order rules.Order) {
	e.squads.give(rules.PlannedOrder{Order: order, Squad: squad})
}
