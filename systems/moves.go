package systems

import (
	"cmp"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/cache"
	"github.com/fraysim/fray/internal/rules/draw"
	"github.com/fraysim/fray/internal/rules/vocabulary"
)

// moves is the part of Manoeuvre that makes all moves at once. Each mover first claims its destination
// in the grid, where a rival finds it, and only then does anyone leave a hex.
type moves struct {
	world     *ecs.World
	ranges    *rangeSystem
	reactions *reactions
	position  []components.Position
	due       []move
	followers []int32 // by row: 1 + the move that gets its hex if it leaves; all 0 between ticks

	hopeful, turning []int32 // the places of the moves that have a second choice, and of those for which it is free
}

type move struct {
	row, card        int32
	from, to, second grid.Point
	lastStep         grid.Facing // if it took its second choice
	made             bool
	seen             bool // by turnRings
}

func (m *moves) play(chunks []chunk) {
	m.due, m.hopeful = m.due[:0], m.hopeful[:0]
	for number := range chunks {
		for _, place := range chunks[number].agenda.due[vocabulary.MoveStage] {
			if card := dueCard(m.world, place); card != nil && card.Locked != m.position[card.Owner].At {
				m.claim(card, place)
			}
		}
	}
	for index := range m.due {
		if move := &m.due[index]; m.world.Grid.Cell(move.to).Row() == move.row && !move.made {
			m.arrive(move)
			m.closeUp(move)
		}
	}
	if m.world.Book.Routed {
		m.world.Caches.Changed(cache.Added) // the trails
		m.turnRings()
		m.takeSecondChoices()
	}
	clear(m.followers)
	m.report()
}

func (m *moves) claim(card *components.Card, place int32) {
	world := m.world
	m.due = append(m.due, move{})
	claimant := &m.due[len(m.due)-1] // It is filled in place, as components.Card.Set explains.
	claimant.row, claimant.card, claimant.from, claimant.to = card.Owner, place, m.position[card.Owner].At, card.Locked
	if world.Book.Routed {
		leaveTrail(world, card)
	}
	if world.MovedBy(claimant.row) > 0 {
		return // It has been displaced in this tick, so its path is gone.
	}
	if second := card.SecondChoice(); second != 0 {
		claimant.second, m.hopeful = claimant.from+second.Step(), append(m.hopeful, int32(len(m.due)-1))
	}
	if terrain := world.Grid.Terrain; terrain.Selective && terrain.Cost(claimant.to, world.Class(claimant.row)) == 0 {
		return // The terrain has changed since it chose.
	}
	cell := m.cellOf(claimant)
	if world.Grid.Free(claimant.to) {
		world.Grid.Place(claimant.to, cell)
		return
	}
	switch holder := world.Grid.Cell(claimant.to).Row(); {
	case holder == ecs.None:
	case m.position[holder].At != claimant.to:
		if m.outranks(claimant, holder) {
			world.Grid.Replace(claimant.to, cell)
		}
	case world.Book.Marching:
		if len(m.followers) < int(world.Rows) {
			m.followers = append(m.followers, make([]int32, len(m.position)-len(m.followers))...)
		}
		if rival := m.followers[holder]; rival == 0 || m.outranks(claimant, m.due[rival-1].row) {
			m.followers[holder] = int32(len(m.due))
		}
	}
}

func (m *moves) outranks(claimant *move, rival int32) bool {
	world := m.world
	world.NoteDraw()
	stream, to := draw.For(world.Seed, world.Tick, draw.Move), claimant.to.Hex()
	return stream.MoveRank(world.ID(claimant.row), to) < stream.MoveRank(world.ID(rival), to)
}

func (m *moves) cellOf(move *move) grid.Cell {
	return grid.NewCell(move.row, m.world.Status[move.row].Team)
}

// follower returns the move that is still waiting for another's hex, or nil.
func (m *moves) follower(ahead *move) *move {
	if int(ahead.row) >= len(m.followers) || m.followers[ahead.row] == 0 || m.due[m.followers[ahead.row]-1].made {
		return nil
	}
	return &m.due[m.followers[ahead.row]-1]
}

// closeUp brings forward the column behind a move that has arrived.
func (m *moves) closeUp(last *move) {
	for next := m.follower(last); next != nil; next = m.follower(last) {
		m.world.Grid.Replace(next.to, m.cellOf(next))
		m.arrive(next)
		last = next
	}
	m.world.Grid.Vacate(last.from)
}

// arrive finishes a move that has its destination in the grid.
func (m *moves) arrive(move *move) {
	world := m.world
	m.position[move.row].At, move.made = move.to, true
	m.ranges.noteMoved(move.row)
	if world.Book.Facing {
		world.Face(move.row, cmp.Or(move.lastStep, world.Card(move.card).LastStep()))
	}
	if world.Book.Routed {
		trail := &world.Trails[move.row]
		trail.Blocked, trail.Heading = false, grid.FacingAlong(move.from, move.to)
	}
	if world.Book.TracksMoves {
		m.reactions.noteMove(cardOrigin(world, world.Card(move.card)), move.row, move.from, move.to)
	}
}

func (m *moves) report() {
	log := &m.world.Log
	if !log.Wanted.Has(ecs.Moved) && !log.Wanted.Has(ecs.MoveBlocked) {
		return
	}
	for _, move := range m.due {
		kind := ecs.Moved
		if m.position[move.row].At != move.to {
			kind = ecs.MoveBlocked
		}
		log.AddFor(kind, m.world.Card(move.card), ecs.None).Between(move.from, move.to)
	}
}
