package systems

// A large battle doesn't fit the processor's cache, and a system that meets an opponent or an engagement
// then waits for memory each time, since its next branch depends on what it reads. These loops read the same
// places first, with no such branch, so that many of those waits overlap. They change nothing.

// warmRows is the fewest rows for which that pays.
const warmRows = 1 << 14

func (w *worker) cold() bool {
	return w.world.Rows >= warmRows && w.world.EngagementRows > w.world.Rows/8
}

// warmEngagements reads the first engagements of each row, stale or not, and perhaps where the opponents stand.
func (w *worker) warmEngagements(chunk *chunk, opponents bool) {
	if !w.cold() {
		return
	}
	engagements, sum := w.world.Engagements, int32(0)
	last, all := int32(len(engagements)-1), w.world.Engaged[chunk.first:chunk.end]
	for index := range all {
		engaged := &all[index]
		sum += engagements[min(engaged[0], last)].A + engagements[min(engaged[1], last)].A + engagements[min(engaged[2], last)].A
	}
	for index := 0; opponents && index < len(all); index++ {
		engagement := &engagements[min(all[index][0], last)]
		sum += int32(w.world.Position[min(uint32(engagement.Other(chunk.first+int32(index))), uint32(w.world.Rows-1))])
	}
	w.warmth += sum
}

// warmDefenders reads the timelines of those whom a chunk's attacks are aimed at, and then their cards.
func (w *worker) warmDefenders(chunk *chunk) {
	if !w.cold() || len(w.world.TimedCards) == 0 {
		return
	}
	world, sum := w.world, int32(0)
	for _, place := range chunk.attacks {
		sum += world.Timeline[max(world.Card(place).Target, 0)].First
	}
	for _, place := range chunk.attacks {
		timeline := &world.Timeline[max(world.Card(place).Target, 0)]
		sum += world.TimedCards[max(timeline.First, 0)].Owner + world.TimedCards[max(timeline.First+int32(timeline.Count)-1, 0)].Owner
	}
	w.warmth += sum
}

// warmStrikes reads what Resolution needs of each target: before the rolls, or before the effects.
func (w *worker) warmStrikes(strikes []strike, effects bool) {
	if !w.cold() {
		return
	}
	world, sum := w.world, int32(0)
	for index := range strikes {
		strike := &strikes[index]
		target := max(strike.target, 0)
		sum += int32(world.Balance[target]) + world.Engagements[max(strike.engagement, 0)].A + world.Card(strike.card).Owner
		if effects {
			sum += world.Health[target].Current
		} else {
			sum += world.Identity[target].ID + world.Timeline[target].First + int32(world.Conditions[target].Stored) + int32(world.Status[target].Team)
		}
	}
	w.warmth += sum
}
