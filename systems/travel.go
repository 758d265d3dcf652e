package systems

import (
	"cmp"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/board/path"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/state"
)

// travel is the scratch memory of the charges and moves of one tick.
type travel struct {
	charges   []rankedCard
	blows     []strike // of the charges
	moves     []move
	followers []int32 // by row: 1 + the move that gets its hex if it leaves; all 0 between ticks
}

type rankedCard struct {
	rank uint64
	card int32
}

type move struct {
	row, card int32
	from, to  grid.Point
}

func (r *runner) playCharges() {
	world, travel := r.world, &r.travel
	travel.charges, travel.blows = travel.charges[:0], travel.blows[:0]
	for number := range r.chunks {
		for _, place := range r.chunks[number].charges {
			if card := dueCard(world, place); card != nil {
				rank := draw.For(world.Seed, world.Tick, draw.Charge).ChargeRank(world.ID(card.Owner))
				travel.charges = append(travel.charges, rankedCard{rank: rank, card: place})
			}
		}
	}
	slices.SortFunc(travel.charges, func(a, b rankedCard) int { return cmp.Compare(a.rank, b.rank) })
	for _, charge := range travel.charges {
		r.playCharge(charge.card)
	}
}

func (r *runner) playCharge(place int32) {
	world := r.world
	card := world.Card(place)
	row, from, to := card.Owner, world.Position[card.Owner], chargeEnd(world, card)
	if to != from {
		world.Relocate(row, to)
		r.moved = append(r.moved, row)
	}
	target := world.Grid.Cell(card.Locked).Row()
	if target == layout.None || to.Distance(card.Locked) != 1 {
		world.Log.AddFor(state.Charged, card, layout.None).Between(from, to)
		return
	}
	r.travel.blows = withStrike(r.travel.blows, card, place, target, world.Between(row, target))
	blow := &r.travel.blows[len(r.travel.blows)-1]
	blow.observe(world)
	blow.multiplier = int32(components.One)
	blow.assessDamage(r.book, world.Skill(card), nil)
	r.land(card, target, blow.damage)
	world.Log.AddFor(state.Charged, card, target).Between(from, to).With(blow.damage, 0)
}

// chargeEnd returns where a charge would stop, with everyone where they now stand.
func chargeEnd(world *state.World, card *layout.Card) grid.Point {
	at, order := world.Position[card.Owner], world.Order(world.Status[card.Owner].Team)
	for range world.Skill(card).Distance {
		at = path.Nearer(at, card.Locked, order, world.Grid.Free)
	}
	return at
}

// playMoves makes all moves at once. Each mover first claims its destination in the grid, where a
// rival finds it, and only then does anyone leave a hex.
func (r *runner) playMoves() {
	world, travel := r.world, &r.travel
	travel.moves = travel.moves[:0]
	for number := range r.chunks {
		for _, place := range r.chunks[number].moves {
			if card := dueCard(world, place); card != nil && card.Locked != world.Position[card.Owner] {
				r.claim(move{row: card.Owner, card: place, from: world.Position[card.Owner], to: card.Locked})
			}
		}
	}
	for index := range travel.moves {
		if move := &travel.moves[index]; world.Grid.Cell(move.to).Row() == move.row && world.Position[move.row] != move.to {
			r.leave(move)
		}
	}
	if r.book.Marching {
		clear(travel.followers)
	}
	r.reportMoves()
}

func (r *runner) claim(claimant move) {
	world, travel := r.world, &r.travel
	travel.moves = append(travel.moves, claimant)
	cell := grid.NewCell(claimant.row, world.Status[claimant.row].Team)
	if world.Grid.Free(claimant.to) {
		world.Grid.Place(claimant.to, cell)
		return
	}
	switch holder := world.Grid.Cell(claimant.to).Row(); {
	case holder == layout.None:
	case world.Position[holder] != claimant.to:
		if r.outranks(claimant, holder) {
			world.Grid.Replace(claimant.to, cell)
		}
	case r.book.Marching:
		if len(travel.followers) < int(world.Rows) {
			travel.followers = append(travel.followers, make([]int32, len(world.Status)-len(travel.followers))...)
		}
		if rival := travel.followers[holder]; rival == 0 || r.outranks(claimant, travel.moves[rival-1].row) {
			travel.followers[holder] = int32(len(travel.moves))
		}
	}
}

func (r *runner) outranks(claimant move, rival int32) bool {
	world := r.world
	stream, to := draw.For(world.Seed, world.Tick, draw.Move), claimant.to.Hex()
	return stream.MoveRank(world.ID(claimant.row), to) < stream.MoveRank(world.ID(rival), to)
}

// leave finishes a move that has its destination, and draws the column behind it forward.
func (r *runner) leave(move *move) {
	world, travel := r.world, &r.travel
	for {
		world.Position[move.row] = move.to
		r.moved = append(r.moved, move.row)
		if int(move.row) >= len(travel.followers) || travel.followers[move.row] == 0 {
			world.Grid.Vacate(move.from)
			return
		}
		move = &travel.moves[travel.followers[move.row]-1]
		world.Grid.Replace(move.to, grid.NewCell(move.row, world.Status[move.row].Team))
	}
}

func (r *runner) reportMoves() {
	world := r.world
	if !world.Log.Wanted.Has(state.Moved) && !world.Log.Wanted.Has(state.MoveBlocked) {
		return
	}
	for _, move := range r.travel.moves {
		kind := state.Moved
		if world.Position[move.row] != move.to {
			kind = state.MoveBlocked
		}
		world.Log.AddFor(kind, world.Card(move.card), layout.None).Between(move.from, move.to)
	}
}
