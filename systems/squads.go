package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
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

// trade gives a member another's place, where that untangles them.
func (s *squadsSystem) trade(row int32) {
	other := s.crossedWith(row)
	if other == ecs.None {
		other = s.settledInTheWay(row)
	}
	if other != ecs.None {
		own, mate := &s.world.Members[row], &s.world.Members[other]
		own.Q, own.R, mate.Q, mate.R, mate.Stage = mate.Q, mate.R, own.Q, own.R, components.StageClose
	}
}

// canTrade reports whether a row holds a squadmate of a member's, and each could stand on the other's place.
func (s *squadsSystem) canTrade(row, other int32) bool {
	world, terrain := s.world, s.world.Grid.Terrain
	return s.isMate(row, other) && terrain.Cost(world.Members[other].Place(), world.Class(row)) > 0 && terrain.Cost(world.Members[row].Place(), world.Class(other)) > 0
}

// remaining returns a member's walk from any hex to a place.
func (s *squadsSystem) remaining(row int32, from, place grid.Point) int {
	if !s.world.Grid.Terrain.Walled {
		return from.Distance(place)
	}
	return s.places.router.walkTo(place, s.world.Class(row)).Remaining(from)
}

// crossedWith returns the neighbour who is on a member's place, if it is no nearer its own place than the member is.
func (s *squadsSystem) crossedWith(row int32) int32 {
	at, place := s.world.At(row), s.world.Members[row].Place()
	if other := s.world.Grid.Cell(place).Row(); at.Distance(place) == 1 && s.canTrade(row, other) {
		if onward := s.world.Members[other].Place(); s.remaining(row, at, onward) <= s.remaining(other, place, onward) {
			return other
		}
	}
	return ecs.None
}

// settledInTheWay returns the first neighbour who is in its own place, and nearer a member's. There is none while
// the member has a free hex that is nearer, unless its last move was blocked.
func (s *squadsSystem) settledInTheWay(row int32) int32 {
	world, found := s.world, ecs.None
	at, place := world.At(row), world.Members[row].Place()
	steps := world.Order(world.Status[row].Team).Steps()
	nearer := func(next grid.Point) bool { return s.remaining(row, next, place) < s.remaining(row, at, place) }
	for _, step := range steps {
		if other := world.Grid.Cell(at + step).Row(); s.canTrade(row, other) && world.Members[other].Place() == at+step && nearer(at+step) {
			found = other
			break
		}
	}
	if found != ecs.None && paceOf(world, row) != waiting && slices.ContainsFunc(steps[:], func(step grid.Point) bool { return world.FreeFor(row, at+step) && nearer(at+step) }) {
		return ecs.None
	}
	return found
}

// GiveOrder gives an order to a squad that exists.
func (e *Engine) GiveOrder(squad string, order rules.Order) {
	e.squads.give(rules.PlannedOrder{Order: order, Squad: squad})
}
