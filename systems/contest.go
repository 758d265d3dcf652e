package systems

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// These are the rule footwork: contested.

// reachOn returns a bit for each rung that some due attack of a timeline reaches an opponent at.
func reachOn(world *ecs.World, cards []components.Card, opponent int32) (reach uint16) {
	for index := range cards {
		if card := &cards[index]; card.Target == opponent && card.Wait == 0 {
			reach |= world.Skill(card).Reach
		}
	}
	return reach
}

// dueReachOn is reachOn for the attacks on a character's agenda, which are its own even if its timeline is shared.
func dueReachOn(world *ecs.World, chunks *chunks, row, opponent int32) (reach uint16) {
	if world.Timeline[row].Count() == 0 {
		return 0
	}
	places := chunks.list[row/chunkRows].agenda.due[vocabulary.AttackStage]
	first, _ := slices.BinarySearchFunc(places, row, func(place, row int32) int { return cmp.Compare(world.Card(place).Owner, row) })
	for _, place := range places[first:] {
		if world.Card(place).Owner != row {
			break
		}
		reach |= reachOn(world, []components.Card{*world.Card(place)}, opponent)
	}
	return reach
}

// governingReach returns the reach that the steps of an engagement can't pass through, or 0.
func governingReach(world *ecs.World, chunks *chunks, a, b int32) uint16 {
	first, second := dueReachOn(world, chunks, a, b), dueReachOn(world, chunks, b, a)
	if first == 0 || second == 0 {
		return first | second
	}
	if cmp.Or(
		cmp.Compare(world.Balance[a].Value, world.Balance[b].Value),
		cmp.Compare(bits.Len16(first), bits.Len16(second)),
		cmp.Compare(bits.TrailingZeros16(first), bits.TrailingZeros16(second)),
	) < 0 {
		return second
	}
	return first
}

// stopped returns where a change of range ends, if it can't pass right through a reach.
func stopped(before, after uint8, reach uint16) uint8 {
	closest, furthest := uint8(bits.TrailingZeros16(reach)), uint8(bits.Len16(reach)-1)
	switch {
	case reach == 0:
	case before < closest && after > furthest:
		return furthest
	case before > furthest && after < closest:
		return closest
	}
	return after
}
