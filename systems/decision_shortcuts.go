package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/spatial"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules"
	"github.com/fraysim/fray/internal/rules/limit"
)

// shortcuts is a fast path of Decision, for the lists that end in one whole-tick card. The distance to the
// nearest enemy and the cooldowns say which slot is next, and rules.Shortcut says what is left to check.
// It gives up on anything else, and the planner then starts again from the top.
type shortcuts struct {
	planner *planner
	steps   stepBatch

	on, restrains, walled, announces bool
	// These are kept for one chunk, once they are known.
	fields  [limit.Factions]*spatial.Field
	crowd   *spatial.Crowd
	crowdOf *rules.Slot
	side    uint8 // the team of the crowd
}

func (c *shortcuts) prepare(world *ecs.World) {
	c.on = world.Caches.On(cache.Shortcuts) && world.Caches.On(cache.SlotMasks)
	c.restrains = world.Book.Prevents || world.Book.Taunts || world.Members != nil
	c.walled, c.announces, c.crowdOf = world.Grid.Terrain.Walled, world.Log.Wanted.Has(ecs.CardPlayed), nil
	clear(c.fields[:])
}

// isRestrained reports whether a condition or an order has a say in a character's choice.
func (c *shortcuts) isRestrained(row int32) bool {
	p := c.planner
	if squad := p.world.SquadOf(row); squad != nil && squad.Order.Kind != rules.OrderFree {
		return true
	}
	if p.world.Book.Prevents || p.world.Book.Taunts {
		p.findRestraints(row)
	}
	return len(p.preventers) > 0 || p.taunter != ecs.None
}

// choose reports whether it has settled the choice of a character that isn't restrained.
func (c *shortcuts) choose(s *decisionSystem, chunk *chunk, row int32, list *rules.List) bool {
	world, team, at := s.world, s.status[row].Team, s.position[row].At
	distance, enemy := 2, grid.Point(0) // For a list that doesn't care, any distance past 1 is as good as another.
	if field := c.fields[team&15]; field != nil {
		if distance, enemy = field.Nearest(at); distance >= spatial.FieldRange {
			return false
		}
	} else if s.status[row].Engagements > 0 || list.SeeksEnemy {
		if distance, enemy = c.planner.NearestEnemyOf(row); enemy == 0 {
			return false
		}
		c.fields[team&15] = c.planner.ReadyField(team)
	}
	for pending := list.ByDistance[min(uint(distance), uint(len(list.ByDistance)-1))] &^ s.skillList[row].Cooling(); pending != 0; pending &= pending - 1 {
		place := bits.TrailingZeros16(pending)
		if list.ByPlanner>>place&1 != 0 {
			return false
		}
		shortcut, card := &list.Shortcuts[place], &s.wholeCards[row]
		if shortcut.Nearby && !c.hasCandidateNear(row, shortcut.Slot) || shortcut.Guarded && !c.mayPlay(row, shortcut.Slot, distance, enemy) {
			continue
		}
		switch way := shortcut.Way; {
		case way == rules.ByNearest && (!shortcut.Sight || world.Grid.Terrain.InSight(at, enemy)), way >= rules.ByStep && distance > 1 && !c.walled:
			*card = shortcut.Card
			card.Owner, card.Target, card.Locked = row, world.Grid.Cell(enemy).Row(), enemy
			switch way { //nolint:exhaustive // The others don't move.
			case rules.ByStep:
				card.Locked = at
				c.steps.add(row, at, enemy, team, true, len(chunk.log.Events))
			case rules.ByRoute:
				c.planner.routeToNearest(card, shortcut.Slot, nil, at, team)
			}
		case way >= rules.ByStep && c.walled && c.walk(chunk, row, shortcut, card):
		case !c.aim(row, shortcut, card, distance, enemy):
			continue
		}
		c.play(s, chunk, row, place, shortcut)
		break
	}
	return true
}

