package reference

import (
	"maps"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/hex"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/sim"
)

// move blocks those who have been displaced in this tick, since their paths are gone, and those whose destination has closed.
func (b *Battle) move() {
	moves := keep(b.due(components.ActionMove), func(move *card) bool { return move.locked != move.owner.at })
	able := keep(moves, func(move *card) bool { return move.owner.moved == 0 })
	winners := b.winners(keep(able, func(move *card) bool { return b.cost(move.owner.tags, move.locked) > 0 }), func(move *card) hex.Hex { return move.locked })
	ends := map[*card]hex.Hex{}
	for _, move := range keep(winners, func(move *card) bool { return b.arrives(move, winners) }) {
		ends[move] = move.locked
	}
	if b.isRouted() {
		b.takeSecondChoices(able, winners, ends)
		b.leaveTrails(moves, ends)
	}
	for _, move := range moves {
		event := sim.Event{Type: sim.EventMoveBlocked, From: move.owner.at, To: move.locked}
		if end, arrives := ends[move]; arrives {
			event.Type, event.To = sim.EventMove, end
			b.displace(b.originOf(move), move.owner, end)
			b.faceAlong(move.owner, move.lastStep)
		}
		b.emitFor(move, event)
	}
}

// winners returns, for each hex that any moves want, the one that is drawn.
func (b *Battle) winners(moves []*card, wanted func(*card) hex.Hex) []*card {
	stream := draw.For(b.seed, b.tick, draw.Move)
	return keep(moves, func(move *card) bool {
		rivals := keep(moves, func(rival *card) bool { return wanted(rival) == wanted(move) })
		return lowest(rivals, func(rival *card) uint64 { return stream.MoveRank(rival.owner.id, wanted(rival)) })[0] == move
	})
}

// arrives reports whether a winner gets its destination. Marching, it may wait on a chain of others.
func (b *Battle) arrives(move *card, winners []*card) bool {
	for range winners {
		holder := b.holder(move.locked)
		if holder == nil {
			return true
		}
		move = first(winners, func(ahead *card) bool { return ahead.owner == holder })
		if move == nil || !b.content.Rules.Marching {
			return false
		}
	}
	return b.isRouted() // A chain with more links than there are moves is a ring.
}

// takeSecondChoices adds to the ends of the moves that get anywhere, in rounds.
func (b *Battle) takeSecondChoices(moves, winners []*card, ends map[*card]hex.Hex) {
	isBlocked := func(move *card) bool { _, arrives := ends[move]; return !arrives }
	isEmpty := func(at hex.Hex) bool {
		holder := b.holder(at)
		hasLeft := holder == nil || slices.ContainsFunc(moves, func(move *card) bool { return move.owner == holder && !isBlocked(move) })
		return hasLeft && !slices.Contains(slices.Collect(maps.Values(ends)), at)
	}
	for {
		turning := b.winners(keep(moves, func(move *card) bool {
			return isBlocked(move) && move.second != nil && b.cost(move.owner.tags, *move.second) > 0 && isEmpty(*move.second)
		}), func(move *card) hex.Hex { return *move.second })
		if turning == nil {
			return
		}
		for _, move := range turning {
			ends[move], move.lastStep = *move.second, line(move.owner.at, *move.second)
		}
		for b.content.Rules.Marching {
			next := first(winners, func(move *card) bool { return isBlocked(move) && isEmpty(move.locked) })
			if next == nil {
				break
			}
			ends[next] = next.locked
		}
	}
}
