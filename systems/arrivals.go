package systems

import (
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/rules"
)

// receiveArrivals creates the armies that take part from the coming tick.
func (r *roster) receiveArrivals() {
	for index := range r.world.Book.Armies {
		if army := &r.world.Book.Armies[index]; army.Arrives == r.world.Tick {
			r.receive(army)
		}
	}
}

func (r *roster) receive(army *rules.Army) {
	world := r.world
	faction, places := world.Enlist(army.Faction), r.places(army)
	// Hexes only fill up, so those nearer the last wanted hex than its nearest free one are still taken.
	previous, crowded, class, walked := army.At, 0, grid.Class(0), 0
	for member := range army.Count {
		wanted := army.At
		if member < len(places) {
			wanted = places[member]
		}
		recruit := &army.Recruits[member%len(army.Recruits)]
		if r.classOf(recruit) != class { // What was shut to the last may be open to this one.
			class, crowded, walked = r.classOf(recruit), 0, 0
		}
		if wanted != previous {
			walked = 0
		}
		at, found := r.nearestFree(wanted, class, max(crowded-wanted.Distance(previous), 0))
		if !r.hasRoom() || !found && !world.Grid.Terrain.Selective {
			return
		}
		if !found {
			continue
		}
		previous, crowded = wanted, at.Distance(wanted)
		if r.measuresByWalk() && !r.straightTo(wanted, at, class) {
			at, walked, found = r.nearestFreeByWalk(wanted, class, walked)
		}
		if found {
			r.spawn(recruit, faction, grid.FromHex(at))
		}
	}
}

// tieOrder is the order in which an arrival picks among hexes that are equally near.
func (r *roster) tieOrder() grid.Order {
	if r.world.Book.Routed {
		return r.world.PlainOrder()
	}
	return grid.BoardOrder
}

// nearestFree searches ring by ring.
func (r *roster) nearestFree(centre hex.Hex, class grid.Class, least int) (hex.Hex, bool) {
	for distance := least; distance <= centre.Distance(hex.Hex{})+r.world.Grid.Terrain.Radius; distance++ {
		for at := range grid.Ring(grid.FromHex(centre), distance, r.tieOrder()) {
			if r.free(at.Hex(), class) {
				return at.Hex(), true
			}
		}
	}
	return centre, false
}

// measuresByWalk reports whether a wall can stand between a newcomer and the hex that it wants.
func (r *roster) measuresByWalk() bool { return r.world.Book.Routed && r.world.Grid.Terrain.Walled }

func (r *roster) canEnter(at hex.Hex, class grid.Class) bool {
	return r.world.Grid.Terrain.Cost(grid.FromHex(at), class) > 0
}

// straightTo reports whether an obvious walk between two hexes has as few steps as their distance.
func (r *roster) straightTo(from, to hex.Hex, class grid.Class) bool {
	at, goal := grid.FromHex(from), grid.FromHex(to)
	for last := grid.Point(0); at != last; {
		last, at = at, path.Nearer(at, goal, grid.BoardOrder, func(next grid.Point) bool { return r.canEnter(next.Hex(), class) })
	}
	return at == goal
}

// nearestFreeByWalk also returns the steps that it searched. Given those, a later call for the same centre and class goes on from there.
func (r *roster) nearestFreeByWalk(centre hex.Hex, class grid.Class, walked int) (best hex.Hex, steps int, found bool) {
	if walked == 0 {
		r.spread.Begin(centre, r.world.Grid.Terrain.Radius)
	}
	order := r.tieOrder()
	for steps = max(walked, 1); ; steps++ {
		ring := r.spread.Ring(steps, func(at hex.Hex) bool { return r.canEnter(at, class) })
		for _, at := range ring {
			if r.free(at, class) && (!found || order.Key(grid.FromHex(at)) < order.Key(grid.FromHex(best))) {
				best, found = at, true
			}
		}
		if found || len(ring) == 0 {
			return best, steps, found
		}
	}
}
