package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/ecs"
	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/rules"
)

// rangeSystem closes, shifts and opens engagements. Only those who moved can have gained or lost a neighbour.
type rangeSystem struct {
	world  *ecs.World
	chunks *chunks

	query       *ecs.Query
	position    []components.Position
	engagements []components.Engagement

	moved  []int32 // rows whose engagements may be out of date
	sorter eventSorter
}

func newRange(world *ecs.World, chunks *chunks) *rangeSystem {
	s := &rangeSystem{world: world, chunks: chunks, query: world.Query()}
	ecs.Read(s.query, &s.position)
	ecs.Write(s.query, &s.engagements)
	return s
}

func (s *rangeSystem) update() {
	footwork := slices.ContainsFunc(s.chunks.visits, func(chunk *chunk) bool { return chunk.agenda.stepped || len(chunk.agenda.steppers) > 0 })
	if footwork || len(s.moved) > 0 {
		s.play(footwork)
		s.query.Finish()
	}
}

// reengage brings the engagements of those who moved up to date, outside this system's turn.
func (s *rangeSystem) reengage() { s.play(false) }

func (s *rangeSystem) play(footwork bool) {
	first := len(s.world.Log.Events)
	for _, row := range s.moved {
		if s.world.Status[row].Engagements > 0 {
			s.closeParted(row)
		}
	}
	if footwork {
		s.shift()
	}
	for _, row := range s.moved {
		if s.world.Grid.HasRivals(s.position[row].At, s.world.Status[row].Team) {
			s.engage(row)
		}
	}
	s.moved = s.moved[:0]
	if len(s.world.Log.Events) > first+1 {
		s.sorter.bySourceAndTarget(s.world.Log.Events[first:], s.world.Rows)
	}
}

// noteMoved must follow every change of a character's hex.
func (s *rangeSystem) noteMoved(row int32) {
	s.moved = append(s.moved, row)
	if s.world.Book.Grants != nil {
		standOnGround(s.world, row)
	}
}

// displace moves a character against its will. A move that it has yet to make no longer has a path.
func (s *rangeSystem) displace(row int32, to grid.Point) {
	world := s.world
	world.Relocate(row, to)
	s.noteMoved(row)
	cards := world.CardsOf(row)
	for index := range cards {
		if card := &cards[index]; world.Skill(card).Action == rules.Move && (card.Wait > 0 || !world.InPlay) {
			world.SetCards(row, slices.Delete(cards, index, index+1))
			return
		}
	}
}

func (s *rangeSystem) closeParted(row int32) {
	for _, entity := range slices.Backward(s.world.EngagementsOf(row)) {
		if engagement := &s.engagements[entity]; s.position[engagement.A].At.Distance(s.position[engagement.B].At) != 1 {
			s.world.Log.Note(ecs.EngagementClosed, engagement.A, engagement.B, uint16(engagement.Range))
			s.world.Close(entity)
		}
	}
}

func (s *rangeSystem) shift() {
	log := &s.world.Log
	engagements, report := s.engagements[:s.world.EngagementRows], log.Wanted.Has(ecs.RangeChanged)
	for entity := range engagements {
		engagement := &engagements[entity]
		before := engagement.Range
		engagement.Range, engagement.Steps = shifted(before, int(engagement.Steps[0]+engagement.Steps[1])), [2]int16{}
		if s.world.Book.ContestedFootwork && engagement.Range-before+1 > 2 { // It takes two steps to pass through a reach.
			engagement.Range = stopped(before, engagement.Range, governingReach(s.world, s.chunks, engagement.A, engagement.B))
		}
		if report && engagement.Range != before {
			log.Add(ecs.RangeChanged, engagement.A, engagement.B).With(int32(before), uint16(engagement.Range))
		}
	}
}

func shifted(rung uint8, steps int) uint8 { return uint8(min(max(int(rung)+steps, 0), rules.Rungs-1)) }

// engage opens an engagement with each adjacent enemy that a character has none with.
func (s *rangeSystem) engage(row int32) {
	world := s.world
	around, status := world.Grid.Around(s.position[row].At), world.Status[row]
	rivals := grid.Rivals(&around, status.Team)
	if bits.OnesCount8(rivals) == int(status.Engagements) {
		return
	}
	opened := world.Tick
	if world.InPlay {
		opened++
	}
	for ; rivals != 0; rivals &= rivals - 1 {
		if other := around[bits.TrailingZeros8(rivals)].Row(); world.Between(row, other) == ecs.None {
			world.Open(row, other, opened)
			world.Log.Note(ecs.EngagementOpened, min(row, other), max(row, other), uint16(world.Book.OpeningRange))
		}
	}
}
