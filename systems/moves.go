package systems

import (
	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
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
	ring      []int32 // places in due
	followers []int32 // by row: 1 + the move that gets its hex if it leaves; all 0 between ticks
}

type move struct {
	row, card int32
	from, to  grid.Point
}

func (m *moves) play(chunks []chunk) {
	m.due = m.due[:0]
	for number := range chunks {
		for _, place := range chunks[number].agenda.due[vocabulary.MoveStage] {
			if card := dueCard(m.world, place); card != nil && card.Locked != m.position[card.Owner].At {
				m.claim(move{row: card.Owner, card: place, from: m.position[card.Owner].At, to: card.Locked})
			}
		}
	}
	for index := range m.due {
		if move := &m.due[index]; m.world.Grid.Cell(move.to).Row() == move.row && m.position[move.row].At != move.to {
			m.leave(move)
		}
	}
	if m.world.Book.Routed && len(m.followers) > 0 {
		m.turnRings()
	}
	clear(m.followers)
	m.report()
}

func (m *moves) claim(claimant move) {
	world := m.world
	m.due = append(m.due, claimant)
	if world.Book.Routed {
		world.Trails[claimant.row] = trailOf(world, world.Card(claimant.card))
	}
	if world.MovedBy(claimant.row) > 0 {
		return // It has been displaced in this tick, so its path is gone.
	}
	if terrain := world.Grid.Terrain; terrain.Selective && terrain.Cost(claimant.to, world.Class(claimant.row)) == 0 {
		return // The terrain has changed since it chose.
	}
	cell := grid.NewCell(claimant.row, world.Status[claimant.row].Team)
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

func (m *moves) outranks(claimant move, rival int32) bool {
	world := m.world
	world.NoteDraw()
	stream, to := draw.For(world.Seed, world.Tick, draw.Move), claimant.to.Hex()
	return stream.MoveRank(world.ID(claimant.row), to) < stream.MoveRank(world.ID(rival), to)
}

// leave finishes a move that has its destination, and brings the column behind it forward.
func (m *moves) leave(move *move) {
	for {
		m.arrive(move)
		if int(move.row) >= len(m.followers) || m.followers[move.row] == 0 {
			m.world.Grid.Vacate(move.from)
			return
		}
		move = &m.due[m.followers[move.row]-1]
		m.world.Grid.Replace(move.to, grid.NewCell(move.row, m.world.Status[move.row].Team))
	}
}

func (m *moves) arrive(move *move) {
	m.position[move.row].At = move.to
	m.ranges.noteMoved(move.row)
	if m.world.Book.Facing {
		m.world.Face(move.row, grid.Facing(m.world.Card(move.card).Detail))
	}
	if m.world.Book.Routed {
		m.world.Trails[move.row].Blocked = false
	}
	if m.world.Book.TracksMoves {
		m.reactions.noteMove(cardOrigin(m.world, m.world.Card(move.card)), move.row, move.from, move.to)
	}
}

// turnRings moves those who each wait for the next one's hex, all the way round. Two such trade places.
// A move is in one column at most, so one pass that forgets the columns as it goes finds every ring.
func (m *moves) turnRings() {
	for index := range m.due {
		first := &m.due[index]
		if int(first.row) >= len(m.followers) || m.position[first.row].At == first.to {
			continue
		}
		m.ring = m.ring[:0]
		for last := first; m.followers[last.row] != 0; {
			next := m.followers[last.row] - 1
			m.followers[last.row], last, m.ring = 0, &m.due[next], append(m.ring, next)
		}
		if len(m.ring) == 0 || int(m.ring[len(m.ring)-1]) != index {
			continue
		}
		for _, place := range m.ring {
			move := &m.due[place]
			m.arrive(move)
			m.world.Grid.Replace(move.to, grid.NewCell(move.row, m.world.Status[move.row].Team))
		}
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
