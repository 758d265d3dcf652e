package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/board/grid"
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
	cell := r.world.Grid.Cell(at)
	switch {
	case cell == 0 || at == r.chooser.At:
		return nobody
	case cell.Team() != r.chooser.Team:
		return enemy
	default:
		return paceOf(r.world, cell.Row())
	}
}

// presences is a set of them.
type presences uint8

func (p presences) has(one presence) bool { return p>>one&1 != 0 }

// lookRound returns what is on the neighbours of a hex. An empty one counts only if the mover can enter it.
func (r *router) lookRound(at grid.Point) (found presences) {
	world, chooser := r.world, r.chooser
	for direction, cell := range world.Grid.Around(at) {
		switch {
		case cell == 0:
			if world.Grid.FreeFor(at+grid.Steps[direction], r.way.Class) {
				found |= 1 << nobody
			}
		case cell.Team() != chooser.Team:
			found |= 1 << enemy
		case cell.Row() == chooser.Row:
			found |= 1 << nobody
		default:
			found |= 1 << paceOf(world, cell.Row())
		}
	}
	return found
}

// paceOf returns what a character is to its allies. A move that is winding up keeps the last one fresh.
func paceOf(world *ecs.World, row int32) presence {
	if world.Trails == nil {
		return standing
	}
	switch trail := &world.Trails[row]; {
	case int(trail.Until) <= world.Tick && !(world.Status[row].Winding() && windsMove(world, row)):
		return standing
	case trail.Blocked:
		return waiting
	default:
		return underWay
	}
}

func windsMove(world *ecs.World, row int32) bool {
	card := world.Winding(row)
	return card != nil && world.Skill(card).Action == rules.Move
}

// passage returns what a hex costs on a free path, or 0 if no free path crosses it.
func (r *router) passage(at grid.Point) int {
	cost := r.world.Grid.Terrain.Cost(at, r.way.Class)
	if cost == 0 || r.world.Grid.Free(at) || r.presenceAt(at) <= underWay {
		return cost
	}
	return 0
}

// trailOf returns the trail of a move that is due, as it is if the move is blocked.
func trailOf(world *ecs.World, card *components.Card) components.Trail {
	trail := components.Trail{Until: int32(world.Tick + 2), Blocked: true}
	if target := world.Living(card.Target); target != ecs.None {
		list := world.List(card.Owner)
		if place := list.Find(int(card.Slot)); place >= 0 && !list.Slots[place].Away {
			trail.Seeks, trail.From, trail.Aim = true, packHex(world.At(card.Owner)), packHex(world.At(target))
		}
	}
	return trail
}

func packHex(at grid.Point) [2]int16 { return [2]int16{int16(at.Q()), int16(at.R())} }

func unpackHex(at [2]int16) hex.Hex { return hex.At(int(at[0]), int(at[1])) }

// givesWay reports whether the chooser stays for a tick, because it and its target are going round each other.
func (r *router) givesWay(target int32) bool {
	world, chooser := r.world, r.chooser
	own, other, goal := &world.Trails[chooser.Row], &world.Trails[target], world.At(target)
	if !own.Seeks || !other.Seeks || own.Aim != other.From && other.Aim != own.From || own.Aim == packHex(goal) {
		return false
	}
	from, aim, radius := unpackHex(own.From), unpackHex(own.Aim), world.Grid.Terrain.Radius
	if !from.Within(radius) || !aim.Within(radius) { // A snapshot or a reload can leave any hexes here.
		return false
	}
	stream := draw.For(world.Seed, world.Tick, draw.Meeting)
	if r.walkBetween(chooser.At, goal) < r.walkBetween(grid.FromHex(from), grid.FromHex(aim)) {
		return false
	}
	world.NoteDraw()
	return stream.MeetingRank(world.ID(chooser.Row)) > stream.MeetingRank(world.ID(target))
}
