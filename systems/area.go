package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// aim is where an attack, a heal or a cast comes down.
type aim struct {
	user, target int32 // either may be ecs.None
	centre       grid.Point
	team         uint8
}

// aimOf returns the aim of a due card, unless it follows a target that is gone, or a wall stops it.
func aimOf(world *ecs.World, card *components.Card, skill *rules.Skill) (aim, bool) {
	at := aim{user: card.Owner, target: card.Target, centre: card.Locked, team: world.Status[card.Owner].Team}
	if !card.AtHex && (skill.Action != rules.Attack || skill.Homing) {
		if world.Living(card.Target) == ecs.None {
			return at, false
		}
		at.centre = world.At(card.Target)
	}
	return at, !skill.Sight || !world.Book.WallsStopAll || world.Grid.Terrain.InSight(world.At(card.Owner), at.centre)
}

// middle returns the hex that a skill's area is round. A line or a cone spreads from its user.
func (a aim) middle(world *ecs.World, skill *rules.Skill) grid.Point {
	if skill.Shape != "" && a.user != ecs.None {
		return world.At(a.user)
	}
	return a.centre
}

// covers reports whether a hex of the board, within a skill's area of its middle, is part of that area.
func (a aim) covers(world *ecs.World, skill *rules.Skill, at grid.Point) bool {
	switch middle, shaped := a.middle(world, skill), a.user != ecs.None; {
	case shaped && skill.Shape == components.ShapeLine && !grid.OnRay(middle, a.centre, at):
		return false
	case shaped && skill.Shape == components.ShapeCone && !grid.InCone(middle, a.centre, at):
		return false
	default:
		return !sheltered(world, middle, at)
	}
}

// sheltered reports whether a wall keeps an area from a hex.
func sheltered(world *ecs.World, middle, at grid.Point) bool {
	return world.Book.WallsStopAll && !world.Grid.Terrain.InSight(middle, at)
}

// reached appends whom a skill reaches, in board order.
func (a aim) reached(rows []int32, world *ecs.World, skill *rules.Skill) []int32 {
	middle := a.middle(world, skill)
	for _, offset := range grid.Discs[skill.Area] {
		cell := world.Grid.Cell(middle + offset)
		switch {
		case cell == 0:
		case skill.Area > 0 && !skill.FriendlyFire && (cell.Team() == a.team) != a.reachesAllies(world, skill):
		case skill.Action == rules.Attack && cell.Row() == a.user && a.target != a.user:
		case skill.Area > 0 && !a.covers(world, skill, middle+offset):
		default:
			rows = append(rows, cell.Row())
		}
	}
	return rows
}

// reachesAllies says which side an area without friendly fire is for.
func (a aim) reachesAllies(world *ecs.World, skill *rules.Skill) bool {
	return skill.Action == rules.Heal || skill.Action == rules.Cast && a.target != ecs.None && world.Status[a.target].Team == a.team
}

// pushHeading returns the step by which an attack pushes one of its victims, or 0, and the lead of that push.
func (a aim) pushHeading(world *ecs.World, skill *rules.Skill, victim int32) (step grid.Point, lead int16) {
	from, at := a.centre, world.At(victim)
	if victim == a.user {
		return 0, 0
	}
	if a.user != ecs.None && (skill.Area == 0 || skill.Shape != "" || from == at) {
		from = world.At(a.user)
	}
	return heading(from, at, world.Order(a.team)), leadOf(world, from, at)
}

// heading returns the step that is closest to the line between two hexes: the one with the greatest dot product.
func heading(from, to grid.Point, order grid.Order) (best grid.Point) {
	greatest := int64(0)
	for _, step := range grid.Steps {
		if product := grid.Dot(from, to, from+order.Turn(step)); product > greatest {
			best, greatest = order.Turn(step), product
		}
	}
	return best
}
