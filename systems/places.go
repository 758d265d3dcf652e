package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/limit"
)

// placer gives a place to each member of a walking squad that has none.
type placer struct {
	world  *ecs.World
	router *router

	// Of the squad in hand.
	centre  grid.Point
	order   grid.Order
	claimed map[grid.Point]bool
	nearest map[grid.Class][]grid.Point // the hexes that may be unclaimed, from the fewest steps from the centre
}

func (p *placer) handOut() {
	world := p.world
	var short map[int32][]int32 // the members of each squad in which some have no place
	for row := int32(0); world.Members != nil && row < world.Rows; row++ {
		if squad := world.SquadOf(row); squad != nil && squad.Order.Walks() && world.Members[row].Stage == components.StageUnplaced {
			if short == nil {
				short = map[int32][]int32{}
			}
			short[world.Members[row].Squad] = nil
		}
	}
	if short == nil {
		return
	}
	for row, member := range world.Members[:world.Rows] {
		if members, found := short[member.Squad]; found {
			short[member.Squad] = append(members, int32(row))
		}
	}
	for _, members := range short { // The order doesn't matter: squads claim nothing from each other.
		p.place(members)
	}
	world.Caches.Changed(cache.Added)
}

// place keeps the shape of those who have no place, as far as the ground and the others' places allow.
// If none of them has a walk to the order's hex, they form up as near it as they can.
func (p *placer) place(members []int32) {
	world, count := p.world, len(members)
	p.centre, p.order = world.SquadOf(members[0]).Order.At(), world.Order(world.Status[members[0]].Team)
	p.claimed, p.nearest = make(map[grid.Point]bool, count), map[grid.Class][]grid.Point{}
	unplaced := slices.DeleteFunc(members, func(row int32) bool {
		member := &world.Members[row]
		if member.Stage != components.StageUnplaced {
			p.claimed[member.Place()] = true
		}
		return member.Stage != components.StageUnplaced
	})
	slices.SortFunc(unplaced, func(a, b int32) int { return cmp.Compare(p.order.Key(world.At(a)), p.order.Key(world.At(b))) })
	if first := unplaced[0]; !slices.ContainsFunc(unplaced, func(row int32) bool { return p.steps(row, world.At(row)) != path.Endless }) {
		p.centre = p.router.walker.Closest(world.At(first), p.centre, world.Class(first), p.order)
	}
	shift := p.centre - p.mean(unplaced)
	var crowdedOut []int32
	for _, row := range unplaced {
		switch wanted := world.At(row) + shift; {
		case p.steps(row, world.At(row)) == path.Endless:
			p.claim(row, world.At(row))
		case p.suits(row, wanted):
			p.claim(row, wanted)
		default:
			crowdedOut = append(crowdedOut, row)
		}
	}
	for _, row := range crowdedOut {
		p.claim(row, p.nearestUnclaimed(row, count))
	}
}

// mean rounds each coordinate as the order of ties sees the board, with halves upwards, so that no side is favoured.
func (p *placer) mean(rows []int32) grid.Point {
	var q, r int64
	for _, row := range rows {
		key := p.order.Key(p.world.At(row))
		q, r = q+int64(key&0xffff), r+int64(key>>16)
	}
	rounded := func(sum int64) uint32 { return uint32((2*sum + int64(len(rows))) / int64(2*len(rows))) }
	return p.order.Point(rounded(r)<<16 | rounded(q))
}

// steps returns how many a member would take from a hex that it can stand on to the centre, or path.Endless.
func (p *placer) steps(row int32, from grid.Point) int {
	if terrain := p.world.Grid.Terrain; terrain.Walled {
		p.router.coverHex(from)
		return p.router.walkTo(p.centre, terrain.Level(p.world.Class(row))).Remaining(from)
	}
	return from.Distance(p.centre)
}

func (p *placer) suits(row int32, place grid.Point) bool {
	terrain := p.world.Grid.Terrain
	return terrain.Inside(place.Hex()) && terrain.Cost(place, p.world.Class(row)) > 0 && !p.claimed[place] &&
		p.steps(row, place) <= 2*place.Distance(p.centre)+closeBy
}

func (p *placer) claim(row int32, place grid.Point) {
	p.claimed[place], p.world.Members[row].Stage = true, components.StageFar
	p.world.Members[row].SetPlace(place)
	p.noteIfClose(row)
}

// nearestUnclaimed returns a member's own hex if the others have claimed all that it could reach.
func (p *placer) nearestUnclaimed(row int32, members int) grid.Point {
	class := p.world.Class(row)
	hexes, listed := p.nearest[class]
	if !listed {
		hexes = p.listNearest(class, members)
	}
	for len(hexes) > 0 && p.claimed[hexes[0]] {
		hexes = hexes[1:]
	}
	if p.nearest[class] = hexes; len(hexes) == 0 {
		return p.world.At(row)
	}
	return hexes[0]
}

// listNearest lists at least some number of the hexes that a class can stand on, if it can reach so many.
func (p *placer) listNearest(class grid.Class, count int) (hexes []grid.Point) {
	terrain, seen := p.world.Grid.Terrain, map[grid.Point]bool{p.centre: true}
	if terrain.Cost(p.centre, class) > 0 {
		hexes = append(hexes, p.centre)
	}
	for ring := []grid.Point{p.centre}; len(ring) > 0 && len(hexes) < count; {
		first := len(hexes)
		for _, from := range ring {
			for _, step := range grid.Steps {
				if at := from + step; !seen[at] && terrain.Cost(at, class) > 0 {
					seen[at], hexes = true, append(hexes, at)
				}
			}
		}
		ring = hexes[first:]
		slices.SortFunc(ring, func(a, b grid.Point) int { return cmp.Compare(p.order.Key(a), p.order.Key(b)) })
	}
	return hexes
}

// noteIfClose lets a member leave its squad's route for good, once it is about as near the centre as its place is,
// has its place in view, or has come up to those who are in theirs.
func (p *placer) noteIfClose(row int32) {
	world, member := p.world, &p.world.Members[row]
	if member.Stage == components.StageFar && world.Grid.Terrain.Walled && world.At(row).Distance(member.Place()) > limit.Distance && !p.besideSettled(row) {
		p.router.coverHex(member.Place())
		walk := p.router.walkTo(world.SquadOf(row).Order.At(), world.Class(row))
		if left := walk.Remaining(world.At(row)); left != path.Endless && left-closeBy > walk.Remaining(member.Place()) {
			return
		}
	}
	member.Stage = components.StageClose
}

func (p *placer) besideSettled(row int32) bool {
	world := p.world
	for _, cell := range world.Grid.Around(world.At(row)) {
		if cell == 0 {
			continue
		}
		if mate := &world.Members[cell.Row()]; mate.Squad == world.Members[row].Squad && mate.Stage == components.StageClose && mate.Place() == world.At(cell.Row()) {
			return true
		}
	}
	return false
}
