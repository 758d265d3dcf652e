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
	r.world.Tick++
	r.world.Version++
	r.decided = false
	r.receiveArrivals()
}

func (w *worker) upkeepChunk(chunk *chunk) {
	world, regen := w.world, layout.Balance(w.book.BalanceRegen)
	chunk.dead = chunk.dead[:0]
	for row := chunk.first; row < chunk.end; row++ {
		if !world.Status[row].Alive() {
			continue
		}
		if world.Health[row].Current <= 0 {
			chunk.dead = append(chunk.dead, row)
		}
		stamina, timeline := &world.Stamina[row], &world.Timeline[row]
		gained := int64(stamina.Current) + int64(stamina.Regen)
		if cards := world.CardsIn(*timeline); len(cards) > 0 && cards[0].Wait > 0 {
			cards[0].Wait--
		} else {
			for index := range cards {
				gained += int64(w.book.Skills[cards[index].Skill].Recover)
			}
			timeline.Count, timeline.Moving = 0, 0
			if list := &world.SkillList[row]; list.Cooling != 0 {
				coolDown(list, world.CooldownsOf(row))
			}
		}
		stamina.Current = int32(min(gained, int64(stamina.Maximum)))
		world.Balance[row] = min(world.Balance[row]+regen, layout.Balance(components.One))
	}
}

func coolDown(list *layout.SkillList, cooldowns []uint16) {
	for cooling := list.Cooling; cooling != 0; cooling &= cooling - 1 {
		place := bits.TrailingZeros16(cooling)
		if cooldowns[place]--; cooldowns[place] == 0 {
			list.Cooling &^= 1 << place
		}
	}
}
