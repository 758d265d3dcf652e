package reference

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
)

// This is a move towards a character or a hex, by the rule movement: routed.

// trek is a journey, with who is where.
type trek struct {
	journey
	others map[hex.Hex]*character
	walk   func(hex.Hex) int // to the target
}

func (j journey) asTrek() trek {
	others := map[hex.Hex]*character{}
	for _, someone := range j.characters {
		others[someone.at] = someone
	}
	delete(others, j.mover.at)
	return trek{journey: j, others: others}
}

func (t trek) holdsAlly(at hex.Hex) bool { return t.others[at] != nil && t.mover.isAlly(t.others[at]) }

func (t trek) holds(at hex.Hex, wanted pace) bool {
	return t.holdsAlly(at) && t.paceOf(t.others[at]) == wanted
}

func (t trek) isBeside(wanted pace) bool {
	return slices.ContainsFunc(t.at.Neighbors(), func(at hex.Hex) bool { return t.holds(at, wanted) })
}

func (t trek) isInCompany() bool { return t.isBeside(underWay) || t.isBeside(waiting) }

func (t trek) isObstructed(at hex.Hex) bool { return t.others[at] != nil && !t.holds(at, underWay) }

func (t trek) isBesideRival(at hex.Hex) bool {
	return slices.ContainsFunc(at.Neighbors(), func(next hex.Hex) bool { return slices.Contains(t.card.rivals, t.others[next]) })
}

func (t trek) towards() {
	sought := t.card.target
	if t.at == t.target || sought != nil && t.at.Distance(t.target) > 1 && t.givesWay(t.mover, sought) {
		return
	}
	if t.walk = t.walksTo(t.mover.tags, t.target); t.walk(t.at) == endless {
		t.target = t.closest(t.mover, t.mover, t.target)
		t.walk, t.card.rivals, sought = t.walksTo(t.mover.tags, t.target), nil, nil
	}
	for t.at.Distance(t.target) > 1 {
		next := t.step()
		if t.spent == 0 && t.isInCompany() {
			defer t.noteSecondChoice(t.cheapestSteps(t.at), next)
		}
		if !t.enter(next, true) || t.isOver() || t.isBesideRival(t.at) {
			return
		}
	}
	if sought == nil {
		t.enter(t.target, false)
	}
}

// closest returns the hex nearest a goal of those that a mover can walk to, with ties as a chooser breaks them.
func (b *Battle) closest(mover, chooser *character, goal hex.Hex) hex.Hex {
	reachable := slices.Collect(maps.Keys(flood(mover.at, endless, b.openTo(mover.tags))))
	return slices.MinFunc(lowest(reachable, goal.Distance), func(one, other hex.Hex) int { return b.boardOrder(chooser, one, other) })
}

// noteSecondChoice comes once the steps are over.
func (t trek) noteSecondChoice(cheapest []hex.Hex, firstStep hex.Hex) {
	choices := []hex.Hex{firstStep}
	if t.at == firstStep {
		most := max(t.cost(t.mover.tags, firstStep), t.card.distance)
		if !t.isObstructed(firstStep) {
			cheapest = append(cheapest, keep(t.neighbours(t.mover, t.mover.at), func(at hex.Hex) bool {
				return at.Distance(firstStep) == 1 && t.passage(t.mover.at, at) > 0
			})...)
		}
		choices = keep(cheapest, func(at hex.Hex) bool { return at != firstStep && t.cost(t.mover.tags, at) <= most })
	}
	if t.at != t.mover.at && choices != nil {
		t.card.second = &choices[0]
	}
}

// enter takes a step, and reports whether the move may go on. One that queues may lock the hex of any ally.
func (t trek) enter(next hex.Hex, queues bool) bool {
	if t.others[next] == nil || t.holds(next, underWay) && t.content.Rules.Marching {
		return t.take(next)
	}
	if t.spent == 0 && (t.holds(next, underWay) || queues && t.holdsAlly(next)) {
		t.take(next)
	}
	return false
}

// cheapestSteps returns the neighbours that begin a cheapest walk, in the mover's order.
func (t trek) cheapestSteps(from hex.Hex) []hex.Hex {
	return keep(t.neighbours(t.mover, from), func(next hex.Hex) bool {
		cost := t.cost(t.mover.tags, next)
		return next == t.target || cost > 0 && t.walk(next)+cost == t.walk(from)
	})
}

// spacing grows with the straight line between two hexes.
func spacing(one, other hex.Hex) int { return dot(line(one, other), line(one, other)) }

func (t trek) straightest(hexes []hex.Hex) []hex.Hex {
	return slices.SortedStableFunc(slices.Values(hexes), func(one, other hex.Hex) int { return cmp.Compare(spacing(one, t.target), spacing(other, t.target)) })
}

func (t trek) lastStep() hex.Hex {
	switch {
	case t.spent > 0:
		return t.card.lastStep
	case t.paceOf(t.mover) == underWay && t.mover.trail != nil:
		return t.mover.trail.heading
	default:
		return hex.Hex{}
	}
}

// routeInSight returns the route, up to the target or the last hex in sight.
func (t trek) routeInSight() []hex.Hex {
	cheapest, ahead := t.cheapestSteps(t.at), t.at.Add(t.lastStep())
	next := t.straightest(cheapest)[0]
	if t.isBeside(waiting) {
		next = cheapest[0]
	} else if t.isInCompany() && slices.Contains(cheapest, ahead) && !t.isObstructed(ahead) {
		next = ahead
	}
	var route []hex.Hex
	for next.Distance(t.at) <= sight {
		if route = append(route, next); next == t.target {
			break
		}
		next = t.straightest(t.cheapestSteps(next))[0]
	}
	return route
}

func (t trek) step() hex.Hex {
	route := t.routeInSight()
	next, own := route[0], t.paceOf(t.mover)
	follows := t.holds(next, underWay) && next.Add(t.lastStep()) != t.at
	setsOut := t.isObstructed(next) && t.holdsAlly(next) && t.content.Rules.Marching && t.spent == 0 &&
		own == atRest && !t.mover.wasBlocked() && t.cost(t.mover.tags, next) <= t.card.distance
	isPatient := t.isObstructed(next) && own == waiting && t.isBeside(waiting) && !draw.For(t.seed, t.tick, draw.Queue).OneIn(4, t.mover.id)
	if follows || setsOut || isPatient {
		return next
	}
	return t.detour(route)
}
