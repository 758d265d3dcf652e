package systems

import (
	"math/bits"
	"slices"

	"github.com/fraysim/fray/internal/board/grid"
	"github.com/fraysim/fray/internal/layout"
	"github.com/fraysim/fray/internal/state"
)

// ranges is the Range system. Only those who moved can have gained or lost a neighbour.
func (r *runner) ranges() {
	first := len(r.world.Log.Events)
	r.closeParted()
	for number := range r.chunks {
		if len(r.chunks[number].steppers) > 0 {
			r.shiftRanges()
			break
		}
	}
	r.openMet()
	r.sorter.sort(r.world.Log.Events[first:], r.world.Rows)
}

// reengage brings the engagements of those who moved up to date, outside the Range system.
func (r *runner) reengage() {
	first := len(r.world.Log.Events)
	r.closeParted()
	r.openMet()
	r.sorter.sort(r.world.Log.Events[first:], r.world.Rows)
}

func (r *runner) closeParted() {
	world := r.world
	for _, row := range r.moved {
		for _, entity := range slices.Backward(world.EngagementsOf(row)) {
			if engagement := &world.Engagements[entity]; world.Position[engagement.A].Distance(world.Position[engagement.B]) != 1 {
				world.Log.Note(state.EngagementClosed, engagement.A, engagement.B, uint16(engagement.Range))
				world.Close(entity)
			}
		}
	}
}

func (r *runner) shiftRanges() {
	log := &r.world.Log
	engagements, report := r.world.Engagements[:r.world.EngagementRows], log.Wanted.Has(state.RangeChanged)
	for entity := range engagements {
		engagement := &engagements[entity]
		before := engagement.Range
		engagement.Range, engagement.Steps = shifted(before, int(engagement.Steps[0]+engagement.Steps[1])), [2]int16{}
		if report && engagement.Range != before {
			log.Add(state.RangeChanged, engagement.A, engagement.B).With(int32(before), uint16(engagement.Range))
		}
	}
}

func (r *runner) openMet() {
	for _, row := range r.moved {
		r.engage(row)
	}
	r.moved = r.moved[:0]
}

// engage opens an engagement with each adjacent enemy that a character has none with.
func (r *runner) engage(row int32) {
	world := r.world
	around, status := world.Grid.Around(world.Position[row]), world.Status[row]
	rivals := grid.Rivals(&around, status.Team)
	if bits.OnesCount8(rivals) == int(status.Engagements) {
		return
	}
	opened := world.Tick
	if r.decided {
		opened++
	}
	for ; rivals != 0; rivals &= rivals - 1 {
		if other := around[bits.TrailingZeros8(rivals)].Row(); world.Between(row, other) == layout.None {
			world.Open(row, other, opened)
			world.Log.Note(state.EngagementOpened, min(row, other), max(row, other), uint16(r.book.OpeningRange))
		}
	}
}
