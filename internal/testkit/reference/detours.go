package reference

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/hex"
)

// sight is how far a routed mover looks.
const sight = 32

// freePath is the best path to a hex: the cheapest, and of those the one whose first step is ranked first.
type freePath struct {
	end        hex.Hex
	cost, rank int
}

func (p freePath) compare(other freePath) int {
	return cmp.Or(cmp.Compare(p.cost, other.cost), cmp.Compare(p.rank, other.rank))
}

// freePaths returns the best path to each hex in sight, best first, until one costs more than the most or is enough.
// A step costs what a function says, and 0 is no step.
func (t trek) freePaths(ranked []hex.Hex, most int, step func(from, to hex.Hex) int, enough func(freePath) bool) (found []freePath) {
	seen, byCost := map[hex.Hex]bool{t.at: true}, map[int][]freePath{}
	offer := func(from freePath, to hex.Hex) {
		if seen[to] || to.Distance(t.at) > sight {
			return
		}
		if cost := step(from.end, to); cost > 0 {
			byCost[from.cost+cost] = append(byCost[from.cost+cost], freePath{to, from.cost + cost, from.rank})
		}
	}
	for rank, at := range ranked {
		offer(freePath{end: t.at, rank: rank}, at)
	}
	for cost := 1; cost <= most && len(byCost) > 0; cost++ {
		for _, path := range slices.SortedFunc(slices.Values(byCost[cost]), freePath.compare) {
			if seen[path.end] {
				continue
			}
			if seen[path.end], found = true, append(found, path); enough(path) {
				return found
			}
			for _, next := range path.end.Neighbors() {
				offer(path, next)
			}
		}
		delete(byCost, cost)
	}
	return found
}

func (t trek) passage(_, to hex.Hex) int {
	if t.isObstructed(to) {
		return 0
	}
	return t.cost(t.mover.tags, to)
}

// detour returns the first hex of the free path that the mover takes, or of the route if it takes none.
func (t trek) detour(route []hex.Hex) hex.Hex {
	before := keep(route, func(at hex.Hex) bool { return at != t.target })
	obstructed := keep(before, t.isObstructed)
	waiters := keep(obstructed, func(at hex.Hex) bool { return t.holds(at, waiting) })
	queues, byWall := waiters != nil || t.isBeside(waiting), slices.ContainsFunc(before, t.isByWall)
	isLong, isForEnemy := len(waiters) >= 3 && !byWall, t.others[t.target] != nil && !t.holdsAlly(t.target)
	if obstructed == nil || isLong && isForEnemy {
		return route[0]
	}
	isEngaged := func(at hex.Hex) bool { return t.holder(at) != nil && len(t.holder(at).engagements) > 0 }
	isFought := isEngaged(t.target) || slices.ContainsFunc(keep(obstructed, t.holdsAlly), isEngaged)
	slack, endSlack, reach := 16, endless, endless
	if queues && !byWall && (isFought || isForEnemy) {
		slack = 4
	}
	if queues && (isFought || isLong || len(waiters) == len(obstructed)) {
		endSlack = slack
	}
	if queues || t.isInCompany() {
		reach = 4
	}
	ranked := t.straightest(t.neighbours(t.mover, t.at))
	best, found := t.rejoin(route, ranked, slack, endSlack)
	if found && best.end == t.target {
		reach = min(reach, best.cost-1)
	}
	if t.card.rivals != nil && slices.Contains(route, t.target) {
		paths := t.freePaths(ranked, reach-1, t.passage, func(path freePath) bool { return t.isBesideRival(path.end) })
		if last := len(paths) - 1; last >= 0 && t.isBesideRival(paths[last].end) {
			best, found = paths[last], true
		}
	}
	if !found {
		return route[0]
	}
	return ranked[best.rank]
}

func (t trek) isByWall(at hex.Hex) bool {
	return slices.ContainsFunc(at.Neighbors(), func(next hex.Hex) bool { return t.isInside(next) && t.cost(t.mover.tags, next) == 0 })
}

// rejoin returns the free path to the furthest hex of the route, past the first obstruction, that has one within its slack.
func (t trek) rejoin(route, ranked []hex.Hex, slack, endSlack int) (freePath, bool) {
	var goals []hex.Hex
	along, cost, isPast := map[hex.Hex]int{}, 0, false
	for _, at := range route {
		if cost += t.cost(t.mover.tags, at); at == t.target {
			cost += 1 - t.cost(t.mover.tags, at)
		}
		if along[at] = cost; at != t.target && t.isObstructed(at) {
			isPast = true
		} else if isPast {
			goals = append(goals, at)
		}
	}
	if goals == nil {
		return freePath{}, false
	}
	end := goals[len(goals)-1]
	paths := t.freePaths(ranked, along[end]+endSlack, func(from, to hex.Hex) int {
		if to == end && end == t.target {
			return 1
		}
		return t.passage(from, to)
	}, func(path freePath) bool { return path.end == end })
	for _, goal := range slices.Backward(goals) {
		place := slices.IndexFunc(paths, func(path freePath) bool { return path.end == goal })
		if place >= 0 && (goal == end || paths[place].cost <= along[goal]+slack) {
			return paths[place], true
		}
	}
	return freePath{}, false
}

// flee is a move away from the nearest of some hexes.
func (t trek) flee(threats []hex.Hex) {
	for !t.isOver() && t.enter(t.stepAwayFrom(threats), false) {
	}
}

func (t trek) stepAwayFrom(threats []hex.Hex) hex.Hex {
	safety := func(at hex.Hex) int { return at.Distance(lowest(threats, at.Distance)[0]) }
	t.target = slices.MinFunc(lowest(threats, t.at.Distance), func(one, other hex.Hex) int { return t.boardOrder(t.mover, one, other) })
	ranked := slices.SortedStableFunc(slices.Values(t.neighbours(t.mover, t.at)), func(one, other hex.Hex) int {
		return cmp.Compare(spacing(other, t.target), spacing(one, t.target))
	})
	now := safety(t.at)
	paths := t.freePaths(ranked, endless, func(from, to hex.Hex) int {
		if safety(to) < safety(from) {
			return 0
		}
		return t.passage(from, to)
	}, func(path freePath) bool { return safety(path.end) == now+4 })
	if best := lowest(paths, func(path freePath) int { return -safety(path.end) }); best != nil && safety(best[0].end) > now {
		return ranked[best[0].rank]
	}
	return t.at
}

// approach is a move towards a group.
func (j journey) approach(members []hex.Hex) {
	total := func(at hex.Hex) (sum int) {
		for _, member := range members {
			sum += at.Distance(member)
		}
		return sum
	}
	for !j.isOver() && j.take(lowest(append([]hex.Hex{j.at}, keep(j.neighbours(j.mover, j.at), j.freeFor(j.mover.tags))...), total)[0]) {
	}
}