// play makes a timeline of the card that has been written for the slot at some place.
func (c *shortcuts) play(s *decisionSystem, chunk *chunk, row int32, place int, shortcut *rules.Shortcut) {
	if shortcut.Guarded && len(shortcut.Slot.Skill.Cost) > 0 {
		chunk.agenda.costs = append(chunk.agenda.costs, cost{row, shortcut.Slot.Skill})
	}
	timeline := &s.timeline[row]
	*timeline = shortcut.Timeline
	timeline.SetFirst(ecs.WholeCard(row))
	if shortcut.Cooldown > 1 {
		s.world.StartCooldown(row, place, shortcut.Cooldown)
	} else {
		s.skillList[row].StartShortCooldown(place, shortcut.Cooldown)
	}
	if s.wholeCards[row].Wait == 0 {
		chunk.agenda.due[shortcut.Stage] = append(chunk.agenda.due[shortcut.Stage], ecs.WholeCard(row))
	}
	if c.announces {
		announce(chunk.log, s.world.Tick, s.wholeCards[row:row+1])
	}
}

// hasCandidateNear may be true without one, but is never false with one.
func (c *shortcuts) hasCandidateNear(row int32, slot *rules.Slot) bool {
	p := c.planner
	if team := p.world.Status[row].Team; c.crowdOf != slot || c.side != team {
		p.Begin(row)
		c.crowd, c.crowdOf, c.side = p.AlliedCrowd(&slot.Filter), slot, team
	}
	return c.crowd == nil || c.crowd.CountAround(p.world.At(row), int(slot.Reach())) > 0
}

// walk reports whether it has written the card of a step towards the nearest enemy on a walled board.
func (c *shortcuts) walk(chunk *chunk, row int32, shortcut *rules.Shortcut, card *components.Card) bool {
	world := c.planner.world
	at, team := world.At(row), world.Status[row].Team
	walk, enemy := c.planner.router.nearestByKeptWalk(row, &shortcut.Slot.Filter)
	if walk == nil || at.Distance(enemy) == 1 {
		return false
	}
	*card = shortcut.Card
	card.Owner, card.Target, card.Locked = row, world.Grid.Cell(enemy).Row(), enemy
	if shortcut.Way == rules.ByRoute {
		c.planner.routeToNearest(card, shortcut.Slot, walk, at, team)
		return true
	}
	aim := walk.Waypoint(at, grid.WindowRadius, world.Order(team))
	if at.Distance(aim) < 2 { // The way doubles back round a wall.
		return false
	}
	card.Locked = at
	c.steps.add(row, at, aim, team, aim == enemy, len(chunk.log.Events))
	return true
}

// mayPlay checks a slot's resources and its open triggers. The nearest enemy's hex is 0 if it isn't known.
func (c *shortcuts) mayPlay(row int32, slot *rules.Slot, distance int, enemy grid.Point) bool {
	p := c.planner
	for _, cost := range slot.Skill.Cost {
		if cost.Value > p.world.Amount(row, cost.Of) {
			return false
		}
	}
	for index := range slot.Open {
		trigger := &slot.Open[index]
		if trigger.Scope == rules.Enemy && enemy != 0 && int32(distance) > trigger.Far {
			if !trigger.Not {
				return false
			}
			continue
		}
		if p.BeginNear(row, distance, enemy); !p.holds(trigger) {
			return false
		}
	}
	return true
}

// aim writes the card if its aim passes.
func (c *shortcuts) aim(row int32, shortcut *rules.Shortcut, card *components.Card, distance int, enemy grid.Point) bool {
	p, slot := c.planner, shortcut.Slot
	p.BeginNear(row, distance, enemy)
	p.clearTimeline()
	attempt := Attempt{Card: shortcut.Card}
	if p.aim(&attempt, slot, &slot.Filter) != Passed {
		return false
	}
	*card = shortcut.Card
	card.Owner, card.Target, card.Locked, card.AtHex, card.Detail = row, attempt.Card.Target, attempt.Card.Locked, attempt.Card.AtHex, attempt.Card.Detail
	if attempt.Moves > 0 {
		slow(card, attempt.Moves)
	}
	return true
}
