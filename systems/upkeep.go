package systems

import (
	"math/bits"

	"github.com/fraysim/fray/components"
	"github.com/fraysim/fray/internal/layout"
)

// upkeep regenerates, clears the due cards, lowers cooldowns, removes the dead and ends the tick.
func (r *runner) upkeep() {
	r.divide() // A game's own system may have spawned.
	r.each((*worker).upkeepChunk)
	for number := range r.chunks {
		for _, row := range r.chunks[number].dead {
			r.kill(row)
		}
	}
	r.world.SpentRows = r.world.TimedRows
	r.world.Tick++
	r.world.Version++
	r.decided = false
	r.receiveArrivals()
}

func (w *worker) upkeepChunk(chunk *chunk) {
	world, first := w.world, chunk.first
	statuses := world.Status[first:chunk.end]
	timelines, wholeCards := world.Timeline[first:][:len(statuses)], world.WholeCards[first:][:len(statuses)]
	staminas, lists := world.Stamina[first:][:len(statuses)], world.SkillList[first:][:len(statuses)]
	for index := range statuses {
		timeline, stamina := &timelines[index], &staminas[index]
		// Three times the limit of stamina fits 32 bits without a sign.
		stamina.Current = int32(min(uint32(stamina.Current)+uint32(stamina.Regen)+uint32(timeline.Recover), uint32(stamina.Maximum)))
		if timeline.First < 0 && wholeCards[index].Wait > 0 {
			wholeCards[index].Wait--
			statuses[index].Flags |= layout.Winding
			continue
		}
		*timeline = layout.Timeline{}
		statuses[index].Flags &^= layout.Winding
		if list := &lists[index]; list.Cooling != 0 {
			coolDown(list, world.CooldownsOf(first+int32(index)))
		}
	}
	balances, healths := world.Balance[first:][:len(statuses)], world.Health[first:][:len(statuses)]
	regen, dead := layout.Balance(w.book.BalanceRegen), chunk.dead[:0]
	for index := range statuses {
		balances[index] = min(balances[index]+regen, layout.Balance(components.One))
		if healths[index].Current <= 0 && statuses[index].Alive() {
			dead = append(dead, first+int32(index))
		}
	}
	chunk.dead = dead
}

func coolDown(list *layout.SkillList, cooldowns []uint16) {
	for cooling := list.Cooling; cooling != 0; cooling &= cooling - 1 {
		place := bits.TrailingZeros16(cooling)
		if cooldowns[place]--; cooldowns[place] == 0 {
			list.Cooling &^= 1 << place
		}
	}
}
