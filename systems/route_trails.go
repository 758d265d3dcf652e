package systems

import (
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/draw"
)

// presence is what a routed mover finds on a hex.
type presence uint8

const (
	nobody   presence = iota
	underWay          // an ally whose move of the last tick succeeded
	waiting           // an ally whose move of the last tick was blocked
	standing          // any other ally
	enemy
)

func (r *router) presenceAt(at grid.Point) presence {
	cell, paces := r.world.Grid.Cell(at), r.paceList.paces
	switch rival := cell.IsRivalOf(r.chooser.Team); {
	case at == r.chooser.At:
		return nobody
	case len(paces) > 0: // This spares the branches below, which are often mispredicted.
		return presence(max(int(paces[cell.Row()+1]), count(rival)*int(enemy)))
	case cell == 0:
		return nobody
	case rival:
		return enemy
	default:
		return paceOf(r.world, cell.Row())
	}
}

// paceList has everyone's pace, once enough has been asked of one version of the world to pay for that.
type paceList struct {
	version uint64
	tick    int
	asked   int32
	paces   []presence // by row, from ecs.None; empty until it is filled
}

// notePaces comes before each move that is planned.
func (r *router) notePaces() {
	const rowsPerMove = 32 // The list costs about as much for so many as it saves a move.
	list, world := &r.paceList, r.world
	if version := world.Caches.Version(cache.Paces); list.version != version || list.tick != world.Tick {
		list.version, list.tick, list.asked, list.paces = version, world.Tick, 0, list.paces[:0]
	}
	if list.asked++; list.asked != 2+world.Rows/rowsPerMove || world.Trails == nil || len(world.Book.Skills) == 0 || !world.Caches.On(cache.Paces) {
		return
	}
	list.paces = slices.Grow(list.paces, int(world.Rows)+1)[:world.Rows+1]
	list.paces[0] = nobody
	paces := list.paces[1:]
	trails, statuses, cards := world.Trails[:len(paces)], world.Status[:len(paces)], world.WholeCards[:len(paces)]
	for row := range paces {
		paces[row] = pace(world, &trails[row], statuses[row], &cards[row])
	}
}

func (r *router) paceOf(row int32) presence {
	if paces := r.paceList.paces; len(paces) > 0 {
		return paces[row+1]
	}
	return paceOf(r.world, row)
}

// presences has a byte for each presence, with a bit for each neighbour of a hex that has it.
type presences uint64

func (p presences) with(one presence) path.Directions { return path.Directions(p >> (8 * one & 63)) }

func (p presences) has(one presence) bool { return p.with(one) != 0 }

// lookRound returns what is on the neighbours of a hex. One that is shut has nobody.
func (r *router) lookRound(at grid.Point) (found presences) {
	if len(r.paceList.paces) > 0 && at == r.chooser.At {
		return r.neighbours(at, r.chooser.Team)
	}
	for direction, step := range &grid.Steps {
		found |= 1 << (8*int(r.presenceAt(at+step)) + direction)
	}
	return found
}

// neighbours is lookRound for the hex of a member of a team, once the paces are listed.
func (r *router) neighbours(at grid.Point, team uint8) presences {
	paces := r.paceList.paces
	above, level, below := r.world.Grid.Lines(at)
	of := func(cell grid.Cell) presences { return 1 << (8 * paces[cell.Row()+1] & 63) }
	found := of(above[0]) | of(above[1])<<1 | of(level[0])<<2 | of(level[2])<<3 | of(below[0])<<4 | of(below[1])<<5
	if !(above[0] | above[1] | level[0] | level[2] | below[0] | below[1]).IsRivalOf(team) {
		return found
	}
	around := r.world.Grid.Around(at)
	rivals := presences(grid.Rivals(&around, team))
	return found&^(rivals*0x01010101) | rivals<<(8*enemy)
}

// paceOf returns what a character is to its allies. A move that is winding up keeps the last one fresh.
func paceOf(world *ecs.World, row int32) presence {
	if world.Trails == nil || len(world.Book.Skills) == 0 {
		return standing
	}
	return pace(world, &world.Trails[row], world.Status[row], &world.WholeCards[row])
}

func pace(world *ecs.World, trail *components.Trail, status components.Status, card *components.Card) presence {
	winding := count(status.Winding()) // With no wind-up the card is stale.
	fresh := count(int(trail.Until) > world.Tick) | winding&count(world.Book.Skills[int(card.Skill)*winding].Action == rules.Move)
	return standing - presence(fresh*(2-count(trail.Blocked)))
}

// passage returns what a hex costs on a free path, or 0 if no free path crosses it.
func (r *router) passage(at grid.Point) int {
	return r.world.Grid.Terrain.Cost(at, r.way.Class) * count(r.presenceAt(at) <= underWay)
}

// leaveTrail writes the trail of a move that is due, as it is if the move is blocked.
func leaveTrail(world *ecs.World, card *components.Card) {
	trail := &world.Trails[card.Owner] // It is filled in place, as components.Card.Set explains.
	*trail = components.Trail{}
	trail.Until, trail.Blocked = int32(world.Tick+2), true
	if target := world.Living(card.Target); target != ecs.None {
		list := world.List(card.Owner)
		if place := list.Find(int(card.Slot)); place >= 0 && !list.Slots[place].Away {
			from, aim := world.At(card.Owner), world.At(target)
			trail.Seeks, trail.From[0], trail.From[1], trail.Aim[0], trail.Aim[1] = true, int16(from.Q()), int16(from.R()), int16(aim.Q()), int16(aim.R())
		}
	}
}

func packHex(at grid.Point) [2]int16 { return [2]int16{int16(at.Q()), int16(at.R())} }

func unpackHex(at [2]int16) hex.Hex { return hex.At(int(at[0]), int(at[1])) }

// givesWay reports whether the chooser stays for a tick, because it and its target are going round each other.
func (r *router) givesWay(target int32, shared *path.Walk) bool {
	world, chooser := r.world, r.chooser
	own, other, goal := &world.Trails[chooser.Row], &world.Trails[target], r.way.Goal
	if own.Aim != other.From && other.Aim != own.From || !own.Seeks || !other.Seeks || own.Aim == packHex(goal) {
		return false
	}
	from, aim, radius := unpackHex(own.From), unpackHex(own.Aim), world.Grid.Terrain.Radius
	if !from.Within(radius) || !aim.Within(radius) { // A snapshot or a reload can leave any hexes here.
		return false
	}
	now := r.walkBetween(chooser.At, goal, shared)
	if now == path.Endless || now < from.Distance(aim) || now < r.walkBetween(grid.FromHex(from), grid.FromHex(aim), nil) {
		return false
	}
	world.NoteDraw()
	stream := draw.For(world.Seed, world.Tick, draw.Meeting)
	return stream.MeetingRank(world.ID(chooser.Row)) > stream.MeetingRank(world.ID(target))
}
